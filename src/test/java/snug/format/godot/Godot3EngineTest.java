package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.io.JsonText.object;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.Projects;
import snug.format.Exports;
import snug.format.Specimens;
import snug.format.Specimens.Probe;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.project.Animation;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Loads exported scenes in Godot 3 itself. */
class Godot3EngineTest {
    @TempDir
    Path game;

    /** {@code steps} are hundredths of a second of the scene's animation. */
    private record Job(String scene, String node, Sprite sprite, List<Probe> probes, int steps) {
        static Job of(Sprite sprite) {
            return new Job(sprite.name(), "Sprite", sprite, Specimens.probesOnArt(sprite), 0);
        }
    }

    @BeforeEach
    void makeProject() throws IOException {
        Engines.require();
        Files.writeString(game.resolve("project.godot"), "config_version=4\n[physics]\n2d/default_gravity=0\n");
        Exports.copyScript(getClass(), "probe.gd", game);
    }

    @Test
    void everyCorpusSpriteIsHitOnItsArtAndMissedOffIt() throws Exception {
        Project project = Specimens.corpus(game.resolve("art"));
        export(project, ExportOptions.DEFAULT);
        run(project.sprites().stream().map(Job::of).toList(), false).forEach((job, result) -> {
            double area = job.sprite().collider().validAreas().stream()
                    .mapToDouble(Polygon::area)
                    .sum();
            assertThat(result.number("area", 0)).as(job.scene()).isCloseTo(area, within(0.005 * area));
        });
    }

    @Test
    void atlasFramesStandUprightOnTheirPivotsAndTheirMeshesDrawThem() throws Exception {
        Project project = Specimens.atlas(game.resolve("art"), 3).mapSprites(sprite -> Projects.meshFollowing(sprite));
        export(project, ExportOptions.DEFAULT.withMesh(true));
        run(project.sprites().stream().map(Job::of).toList(), false).forEach((job, result) -> {
            assertPlaced(job, result, point -> point.minus(new Point(10, 25)));
            assertMeshDraws(job, result);
        });
    }

    @Test
    void aBakedPoseMovesArtAndColliderTogether() throws Exception {
        Pose pose = new Pose(-2, 0.5, 30);
        Project project = Specimens.atlas(game.resolve("art"), 0).mapSprites(sprite -> sprite.withPose(pose));
        export(project, ExportOptions.DEFAULT.withBake(true));
        run(project.sprites().stream().map(Job::of).toList(), false)
                .forEach((job, result) -> assertPlaced(job, result, job.sprite().posed()::apply));
    }

    @Test
    void shapesBodiesAndSettingsArrive() throws Exception {
        Sprite kit = Specimens.kit(game.resolve("art")).sprites().get(0);
        List<Sprite> sprites = List.of(
                kit,
                kit.withName("falls")
                        .withBody(Body.DYNAMIC
                                .withLinearDamping(0.5)
                                .withAngularDamping(2)
                                .withGravityScale(3)
                                .withFixedRotation(true)
                                .withBullet(true)
                                .withLabel("boss")),
                kit.withName("walks").withBody(Body.KINEMATIC));
        export(Projects.holding(Project.EMPTY, sprites), ExportOptions.DEFAULT);
        export(
                Projects.holding(Project.EMPTY, List.of(kit.withName("button"))),
                ExportOptions.DEFAULT.withStyle(ExportOptions.Style.CLICK_AREA));
        List<Probe> probes = Stream.concat(
                        Stream.of(new Probe(new Point(55, 15), true)),
                        Specimens.probes(kit).stream()
                                .filter(probe ->
                                        probe.at().x() < 68 || probe.at().y() < 58))
                .toList();
        List<JsonNode> results = List.copyOf(run(
                        Stream.of("kit", "falls", "walks", "button")
                                .map(name -> new Job(name, "Sprite", kit, probes, 0))
                                .toList(),
                        false)
                .values());
        assertThat(results)
                .extracting(result -> facts(result).get("class"))
                .containsExactly("StaticBody2D", "RigidBody2D", "KinematicBody2D", "Area2D");
        assertThat(results)
                .extracting(result -> result.items("probes").get(0).text("hit", ""))
                .containsExactly("hurt", "hurt", "hurt", "button");
        assertThat(facts(results.get(1)))
                .containsAllEntriesOf(Map.of(
                        ".:collision_layer",
                        "4",
                        ".:collision_mask",
                        "6",
                        "material",
                        "0.75 0.5",
                        "ledge:one_way_collision",
                        "True",
                        "ledge:tag",
                        "ground",
                        "hurt:collision_layer",
                        "1",
                        "texture",
                        "res://art/kit.png"));
        assertThat(facts(results.get(1)))
                .containsAllEntriesOf(Map.of(
                        ".:linear_damp",
                        "0.5",
                        ".:angular_damp",
                        "2",
                        ".:gravity_scale",
                        "3",
                        ".:mode",
                        "2",
                        ".:continuous_cd",
                        "1",
                        "label",
                        "boss"));
        double area = 12 * 18 + 30 * 12 + 36 * 14 + new Capsule(new Point(15, 65), new Point(50, 50), 9).area();
        assertThat(Double.parseDouble(facts(results.get(1)).get(".:mass"))).isCloseTo(area / 32 / 32, within(0.001));
    }

