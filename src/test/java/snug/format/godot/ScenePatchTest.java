package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Damage;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Output;
import snug.format.Specimens;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.AlphaMap;
import snug.image.Images;
import snug.project.Animation;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;

class ScenePatchTest {
    private static final String POLYGON = "\\npolygon = PackedVector2Array\\((.*)\\)";
    private static final String HEAD = """
            [gd_scene load_steps=3 format=3 uid="uid://abc"]

            [ext_resource type="Texture2D" uid="uid://def" path="res://art/badge.png" id="1_a"]
            [ext_resource type="Script" path="res://hero.gd" id="2_b"]
            """;
    private static final String HERO = HEAD + """

            [sub_resource type="CircleShape2D" id="CircleShape2D_x"]
            radius = 30.0

            [node name="Hero" type="CharacterBody2D" groups=["heroes"]]
            collision_layer = 2 ; players
            script = ExtResource("2_b")
            loot = Array[StringName]([&"gem", &"a]b"])
            words = "two
            [node] lines \\" ; here"

            [node name="Art" type="Sprite2D" parent="."]
            position = Vector2(5, 0)
            scale = Vector2(2, 2)
            texture = ExtResource("1_a")
            flip_h = true

            [node name="Shape" type="CollisionShape2D" parent="." unique_id=77]
            position = Vector2(1, 1)
            shape = SubResource("CircleShape2D_x")

            [node name="Timer" type="Timer" parent="."]

            [connection signal="timeout" from="Timer" to="." method="_on_timeout"]
            """;

    @TempDir
    Path game;

    private Project badge;
    private Path scene;

    @BeforeEach
    void makeGame() throws IOException {
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        badge = Exports.only(Exports.project(game.resolve("art")), "badge");
        scene = Files.createDirectories(game.resolve("scenes")).resolve("badge.tscn");
    }

    @Test
    void aNewSceneHasItsArtAndShapesAroundThePivotAndIsStable() throws IOException {
        Exports.write(badge, "godot", scene.getParent()).clean();
        String text = Files.readString(scene);
        assertThat(text)
                .startsWith("[gd_scene format=3]")
                .contains(
                        "path=\"res://art/badge.png\"",
                        "type=\"StaticBody2D\"]",
                        "centered = false\noffset = Vector2(-10, -25)");
        Specimens.assertCovers(
                badge.sprites().get(0), Specimens.rings(text, POLYGON), point -> point.minus(new Point(10, 25)));
        assertCurrent(badge);
    }

