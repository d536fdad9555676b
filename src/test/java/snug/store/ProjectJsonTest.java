package snug.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Projects;
import snug.Run;
import snug.art.ArtLibrary;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.image.Background;
import snug.image.Fingerprint;
import snug.image.Frame;
import snug.image.Place;
import snug.image.Sheet;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.Art;
import snug.project.Body;
import snug.project.Contour;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Footprint;
import snug.project.Form;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Physics;
import snug.project.PieceSettings;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Recipe;
import snug.project.Role;
import snug.project.SetAside;
import snug.project.Shape;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.SpriteDefaults;
import snug.project.Stage;
import snug.project.Subject;
import snug.project.Vertex;
import snug.project.edit.Characters;
import snug.trace.ShapeKind;
import snug.trace.Stroke;
import snug.trace.TraceSettings;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Exporter;

class ProjectJsonTest {
    /** One of each for every released version. They must go on opening, unchanged. */
    private static final Path VERSION_1 = FileNames.absolute(Path.of("src/test/resources/snug/store/version-1.snug"));

    private static final Path VERSION_1_EXPORT = VERSION_1.resolveSibling("version-1.colliders.json");

    @TempDir
    Path folder;

    /** Every field, at other than its default. */
    static Project everything(Path folder) {
        Project old = allOfVersion1(folder);
        Sprite hero = old.sprites().get(0);
        Form box = new Form.BoxForm(new Box(new Point(3, 3), 4, 2, 0));
        Shape fist = Shape.drawn(1, box);
        Layer hits = Layer.of(new Id("hit-2")).withName("fist").withShapes(List.of(fist));
        Layer hurts = Layer.of(Role.HURT)
                .withRecipe(new Recipe(ShapeKind.PIECES, 7, TraceSettings.DEFAULT.withIgnoreThinner(2.5)))
                .withDeletedPieces(List.of(box))
                .withSetAside(List.of(new SetAside(ShapeKind.SIMPLE, List.of(fist.withName("knuckle")), List.of(box))))
                .withShapes(
                        List.of(fist.withFitted(box), fist.withId(2).withFitted(box.carried(Transform.scaling(2, 2)))));
        Project playing = Projects.playing(
                old, old.animations().get(0).withRepeat(3).withDirection(Animation.Direction.PINGPONG_REVERSE));
        return Characters.shared(playing, Map.of(playing.characters().get(0).id(), hero.id()), Sharing.INTERSECTION)
                .edited(
                        List.of(hero.id()),
                        sprite -> sprite.withArt(sprite.art()
                                        .withSource(sprite.art().source().withBackground(new Background(1, 9, false))))
                                .withLayer(hits)
                                .withLayer(hurts)
                                .withBody(Body.DYNAMIC.withBullet(true).withLabel("hero")))
                .withDefaults(new SpriteDefaults(hurts.recipe(), Point.ORIGIN, Body.DYNAMIC, Physics.DEFAULT));
    }

