package snug.format.godot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Specimens;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.project.Animation;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Plays exported scenes in Godot 4 itself, at 60 physics ticks a second. */
class Godot4EngineTest {
    private static final List<Integer> GROWING = List.of(8, 12, 16);

    @TempDir
    static Path home;

    private static Path folder;
    private static Godot4Game game;
    private static JsonNode results;
    private static Project resaved;

    @BeforeAll
    static void play() throws Exception {
        folder = home.resolve("game");
        game = new Godot4Game(folder);
        addManual();
        addBodies();
        addAnimations();
        addUsersScenes();
        addEmbeddedTileSet();
        game.importArt();
        results = game.play();
    }

    @Test
    void theManualsExamplesRunAsPrinted() {
        assertThat(hits("example0")).containsExactly("StaticBody2D", "");
        assertThat(last("example1", "y"))
                .as("a box of 8 px on the half-high tile")
                .isCloseTo(4, within(0.5));
    }

    @Test
    void aBodyFallsAndRestsWhereItsArtDoes() {
        assertThat(last("falls", "y")).isCloseTo(100, within(0.5));
        assertThat(last("falls", "turn")).isCloseTo(0, within(0.01));
        assertThat(results.get("falls").text("label", "")).isEqualTo(Specimens.HARD_NAME);
    }

    @Test
    void aBodyWithItsPivotAtItsFeetTurnsAboutItsCentreOfMass() {
        assertThat(results.get("spins").number("mass", 0)).isEqualTo(2);
        assertThat(results.get("spins").number("inertia", 0)).isCloseTo(2 * (32 * 32 + 64 * 64) / 12.0, within(0.1));
        for (String job : List.of("spins", "users-spins")) {
            assertThat(series(job, "turn")).anyMatch(turn -> turn > 2);
            assertThat(results.get(job).items("ticks"))
                    .allSatisfy(tick -> assertThat(centre(tick).distanceTo(new Point(0, -32)))
                            .isLessThan(0.1));
        }
        assertThat(results.get("users-spins").number("mass", 0)).isEqualTo(7);
    }

    @Test
    void overlappingShapesWeighOnce() {
        // Three squares of a metre in a row, the last two at density 3.
        assertThat(results.get("overlaps").number("mass", 0)).isEqualTo(7);
        assertThat(centre(results.get("overlaps").items("ticks").get(0)).x())
                .isCloseTo((16 + 3 * 48 + 3 * 80) / 7.0 - 32, within(0.01));
    }

    @Test
    void aBodyBouncesAsSet() {
        List<Double> heights = series("bounces", "y");
        int landing = IntStream.range(1, heights.size())
                .filter(tick -> heights.get(tick) < heights.get(tick - 1))
                .findFirst()
                .orElseThrow();
        double rebound = 400 - Collections.min(heights.subList(landing, heights.size()));
        assertThat(Math.sqrt(rebound / 400)).isCloseTo(0.6, within(0.06));
    }

    @Test
    void dampingGravityScaleAndFixedRotationHold() {
        assertThat(keptInASecond("damped", "speed")).isCloseTo(Math.exp(-0.5), within(0.01));
        assertThat(keptInASecond("damped", "spin")).isCloseTo(Math.exp(-2), within(0.01));
        assertThat(last("light", "y") / last("heavy", "y")).isCloseTo(0.25, within(0.001));
        assertThat(last("topples", "turn")).isGreaterThan(0.5);
        assertThat(last("upright", "turn")).isZero();
    }

    @Test
    void onlyABulletIsStoppedByAThinWall() {
        assertThat(last("tunnels", "x")).isGreaterThan(1000);
        assertThat(last("bullet", "x")).isLessThan(500);
    }

    @Test
    void aOneWayCapsuleOrBoxOnItsSideBlocksFromAboveAlone() {
        for (String shape : List.of("capsule", "box")) {
            assertThat(last(shape + "-above", "y")).as(shape).isCloseTo(-10, within(0.5));
            assertThat(Collections.min(series(shape + "-below", "y"))).as(shape).isLessThan(-30);
        }
    }

