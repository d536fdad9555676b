package snug.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.SpriteReader;
import snug.geometry.Bounds;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Tilesets as people have them: old, moved, isometric, untidy, or made from templates. */
class UsersTilesetsTest {
    private static final String CAPSULE = "<object id='1' x='10' y='2' width='12' height='28'><capsule/></object>";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void drawRock() {
        file = folder.resolve("set.tsx");
        TestArt.draw(folder.resolve("rock.png"), 32, 32, TestArt.disc(16, 16, 12));
    }

    @ParameterizedTest
    @CsvSource({"empty-tiles-flood,0", "one-empty-object,1"})
    void withoutShapesOnlyTilesThatShowAnythingAreTraced(String name, int messages) throws Exception {
        Run run = Run.snug("trace", sample(name + "/cave.tsx"));
        assertThat(run.exit()).isZero();
        assertThat(run.err().lines().filter(line -> line.contains("cave_"))).hasSize(messages);
        assertThat(run.json().items("sprites"))
                .extracting(sprite -> sprite.get("name").text(), UsersTilesetsTest::outline)
                .containsExactly(
                        tuple("cave_0", Ring.of(0, 0, 8, 0, 8, 8, 0, 8)),
                        tuple("cave_1", Ring.of(0, 4, 8, 4, 8, 8, 0, 8)));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "image-beside/cave.tsx;cave_1;8,4 8,8 0,8",
                "old-json/cave.json;cave_1;8,4 8,8 0,8",
                "isometric/drawn.tsx;block_0;8,8 24,8 24,24 8,24"
            })
    void drawnShapesLieOnTheirArt(String name, String tile, String points) throws Exception {
        SpriteReader.Contents contents = new TiledReader().read(sample(name)).orElseThrow();
        assertThat(contents.notes()).isEmpty();
        assertThat(contents.sprites()).singleElement().satisfies(sprite -> {
            assertThat(sprite.name()).isEqualTo(tile);
            assertThat(sprite.art().source().image()).exists();
            assertThat(sprite.shapes().get(0).contours().get(0).points())
                    .map(point -> Numbers.text(point.x()) + "," + Numbers.text(point.y()))
                    .containsExactlyInAnyOrder(points.split(" "));
        });
    }

    @Test
    void anIsometricTileGetsPointsAlongItsGrid() throws Exception {
        Path image = Files.copy(sample("isometric/block.png"), folder.resolve("block.png"));
        Files.copy(sample("isometric/blank.tsx"), file);
        assertThat(Run.snug("trace", image, "--grid", "32x32", "--format", "tiled", "-o", file)
                        .exit())
                .isZero();
        assertThat(Files.readString(file)).contains("x=\"0\" y=\"0\"", "points=\"-12,-4 -4,-12 12,4 4,12\"");
    }

    /** Tiled 1.12 paints this circle from x = 41 to 87, twice the size that its numbers give a rectangle. */
    @Test
    void anEllipseOnASquareIsometricGridHasTheSizeThatTiledDraws() throws IOException {
        Files.writeString(file, """
                <tileset><grid orientation="isometric" width="128" height="128"/>
                <tile id="0"><image source="absent.png" width="128" height="128"/><objectgroup>
                <object x="16" y="16" width="32" height="32"><ellipse/></object></objectgroup></tile></tileset>
                """);
        Form.CircleForm form =
                (Form.CircleForm) read().sprites().get(0).shapes().get(0).form();
        assertThat(form.circle().centre()).isEqualTo(new Point(64, 64));
        assertThat(form.circle().radius()).isCloseTo(22.6, within(0.1));
    }

    @Test
    void aCapsuleStaysOneCapsule() throws IOException {
        writeTiles(CAPSULE);
        Project project = opened();
        assertThat(project.sprites().get(0).shapes())
                .extracting(Shape::form)
                .containsExactly(new Form.CapsuleForm(new Capsule(new Point(16, 8), new Point(16, 24), 6)));
        Path other = folder.resolve("other.tsx");
        Exports.write(project, "tiled", other).clean();
        assertThat(Files.readString(other))
                .containsOnlyOnce("<object ")
                .contains("x=\"10\" y=\"2\" width=\"12\" height=\"28\">", "<capsule/>");
    }

    @ParameterizedTest
    @ValueSource(strings = {"step.tx", "step.tj"})
    void anInstanceHasItsTemplatesShapeAtItsOwnPlaceWithItsOverrides(String template) throws IOException {
        Files.writeString(folder.resolve("step.tx"), """
                <template><object name="step" type="ground" x="99" width="8" height="4" rotation="90"><properties>
                <property name="friction" type="float" value="0.5"/><property name="oneWay" type="bool" value="true"/>
                </properties></object></template>
                """);
        Files.writeString(folder.resolve("step.tj"), """
                {"type": "template", "object": {"name": "step", "type": "ground", "width": 8, "height": 4, "rotation": 90,
                 "properties": {"friction": 0.5, "oneWay": true}, "propertytypes": {"friction": "float", "oneWay": "bool"}}}
                """);
        writeTiles("""
                <object template="T" x="10" y="2"/>
                <object template="T" name="ice" class="slide" x="1" y="20" width="20" height="6" rotation="0">
                 <properties><property name="friction" type="float" value="0"/></properties></object>
                <object template="T" x="30" y="0"><polygon points="0,0 4,0 0,3"/></object>
                <object template="gone.tx" x="1" y="1"/>
                """.replace("\"T\"", '"' + template + '"'));
        assertThat(read().sprites().get(0).shapes())
                .allMatch(shape -> shape.physics().oneWay())
                .extracting(
                        Shape::name,
                        Shape::tag,
                        Shape::bounds,
                        shape -> shape.physics().friction())
                .containsExactly(
                        tuple("step", "ground", new Bounds(6, 2, 10, 10), 0.5),
                        tuple("ice", "slide", new Bounds(1, 20, 21, 26), 0.0),
                        tuple("step", "ground", new Bounds(27, 0, 30, 4), 0.5));
        assertThat(read().notes()).map(Message::toString).anyMatch(note -> note.contains("gone.tx"));
        assertWritingBackChangesNothing();
    }

    @Test
    void oneBadObjectCostsNoOtherAndEachIsNamed() throws IOException {
        writeTiles(CAPSULE + """
                <object><polygon points="0,0 8,0 8,11 8,10 24,10 24,16 0,16"/></object>
                <object x="9" y="9" width="-4" height="-2"/>
                <object x="nine" width="4" height="4"/>
                """);
        SpriteReader.Contents contents = read();
        assertThat(contents.sprites().get(0).collider().validAreas()).hasSize(3);
        assertThat(contents.sprites().get(0).shapes().get(2).bounds()).isEqualTo(new Bounds(5, 7, 9, 9));
        assertThat(contents.notes()).singleElement().asString().contains("rock", "mended");
        assertThat(contents.failures()).singleElement().asString().contains("rock", "nine");
    }

    @Test
    void tilesThatShareAnImageKeepTheirOwnShapes() throws IOException {
        writeTiles(CAPSULE, "<object id='1' x='1.23456' width='20' height='9' rotation='130'><ellipse/></object>", "");
        assertThat(read().sprites()).extracting(Sprite::name).containsExactly("rock_0", "rock_1");
        assertWritingBackChangesNothing();
    }

    @Test
    void anObjectBesideSnugsIsNotDoubledAfterItWasOpened() throws IOException {
        writeTiles(CAPSULE + """
                <object id="2" width="4" height="4"><properties><property name="snug" type="bool" value="true"/></properties></object>
                """);
        assertWritingBackChangesNothing();
        Project edited = opened().mapSprites(sprite ->
                Exports.withShapes(sprite, sprite.shapes().get(0), Exports.polygon(2, 0, 0, 9, 0, 0, 9)));
        Exports.write(edited, "tiled", file).clean();
        assertThat(Files.readString(file))
                .contains(CAPSULE)
                .containsOnlyOnce("<capsule")
                .contains("0,0 9,0 0,9");
    }

    @Test
    void shapesOfTilesThatTheImageNoLongerHasAreNamed() throws IOException {
        Files.writeString(file, """
                <tileset tilewidth="32" tileheight="32"><image source="rock.png" width="64" height="32"/>
                <tile id="1"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>
                """);
        assertThat(read().notes())
                .map(Message::toString)
                .anyMatch(note -> note.contains("2 columns"))
                .anyMatch(note -> note.contains("tile 1 lies outside"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"level.tmx", "level.xml", "level.tsx", "level.tmj", "level.json"})
    void aMapIsNeverWrittenWhateverItsName(String name) throws IOException {
        String map = name.contains("j")
                ? "{\"tilewidth\": 8, \"layers\": [], \"tilesets\": []}"
                : "<map tilewidth='8'><tileset firstgid='1'><image source='rock.png'/></tileset></map>";
        Path level = Files.writeString(folder.resolve(name), map);
        Project project = TestArt.traced(folder.resolve("rock.png"));
        assertThat(Exports.write(project, ExportTarget.of("tiled", level), true).failures())
                .hasSize(1);
        assertThat(level).hasContent(map);
        assertThat(Run.snug("trace", level).err()).contains("is a map");
    }

    private void assertWritingBackChangesNothing() throws IOException {
        String before = Files.readString(file);
        Exports.write(opened(), "tiled", file).clean();
        assertThat(Files.readString(file)).isEqualTo(before);
    }

    /** A collection that shows the rock once for each list of objects. */
    private void writeTiles(String... objects) throws IOException {
        StringBuilder text = new StringBuilder("<tileset>");
        for (int id = 0; id < objects.length; id++) {
            text.append("<tile id='%s'><image source='rock.png'/><objectgroup>%s</objectgroup></tile>"
                    .formatted(id, objects[id]));
        }
        Files.writeString(file, text + "</tileset>");
    }

    private SpriteReader.Contents read() {
        return new TiledReader().read(file).orElseThrow();
    }

    private Project opened() {
        return Project.EMPTY.withSprites(read().sprites());
    }

    private Path sample(String name) throws URISyntaxException {
        return Path.of(getClass().getResource("/snug/cases/tileset-" + name).toURI());
    }

    private static Ring outline(JsonNode sprite) {
        return Ring.of(sprite.items("shapes").stream()
                .flatMap(shape -> shape.items("outline").stream())
                .flatMap(point -> point.items().stream())
                .mapToDouble(JsonNode::number)
                .toArray());
    }
}
