package snug.format.phaser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static snug.TestArt.rectangle;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.batch.Report;
import snug.project.Body;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

/** Whole games of Phaser 3 and 4 play with the export, on the code that the manual prints. */
class PhaserGameTest {
    private static final Path MATTER_PROJECT = Path.of("src/test/resources/snug/cases/pes-matter-body-physics");

    private static JsonNode three;
    private static JsonNode four;
    private static List<JsonNode> games;
    private static List<String> notes;

    @BeforeAll
    static void play(@TempDir Path folder) throws Exception {
        Engines.require();
        notes = Exports.write(project(folder.resolve("art")), "phaser", folder.resolve("shapes.json"))
                .clean()
                .notes();
        Path sheet = TestArt.draw(folder.resolve("sheet.png"), 32, 32, rectangle(2, 18, 8, 8));
        Run.snug("trace", sheet, "--grid", "16x16", "--format", "phaser", "-o", folder.resolve("cells.json"));
        Exports.copyScript(PhaserGameTest.class, "game.js", folder);
        Exports.copyScript(PhaserGameTest.class, "theirs.json", folder);
        String manual = Path.of("src/docs/engines/phaser.md").toAbsolutePath().toString();
        three = JsonNode.parse(folder, Engines.run(folder, "node", "game.js", "phaser3", manual));
        four = JsonNode.parse(folder, Engines.run(folder, "node", "game.js", "phaser", manual));
        games = List.of(three, four);
        assertThat(three.get("version").text()).startsWith("3.90");
        assertThat(four.get("version").text()).startsWith("4.");
    }

    @Test
    void bothWaysOfLoadingGiveTheMassAndCentreOfTheArt() {
        for (JsonNode game : games) {
            // The boot is a leg of 16 x 20 px around (16, 14), on a foot of 48 x 12 px around (32, 30).
            for (String way : List.of("printed", "printedPlainly")) {
                assertThat(game.get(way).get("mass").number()).isCloseTo(0.896, within(1e-6));
                assertThat(centre(game.get(way)).distanceTo(new Point(184 / 7.0, 170 / 7.0)))
                        .isLessThan(0.01);
            }
            assertThat(game.get("heavy").get("mass").number()).isCloseTo(1.2, within(1e-6));
            assertThat(game.get("cell").get("frame").integer()).isEqualTo(2);
            assertThat(centre(game.get("cell")).distanceTo(new Point(6, 6))).isLessThan(0.01);
        }
    }

    @Test
    void aBodyFallsRestsOnItsArtAndIsHitOnEveryStepWhicheverWayItFaces() {
        for (JsonNode game : games) {
            for (String trial : List.of("landing", "flippedLanding", "flippedBack")) {
                JsonNode landing = game.get(trial);
                assertThat(landing.items("soles"))
                        .as(trial)
                        .hasSize(2)
                        .allSatisfy(sole -> assertThat(sole.number()).isCloseTo(0, within(0.25)));
                assertThat(landing.get("toe").flag()).as(trial).isTrue();
                assertThat(landing.get("aboveToe").flag()).as(trial).isFalse();
                assertThat(landing.get("missed").integer()).as(trial).isZero();
            }
            assertThat(game.get("flippedLanding").get("toeSide").integer()).isEqualTo(-1);
        }
    }

    @Test
    void aStaticBodyKeepsItsFrictionAndRestitution() {
        for (JsonNode game : games) {
            assertThat(game.get("bumper").get("friction").number()).isEqualTo(0.3);
            assertThat(game.get("bumper").get("restitution").number()).isEqualTo(0.8);
            // Matter's solver loses some speed, and as much on a box that was set up by hand.
            assertThat(game.get("rebound").number())
                    .isGreaterThan(0.6)
                    .isCloseTo(game.get("reboundByHand").number(), within(0.001));
            assertThat(game.get("deadRebound").number()).isCloseTo(0, within(0.02));
            assertThat(game.get("iceSlide").number())
                    .isGreaterThan(2 * game.get("slide").number());
            assertThat(game.get("freed").get("mass").number()).isCloseTo(0.4, within(1e-6));
        }
        assertThat(notes).anyMatch(note -> note.contains("addBody"));
    }