    @Test
    void anAnimationPlaysAndSwitchesItsShapes() throws Exception {
        Project project = animated();
        export(project, ExportOptions.DEFAULT.withMesh(true));
        Map<Integer, String> shownAfter =
                Map.of(5, "turn0", 15, "turn1", 25, "turn1", 35, "brick", 45, "turn0", 55, "turn0", 65, "turn1");
        List<Job> jobs = new TreeMap<>(shownAfter)
                .entrySet().stream()
                        .map(entry -> {
                            Sprite frame = project.spriteNamed(entry.getValue()).orElseThrow();
                            return new Job("swing", "Sprite", frame, Specimens.probes(frame), entry.getKey());
                        })
                        .toList();
        run(jobs, false).forEach((job, result) -> {
            assertThat(facts(result).get("texture"))
                    .endsWith(FileNames.nameOf(job.sprite().art().source().image()));
            assertPlaced(job, result, point -> point.minus(job.sprite().pivot()));
            assertMeshDraws(job, result);
        });
    }

    @Test
    void collidersFollowTheUsersOwnFlipsOffsetsAndFrames() throws Exception {
        Project project = Exports.only(Exports.project(game.resolve("art")), "badge");
        Sprite badge = project.sprites().get(0);
        String body =
                "[node name=\"Body\" type=\"StaticBody2D\" parent=\".\"]\nposition = Vector2( 9, -30 )\nrotation = 0.4\n";
        Map<String, String> layouts = new TreeMap<>(
                Map.of(
                        "Body/Art",
                        body
                                + "[node name=\"Art\" type=\"Sprite\" parent=\"Body\"]\nflip_h = true\noffset = Vector2( 7, 3 )\nscale = Vector2( 2, -1.5 )\n",
                        "Arm/Art",
                        "[node name=\"Arm\" type=\"Node2D\" parent=\".\"]\nrotation = 1.1\n[node name=\"Art\" type=\"Sprite\" parent=\"Arm\"]\nflip_v = true\ncentered = false\n",
                        "Beside",
                        body
                                + "[node name=\"Beside\" type=\"Sprite\" parent=\".\"]\nposition = Vector2( 40, 5 )\nrotation = -2.0\nflip_h = true\nflip_v = true\n",
                        "Part",
                        "[node name=\"Part\" type=\"Sprite\" parent=\".\"]\nregion_enabled = true\nregion_rect = Rect2( 0, 0, 100, 70 )\nhframes = 2\nframe = 1\nflip_h = true\n"));
        List<Job> jobs = new ArrayList<>();
        for (Map.Entry<String, String> layout : layouts.entrySet()) {
            Path file = Files.writeString(
                    game.resolve("user" + jobs.size() + ".tscn"),
                    "[gd_scene format=2]\n[ext_resource path=\"res://art/badge.png\" type=\"Texture\" id=1]\n[node name=\"Level\" type=\"Node2D\"]\n"
                            + layout.getValue() + "texture = ExtResource( 1 )\n");
            Exports.write(project, "godot3", file).clean();
            List<Probe> probes = Specimens.probesOnArt(badge).stream()
                    .map(probe -> new Probe(
                            probe.at(),
                            probe.solid()
                                    && (!layout.getKey().equals("Part")
                                            || probe.at().x() > 50)))
                    .toList();
            jobs.add(new Job("user" + jobs.size(), layout.getKey(), badge, probes, 0));
        }
        run(jobs, false).forEach((job, result) -> {
            List<JsonNode> probes = result.items("probes");
            assertThat(probes.stream()
                            .filter(probe -> probe.flag("opaque", false)
                                    == probe.text("hit", "").isEmpty())
                            .count())
                    .as("points in %s where Godot's own pixel test disagrees", job.node())
                    .isLessThan(probes.size() / 30);
        });
    }

    @Test
    void aSceneThatGodotSavedAgainIsNeitherChangedNorRewritten() throws Exception {
        Sprite kit = Specimens.kit(game.resolve("art")).sprites().get(0).withPivot(new Point(1234.567, 0.125));
        Sprite named = Exports.withShapes(
                kit.withName(Specimens.HARD_NAME),
                kit.shapes().get(0).withName(Specimens.HARD_NAME).withTag(Specimens.HARD_NAME));
        Project animated = animated();
        Project project = Projects.holding(
                animated,
                Stream.concat(animated.sprites().stream(), Stream.of(kit.withPivot(new Point(20, 70)), named))
                        .toList());
        ExportOptions options = ExportOptions.DEFAULT.withMesh(true);
        export(project, options);
        List<String> scenes = List.of("kit", "swing", "turn3", "a_b_c_&.._x");
        List<String> exported = texts(scenes);
        Map<Job, JsonNode> results = run(
                scenes.stream()
                        .map(name -> new Job(name, "Sprite", kit, List.of(), 0))
                        .toList(),
                true);
        assertThat(facts(List.copyOf(results.values()).get(3))).containsValue(Specimens.HARD_NAME);
        List<String> saved = texts(scenes);
        assertThat(saved).doesNotContainAnyElementsOf(exported);
        export(project, options);
        assertThat(texts(scenes).subList(0, 3)).isEqualTo(saved.subList(0, 3));
        export(
                project.mapSprites(sprite ->
                        sprite.carried(Transform.translation(new Point(1, 2))).withPivot(new Point(3, 4))),
                options);
        assertThat(texts(scenes)).doesNotContainAnyElementsOf(saved);
    }

