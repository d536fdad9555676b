package snug.format.tiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.format.Exports;
import snug.format.Specimens;
import snug.geometry.Bounds;
import snug.geometry.Circle;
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
        assertThat(tileset.get("tilecount").integer()).isEqualTo(6);
        assertThat(tileset.items("tiles"))
                .extracting(tile -> tile.get("id").integer())
                .containsExactly(0, 1, 5);
        tileset.items("tiles")
                .forEach(tile -> assertHolds(
                        tile,
                        project.sprite("tiles_" + tile.get("id").integer()).orElseThrow()));
    }

    @Test
    void everyShapeArrivesAndSavingAgainIsNoChange() throws Exception {
        Sprite kit = Specimens.kit(folder).sprites().get(0);
        Sprite named = kit.withCollider(kit.collider().mapShapes(shape -> shape.withName(Specimens.HARD_NAME)));
        Project project = Project.EMPTY.withSprites(List.of(
                named,
                named.withName("far")
                        .withArt(Art.of(ArtSource.of(Exports.drawBadge(folder.resolve("far.png")))))
                        .carried(Transform.translation(new Point(1234.567, 0)))));
        JsonNode tile = loaded(project).items("tiles").get(0);
        assertHolds(tile, kit);
        assertThat(tile.get("objectgroup").items("objects"))
                .allMatch(object -> object.text("name", "").equals(Specimens.HARD_NAME));
        Path file = folder.resolve("set.tsx");
        assertThat(new TiledReader()
                        .read(folder.resolve("set.json"))
                        .orElseThrow()
                        .sprites())
                .isEqualTo(new TiledReader().read(file).orElseThrow().sprites());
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

    private JsonNode loaded(Project project) throws IOException, InterruptedException {
        Exports.write(project, "tiled", folder.resolve("set.tsx")).clean();
        Engines.run(folder, "tiled", "--export-tileset", "json", "set.tsx", "set.json");
        return JsonNode.read(folder.resolve("set.json"));
    }

    private static void assertHolds(JsonNode tile, Sprite sprite) {
        List<Ring> rings = tile.find("objectgroup").stream()
                .flatMap(group -> group.items("objects").stream())
                .filter(object -> object.find("polyline").isEmpty())
                .map(
                        object -> ring(object)
                                .map(Transform.rotation(object.number("rotation", 0))
                                        .then(Transform.translation(point(object)))::apply))
                .toList();
        assertThat(sprite.collider().tracing() ? Specimens.probesOnArt(sprite) : Specimens.probes(sprite))
                .as(sprite.name())
                .allMatch(probe -> probe.solid() == rings.stream().anyMatch(ring -> ring.contains(probe.at())));
    }

    private static Ring ring(JsonNode object) {
        Bounds size = new Bounds(0, 0, object.number("width", 0), object.number("height", 0));
        if (object.find("polygon").isPresent()) {
            return new Ring(
                    object.items("polygon").stream().map(TiledEngineTest::point).toList());
        }
        return object.flag("ellipse", false) ? new Circle(size.centre(), size.width() / 2).ring(0.01) : size.ring();
    }

    private static Point point(JsonNode node) {
        return new Point(node.number("x", 0), node.number("y", 0));
    }
}
