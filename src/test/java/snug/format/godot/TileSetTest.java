package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Damage;
import snug.Projects;
import snug.format.Exports;
import snug.format.Output;
import snug.format.Specimens;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.AlphaMap;
import snug.image.Images;
import snug.image.Sheet;
import snug.project.ExportTarget;
import snug.project.Physics;
import snug.project.Project;

class TileSetTest {
    private static final String FORMAT = "godot-tileset";

    @TempDir
    Path game;

    @BeforeEach
    void makeProject() throws IOException {
        Files.writeString(game.resolve("project.godot"), "");
    }

    @Test
    void aSheetBecomesOneSourceWithATileForEachCellOfArt() throws IOException {
        Project project = Specimens.sheet(game);
        Path file = game.resolve("tiles.tres");
        Exports.write(project, FORMAT, file).clean();
        String text = Files.readString(file);
        assertThat(text)
                .contains(
                        "margins = Vector2i(2, 2)\nseparation = Vector2i(4, 4)\ntexture_region_size = Vector2i(32, 32)\n0:0/0 = 0\n",
                        "tile_size = Vector2i(32, 32)\nphysics_layer_0/collision_layer = 1")
                .containsSubsequence("physics_layer_0/physics_material", "sources/0")
                .containsOnlyOnce("TileSetAtlasSource")
                .doesNotContain("2:0/0");
        Map.of("0:0", "tiles_0", "1:0", "tiles_1", "2:1", "tiles_5")
                .forEach((tile, name) -> Specimens.assertCovers(
                        project.spriteNamed(name).orElseThrow(),
                        polygons(text, tile + "/0"),
                        point -> point.minus(new Point(16, 16))));
        Output again = Exports.outputs(new GodotTileSetFormat(), project, file)
                .orElseThrow()
                .get(0);
        assertThat(again.text()).isEqualTo(text);
        assertThat(again.found()).isEqualTo(again.written());
    }

    @Test
    void otherPhysicsGetALayerThatIsUsedAgainAndSensorsAreLeftOut() throws IOException {
        Project project = Specimens.sheet(game);
        Path file = game.resolve("tiles.tres");
        Exports.write(project, FORMAT, file).clean();
        for (double friction : List.of(0.5, 0.75)) {
            Map<String, Physics> physics = Map.of(
                    "tiles_0",
                    Physics.DEFAULT.withFriction(friction).withOneWay(true),
                    "tiles_1",
                    Physics.DEFAULT,
                    "tiles_5",
                    Physics.DEFAULT.withSensor(true));
            Project changed = project.mapSprites(sprite -> sprite.withLayer(
                    sprite.collider().mapShapes(shape -> shape.withPhysics(physics.get(sprite.name())))));
            assertThat(Exports.write(changed, FORMAT, file).clean().notes())
                    .singleElement()
                    .asString()
                    .contains("sensors");
            assertThat(Files.readString(file))
                    .contains(
                            "0:0/0/physics_layer_1/polygon_0/one_way = true",
                            "friction = " + friction,
                            "1:0/0/physics_layer_0")
                    .doesNotContain("0:0/0/physics_layer_0", "physics_layer_2", "2:1/0/physics");
        }
        Specimens.edit(file, "0:0/0/physics_layer_1/polygon_0/one_way = true\n", "");
        assertThat(Exports.write(project, FORMAT, file).conflicts())
                .containsExactly("was changed since Snug exported it");
    }

    @Test
    void aFramesSourceFollowsARepackAndKeepsItsPivot() throws IOException {
        Path file = game.resolve("tiles.tres");
        Exports.write(Exports.only(Specimens.atlas(game, 0), "turn0"), FORMAT, file)
                .clean();
        Project repacked = Exports.only(Specimens.atlas(game, 7), "turn0");
        Exports.write(repacked, FORMAT, file).clean();
        String text = Files.readString(file);
        assertThat(text)
                .contains("margins = Vector2i(7, 7)", "0:0/0/texture_origin = Vector2i(-40, -9)")
                .containsOnlyOnce("TileSetAtlasSource");
        assertThat(text.indexOf("margins"))
                .as("the grid comes before its tiles")
                .isLessThan(text.indexOf("0:0/0 = 0"));
        Specimens.assertCovers(
                repacked.sprites().get(0), polygons(text, "0:0/0"), point -> point.minus(new Point(10, 25)));
    }

