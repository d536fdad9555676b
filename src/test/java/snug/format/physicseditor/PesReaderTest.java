package snug.format.physicseditor;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.format.physicseditor.PesBytes.write;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;
import snug.Corpus;
import snug.Damage;
import snug.Run;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.valid.Booleans;
import snug.geometry.valid.Validity;
import snug.io.JsonNode;
import snug.io.XmlFiles;
import snug.io.batch.Report;
import snug.project.Body;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

class PesReaderTest {
    private final Report report = new Report();

    @TempDir
    Path folder;

    @Test
    void shapesPivotAndPhysicsComeOverWithoutTheImage() throws IOException {
        Sprite sprite =
                open(Files.write(folder.resolve("a.PES"), sample(5))).sprites().get(0);
        assertThat(sprite.name()).isEqualTo("épée");
        assertThat(sprite.art().bounds()).isEqualTo(new Bounds(0, 0, 40, 30));
        assertThat(sprite.pivot()).isEqualTo(new Point(10, 25));
        assertThat(sprite.body()).isEqualTo(Body.STATIC.withFixedRotation(true));
        assertThat(sprite.collider().tracing()).isFalse();
        assertThat(sprite.shapes().get(0).contours().get(0).ring()).isEqualTo(Ring.of(0, 30, 0, 10, 40, 30));
        assertThat(sprite.shapes().get(0).physics()).isEqualTo(new Physics(true, false, 1, 0.7, 0, 4, 0xFFFF));
        assertThat(sprite.shapes().get(1).form()).isEqualTo(new Form.CircleForm(new Circle(new Point(20, 8), 6)));
        assertThat(report.failures()).isEmpty();
        assertThat(report.notes().toString()).contains("its image \"art\\sword.png\" is missing");
    }

    @Test
    void traceConvertsTheShapesAsTheyAre() throws IOException {
        TestArt.draw(folder.resolve("art/sword.png"), 40, 30, TestArt.disc(20, 15, 12));
        Run run = Run.snug("trace", Files.write(folder.resolve("a.pes"), sample(4)), "--threshold", 9);
        assertThat(run.err().lines()).singleElement().asString().endsWith("set them in the game: allow_flight");
        assertThat(run.json()
                        .items("sprites")
                        .get(0)
                        .items("shapes")
                        .get(0)
                        .get("outline")
                        .element()
                        .toString())
                .isEqualTo("[[0,30],[0,10],[40,30]]");
    }

    @Test
    void artOfAnotherSizeIsPointedOut() throws IOException {
        TestArt.draw(folder.resolve("sword.png"), 80, 60);
        open(Files.write(folder.resolve("a.pes"), sample(5)));
        assertThat(report.notes().toString()).contains("is 80 x 60 px, but its shapes were drawn on 40 x 30 px");
    }

    @Test
    void anUnknownVersionIsRefused() throws IOException {
        assertThat(open(Files.write(folder.resolve("a.pes"), sample(6))).sprites())
                .isEmpty();
        assertThat(report.failures().toString()).contains("a.pes", "unknown version of PhysicsEditor");
    }

    @Test
    void damageEndsInSpritesOrASentence() throws IOException {
        Damage.assertSurvived(folder.resolve("a.pes"), Damage.ofBytes(sample(5)));
    }

    @Test
    void matchesTheToolsLoveExport() {
        JsonNode export = JsonNode.read(Corpus.path("peers/physicseditor-love2d/ExampleObjects.json"));
        assertThat(open(Corpus.path("peers/physicseditor-love2d/ExampleObjects.pes"))
                        .sprites())
                .hasSize(7)
                .allSatisfy(sprite -> {
                    JsonNode body = export.get(sprite.name());
                    assertThat(sprite.body().type() == Body.Type.STATIC)
                            .isEqualTo(body.get("static").flag());
                    assertMatches(sprite, body.items("fixtures"), "restitution");
                    assertLiesOnArt(sprite);
                });
    }

    @Test
    void matchesTheToolsPhaserExport() {
        Path peer = Corpus.path("peers/physicseditor-phaser-p2-no-images");
        JsonNode export = JsonNode.read(peer.resolve("assets/sprite_physics.json"));
        assertThat(open(peer.resolve("PhysicsEditorShapes.pes")).sprites())
                .hasSize(4)
                .allSatisfy(sprite -> assertMatches(sprite, export.items(sprite.name()), "bounce"));
    }

