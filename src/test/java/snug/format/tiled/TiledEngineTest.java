package snug.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Engines;
import snug.Projects;
import snug.format.Exports;
import snug.format.Specimens;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.io.JsonNode;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;

/** Loads exported tilesets in Tiled itself, and reads what it makes of them. */
class TiledEngineTest {
    @TempDir
    Path folder;

    @BeforeEach
    void needsTiled() {
        Engines.require();
    }

    @Test
    void everyCorpusSpriteHasItsShapesOnItsTile() throws Exception {
        Project project = Specimens.corpus(folder.resolve("art"));
        List<JsonNode> tiles = loaded(project).items("tiles");
        assertThat(tiles).hasSameSizeAs(project.sprites());
        for (JsonNode tile : tiles) {
            Sprite sprite = project.sprites().get(tile.get("id").integer());
            assertThat(folder.resolve(tile.get("image").text()))
                    .isEqualTo(sprite.art().source().image());
            assertHolds(tile, sprite);
        }
    }

    @Test
    void cellsOfASheetWithMarginAndSpacingGetTheirIds() throws Exception {
        Project project = Specimens.sheet(folder);
        JsonNode tileset = loaded(project);
        assertThat(tileset.get("columns").integer()).isEqualTo(3);
        assertThat(tileset.items("tiles")).hasSize(6);
        assertThat(solid(tileset)).extracting(tile -> tile.get("id").integer()).containsExactly(0, 1, 5);
        solid(tileset)
                .forEach(tile -> assertHolds(
                        tile,
                        project.spriteNamed("tiles_" + tile.get("id").integer()).orElseThrow()));
    }

    @Test
    void everyShapeArrivesAndSavingAgainIsNoChange() throws Exception {
        Sprite kit = Specimens.kit(folder).sprites().get(0).withBody(TiledTest.BODY);
        Sprite named = kit.withLayer(kit.collider().mapShapes(shape -> shape.withName(Specimens.HARD_NAME)));
        Project project = Projects.holding(
                Project.EMPTY,
                List.of(
                        named,
                        named.withName("far")
                                .withArt(Art.of(ArtSource.of(Exports.drawBadge(folder.resolve("far.png")))))
                                .carried(Transform.translation(new Point(1234.567, 0)))));
        JsonNode tile = loaded(project).items("tiles").get(0);
        assertHolds(tile, kit);
        assertThat(tile.items("objects"))
                .allMatch(object -> object.text("name", "").equals(Specimens.HARD_NAME))
                .extracting(object -> object.get("kind").text())
                .containsExactly("polygon", "ellipse", "rectangle", "capsule", "polyline");
        JsonNode properties = tile.items("objects").get(3).get("properties");
        assertThat(properties.get("bodyLabel").text()).isEqualTo(TiledTest.BODY.label());
        assertThat(properties.get("gravityScale").number()).isEqualTo(-2);
        assertThat(properties.get("bullet").flag()).isTrue();
        Path file = folder.resolve("set.tsx");
        String exported = Files.readString(file);
        Engines.run(folder, "tiled", "--export-tileset", "tsx", "set.tsx", "set.tsx");
        String saved = Files.readString(file);
        assertThat(saved).isNotEqualTo(exported);
        Exports.write(project, "tiled", file).clean();
        assertThat(file).hasContent(saved);
        Exports.write(
                        project.mapSprites(sprite -> sprite.carried(Transform.translation(new Point(1, 0)))),
                        "tiled",
                        file)
                .clean();
        assertThat(Files.readString(file)).isNotEqualTo(saved);
    }