    /** The frames of the fixture's steady animation have different shapes, which they keep. */
    private static Project allOfVersion1(Path folder) {
        Physics physics = new Physics(true, true, 2.5, 0.7, 0.3, 4, 6);
        Contour outline = new Contour(
                List.of(
                        Vertex.drawn(new Point(0, 0)),
                        new Vertex(new Point(30.125, 0), true, false),
                        Vertex.traced(new Point(30, 20)),
                        new Vertex(new Point(0, 20), true, false)),
                new Point(3, 3));
        List<Shape> shapes = List.of(
                new Shape(
                        1,
                        new Form.PolygonForm(List.of(
                                outline,
                                Contour.drawn(Ring.of(8, 8, 8, 14, 14, 8).points()))),
                        true,
                        null,
                        true,
                        "a\"b<c>&..\\x",
                        "body",
                        true,
                        true,
                        physics,
                        List.of()),
                Shape.drawn(
                        2,
                        new Form.ChainForm(
                                Contour.drawn(Ring.of(0, 0, 9, 3, 20, 1).points()))),
                Shape.drawn(3, new Form.CircleForm(new Circle(new Point(5, 5), 4.5))),
                Shape.drawn(5, new Form.BoxForm(new Box(new Point(9, 9), 6, 3, 30))),
                Shape.drawn(8, new Form.CapsuleForm(new Capsule(new Point(2, 2), new Point(2, 12), 2))));
        TraceSettings settings = new TraceSettings(
                1.5,
                99,
                3.0,
                TraceSettings.Fit.INSIDE,
                TraceSettings.Snap.PIXEL,
                12,
                -1,
                true,
                TraceSettings.Islands.JOIN,
                6,
                new TraceSettings.Grid(16, 8),
                0);
        Layer layer = new Layer(
                Role.SOLID.layer(),
                "",
                Role.SOLID,
                new Recipe(ShapeKind.NONE, 4, settings),
                Subject.PICTURE,
                shapes,
                List.of(new Stroke(List.of(new Point(1, 1), new Point(4, 2.5)), 3, false)),
                List.of(new Point(1, 2)),
                List.of(new Point(3, 4)),
                List.of(),
                List.of(),
                physics);
        Frame frame = new Frame(2, 3, 30, 20, 1, 2, 32, 24, 1, List.of(Ring.of(0, 0, 32, 0, 0, 24)));
        Art packed = new Art(
                new ArtSource(
                        folder.resolve("art/页 1.png"),
                        new Place.Packed(folder.resolve("art/sheet.json"), "héro.png", frame),
                        Background.key(0xFF00FF),
                        true),
                32,
                24,
                new Fingerprint("0123456789abcdef", new Bounds(1, 2, 31, 22), null, null));
        Sprite hero = new Sprite(
                Id.of("héro"),
                "héro",
                packed,
                new Point(16, 24),
                new Pose(-2, 0.5, 30),
                Body.DYNAMIC,
                List.of(
                        layer,
                        layer.withShapes(shapes.subList(0, 1))
                                .withId(Role.MESH.layer())
                                .withRole(Role.MESH)
                                .withSubject(Subject.SOLID_SHAPES)),
                new Footprint(new Point(16, 4), 10, 6, 0.5));
        Sheet sheet = new Sheet(16, 16, 1, 2);
        Sprite cell = Sprite.of(
                "tiles_1",
                Art.of(ArtSource.of(folder.resolve("../tiles.png"))
                        .withPlace(new Place.Cell(sheet, sheet.cell(1, 0)))));
        ExportOptions options = new ExportOptions(
                ExportOptions.Origin.PIVOT,
                ExportOptions.YAxis.UP,
                100.0,
                5,
                ExportOptions.Style.CHAIN,
                true,
                true,
                true,
                false,
                folder.resolve("mine.mustache"));
        return new Project(
                Projects.playing(
                                Project.EMPTY.withSprites(List.of(hero, cell)),
                                Projects.looping(
                                        "run", List.of(Projects.step("héro", 80), Projects.step("tiles_1", 120))))
                        .cast(),
                List.of(
                        ExportTarget.of("godot", folder),
                        new ExportTarget("template", folder.resolve("out/shapes.txt"), List.of(hero.id()), options)),
                new SpriteDefaults(Recipe.DEFAULT.withSettings(settings), new Point(0.5, 1), Body.KINEMATIC, physics),
                new PieceSettings(12, 100),
                Stage.EMPTY
                        .withProps(List.of(new Stage.Prop(1, hero.id(), new Point(40, -7.5), new Pose(1, 1, 90))))
                        .withDepth(Stage.Depth.ISOMETRIC));
    }

    @Test
    void everyFieldSurvivesAndTheTextIsStableWithRelativePaths() {
        Path file = folder.resolve("game.snug");
        String text = ProjectJson.text(everything(folder), file);
        Project read = ProjectJson.read(JsonNode.parse(file, text));
        assertThat(read).isEqualTo(everything(folder));
        assertThat(ProjectJson.text(read, file))
                .isEqualTo(text)
                .contains("\"art/页 1.png\"", "\"../tiles.png\"")
                .doesNotContain(folder.toString());
    }

    @Test
    void version1OpensWhole() {
        assertThat(ProjectJson.read(VERSION_1)).isEqualTo(allOfVersion1(VERSION_1.getParent()));
    }

    @Test
    void version2OpensWhole() {
        assertThat(ProjectJson.read(VERSION_1.resolveSibling("version-2.snug")))
                .isEqualTo(everything(VERSION_1.getParent()));
    }

    @Test
    void version1ExportsEveryFieldThatItDid() {
        JsonElement now = Run.snug("export", VERSION_1, "-o", "-").json().element();
        JsonElement then = JsonNode.read(VERSION_1_EXPORT).element();
        // No editor saves such frames as steady: each has its own shapes.
        then.getAsJsonObject()
                .getAsJsonArray("animations")
                .get(0)
                .getAsJsonObject()
                .addProperty("collider", "per-frame");
        assertHolds(now, then);
    }