    @Test
    void inARealTileSetOnlyPolygonsChangeAndEachAlternativeLiesOnItsArt() throws IOException {
        Path folder = Exports.copyOfPeer("godot4-platformer", game);
        Files.writeString(folder.resolve("project.godot"), "");
        Path file = folder.resolve("tileset.tres");
        Path image = folder.resolve("tiles_demo.png");
        String before = Files.readString(file);
        Project project = Specimens.sliced(image, new Sheet(32, 32, 0, 0));
        assertThat(Exports.write(project, FORMAT, file).conflicts()).hasSize(1);
        Exports.write(project, ExportTarget.of(FORMAT, file), true).clean();
        String after = Files.readString(file);
        assertThat(after.replaceAll("\n.*/polygon_.*", "")).isEqualTo(before.replaceAll("\n.*/polygon_.*", ""));
        AlphaMap alpha = Images.read(image).alpha();
        List<String> sources = Stream.of(after.split("\n\n", -1))
                .filter(block -> block.startsWith("[sub_resource"))
                .toList();
        assertThat(sources)
                .hasSize(16)
                .allSatisfy(source -> IntStream.range(0, 8)
                        .filter(alternative -> source.contains("0:0/" + alternative + " = "))
                        .forEach(alternative -> assertThat(shareOffArt(source, "0:0/" + alternative, alpha))
                                .isLessThan(0.06)));
        Exports.write(project, FORMAT, file).clean();
        assertThat(file).hasContent(after);
    }

    @Test
    void aDamagedTileSetGivesAResultOrAMessage() throws IOException {
        Project project = Projects.without(Specimens.sheet(game), "tiles_5");
        Path file = game.resolve("tiles.tres");
        Exports.write(project, FORMAT, file).clean();
        String rich = Specimens.edit(
                file,
                "1:0/0 = 0",
                "1:0/size_in_atlas = Vector2i(1, 2)\n1:0/1 = 1\n1:0/1/transpose = true\n1:0/1/texture_origin = Vector2i(3, 4)\n$0");
        int understood = 0;
        for (String text : Damage.texts(rich, 3, 600).toList()) {
            Files.write(file, text.getBytes(StandardCharsets.UTF_8));
            for (Output output :
                    Exports.outputs(new GodotTileSetFormat(), project, file).orElse(List.of())) {
                assertThat(new GodotDocument(file, output.text()).text()).isEqualTo(output.text());
                understood++;
            }
        }
        assertThat(understood).isBetween(50, 550);
    }

    /** Godot draws an alternative transposed first, and then flipped. */
    private static double shareOffArt(String source, String tile, AlphaMap alpha) {
        Point corner = Specimens.rings(source, "margins = Vector2i\\((.*)").stream()
                .findFirst()
                .map(ring -> ring.point(0))
                .orElse(Point.ORIGIN);
        Point size =
                Specimens.rings(source, "region_size = Vector2i\\((.*)").get(0).point(0);
        List<Ring> rings = polygons(source, tile);
        int wrong = 0;
        for (int y = 0; y < size.y(); y++) {
            for (int x = 0; x < size.x(); x++) {
                Point at = new Point(x + 0.513, y + 0.529).minus(size.times(0.5));
                Point turned = source.contains(tile + "/transpose") ? new Point(at.y(), at.x()) : at;
                Point drawn = new Point(
                        source.contains(tile + "/flip_h") ? -turned.x() : turned.x(),
                        source.contains(tile + "/flip_v") ? -turned.y() : turned.y());
                wrong += rings.stream().anyMatch(ring -> ring.contains(drawn))
                                != (alpha.at((int) corner.x() + x, (int) corner.y() + y) > 127)
                        ? 1
                        : 0;
            }
        }
        return wrong / (size.x() * size.y());
    }

    private static List<Ring> polygons(String text, String tile) {
        return Specimens.rings(
                text, "\n" + tile + "/physics_layer_0/polygon_\\d+/points = PackedVector2Array\\((.*)\\)");
    }
}
