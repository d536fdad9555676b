package snug.format.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.Damage;
import snug.Run;
import snug.format.Exports;
import snug.format.SpriteReader;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

class LibgdxFormatTest {
    @TempDir
    Path folder;

    @Test
    void theLoadersArithmeticPutsPiecesOnTheArtEvenWhenFlipped() throws IOException {
        Project project = Exports.project(folder).mapSprites(sprite -> sprite.withPose(new Pose(-1, 1, 0)));
        for (boolean bake : new boolean[] {false, true}) {
            ExportTarget target = ExportTarget.of("libgdx", folder.resolve("out/bodies.json"));
            Exports.write(project, target.withOptions(ExportOptions.DEFAULT.withBake(bake)), false)
                    .clean();
            JsonNode body = JsonNode.read(target.path()).items("rigidBodies").get(0);
            Point origin = XyPoints.read(body.get("origin"));
            List<Ring> fromPivot = body.items("polygons").stream()
                    .map(piece -> XyPoints.readRing(piece)
                            .map(point -> point.minus(origin).times(101)))
                    .toList();
            assertThat(body.get("imagePath").text()).isEqualTo("../badge.png");
            assertThat(fromPivot).allMatch(piece -> piece.signedArea() > 0 && piece.size() <= 8);
            Exports.assertOnArt(
                    folder.resolve("badge.png"),
                    fromPivot.stream()
                            .map(piece -> piece.map(at -> new Point(10 + (bake ? -at.x() : at.x()), 25 - at.y())))
                            .toList());
        }
    }

    @Test
    void circlesCountFromTheCornerAndSensorsHaveTheirOwnBody() {
        Shape ball = Shape.drawn(1, new Form.CircleForm(new Circle(new Point(42, 9), 8)));
        Shape eye = ball.withId(2).withTag("eye").withPhysics(Physics.DEFAULT.withSensor(true));
        Path file = folder.resolve("bodies.json");
        Project project = Exports.only(Exports.project(folder), "brick");
        Exports.write(project.mapSprites(sprite -> Exports.withShapes(sprite, ball, eye)), "libgdx", file)
                .clean();
        List<JsonNode> bodies = JsonNode.read(file).items("rigidBodies");
        assertThat(bodies).extracting(body -> body.get("name").text()).containsExactly("brick", "brick#eye");
        assertThat(bodies.get(0).items("circles"))
                .singleElement()
                .extracting(circle -> circle.element().toString())
                .isEqualTo("{\"cx\":0.65625,\"cy\":0.35938,\"r\":0.125}");
        assertThat(read(file).sprites().get(0).shapes().get(0).form()).isEqualTo(ball.form());
    }

    @Test
    void anExportOpensAgain() throws IOException {
        Path file = folder.resolve("bodies.json");
        Exports.write(Exports.project(folder), "libgdx", file).clean();
        Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
        Files.delete(folder.resolve("brick.png"));
        SpriteReader.Contents contents = read(file);
        Sprite badge = contents.sprites().get(0);
        assertThat(badge.pivot().distanceTo(new Point(10, 25))).isLessThan(0.002);
        assertThat(badge.collider().tracing()).isFalse();
        Exports.assertOnArt(folder.resolve("badge.png"), Exports.inside(badge));
        assertThat(contents.sprites().get(1).shapes()).hasSize(1);
        assertThat(contents.notes().get(0)).asString().contains("\"brick.png\" is missing");
    }

    @Test
    void theEditorsSamplesLieOnTheirArtAndMatchItsOwnPieces() throws IOException {
        Path file = Corpus.path("peers/physics-body-editor-samples/test.json");
        SpriteReader.Contents contents = read(file);
        assertThat(contents.failures()).isEmpty();
        assertThat(contents.sprites())
                .extracting(sprite -> sprite.shapes().size())
                .containsExactly(1, 1, 2, 0, 0);
        for (int i = 0; i < 3; i++) {
            Sprite sprite = contents.sprites().get(i);
            assertThat(Exports.shareOnArt(sprite)).as(sprite.name()).isGreaterThan(0.95);
        }
        Path again = folder.resolve("again.json");
        assertThat(Run.snug("trace", file, "--format", "libgdx", "-o", again).exit())
                .isZero();
        for (int i = 0; i < 3; i++) {
            Mass theirs = pieces(JsonNode.read(file).items("rigidBodies").get(i));
            Mass ours = pieces(JsonNode.read(again).items("rigidBodies").get(i));
            assertThat(ours.area()).isCloseTo(theirs.area(), within(theirs.area() / 100));
            assertThat(ours.centre().distanceTo(theirs.centre())).isLessThan(0.002);
        }
    }

    @Test
    void damagedFilesAreReadOrRefused() throws IOException {
        Path file = folder.resolve("bodies.json");
        Shape ball = Shape.drawn(2, new Form.CircleForm(new Circle(new Point(42, 9), 8)));
        Project project = Exports.only(Exports.project(folder), "brick")
                .mapSprites(sprite -> sprite.withLayer(sprite.collider().withShape(ball)));
        Exports.write(project, "libgdx", file).clean();
        Set<Boolean> outcomes = new HashSet<>();
        for (String text : Damage.texts(Files.readString(file), 1, 600).toList()) {
            Files.writeString(file, text);
            try {
                outcomes.add(new BodyEditorReader().read(file).isPresent());
            } catch (SnugException refused) {
                assertThat(refused).hasMessageContaining("bodies.json");
                outcomes.add(false);
            }
        }
        assertThat(outcomes).hasSize(2);
    }

    private static Mass pieces(JsonNode body) {
        return Mass.of(body.items("polygons").stream()
                .map(piece -> new Polygon(XyPoints.readRing(piece)).normalised())
                .toList());
    }

    private static SpriteReader.Contents read(Path file) {
        return new BodyEditorReader().read(file).orElseThrow();
    }
}