    @Test
    void godot4GetsItsOwnSizesForBoxesAndCapsules() throws IOException {
        Exports.write(Specimens.kit(game), "godot", scene).clean();
        assertThat(Files.readString(scene))
                .contains(
                        "size = Vector2(36, 14)",
                        "radius = 9.0\nheight = 56.079",
                        "segments = PackedVector2Array(50, 0, 70, -10, 70, -10, 90, 0)",
                        "[node name=\"hurt\" type=\"Area2D\" parent=\".\"]",
                        "type=\"CollisionShape2D\" parent=\"hurt\"]");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theUsersColliderGoesOnlyByForceAndAllElseKeepsItsBytes(boolean windows) throws IOException {
        String before = windows ? "\uFEFF" + HERO.replace("\n", "\r\n") : HERO;
        Files.writeString(scene, before);
        assertThat(Exports.write(badge, "godot", scene).conflicts())
                .containsExactly("holds work that Snug did not export");
        assertThat(Files.readString(scene)).isEqualTo(before);
        force(badge);
        String after = Files.readString(scene);
        assertThat(withoutColliders(after)).isEqualTo(withoutColliders(before));
        assertThat(after)
                .contains("[node name=\"Shape\" type=\"CollisionPolygon2D\" parent=\".\" unique_id=77]")
                .doesNotContain("CircleShape2D", "Vector2(1, 1)");
        assertThat(after.replace("\r\n", "").contains("\n")).isNotEqualTo(windows);
        Specimens.assertCovers(
                badge.sprites().get(0),
                Specimens.rings(after, POLYGON),
                point -> new Point(5 - 2 * (point.x() - 50.5), 2 * (point.y() - 35)));
        assertCurrent(badge);
    }

    @Test
    void aLevelsWallsBesideTheSpriteAreNotItsBody() throws IOException {
        String level = HEAD + """

                [node name="Level" type="Node2D"]

                [node name="Art" type="Sprite2D" parent="."]
                texture = ExtResource("1_a")

                [node name="Walls" type="StaticBody2D" parent="."]

                [node name="Floor" type="CollisionPolygon2D" parent="Walls"]
                polygon = PackedVector2Array(0, 900, 4000, 900, 4000, 950)
                """;
        Files.writeString(scene, level);
        Exports.write(badge, "godot", scene).clean();
        assertThat(Files.readString(scene))
                .contains(level.substring(level.indexOf("[node name=\"Walls")), "type=\"StaticBody2D\" parent=\"Art\"");
        assertCurrent(badge);
    }

    @Test
    void aColliderEditedInGodotIsAskedAboutAndOneAddedThereStays() throws IOException {
        Exports.write(badge, "godot", scene).clean();
        String foot =
                "\n[node name=\"Foot\" type=\"CollisionPolygon2D\" parent=\".\"]\npolygon = PackedVector2Array(0, 0, 1, 0, 0, 1)\n";
        Files.writeString(scene, foot, StandardOpenOption.APPEND);
        Project simpler =
                badge.mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 40, 0, 0, 40)));
        Exports.write(simpler, "godot", scene).clean();
        assertThat(Specimens.rings(Files.readString(scene), POLYGON))
                .containsExactly(Ring.of(-10, -25, 30, -25, -10, 15), Ring.of(0, 0, 1, 0, 0, 1));
        String edited = Specimens.edit(scene, "30, -25", "31, -25");
        assertThat(Exports.write(simpler, "godot", scene).conflicts())
                .containsExactly("was changed since Snug exported it");
        assertThat(scene).hasContent(edited);
    }

    @Test
    void snugsSettingsFollowTheProjectButNotWhereTheUserChangedThem() throws IOException {
        Exports.write(badge, "godot", scene).clean();
        Specimens.edit(scene, "collision_mask = 65535", "collision_mask = 9");
        Project changed = badge.mapSprites(sprite -> sprite.withBody(Body.DYNAMIC)
                .withPivot(new Point(1, 2))
                .withLayer(sprite.collider()
                        .mapShapes(shape -> shape.withPhysics(
                                Physics.DEFAULT.withFriction(0.9).withMask(3)))));
        assertThat(Exports.write(changed, "godot", scene).clean().notes())
                .singleElement()
                .asString()
                .contains("keeps its collision_mask");
        assertThat(Files.readString(scene))
                .contains("type=\"RigidBody2D\"]", "collision_mask = 9", "friction = 0.9", "offset = Vector2(-1, -2)")
                .containsOnlyOnce("PhysicsMaterial");
        assertCurrent(changed);
    }

    @Test
    void aRepackMovesTheRegionOfASpriteThatTheUserFlipped() throws IOException {
        Exports.write(Exports.only(Specimens.atlas(game, 0), "turn0"), "godot", scene)
                .clean();
        Specimens.edit(scene, "centered = false", "centered = false\nflip_v = true");
        Project repacked = Exports.only(Specimens.atlas(game, 7), "turn0");
        Exports.write(repacked, "godot", scene).clean();
        String text = Files.readString(scene);
        assertThat(text).contains("region_rect = Rect2(7, 7, 92, 56)", "flip_v = true");
        Specimens.assertCovers(
                repacked.sprites().get(0),
                Specimens.rings(text, POLYGON),
                point -> new Point(point.x() - 10, 68 - point.y() - 25));
    }

    @Test
    void anAreaWithASignalOutlivesItsShapesAndAnUnusedOneGoes() throws IOException {
        Project kit = Specimens.kit(game);
        Project solid = kit.mapSprites(
                sprite -> Exports.withShapes(sprite, sprite.shapes().get(0)));
        Exports.write(kit, "godot", scene).clean();
        Exports.write(solid, "godot", scene).clean();
        assertThat(Files.readString(scene)).doesNotContain("Area2D", "Shape2D");
        Exports.write(kit, "godot", scene).clean();
        Files.writeString(
                scene,
                "\n[connection signal=\"area_entered\" from=\"hurt\" to=\".\" method=\"ouch\"]\n",
                StandardOpenOption.APPEND);
        Exports.write(solid, "godot", scene).clean();
        assertThat(Files.readString(scene))
                .contains("name=\"hurt\" type=\"Area2D\"")
                .doesNotContain("Shape2D");
    }

    @Test
    void anAreaThatTheUserRegroupedIsFoundAgain() throws IOException {
        Project kit = Specimens.kit(game);
        Exports.write(kit, "godot", scene).clean();
        Specimens.edit(scene, "parent=\"hurt\"", "parent=\"Arm/hurt\"");
        Specimens.edit(
                scene,
                "(.node name=\"hurt\".*)\"\\.\"",
                "[node name=\"Arm\" type=\"Node2D\" parent=\".\"]\n\n$1\"Arm\"");
        assertCurrent(kit);
    }

    @Test
    void aSceneOutsideTheProjectStillNamesItsArtByResPath(@TempDir Path elsewhere) throws IOException {
        scene = elsewhere.resolve("badge.tscn");
        assertThat(Exports.write(badge, "godot", scene).clean().notes()).isEmpty();
        assertThat(Files.readString(scene)).contains("res://art/badge.png");
        assertCurrent(badge);
    }

    @Test
    void aMovedSceneStillFollowsItsSprite() throws IOException {
        Exports.write(badge, "godot", scene).clean();
        scene = Files.move(scene, game.resolve("badge.tscn"));
        Exports.write(badge, "godot", scene).clean();
        assertThat(Exports.write(badge.mapSprites(sprite -> sprite.withPivot(new Point(1, 2))), "godot", scene)
                        .clean()
                        .notes())
                .isEmpty();
        assertThat(Files.readString(scene)).contains("offset = Vector2(-1, -2)");
    }

    @Test
    void aSteadyAnimationSharesItsShapesAndKeepsTheUsersTracks() throws IOException {
        Project frames = Specimens.atlas(game, 0);
        Shape fist = Exports.polygon(9, 0, 0, 5, 0, 0, 5).withTag("hit").withPhysics(Physics.DEFAULT.withSensor(true));
        Project plain = Projects.playing(frames, Animation.of("badge", frames.spriteIds()));
        Exports.write(plain, "godot", scene.getParent()).clean();
        assertThat(scene.getParent()).isDirectoryNotContaining("glob:**turn*");
        Specimens.assertCovers(
                frames.sprites().get(0),
                Specimens.rings(Files.readString(scene), POLYGON),
                point -> point.minus(new Point(10, 25)));
        assertThat(Files.readString(scene))
                .contains("Sprite2D:region_rect", "AnimationLibrary", "autoplay = \"badge\"", "length = 0.4")
                .doesNotContain("disabled");
        Specimens.edit(scene, "loop_mode = 1", "tracks/3/type = \"method\"\ntracks/3/path = NodePath(\".\")");
        Project striking = plain.mapSprites(frame ->
                frame.name().equals("turn2") ? frame.withLayer(frame.collider().withShape(fist)) : frame);
        Exports.write(striking, "godot", scene.getParent()).clean();
        assertThat(Files.readString(scene))
                .contains(
                        "NodePath(\"hit/CollisionPolygon2D:disabled\")",
                        "PackedFloat32Array(0, 0.2, 0.3)",
                        "[true, false, true]",
                        "tracks/4/type = \"method\"")
                .doesNotContain("loop_mode");
        assertCurrent(striking);
        Exports.write(plain, "godot", scene.getParent()).clean();
        assertThat(Files.readString(scene))
                .contains("tracks/3/type = \"method\"")
                .doesNotContain("disabled");
        assertThat(Exports.write(Projects.without(plain, "turn0", "turn1", "turn3"), "godot", scene.getParent())
                        .clean()
                        .notes())
                .isEmpty();
        assertThat(Files.readString(scene))
                .contains("region_rect = Rect2(200, 0, 92, 56)")
                .doesNotContain("Sprite2D:");
    }

    @Test
    void anAnimatedSpriteIsPlacedByItsFramesAtlasTexture() throws IOException {
        Project project = Specimens.atlas(game, 3);
        Files.writeString(scene, """
                [gd_scene format=3]
                [ext_resource type="Texture2D" path="res://page.png" id="1"]
                [sub_resource type="AtlasTexture" id="a"]
                atlas = ExtResource("1")
                region = Rect2(3, 3, 92, 56)
                margin = Rect2(4, 6, 9, 14)
                [sub_resource type="SpriteFrames" id="f"]
                animations = [{"frames": [{"duration": 1.0, "texture": null}, {"duration": 1.0, "texture": SubResource("a")}], "name": &"run"}]
                [node name="Hero" type="Area2D"]
                [node name="Art" type="AnimatedSprite2D" parent="."]
                sprite_frames = SubResource("f")
                animation = &"run"
                frame = 1
                """);
        assertThat(Exports.write(project, "godot", scene).clean().notes())
                .hasSize(2)
                .asString()
                .contains("does not show 3 of the sprites", "Art has the shapes of the frame that it shows");
        Specimens.assertCovers(
                project.sprites().get(0),
                Specimens.rings(Files.readString(scene), POLYGON),
                point -> point.minus(new Point(50.5, 35)));
    }

    @Test
    void onASharedBodyOnlyTheColliderThatLiesOnTheArtIsReplaced() throws IOException {
        String floor = "polygon = PackedVector2Array(-900, 0, 900, 0, 900, 50)";
        Files.writeString(scene, HEAD + """
                [node name="Level" type="StaticBody2D"]
                [node name="Sky" type="Sprite2D" parent="."]
                [node name="Art" type="Sprite2D" parent="."]
                texture = ExtResource("1_a")
                [node name="Old" type="CollisionPolygon2D" parent="."]
                polygon = PackedVector2Array(0, 0, 9, 0, 9, 9)
                [node name="Floor" type="CollisionPolygon2D" parent="."]
                """ + floor + "\n");
        force(badge);
        assertThat(Files.readString(scene)).contains(floor).doesNotContain("0, 0, 9, 0, 9, 9");
    }

    @Test
    void oneNamedSceneHoldsAllSpritesApartAndGainsNewOnes() throws IOException {
        Project both = Exports.project(game.resolve("art"));
        Exports.write(both, "godot", scene).clean();
        Project three = both.withSprites(Stream.concat(both.sprites().stream(), Specimens.kit(game).sprites().stream())
                .toList());
        Exports.write(three, "godot", scene).clean();
        assertThat(Pattern.compile("StaticBody2D\" parent=\".\"]\nposition = Vector2\\((\\d+), 0")
                        .matcher(Files.readString(scene))
                        .results()
                        .map(found -> found.group(1)))
                .containsExactly("10", "127", "217");
        assertCurrent(three);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello",
                "[gd_scene format=2]\n[node name=\"A\" type=\"Node2D\"]",
                "[gd_scene format=3]",
                "[gd_resource type=\"Theme\" format=3]",
                "[gd_scene format=3]\n[node name=\"A\" type=\"Node2D\"]\n<<<<<<< HEAD\nz_index = 1\n",
                "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]"
            })
    void whatIsNotUnderstoodIsRefusedEvenByForce(String text) throws IOException {
        Files.writeString(scene, text);
        assertThat(Exports.write(badge, ExportTarget.of("godot", scene.getParent()), true)
                        .failures())
                .singleElement()
                .asString()
                .contains("badge.tscn");
        assertThat(Files.readString(scene)).isEqualTo(text);
    }

    @Test
    void aDamagedSceneGivesAResultOrAMessage() throws IOException {
        Project frames = Specimens.atlas(game, 0);
        Project all = Projects.playing(
                frames.withSprites(Stream.of(frames, badge, Specimens.kit(game))
                        .flatMap(project -> project.sprites().stream())
                        .map(sprite -> sprite.collider().tracing()
                                ? Exports.withShapes(
                                        sprite,
                                        Exports.polygon(
                                                1,
                                                9,
                                                9,
                                                40,
                                                9,
                                                9,
                                                20 + sprite.name().charAt(4) % 8))
                                : sprite)
                        .toList()),
                Projects.looping("spin", List.of(Projects.step("turn0", 50), Projects.step("turn1", 50))));
        Exports.write(all, "godot", scene).clean();
        int understood = 0;
        List<String> texts = Stream.concat(Damage.texts(HERO, 1, 400), Damage.texts(Files.readString(scene), 2, 600))
                .toList();
        for (String text : texts) {
            Files.write(scene, text.getBytes(StandardCharsets.UTF_8));
            for (Output output :
                    Exports.outputs(GodotSceneFormat.godot4(), all, scene).orElse(List.of())) {
                assertThat(new GodotDocument(scene, output.text()).text()).isEqualTo(output.text());
                understood++;
            }
        }
        assertThat(understood).isBetween(100, texts.size() - 100);
    }

    @Test
    void aRealPlatformChangesOnlyItsPolygon() throws IOException {
        Path folder = Exports.copyOfPeer("godot4-platformer", Files.createDirectory(game.resolve("peers")));
        Files.delete(game.resolve("project.godot"));
        scene = folder.resolve("platform/moving_platform.tscn");
        String before = Files.readString(scene);
        Project project = TestArt.traced(folder.resolve("platform/moving_platform.png"));
        force(project);
        String after = Files.readString(scene);
        assertThat(after.replaceAll("\n(polygon|metadata/snug) = .*", ""))
                .isEqualTo(before.replaceAll("\npolygon = .*", ""));
        Specimens.assertCovers(
                project.sprites().get(0), Specimens.rings(after, POLYGON), point -> point.minus(new Point(64, 16)));
    }

    @Test
    void realRegionsOfOneImageEachGetTheShapesInThem() throws IOException {
        Path folder = Exports.copyOfPeer("godot4-isometric", game);
        Files.writeString(folder.resolve("project.godot"), "");
        scene = folder.resolve("tileset/tileset_edit.tscn");
        String before = Files.readString(scene);
        Path image = folder.resolve("tileset/isotiles.png");
        Run.snug("trace", image, "--threshold", 1, "--format", "godot", "-o", scene, "--force");
        String after = Files.readString(scene);
        assertThat(withoutColliders(after)).isEqualTo(withoutColliders(before));
        AlphaMap alpha = Images.read(image).alpha();
        Map<String, Bounds> drawnAround = Map.of(
                "Base",
                new Bounds(28, 75, 163, 180),
                "Wall",
                new Bounds(28, 220, 168, 360),
                "Column",
                new Bounds(259, 241, 314, 336),
                "Door1",
                new Bounds(54, 426, 139, 536));
        Map<String, Integer> raised = Map.of("Base", 0, "Wall", 32, "Column", 32, "Door1", 25);
        drawnAround.forEach((node, region) -> {
            List<Ring> rings = Specimens.rings(after, "parent=\"" + node + "/StaticBody2D\".*" + POLYGON);
            Point origin = region.centre().plus(new Point(0, raised.get(node)));
            int wrong = 0;
            for (int y = (int) region.minY(); y < region.maxY(); y++) {
                for (int x = (int) region.minX(); x < region.maxX(); x++) {
                    Point at = new Point(x + 0.5, y + 0.5).minus(origin);
                    wrong += rings.stream().anyMatch(ring -> ring.contains(at)) != (alpha.at(x, y) > 127) ? 1 : 0;
                }
            }
            assertThat(wrong / (region.width() * region.height())).as(node).isLessThan(0.04);
        });
    }

    private void force(Project project) {
        Exports.write(project, ExportTarget.of("godot", scene), true).clean();
    }

    /** Another export would change nothing, and says so as {@code snug check} reads it. */
    private void assertCurrent(Project project) throws IOException {
        Output again = Exports.outputs(GodotSceneFormat.godot4(), project, scene)
                .orElseThrow()
                .get(0);
        assertThat(again.text()).isEqualTo(Files.readString(scene));
        assertThat(again.found()).isEqualTo(again.written());
    }

    private static String withoutColliders(String scene) {
        return scene.replaceAll(
                        "\r?\n\r?\n\\[[^\r\n]*type=\"(Collision\\w+|CircleShape2D|PhysicsMaterial)\".*(\r?\n.+)*", "")
                .replaceAll("\n\n\\[.*\"StaticBody2D\".*(\n.+)+", "");
    }
}