    @Test
    void aByteOrderMarkCrlfAndAnotherKeyOrderMakeNoDifference() {
        String text = ProjectJson.text(everything(folder), folder.resolve("game.snug"));
        for (String variant : List.of(
                "\uFEFF" + text.replace("\n", "\r\n"),
                reversed(JsonParser.parseString(text)).toString())) {
            assertThat(ProjectJson.read(JsonNode.parse(folder.resolve("game.snug"), variant)))
                    .isEqualTo(everything(folder));
        }
    }

    @Test
    void aNewerDamagedOrForeignFileGetsAPlainSentence() {
        String text = ProjectJson.text(everything(folder), folder.resolve("game.snug"));
        Map.of(
                        text.replace("\"version\": 2", "\"version\": 3"),
                        "newer Snug",
                        text.substring(0, 900),
                        "is damaged",
                        "{}",
                        "not a Snug project",
                        "",
                        "not JSON",
                        "[".repeat(5000),
                        "nested deeper",
                        text.replace("\"radius\": 4.5", "\"radius\": \"big\""),
                        "characters[0].layers[0].shapes[2].radius should be a number")
                .forEach((bad, cause) -> assertThatThrownBy(
                                () -> ProjectJson.read(JsonNode.parse(Path.of("game.snug"), bad)))
                        .isInstanceOf(SnugException.class)
                        .hasMessageContainingAll("game.snug", cause));
    }

    @Test
    void fuzzedProjectsEndInAProjectThatCanBeSavedAndCheckedOrInAMessage() {
        Path file = folder.resolve("game.snug");
        String text = ProjectJson.text(everything(folder), file);
        List<MatchResult> values = Pattern.compile("\"[^\"\\n]*\"|-?[\\d.]+|true|false|\\[[^\\[\\]\\n]*]")
                .matcher(text)
                .results()
                .toList();
        List<String> odd = List.of(
                "null",
                "[]",
                "{}",
                "-1",
                "0",
                "1e999",
                "99999999999",
                "0.0000001",
                "\"\"",
                "\"\\u0000\"",
                "true",
                "[[0, 0]]",
                "[0, 0]");
        Random random = new Random(7);
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String changed = text.substring(0, value.start())
                    + odd.get(random.nextInt(odd.size()))
                    + text.substring(value.end());
            try {
                Project project = ProjectJson.read(JsonNode.parse(file, changed));
                assertThat(ProjectJson.read(JsonNode.parse(file, ProjectJson.text(project, file)))
                                .sprites())
                        .hasSameSizeAs(project.sprites());
                new Exporter(ArtLibrary.forBatch(), file, List.of())
                        .print(project, ProjectFiles.defaultTarget(file), new Report());
            } catch (SnugException e) {
                assertThat(e).hasMessageContaining("game.snug");
                refused++;
            }
        }
        assertThat(refused).isBetween(300, 1400);
    }

    /** Fields may be added, and pieces may get better. */
    static void assertHolds(JsonElement now, JsonElement then) {
        if (then.isJsonObject()) {
            assertThat(now.getAsJsonObject().keySet())
                    .containsAll(then.getAsJsonObject().keySet());
            then.getAsJsonObject().entrySet().stream()
                    .filter(member -> !member.getKey().equals("convex"))
                    .forEach(member -> assertHolds(now.getAsJsonObject().get(member.getKey()), member.getValue()));
        } else if (then.isJsonArray()) {
            assertThat(now.getAsJsonArray()).hasSameSizeAs(then.getAsJsonArray());
            IntStream.range(0, then.getAsJsonArray().size())
                    .forEach(i -> assertHolds(
                            now.getAsJsonArray().get(i), then.getAsJsonArray().get(i)));
        } else {
            assertThat(now).isEqualTo(then);
        }
    }

    private static JsonElement reversed(JsonElement element) {
        if (element instanceof JsonArray array) {
            array.asList().replaceAll(ProjectJsonTest::reversed);
        } else if (element instanceof JsonObject object) {
            JsonObject other = new JsonObject();
            object.keySet().stream()
                    .sorted(Comparator.reverseOrder())
                    .forEach(key -> other.add(key, reversed(object.get(key))));
            return other;
        }
        return element;
    }
}
