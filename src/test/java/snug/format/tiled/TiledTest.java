package snug.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Damage;
import snug.Projects;
import snug.Run;
import snug.art.ArtLibrary;
import snug.format.Exports;
import snug.format.Output;
import snug.format.Specimens;
import snug.format.SpriteReader;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.image.AlphaMap;
import snug.image.Frame;
import snug.image.Sheet;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

class TiledTest {
    static final Body BODY = Body.DYNAMIC
            .withLabel(Specimens.HARD_NAME + "\n2")
            .withLinearDamping(0.5)
            .withAngularDamping(1.5)
            .withAirFriction(0)
            .withGravityScale(-2)
            .withFixedRotation(true)
            .withBullet(true);

    private static final String USERS = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!DOCTYPE tileset SYSTEM "absent.dtd">
            <!-- <tile id="0"> -->
            <tileset name='a > b' tilewidth="32" tileheight="32" spacing="4" margin="2">
            \t<image source="tiles.png" width="108" height="72"/>
            \t<tile id="1" probability="0.5">
            \t\t<objectgroup id="2">
            \t\t\t<object id="4" name="spawn" x="3" y="3"><point/></object>
            \t\t\t<object id="7" class="wall" x="8" y="2" width="10" height="20" rotation="90"/>
            \t\t</objectgroup>
            \t</tile>
            \t<tile id="5" type="hoop"/>
            \t<wangsets><![CDATA[</wangsets>]]></wangsets>
            </tileset>
            """;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void nameFile() {
        file = folder.resolve("set.tsx");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theUsersObjectGoesOnlyByForceAndAllElseKeepsItsBytes(boolean windows) throws IOException {
        Project project = Specimens.sheet(folder);
        String before = windows ? "\uFEFF" + USERS.replace("\n", "\r\n") : USERS;
        Files.writeString(file, before);
        assertThat(Exports.write(project, "tiled", file).conflicts())
                .containsExactly("holds work that Snug did not export");
        assertThat(Files.readString(file)).isEqualTo(before);
        Exports.write(project, ExportTarget.of("tiled", file), true).clean();
        String after = Files.readString(file);
        assertThat(after.replaceAll(
                                "(?s)\\s*<tile id=\"0\">\\s*<objectgroup.*?</tile>|\\s*<object id=\"7\".*?</object>",
                                "")
                        .replaceFirst("(?s)\"hoop\">.*</tile>", "\"hoop\"/>"))
                .isEqualTo(before.replaceFirst("\\s*<object id=\"7\".*", ""));
        assertThat(after.replace("\r\n", "").contains("\n")).isNotEqualTo(windows);
        assertSameAreas(read(), project.sprites());
        Exports.write(project, "tiled", file).clean();
        assertThat(Files.readString(file)).isEqualTo(after);
    }

    @Test
    void anObjectAddedInTiledStaysAndAnEditedOneIsAskedAbout() throws IOException {
        Project project = Specimens.sheet(folder);
        Exports.write(project, "tiled", file).clean();
        String added = "<object id=\"9\" x=\"1\" y=\"1\" width=\"2\" height=\"2\"/>";
        Specimens.edit(file, "</objectgroup>", added + "$0");
        Project simpler =
                project.mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 9, 0, 0, 9)));
        Exports.write(simpler, "tiled", file).clean();
        assertThat(Specimens.rings(Files.readString(file), "points=(.*)")).hasSize(3);
        assertThat(Specimens.edit(file, "9,0", "8,0")).contains(added);
        assertThat(Exports.write(simpler, "tiled", file).conflicts())
                .containsExactly("was changed since Snug exported it");
    }

    @Test
    void aCollectionGainsTilesAndFollowsARepackWithItsIdsKept() throws IOException {
        Exports.write(Exports.only(Specimens.atlas(folder, 0), "turn2"), "tiled", file)
                .clean();
        Project repacked = Specimens.atlas(folder, 7);
        assertThat(Exports.write(repacked, "tiled", file).clean().notes())
                .anyMatch(note -> note.startsWith("turn1: is turned"));
        assertThat(Files.readString(file))
                .contains(
                        "<tile id=\"0\" x=\"207\" y=\"7\" width=\"92\" height=\"56\">",
                        "tilecount=\"4\"",
                        "tileheight=\"92\"");
        assertThat(read()).extracting(Sprite::name).containsExactly("turn2", "turn0", "turn1", "turn3");
        for (Sprite tile : read()) {
            Sprite frame = repacked.spriteNamed(tile.name()).orElseThrow();
            Point corner = new Point(
                    tile.art().source().frame().x(), tile.art().source().frame().y());
            Specimens.assertCovers(
                    frame,
                    tile.collider().validAreas().stream().map(Polygon::outline).toList(),
                    point -> Specimens.inImage(frame, point).minus(corner));
        }
    }

    @Test
    void namesTagsAndPhysicsComeBack() {
        Sprite kit = Specimens.kit(folder)
                .sprites()
                .get(0)
                .withName(Specimens.HARD_NAME)
                .withBody(BODY);
        Exports.write(Project.EMPTY.withSprites(List.of(kit)), "tiled", file).clean();
        Sprite back = read().get(0);
        assertThat(List.of(back.name(), back.body(), back.collider().tracing()))
                .containsExactly(Specimens.HARD_NAME, BODY, false);
        assertThat(back.shapes())
                .usingRecursiveComparison()
                .ignoringFields("id")
                .withEqualsForType((a, b) -> Math.abs(a - b) < 0.002, Double.class)
                .isEqualTo(kit.shapes());
    }

    @Test
    void turnedRectanglesAreReadAndPointsLeftOut() throws IOException {
        Specimens.sheet(folder);
        Files.writeString(file, USERS);
        SpriteReader.Contents contents = new TiledReader().read(file).orElseThrow();
        assertThat(contents.notes()).hasSize(1);
        Sprite tile = contents.sprites().get(0);
        assertThat(tile.art().source().frame()).isEqualTo(Frame.of(38, 2, 32, 32));
        assertThat(tile.shapes()).singleElement().extracting(Shape::tag).isEqualTo("wall");
        assertThat(tile.collider().validAreas().get(0).outline().bounds()).isEqualTo(new Bounds(-12, 2, 8, 12));
    }

    @Test
    void aJsonTilesetReadsAsTheXmlDoesOrGivesAMessage() throws IOException {
        Specimens.sheet(folder);
        Files.writeString(file, USERS);
        List<Sprite> fromXml = read();
        String json = """
        {"type": "tileset", "image": "tiles.png", "tilewidth": 32, "tileheight": 32, "spacing": 4, "margin": 2,
         "tiles": [{"id": 1, "properties": [{"name": "a", "value": {}}], "objectgroup": {"objects": [
           {"point": true}, {"polygon": [{"x": 0, "y": 0}]},
           {"class": "wall", "x": 8, "y": 2, "width": 10, "height": 20, "rotation": 90, "ellipse": false}]}}]}
        """;
        file = Files.writeString(folder.resolve("set.tsj"), json);
        assertThat(read()).isEqualTo(fromXml);
        for (String text : Damage.texts(json, 8, 400).toList()) {
            Files.write(file, text.getBytes(StandardCharsets.UTF_8));
            readOrRefuse();
        }
    }

    @Test
    void aMissingImageIsNamedAndCostsNoShapes() throws IOException {
        Files.writeString(file, USERS);
        Run run = Run.snug("trace", file);
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("tiles.png");
        List<Sprite> withoutImage = read();
        Specimens.sheet(folder);
        assertThat(withoutImage).hasSize(1).isEqualTo(read());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export const App = () => <p/>;",
                "<map/>",
                "<!DOCTYPE tileset [<!ENTITY a '<tile/>'>]><tileset>&a;</tileset>",
                "<tileset tilewidth='8' tileheight='8'><image source='kit.png'/></tileset>"
            })
    void whatIsNotUnderstoodIsRefusedEvenByForce(String text) throws IOException {
        Specimens.kit(folder);
        Files.writeString(file, text);
        assertThat(Exports.write(Specimens.sheet(folder), ExportTarget.of("tiled", file), true)
                        .failures())
                .singleElement()
                .asString()
                .contains("set.tsx");
        assertThat(Files.readString(file)).isEqualTo(text);
    }

    @Test
    void aDamagedTilesetGivesAResultOrAMessage() throws IOException {
        Project sheet = Projects.without(Specimens.sheet(folder), "tiles_5");
        Project mixed =
                sheet.withSprites(Stream.concat(sheet.sprites().stream(), Specimens.kit(folder).sprites().stream())
                        .toList());
        Exports.write(mixed, "tiled", file).clean();
        int understood = 0;
        for (String text : Stream.concat(Damage.texts(USERS, 4, 500), Damage.texts(Files.readString(file), 5, 700))
                .toList()) {
            Files.write(file, text.getBytes(StandardCharsets.UTF_8));
            readOrRefuse();
            for (Output output : Exports.outputs(new TiledFormat(), mixed, file).orElse(List.of())) {
                assertThat(XmlFiles.parse(file, output.text().getBytes(StandardCharsets.UTF_8))
                                .getTagName())
                        .isEqualTo("tileset");
                understood++;
            }
        }
        assertThat(understood).isBetween(100, 1100);
    }

    @Test
    void aRealTilesetsShapesLieOnItsArtBeforeAndAfterAnExportThatChangesOnlyThem() throws IOException {
        file = Exports.copyOfPeer("tiled-ground", folder).resolve("tilesets/ground.tsx");
        List<Sprite> imported = read();
        assertThat(imported).hasSize(17).allSatisfy(tile -> {
            AlphaMap alpha = ArtLibrary.forBatch().alpha(tile.art().source());
            List<Specimens.Probe> probes = Specimens.probes(tile);
            // Its author gave rounded cliffs a whole square, so only the other shapes must leave out the clear pixels.
            boolean square = tile.collider().validAreas().get(0).area() == 128 * 128;
            assertThat(probes.stream()
                            .filter(probe -> probe.solid()
                                            != (alpha.at((int) probe.at().x(), (int)
                                                            probe.at().y())
                                                    > 127)
                                    && !(square && probe.solid()))
                            .count())
                    .as(tile.name())
                    .isLessThan(probes.size() / 20);
        });
        String before = Files.readString(file);
        Project traced = Specimens.sliced(imported.get(0).art().source().image(), new Sheet(128, 128, 0, 0));
        Exports.write(traced, ExportTarget.of("tiled", file), true).clean();
        String colliders = "(?s)\\s*<tile id=\"\\d+\">\\s*<objectgroup.*?</objectgroup>\\s*</tile>";
        assertThat(Files.readString(file).replaceAll(colliders, "")).isEqualTo(before.replaceAll(colliders, ""));
        assertSameAreas(read(), traced.sprites());
    }

    private void readOrRefuse() {
        try {
            new TiledReader().read(file);
        } catch (SnugException refused) {
            assertThat(refused).hasMessageContaining(folder.toString());
        }
    }

    private List<Sprite> read() {
        return new TiledReader().read(file).orElseThrow().sprites();
    }

    private static void assertSameAreas(List<Sprite> read, List<Sprite> exported) {
        assertThat(read).zipSatisfy(exported, (tile, sprite) -> {
            assertThat(tile.name()).isEqualTo(sprite.name());
            assertThat(tile.art().source()).isEqualTo(sprite.art().source());
            Specimens.assertCovers(
                    sprite,
                    tile.collider().validAreas().stream().map(Polygon::outline).toList(),
                    point -> point);
        });
    }
}
