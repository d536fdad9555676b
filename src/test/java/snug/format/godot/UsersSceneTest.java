package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Specimens;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.project.Animation;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Sprite;

/** What an export may and may not do to a scene that the user made, and how it is undone. */
class UsersSceneTest {
    private static final String POLYGON = "\\npolygon = PackedVector2Array\\((.*)\\)";
    private static final String LEVEL = "[gd_scene format=3]\n\n[node name=\"Level\" type=\"Node2D\"]\n";
    private static final String CRATE = """
            [gd_scene format=3]

            [ext_resource type="Texture2D" path="res://art/imp.png" id="1"]

            [node name="Crate" type="RigidBody2D"]
            gravity_scale = 3.0
            linear_damp = 4.0

            [node name="Art" type="Sprite2D" parent="."]
            texture = ExtResource("1")
            """;

    @TempDir
    Path game;

    private Project imp;
    private Path scene;

    @BeforeEach
    void makeGame() throws IOException {
        Files.writeString(game.resolve("project.godot"), "config_version=5\n");
        imp = UsersScenes.prepare(game);
        scene = game.resolve("scene.tscn");
    }

    static Set<String> roundaboutWays() {
        return UsersScenes.all().keySet();
    }

    @ParameterizedTest
    @MethodSource("roundaboutWays")
    void aSpriteIsFoundAndItsSceneCanBeRestored(String way) throws IOException {
        String before = UsersScenes.all().get(way);
        Files.writeString(scene, before);
        Exports.write(imp, addingMissing(), true).clean();
        String after = Files.readString(scene);
        assertThat(after).doesNotContain("StaticBody2D", "snug_set");
        assertThat(Specimens.rings(after, POLYGON)).extracting(Ring::bounds).containsExactly(UsersScenes.SHAPE);

        Exports.write(imp, "godot", scene).clean();
        assertThat(scene).hasContent(after);
        assertRemovalLeaves(before);
    }

    @Test
    void anInheritedColliderIsSwitchedOffAfterAQuestionUnlessItIsSnugs() throws IOException {
        Files.writeString(scene, UsersScenes.all().get("inherited"));
        assertThat(Exports.write(imp, "godot", scene).conflicts()).hasSize(1);

        Project other = TestArt.traced(game.resolve("art/other.png"));
        Exports.write(other, ExportTarget.of("godot", game.resolve("base.tscn")), true)
                .clean();
        Exports.write(imp, "godot", scene).clean();
        assertThat(Files.readString(scene)).contains("[node name=\"Shape\" parent=\".\"]\ndisabled = true");
    }