    @ParameterizedTest
    @CsvSource({"64,32", "32,32", "45,20"})
    void onAnIsometricGridShapesLieWhereTheyWereMeant(int width, int height) throws Exception {
        Project project = Specimens.kit(folder);
        String before = """
                <tileset name="set" tilewidth="120" tileheight="80" tilecount="1" columns="1">
                 <tileoffset x="3" y="9"/>
                 <grid orientation="isometric" width="%s" height="%s"/>
                 <image source="kit.png" width="120" height="80"/>
                </tileset>
                """.formatted(width, height);
        Path file = Files.writeString(folder.resolve("set.tsx"), before);
        List<JsonNode> tiles = solid(loaded(project));
        assertThat(tiles).hasSize(1);
        assertHolds(tiles.get(0), project.sprites().get(0));
        assertThat(Files.readString(file).replaceFirst("(?s) <tile id.*</tile>\n", ""))
                .isEqualTo(before);
    }

    @ParameterizedTest
    @ValueSource(strings = {"orthogonal", "isometric"})
    void snugReadsWhatTiledReadsFromTurnedObjectsAndTemplates(String orientation) throws Exception {
        Specimens.kit(folder);
        Files.writeString(folder.resolve("pill.tx"), """
                <template><object name="pill" type="wall" width="12" height="28" rotation="20"><capsule/></object></template>
                """);
        Path file = Files.writeString(folder.resolve("set.tsx"), """
                <tileset name="set" tilewidth="120" tileheight="80">
                 <grid orientation="%s" width="64" height="32"/>
                 <image source="kit.png" width="120" height="80"/>
                 <tile id="0"><objectgroup>
                  <object id="1" template="pill.tx" x="10" y="-20"/>
                  <object id="2" template="pill.tx" name="wide" x="30" y="4" width="30" height="10" rotation="0"/>
                  <object id="3" x="-10" y="-20" width="14" height="8" rotation="35"/>
                  <object id="4" x="40" y="25" width="24" height="10" rotation="-60"><ellipse/></object>
                  <object id="5" x="5" y="9" rotation="100"><polygon points="0,0 20,0 0,12"/></object>
                 </objectgroup></tile>
                </tileset>
                """.formatted(orientation));
        JsonNode tile = seen().items("tiles").get(0);
        Sprite sprite = new TiledReader().read(file).orElseThrow().sprites().get(0);
        assertHolds(tile, sprite);
        assertThat(sprite.shapes()).zipSatisfy(tile.items("objects"), (shape, object) -> {
            assertThat(shape.name()).isEqualTo(object.get("name").text());
            assertThat(shape.bounds()
                            .centre()
                            .distanceTo(outline(object).bounds().centre()))
                    .isLessThan(0.3);
        });
    }

    private JsonNode loaded(Project project) throws IOException, InterruptedException {
        Exports.write(project, "tiled", folder.resolve("set.tsx")).clean();
        return seen();
    }

    private JsonNode seen() throws IOException, InterruptedException {
        Exports.copyScript(getClass(), "tilesets.js", folder);
        String printed = Engines.run(folder, "tiled", "--evaluate", "tilesets.js", "set.tsx");
        assertThat(folder.resolve("set.tsx.seen")).as(printed).exists();
        return JsonNode.read(folder.resolve("set.tsx.seen"));
    }

    private static List<JsonNode> solid(JsonNode tileset) {
        return tileset.items("tiles").stream()
                .filter(tile -> !tile.items("objects").isEmpty())
                .toList();
    }

    private static void assertHolds(JsonNode tile, Sprite sprite) {
        List<Ring> rings = tile.items("objects").stream()
                .filter(object -> !object.get("kind").text().equals("polyline"))
                .map(TiledEngineTest::outline)
                .toList();
        assertThat(sprite.collider().tracing() ? Specimens.probesOnArt(sprite) : Specimens.probes(sprite))
                .as(sprite.name())
                .allMatch(probe -> probe.solid() == rings.stream().anyMatch(ring -> ring.contains(probe.at())));
    }

    private static Ring outline(JsonNode object) {
        return Ring.of(object.items("outline").stream()
                .flatMap(point -> point.items().stream())
                .mapToDouble(JsonNode::number)
                .toArray());
    }
}