    @Test
    void aColliderForEachFrameIsThereOnEveryTick() {
        for (String job : List.of("grow", "sway", "sway-fast")) {
            assertThat(results.get(job).items("ticks")).as(job).hasSize(121).allMatch(tick -> tick.flag("hit", false));
            assertThat(results.get(job).integer("entries", 0)).as(job).isEqualTo(1);
            assertThat(results.get(job).integer("exits", 1)).as(job).isZero();
        }
        assertThat(results.get("grow-edge").items("ticks"))
                .as("beside the narrow frames, on the wide one")
                .anyMatch(tick -> tick.flag("hit", false))
                .allMatch(tick -> !tick.flag("hit", false) || tick.number("width", 0) == 16);
    }

    @Test
    void anAnimationPlaysAsOftenAsItRepeats() {
        List<Double> widths = series("twice", "width");
        assertThat(IntStream.range(0, widths.size())
                        .filter(tick -> tick == 0 || !widths.get(tick).equals(widths.get(tick - 1)))
                        .mapToObj(widths::get))
                .containsExactly(8.0, 12.0, 16.0, 8.0, 12.0, 16.0);
    }

    @Test
    void aSpriteShownInARoundaboutWayCollidesOnItsOwnBody() {
        UsersScenes.all()
                .keySet()
                .forEach(name -> assertThat(hits(name)).as(name).containsExactly("CharacterBody2D", "", ""));
    }

    @Test
    void aBoxRestsOnATileOfATileSetInsideAScene() {
        assertThat(last("embedded", "y")).isCloseTo(4, within(0.5));
    }

    @Test
    void aSceneThatGodotSavedAgainIsNeitherChangedNorRewritten() throws IOException {
        Path scene = folder.resolve("resaved.tscn");
        String saved = Files.readString(scene);
        assertThat(saved).contains("unique_id=", "center_of_mass", "Bridge");
        assertThat(Exports.write(resaved, "godot", scene).clean().notes()).isEmpty();
        assertThat(scene).hasContent(saved);
        assertThat(Run.snug("remove", scene).exit()).isZero();
        assertThat(Files.readString(scene)).containsOnlyOnce("[node").doesNotContain("resource", "metadata");
    }

    private static void addManual() throws IOException {
        Files.copy(
                Path.of("assets/samples/key.png"),
                Files.createDirectories(folder.resolve("art")).resolve("key.png"));
        TestArt.draw(folder.resolve("tiles.png"), 32, 16, rectangle(0, 8, 32, 8));
        String player = """
                [gd_scene format=3]

                [ext_resource type="Texture2D" path="res://art/key.png" id="1"]

                [node name="Player" type="CharacterBody2D"]

                [node name="Art" type="Sprite2D" parent="."]
                texture = ExtResource("1")
                """;
        Files.writeString(folder.resolve("player.tscn"), player);
        for (String command : examples("sh")) {
            Run run = Run.snug(Stream.of(command.strip().split(" +", -1))
                    .skip(1)
                    .map(word -> word.startsWith("game/") ? home.resolve(word) : word)
                    .toArray());
            assertThat(run.exit()).as(run.err()).isZero();
        }
        assertThat(folder.resolve("player.tscn")).hasContent(player);
        List<String> scripts = examples("gdscript");
        assertThat(scripts).hasSize(2);
        for (int i = 0; i < scripts.size(); i++) {
            Files.writeString(folder.resolve("example" + i + ".gd"), scripts.get(i));
        }
        game.add("example0", "example0.gd", "points", List.of(List.of(230, 100), List.of(230, 130)));
        game.add("example1", "example1.gd", "drop", List.of(8, -20, 8, 8), "ticks", 90);
    }