    /** Frames from two images, one of them turned, and one with a hit shape of its own. */
    private Project animated() throws IOException {
        Project atlas = Specimens.atlas(game.resolve("art"), 3);
        Sprite brick = Exports.project(game.resolve("art")).spriteNamed("brick").orElseThrow();
        Sprite striking = atlas.spriteNamed("turn1").orElseThrow();
        Shape fist = Shape.drawn(9, new Form.CircleForm(new Circle(new Point(88, 20), 7)))
                .withTag("hit")
                .withPhysics(Physics.DEFAULT.withSensor(true));
        List<Sprite> sprites = new ArrayList<>(
                atlas.withSprite(striking.withLayer(striking.collider().withShape(fist)))
                        .sprites());
        sprites.add(brick);
        List<Animation.Step> steps = List.of(
                Projects.step("turn0", 100),
                Projects.step("turn1", 200),
                Projects.step("brick", 100),
                Projects.step("turn0", 100));
        return Projects.playing(
                Projects.holding(atlas, sprites).mapSprites(sprite -> Projects.meshFollowing(sprite)),
                Projects.looping("swing", steps));
    }

    private void export(Project project, ExportOptions options) {
        Exports.write(project, ExportTarget.of("godot3", game).withOptions(options), false)
                .clean();
    }

    private List<String> texts(List<String> scenes) {
        return scenes.stream()
                .map(name -> InputFiles.text(game.resolve(name + ".tscn")))
                .toList();
    }

    /** Runs all jobs in one process, and checks that each probe hits or misses as it should. */
    private Map<Job, JsonNode> run(List<Job> jobs, boolean resave) throws IOException, InterruptedException {
        List<String> images;
        try (Stream<Path> files = Files.list(game.resolve("art"))) {
            images = files.map(file -> "res://art/" + file.getFileName()).toList();
        }
        List<?> scenes = jobs.stream()
                .map(job -> object(
                        "scene",
                        "res://" + job.scene() + ".tscn",
                        "sprite",
                        job.node(),
                        "steps",
                        job.steps(),
                        "resave",
                        resave,
                        "pixels",
                        job.probes().stream()
                                .map(probe -> Specimens.inImage(job.sprite(), probe.at()))
                                .map(at -> List.of(at.x(), at.y()))
                                .toList()))
                .toList();
        Files.writeString(game.resolve("jobs.json"), JsonText.of(object("images", images, "scenes", scenes)));
        assertThat(Engines.run(
                        game,
                        "env",
                        "LANG=en_US",
                        "timeout",
                        "300",
                        "godot3-server",
                        "--fixed-fps",
                        "60",
                        "-s",
                        "probe.gd"))
                .doesNotContain("ERROR");
        List<JsonNode> results = JsonNode.read(game.resolve("results.json")).items();
        Map<Job, JsonNode> byJob = new LinkedHashMap<>();
        for (Job job : jobs) {
            JsonNode result = results.get(byJob.size());
            assertThat(result.items("probes").stream()
                            .map(probe -> !probe.text("hit", "").isEmpty())
                            .toList())
                    .as("%s after %d steps", job.scene(), job.steps())
                    .isEqualTo(job.probes().stream().map(Probe::solid).toList());
            byJob.put(job, result);
        }
        return byJob;
    }

    private static void assertPlaced(Job job, JsonNode result, UnaryOperator<Point> spriteToWorld) {
        List<JsonNode> probes = result.items("probes");
        for (int i = 0; i < probes.size(); i++) {
            Point drawn = new Point(probes.get(i).number("x", 0), probes.get(i).number("y", 0));
            assertThat(drawn.distanceTo(spriteToWorld.apply(job.probes().get(i).at())))
                    .as(job.scene())
                    .isLessThan(0.01);
        }
    }

    private static void assertMeshDraws(Job job, JsonNode result) {
        List<JsonNode> triangles = result.items("triangles");
        assertThat(triangles)
                .isNotEmpty()
                .allSatisfy(triangle -> assertThat(triangle.number("error", 1)).isLessThan(0.01));
        List<Ring> uvs = triangles.stream()
                .map(triangle -> Ring.of(triangle.items("uv").stream()
                        .mapToDouble(JsonNode::number)
                        .toArray()))
                .toList();
        assertThat(job.probes())
                .allMatch(probe -> probe.solid()
                        == uvs.stream().anyMatch(uv -> uv.contains(Specimens.inImage(job.sprite(), probe.at()))));
    }

    private static Map<String, String> facts(JsonNode result) {
        return result.get("facts").members().entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, entry -> entry.getValue().text()));
    }
}