    @Test
    void matchesTheToolsXmlExport() {
        Path peer = Corpus.path("peers/physicseditor-xml-player");
        Sprite sprite = open(peer.resolve("physics.pes")).sprites().get(0);
        Element body =
                XmlFiles.children(XmlFiles.read(peer.resolve("physics.xml"))).get(0);
        assertCovers(
                sprite,
                XmlFiles.children(XmlFiles.children(body, "fixture").get(0), "polygon").stream()
                        .map(piece -> Ring.of(Pattern.compile(",")
                                .splitAsStream(piece.getTextContent())
                                .mapToDouble(Double::parseDouble)
                                .toArray()))
                        .map(piece -> piece.map(
                                point -> new Point(point.x(), sprite.art().height() - point.y()))));
        assertLiesOnArt(sprite);
    }

    private static void assertMatches(Sprite sprite, List<JsonNode> fixtures, String restitution) {
        JsonNode first = fixtures.get(0);
        Shape shape = sprite.shapes().get(0);
        assertThat(shape.physics())
                .isEqualTo(new Physics(
                        false,
                        false,
                        first.get("density").number(),
                        first.get("friction").number(),
                        first.get(restitution).number(),
                        first.get("filter").get("categoryBits").integer(),
                        first.get("filter").get("maskBits").integer()));
        JsonNode exported = first.get("shape");
        if (exported.find("radius").isPresent()) {
            Point centre =
                    new Point(exported.get("x").number(), exported.get("y").number());
            assertThat(shape.form())
                    .isEqualTo(new Form.CircleForm(
                            new Circle(centre, exported.get("radius").number())));
        } else {
            assertCovers(
                    sprite,
                    fixtures.stream()
                            .map(piece -> Ring.of(piece.items("shape").stream()
                                    .mapToDouble(JsonNode::number)
                                    .toArray())));
        }
    }

    private static void assertCovers(Sprite sprite, Stream<Ring> exported) {
        List<Polygon> pieces =
                exported.map(piece -> new Polygon(piece).normalised()).toList();
        List<Polygon> own = sprite.collider().validAreas();
        assertThat(area(Booleans.subtract(pieces, own))).as(sprite.name()).isLessThan(0.01);
        // The tool's own pieces leave out a sliver here and there, though they use every vertex.
        assertThat(area(Booleans.subtract(own, pieces))).as(sprite.name()).isLessThan(0.002 * area(own));
        assertThat(pieces.stream().flatMap(piece -> piece.outline().points().stream()))
                .containsAll(own.get(0).outline().points());
    }

    private static void assertLiesOnArt(Sprite sprite) {
        List<Polygon> art = ArtLibrary.forBatch().outline(sprite.art().source(), sprite.collider()).polygons().stream()
                .flatMap(island -> Validity.repair(island).stream())
                .toList();
        List<Polygon> own = sprite.collider().validAreas();
        assertThat(area(Booleans.intersect(own, art)))
                .as(sprite.name())
                .isGreaterThan(0.9 * Math.max(area(own), area(art)));
    }

    private static double area(List<Polygon> polygons) {
        return polygons.stream().mapToDouble(Polygon::area).sum();
    }

    private Project open(Path file) {
        return Inputs.gather(Project.EMPTY, List.of(file), report);
    }

    /** One body with a triangle and a circle. Each setting is its key, its type, a flag and its value. */
    private static byte[] sample(int version) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        write(out, "PYED", version, "love2d_json", "Love", 0, 1);
        write(out, "BODY", 5, 8, "allow_flight", 1, false, true, "fixedRotation", 1, false, true);
        write(out, "name", 10, false, "épée", "size", 21, false, 40, 30, "static", 1, false, true);
        write(out, "anchorPointAbs", 26, false, 10.0, 5.0, "currentImageName", 10, false, "art\\sword.png");
        write(out, "imageFileNames", 11, false, 1, "art\\sword.png", 2);
        write(
                out,
                "FIXT",
                4,
                'P',
                3,
                "isSensor",
                1,
                false,
                true,
                "friction",
                6,
                false,
                0.7,
                "filter_categoryBits",
                3,
                false,
                4);
        write(out, "POLY", 1, 3, 0.0, 0.0, 40.0, 0.0, 0.0, 20.0);
        write(out, "FIXT", 4, 'C', 0, "CIRC", 1, 20.0, 22.0, 6.0);
        return bytes.toByteArray();
    }
}