    /** Matter's circles are polygons, which lie a little inside them. */
    @Test
    void aCapsuleWeighsNoMoreThanItsArea() {
        double area = 24 * 16 + Math.PI * 12 * 12;
        for (JsonNode game : games) {
            assertThat(game.get("capsule").get("mass").number()).isCloseTo(area / 1000, withinPercentage(4));
            assertThat(centre(game.get("capsule")).distanceTo(new Point(24, 20)))
                    .isLessThan(0.01);
        }
    }

    @Test
    void gravityAirFrictionAndFixedRotationAct() {
        for (JsonNode game : games) {
            assertThat(game.get("weightlessFall").number()).isZero();
            assertThat(game.get("draggedFall").number())
                    .isBetween(1.0, game.get("fall").number() / 2);
            assertThat(game.get("tilt").number()).isGreaterThan(10);
            assertThat(game.get("fixedTilt").number()).isLessThan(1e-9);
            assertThat(game.get("plainFixedTilt").number()).isLessThan(1e-9);
        }
        assertThat(four.get("lightFall").number()).isCloseTo(four.get("fall").number() / 2, within(0.01));
        assertThat(three.get("lightFall").number()).isEqualTo(three.get("fall").number());
        assertThat(notes).anyMatch(note -> note.startsWith("light: Phaser 3 ignores"));
    }

    @Test
    void anImportedBodyIsTheOneThatPhysicsEditorExports() {
        for (JsonNode game : games) {
            assertThat(game.get("imported").element())
                    .isEqualTo(game.get("theirs").element());
            assertThat(game.get("imported").get("mass").number()).isCloseTo(0.192, within(1e-6));
        }
    }

    private static Project project(Path art) throws Exception {
        Project traced = TestArt.traced(
                TestArt.draw(art.resolve("boot.png"), 64, 48, rectangle(8, 4, 16, 32), rectangle(8, 24, 48, 12)),
                TestArt.draw(art.resolve("floor.png"), 400, 20, rectangle(0, 0, 400, 20)),
                TestArt.draw(art.resolve("crate.png"), 20, 20, rectangle(0, 0, 20, 20)),
                TestArt.draw(art.resolve("ball.png"), 20, 20, TestArt.disc(10, 10, 10)));
        Files.copy(MATTER_PROJECT.resolve("ledge.png"), art.resolve("ledge.png"));
        Project imported = Inputs.gather(Project.EMPTY, List.of(MATTER_PROJECT.resolve("ledge.pes")), new Report());
        Sprite boot = traced.spriteNamed("boot").orElseThrow().withBody(Body.DYNAMIC);
        Sprite crate = traced.spriteNamed("crate").orElseThrow().withBody(Body.DYNAMIC);
        Sprite floor = traced.spriteNamed("floor").orElseThrow();
        return Projects.holding(
                Project.EMPTY,
                List.of(
                        boot,
                        crate,
                        floor,
                        imported.spriteNamed("ledge").orElseThrow(),
                        drawn(
                                        traced.spriteNamed("ball").orElseThrow(),
                                        new Form.CircleForm(new Circle(new Point(10, 10), 10)))
                                .withBody(Body.DYNAMIC.withAirFriction(0)),
                        drawn(boot, new Form.CapsuleForm(new Capsule(new Point(16, 20), new Point(32, 20), 12)))
                                .withName("capsule"),
                        variant(floor, "ice", physics -> physics.withFriction(0)),
                        variant(crate, "heavy", physics -> physics.withDensity(3)),
                        variant(
                                        crate,
                                        "bumper",
                                        physics -> physics.withFriction(0.3).withRestitution(0.8))
                                .withBody(Body.STATIC),
                        crate.withName("weightless").withBody(Body.DYNAMIC.withGravityScale(0)),
                        crate.withName("light").withBody(Body.DYNAMIC.withGravityScale(0.5)),
                        crate.withName("dragged").withBody(Body.DYNAMIC.withAirFriction(0.2)),
                        crate.withName("upright").withBody(Body.DYNAMIC.withFixedRotation(true))));
    }

    private static Sprite drawn(Sprite sprite, Form form) {
        return Exports.withShapes(sprite, Shape.drawn(1, form));
    }

    private static Sprite variant(Sprite sprite, String name, UnaryOperator<Physics> change) {
        Shape shape = sprite.shapes().get(0);
        return Exports.withShapes(sprite, shape.withPhysics(change.apply(shape.physics())))
                .withName(name);
    }

    private static Point centre(JsonNode facts) {
        return new Point(
                facts.items("centre").get(0).number(),
                facts.items("centre").get(1).number());
    }
}