    private static List<String> examples(String language) throws IOException {
        return Pattern.compile("(?s)```" + language + "\\R(.*?)```")
                .matcher(Files.readString(Path.of("src/docs/engines/godot.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private static void addBodies() throws IOException {
        Path image = TestArt.draw(folder.resolve("art/crate.png"), 64, 80, rectangle(16, 6, 32, 64));
        Sprite crate = TestArt.traced(image)
                .sprites()
                .get(0)
                .withPivot(new Point(32, 70))
                .withBody(Body.DYNAMIC);
        Body floating = Body.DYNAMIC.withGravityScale(0);
        Map<String, String> spinning = Map.of("angular_velocity", "5.0");
        Map<String, String> shot = Map.of("linear_velocity", "Vector2(12000, 0)");
        add("falls", crate.withBody(Body.DYNAMIC.withLabel(Specimens.HARD_NAME)), "floor", 100, "ticks", 150);
        add("spins", crate.withBody(floating), "set", spinning, "ticks", 40);
        add(
                "overlaps",
                Exports.withShapes(
                        crate,
                        Exports.polygon(1, 0, 0, 64, 0, 64, 32, 0, 32),
                        Shape.drawn(2, new Form.BoxForm(new Box(new Point(64, 16), 64, 32, 0)))
                                .withPhysics(Physics.DEFAULT.withDensity(3))));
        add(
                "bounces",
                Exports.withShapes(
                        crate,
                        Shape.drawn(1, new Form.CircleForm(new Circle(new Point(32, 54), 16)))
                                .withPhysics(Physics.DEFAULT.withRestitution(0.6))),
                "floor",
                400,
                "ticks",
                150);
        add(
                "damped",
                crate.withBody(floating.withLinearDamping(0.5).withAngularDamping(2)),
                "set",
                Map.of("linear_velocity", "Vector2(500, 0)", "angular_velocity", "9.0"),
                "ticks",
                61);
        add("heavy", crate, "ticks", 30);
        add("light", crate.withBody(Body.DYNAMIC.withGravityScale(0.25)), "ticks", 30);
        List<Integer> ledge = List.of(-30, 50, 40, 10);
        add("topples", crate, "wall", ledge, "ticks", 40);
        add("upright", crate.withBody(Body.DYNAMIC.withFixedRotation(true)), "wall", ledge, "ticks", 40);
        List<Integer> wall = List.of(500, 0, 4, 4000);
        add("tunnels", crate.withBody(floating), "set", shot, "wall", wall, "ticks", 10);
        add("bullet", crate.withBody(floating.withBullet(true)), "set", shot, "wall", wall, "ticks", 10);
        Map<String, Form> platforms = Map.of(
                "capsule", new Form.CapsuleForm(new Capsule(new Point(2, 70), new Point(62, 70), 6)),
                "box", new Form.BoxForm(new Box(new Point(32, 70), 12, 60, 90)));
        platforms.forEach((name, form) -> {
            Sprite platform = Exports.withShapes(
                    crate.withBody(Body.STATIC), Shape.drawn(1, form).withPhysics(Physics.DEFAULT.withOneWay(true)));
            add(name + "-above", platform, "drop", List.of(0, -20, 8, 8), "ticks", 60);
            add(name + "-below", platform, "drop", List.of(0, 30, 8, 8), "speed", -450, "ticks", 40);
        });
        Path users = Files.writeString(folder.resolve("users-spins.tscn"), """
                [gd_scene format=3]
                [ext_resource type="Texture2D" path="res://art/crate.png" id="1"]
                [node name="Crate" type="RigidBody2D"]
                mass = 7.0
                gravity_scale = 0.0
                [node name="Art" type="Sprite2D" parent="."]
                position = Vector2(0, -30)
                texture = ExtResource("1")
                """);
        Exports.write(Project.EMPTY.withSprites(List.of(crate)), "godot", users).clean();
        game.add("users-spins", "users-spins.tscn", "set", spinning, "ticks", 40);
    }

    private static void addAnimations() throws IOException {
        Project grow = animated(
                "grow",
                GROWING.stream()
                        .map(width -> TestArt.draw(
                                folder.resolve("art/grow" + width + ".png"), width, 16, rectangle(0, 0, width, 16))));
        Project sway = animated(
                "sway",
                Stream.of(0, 6, 12)
                        .map(x -> TestArt.draw(
                                folder.resolve("art/sway" + x + ".png"), 32, 16, rectangle(x, x / 6.0, 20, 12))));
        Object[] probed = {"ray", List.of(0, -50, 0, 50), "area", List.of(0, 0, 4, 4), "ticks", 121};
        add("grow", grow, probed);
        add("grow-edge", grow, "ray", List.of(7, -50, 7, 50), "ticks", 60);
        add("sway", sway, probed);
        add("sway-fast", sway, probed);
        Specimens.edit(folder.resolve("sway-fast.tscn"), "autoplay =", "speed_scale = 4.0\n$0");
        add("twice", Projects.playing(grow, grow.animations().get(0).withRepeat(2)), "ticks", 90);
        Body body = Body.DYNAMIC
                .withLabel("boss")
                .withLinearDamping(0.3)
                .withFixedRotation(true)
                .withBullet(true);
        resaved = Projects.playing(sway, sway.animations().get(0).withRepeat(3))
                .mapSprites(frame -> frame.withBody(body)
                        .withLayer(frame.collider()
                                .mapShapes(shape -> shape.withPhysics(Physics.DEFAULT.withDensity(123_456)))));
        add("resaved", resaved, "resave", true);
    }

    private static Project animated(String name, Stream<Path> images) {
        Project frames = Project.EMPTY.withSprites(
                images.map(image -> TestArt.traced(image).sprites().get(0)).toList());
        return Projects.playing(frames, Animation.of(name, frames.spriteIds()))
                .mapSprites(frame -> frame.withBody(Body.KINEMATIC));
    }

    private static void addUsersScenes() throws IOException {
        Project imp = UsersScenes.prepare(folder);
        for (Map.Entry<String, String> scene : UsersScenes.all().entrySet()) {
            Path file = Files.writeString(folder.resolve(scene.getKey() + ".tscn"), scene.getValue());
            Exports.write(imp, ExportTarget.of("godot", file), true).clean();
            game.add(
                    scene.getKey(),
                    scene.getKey() + ".tscn",
                    "points",
                    List.of(List.of(-19, -9), List.of(1, -9), List.of(-19, 1)));
        }
    }

    private static void addEmbeddedTileSet() throws IOException {
        Path scene = Files.writeString(folder.resolve("embedded.tscn"), """
                [gd_scene format=3]

                [ext_resource type="Texture2D" path="res://tiles.png" id="1"]

                [sub_resource type="TileSetAtlasSource" id="source"]
                texture = ExtResource("1")
                0:0/0 = 0

                [sub_resource type="TileSet" id="set"]
                sources/0 = SubResource("source")

                [node name="Ground" type="TileMapLayer"]
                tile_map_data = PackedByteArray(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
                tile_set = SubResource("set")
                """);
        Run run = Run.snug(
                "trace", folder.resolve("tiles.png"), "--grid", "16x16", "--format", "godot-tileset", "-o", scene);
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.err()).contains("does not show 1 of the sprites", "tiles_1");
        game.add("embedded", "embedded.tscn", "drop", List.of(8, -20, 8, 8), "ticks", 90);
    }

    private static void add(String name, Sprite sprite, Object... settings) {
        add(name, Project.EMPTY.withSprites(List.of(sprite)), settings);
    }

    private static void add(String name, Project project, Object... settings) {
        Exports.write(project, "godot", folder.resolve(name + ".tscn")).clean();
        game.add(name, name + ".tscn", settings);
    }

    private static List<Double> series(String job, String key) {
        return results.get(job).items("ticks").stream()
                .map(tick -> tick.get(key).number())
                .toList();
    }

    private static double last(String job, String key) {
        List<Double> series = series(job, key);
        return series.get(series.size() - 1);
    }

    private static double keptInASecond(String job, String key) {
        return series(job, key).get(60) / series(job, key).get(0);
    }

    private static Point centre(JsonNode tick) {
        return new Point(
                tick.items("centre").get(0).number(),
                tick.items("centre").get(1).number());
    }

    private static List<String> hits(String job) {
        return results.get(job).items("hits").stream().map(JsonNode::text).toList();
    }
}