    @Test
    void aSpriteThatComesUnchangedFromAnotherSceneIsLeftToThatOne() throws IOException {
        String level =
                LEVEL.replace("[node", "[ext_resource type=\"PackedScene\" path=\"res://base.tscn\" id=\"1\"]\n\n[node")
                        + "\n[node name=\"One\" parent=\".\" instance=ExtResource(\"1\")]\nposition = Vector2(5, 5)\n";
        Files.writeString(scene, level);
        assertThat(Exports.write(TestArt.traced(game.resolve("art/other.png")), addingMissing(), true)
                        .clean()
                        .notes())
                .singleElement()
                .asString()
                .contains("export to those: base.tscn");
        assertThat(scene).hasContent(level);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gone.tscn", "binary.scn", "scene.tscn"})
    void aSpriteInASceneThatCannotBeReadGetsNoBody(String base) throws IOException {
        String text = UsersScenes.all().get("inherited-body").replace("bare.tscn", base);
        Files.writeString(scene, text);
        assertThat(Exports.write(imp, "godot", scene).clean().notes())
                .asString()
                .contains("Art gets no shapes");
        assertThat(scene).hasContent(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\n[node name=\"Camera\" type=\"Camera2D\" parent=\".\"]\n"})
    void aLevelGainsSpritesOnlyWhenAskedAndTheyShareAMaterial(String nodes) throws IOException {
        Sprite one = imp.sprites().get(0);
        Project many = Projects.holding(
                imp,
                IntStream.range(0, 150).mapToObj(i -> one.withName("imp" + i)).toList());
        Files.writeString(scene, LEVEL + nodes);
        assertThat(Exports.write(many, ExportTarget.of("godot", scene), true)
                        .clean()
                        .notes())
                .singleElement()
                .asString()
                .contains("150 of the sprites", "--add-missing", "imp0, imp1");
        assertThat(scene).hasContent(LEVEL + nodes);

        Exports.write(Projects.without(many, "imp7"), addingMissing(), false).clean();
        Exports.write(many, addingMissing(), false).clean();
        Exports.write(many.mapSprites(sprite -> sprite.withPivot(Point.ORIGIN)), "godot", scene)
                .clean();
        assertThat(Files.readString(scene)).containsOnlyOnce("PhysicsMaterial");
        assertThat(Specimens.rings(Files.readString(scene), POLYGON))
                .hasSize(150)
                .allMatch(ring -> ring.bounds().equals(new Bounds(0, 0, 20, 10)));
        assertRemovalLeaves(LEVEL + nodes);
    }

    @Test
    void theUsersBodyGetsOnlyTheSettingsThatItHasNotSet() throws IOException {
        Files.writeString(scene, CRATE);
        Body body = Body.DYNAMIC.withFixedRotation(true).withLinearDamping(1).withLabel("imp");
        assertThat(Exports.write(imp.mapSprites(sprite -> sprite.withBody(body)), "godot", scene)
                        .clean()
                        .notes())
                .singleElement()
                .asString()
                .contains("keeps its linear_damp");
        assertThat(Files.readString(scene))
                .contains(
                        "gravity_scale = 3.0",
                        "linear_damp = 4.0",
                        "lock_rotation = true",
                        "label = \"imp\"",
                        "center_of_mass = Vector2(-10, -5)")
                .doesNotContain("linear_damp_mode", "\nmass", "collision_mask");
        assertRemovalLeaves(CRATE);

        Exports.write(imp.mapSprites(sprite -> sprite.withBody(body)), "godot", scene)
                .clean();
        Specimens.edit(scene, "Vector2\\(-10, -5\\)", "Vector2(1, 1)");
        Exports.write(imp, "godot", scene).clean();
        assertThat(Files.readString(scene))
                .contains("gravity_scale = 3.0", "center_of_mass_mode = 1\ncenter_of_mass = Vector2(1, 1)")
                .doesNotContain("lock_rotation", "label");
    }

    @Test
    void aShapeThatTheUserSwitchedOffStaysBesideTheOneThatIsReplaced() throws IOException {
        String shape =
                "\n[node name=\"%s\" type=\"CollisionPolygon2D\" parent=\".\"]\npolygon = PackedVector2Array(0, 0, 9, 0, 9, 9)\n";
        String crouch = shape.formatted("Crouch") + "disabled = true\n";
        Files.writeString(scene, CRATE + crouch + shape.formatted("Stand"));
        Exports.write(imp, ExportTarget.of("godot", scene), true).clean();
        assertThat(Files.readString(scene)).contains(crouch, "Stand").containsOnlyOnce("0, 0, 9, 0, 9, 9");
    }

    @Test
    void aHitBoxThatWasOffStaysOffInAllItsParts() throws IOException {
        Files.writeString(
                scene, CRATE + "\n[node name=\"Hit\" type=\"CollisionShape2D\" parent=\".\"]\ndisabled = true\n");
        Project two = imp.mapSprites(sprite -> Exports.withShapes(
                sprite, Exports.polygon(1, 0, 0, 9, 0, 0, 9), Exports.polygon(2, 20, 0, 29, 0, 20, 9)));
        assertThat(Exports.write(two, ExportTarget.of("godot", scene), true)
                        .clean()
                        .notes())
                .singleElement()
                .asString()
                .contains("2 collision nodes in place of 1", "Hit");
        assertThat(Files.readAllLines(scene))
                .filteredOn("disabled = true"::equals)
                .hasSize(2);
    }

    @Test
    void aBackdropGetsNoBody() throws IOException {
        String backdrop = CRATE.replaceFirst("(?s)RigidBody2D.*4.0", "Parallax2D\"]");
        Files.writeString(scene, backdrop);
        assertThat(Exports.write(imp, "godot", scene).clean().notes())
                .singleElement()
                .asString()
                .contains("backdrop");
        assertThat(scene).hasContent(backdrop);
    }

    @Test
    void aHiddenSecondLookAddsNoShapes() throws IOException {
        Files.writeString(
                scene,
                CRATE
                        + "\n[node name=\"Hurt\" type=\"Sprite2D\" parent=\".\"]\nvisible = false\nflip_h = true\ntexture = ExtResource(\"1\")\n");
        Exports.write(imp, "godot", scene).clean();
        assertThat(Specimens.rings(Files.readString(scene), POLYGON))
                .extracting(Ring::bounds)
                .containsExactly(UsersScenes.SHAPE);
    }

    @Test
    void artThatACharacterCarriesGetsNoStaticBody() throws IOException {
        Path picture = game.resolve("picture.tscn");
        String before = Files.readString(picture);
        Files.writeString(scene, UsersScenes.all().get("instanced-picture"));
        assertThat(Exports.write(imp, "godot", picture).clean().notes())
                .singleElement()
                .asString()
                .contains("export to that one: scene.tscn");
        assertThat(picture).hasContent(before);

        Files.delete(scene);
        Exports.write(imp, "godot", picture).clean();
        assertThat(Files.readString(picture)).contains("StaticBody2D");
    }

    @Test
    void forceAndRemovalKeepTheUsersTracks() throws IOException {
        Project frames = Specimens.atlas(game, 0);
        Project spin = Projects.playing(frames, Animation.of("spin", frames.spriteIds()));
        Exports.write(spin, "godot", scene).clean();
        List<String> paths = List.of("Sword/Blade:disabled", "%Glow:visible", "Sprite2D:scale");
        for (int i = 0; i < paths.size(); i++) {
            Specimens.edit(scene, "loop_mode = 1", "$0\ntracks/9" + i + "/path = NodePath(\"" + paths.get(i) + "\")");
        }
        Project twice = Projects.playing(spin, spin.animations().get(0).withRepeat(2));
        Exports.write(twice, ExportTarget.of("godot", scene), true).clean();
        assertThat(Files.readString(scene))
                .contains(paths)
                .contains("length = 0.8")
                .doesNotContain("loop_mode");
        Exports.write(spin, "godot", scene).clean();
        assertThat(Files.readString(scene)).contains(paths).contains("loop_mode = 1");

        assertThat(Run.snug("remove", scene).exit()).isZero();
        assertThat(Files.readString(scene)).contains(paths).doesNotContain("region_rect", "Collision", "metadata/snug");
    }

    @Test
    void aColliderThatWasEditedInGodotIsRemovedOnlyByForce() throws IOException {
        Files.writeString(scene, CRATE);
        Exports.write(imp, "godot", scene).clean();
        String edited = Specimens.edit(scene, "-20, -10", "-21, -10");
        assertThat(Run.snug("remove", scene).exit()).isOne();
        assertThat(scene).hasContent(edited);
        assertThat(Run.snug("remove", scene, "--force").exit()).isZero();
        assertThat(scene).hasContent(CRATE);
    }

    @Test
    void scenesOfTheFirstReleaseAreStillSnugsOwn() throws IOException {
        Files.createDirectory(game.resolve("props"));
        for (String file : List.of(
                "level.tscn",
                ".snug-exports.json",
                "props/.snug-exports.json",
                "props/key.tscn",
                "props/sword.tscn",
                "props/swing.tscn")) {
            try (InputStream released = getClass().getResourceAsStream("released/" + file)) {
                Files.copy(released, game.resolve(file));
            }
        }
        Project project = TestArt.traced(
                        Files.copy(Path.of("assets/samples/key.png"), game.resolve("art/key.png")),
                        Files.copy(Path.of("assets/samples/sword.png"), game.resolve("art/sword.png")))
                .mapSprites(sprite -> sprite.withPivot(Point.ORIGIN).withBody(Body.DYNAMIC));
        Animation swing = Projects.looping("swing", List.of(Projects.step("key", 50), Projects.step("sword", 70)));
        assertThat(Exports.write(project, "godot", game.resolve("props"))
                        .clean()
                        .notes())
                .isEmpty();
        assertThat(Exports.write(Projects.playing(project, swing), "godot", game.resolve("props"))
                        .clean()
                        .notes())
                .isEmpty();
        assertThat(Exports.write(project, "godot", game.resolve("level.tscn"))
                        .clean()
                        .notes())
                .isEmpty();
        for (String file : List.of("level.tscn", "props/key.tscn", "props/swing.tscn")) {
            assertThat(Files.readString(game.resolve(file)))
                    .contains("center_of_mass_mode = 1")
                    .doesNotContain("Vector2(-100, -48)");
        }
    }

    private ExportTarget addingMissing() {
        return ExportTarget.of("godot", scene).withOptions(ExportOptions.DEFAULT.withAddMissing(true));
    }

    private void assertRemovalLeaves(String text) throws IOException {
        Run run = Run.snug("remove", scene);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(Files.readString(scene)).isEqualTo(text);
    }
}
