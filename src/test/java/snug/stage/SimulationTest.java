package snug.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.stage.Sets.actor;
import static snug.stage.Sets.block;
import static snug.stage.Sets.drawn;
import static snug.stage.Sets.posed;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.project.Body;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;

class SimulationTest {
    private static final Sprite CUP = Sets.sample("cup.png").withPivot(new Point(86, 100));
    private static final Sprite FLOOR = drawn("floor", Physics.DEFAULT, block(-300, 0, 600, 1));

    private final Fixtures fixtures = new Fixtures(Sets.ART);
    private Simulation simulation = new Simulation(32);

    @Test
    void aBallComesToRestInsideATracedCup() {
        arrange(actor(1, CUP, 0, 0));
        drop(30, -200);

        Moment end = run(30);

        assertThat(end.balls()).singleElement().satisfies(ball -> {
            assertThat(ball.resting()).isTrue();
            assertThat(ball.circle().centre().x()).isBetween(-25.0, 25.0);
            assertThat(ball.circle().centre().y())
                    .as("on the cup's inner bottom")
                    .isCloseTo(33 - 6, within(4.0));
        });
        assertThat(end.contacts())
                .isNotEmpty()
                .allSatisfy(contact -> assertThat(contact.normal().y()).isLessThan(-0.8));
    }

    @Test
    void aCupThatIsTurnedOverCatchesNothing() {
        arrange(posed(actor(1, CUP, 0, 0), new Pose(1, 1, 160)));
        drop(10, -200);

        assertThat(run(15).balls()).isEmpty();
    }

    @Test
    void aMirroredAndScaledCupCatchesWhereItIsDrawn() {
        arrange(posed(actor(1, CUP, 500, 0), new Pose(-2, 0.5, 0)));
        drop(400, -200);

        assertThat(run(20).balls().get(0).circle().centre().y()).isCloseTo(33 / 2.0 - 6, within(3.0));
    }

    @Test
    void noBallPassesAFloorOnePixelThickAtAnySpeed() {
        Random random = new Random(1);
        for (int shot = 0; shot < 200; shot++) {
            simulation = new Simulation(32);
            arrange(actor(1, FLOOR, 0, 0));
            simulation.addBall(
                    new Circle(new Point(0, -20 - 200 * random.nextDouble()), 1 + 6 * random.nextDouble()),
                    new Point(40 * random.nextGaussian(), 5000 * random.nextDouble()));

            assertThat(run(1).balls().get(0).circle().centre().y())
                    .as("shot %d", shot)
                    .isNegative();
        }
    }

    @Test
    void aBallThatSlidesDownAWallStopsAtTheThinFloorOfTheSameSprite() {
        Sprite corner = drawn("corner", Physics.DEFAULT, block(-10, -900, 10, 900), block(-10, 0, 900, 1));
        for (int speed = 500; speed < 3000; speed += 100) {
            simulation = new Simulation(32);
            arrange(actor(1, corner, 0, 0));
            simulation.addBall(new Circle(new Point(2.9, -700), 3), new Point(0, speed));

            assertThat(run(2).balls())
                    .singleElement()
                    .satisfies(ball -> assertThat(ball.circle().centre().y()).isNegative());
        }
    }

    @Test
    void aSensorReportsABallAndLetsItThrough() {
        arrange(actor(1, drawn("zone", Physics.DEFAULT.withSensor(true), block(-50, 0, 100, 200)), 0, 0));
        drop(0, -10);

        assertThat(run(0.7).contacts()).isNotEmpty().allMatch(Moment.Contact::sensor);
        assertThat(run(1).balls().get(0).circle().centre().y()).isGreaterThan(300);
    }

    @Test
    void aOneWayShapeLetsABallUpAndHoldsItComingDown() {
        arrange(actor(1, drawn("ledge", Physics.DEFAULT.withOneWay(true), block(-50, 0, 100, 30)), 0, 0));
        simulation.addBall(new Circle(new Point(0, 80), 6), new Point(0, -400));

        assertThat(run(6).balls().get(0).circle().centre().y()).isCloseTo(-6, within(0.5));
    }

    @Test
    void aBallThatGetsOnlyHalfwayIntoAOneWayShapeFallsBack() {
        arrange(actor(1, drawn("ledge", Physics.DEFAULT.withOneWay(true), block(-50, 0, 100, 30)), 0, 0));
        simulation.addBall(new Circle(new Point(0, 80), 6), new Point(0, -222));

        assertThat(run(2).balls().get(0).circle().centre().y()).isGreaterThan(100);
    }

    @Test
    void filtersDecideWhatCollides() {
        Physics ghost = Physics.DEFAULT.withCategory(2).withMask(2);
        Sprite crate = drawn("crate", ghost, block(-10, -20, 20, 20)).withBody(Body.DYNAMIC);
        Actor falling = actor(2, crate, 50, -40);
        arrange(actor(1, drawn("floor", ghost, block(-300, 0, 600, 5)), 0, 0), falling);
        drop(0, -20);

        Moment end = run(2);

        assertThat(end.balls().get(0).circle().centre().y()).isGreaterThan(100);
        assertThat(end.current(falling).prop().position().y()).isCloseTo(0, within(0.5));
    }

    @Test
    void restitutionAndFrictionAreTheShapes() {
        Sprite bouncy = drawn("bouncy", Physics.DEFAULT.withRestitution(1), block(-20, 0, 40, 5));
        Actor rough = slider(3, 1, 1000);
        Actor smooth = slider(4, 0, 1200);
        Sprite slope = drawn("slope", Physics.DEFAULT.withFriction(1), block(-400, 0, 1200, 5));
        arrange(actor(1, bouncy, 0, 0), posed(actor(2, slope, 1000, 0), new Pose(1, 1, 20)), rough, smooth);
        drop(0, -163);

        Moment end = run(2);

        assertThat(end.balls().get(0).circle().centre().y()).isLessThan(-140);
        assertThat(end.current(rough).prop().position().x()).isCloseTo(1000, within(5.0));
        assertThat(end.current(smooth).prop().position().x()).isGreaterThan(1350);
    }

    @Test
    void everyKindOfShapeHoldsABall() {
        List<Form> forms = List.of(
                new Form.CircleForm(new Circle(new Point(0, 50), 50)),
                new Form.BoxForm(new Box(new Point(0, 10), 20, 100, 90)),
                new Form.CapsuleForm(new Capsule(new Point(-40, 10), new Point(40, 10), 10)),
                new Form.ChainForm(Contour.drawn(List.of(new Point(-50, 0), new Point(20, 0), new Point(50, 0)))));
        for (Form form : forms) {
            simulation = new Simulation(32);
            arrange(actor(1, drawn("thing", Physics.DEFAULT, form), 0, 0));
            drop(0, -30);

            assertThat(run(1.5).balls().get(0).circle().centre().y())
                    .as("%s", form)
                    .isCloseTo(-6, within(0.5));
        }
    }

    @Test
    void aDynamicSpriteWithNoDensityStillFalls() {
        Sprite crate = drawn("crate", Physics.DEFAULT.withDensity(0), block(-10, -20, 20, 20));
        Actor falling = actor(2, crate.withBody(Body.DYNAMIC), 0, -100);
        arrange(actor(1, FLOOR, 0, 0), falling);

        assertThat(run(2).current(falling).prop().position().y()).isCloseTo(0, within(0.5));
    }

    @Test
    void aKinematicSpriteThatIsDraggedPushesABall() {
        Sprite bat = drawn("bat", Physics.DEFAULT, block(-5, -40, 10, 40)).withBody(Body.KINEMATIC);
        arrange(actor(1, FLOOR, 0, 0), actor(2, bat, -30, 0));
        drop(0, -6);
        run(2);

        for (int x = -30; x <= 30; x += 2) {
            arrange(actor(1, FLOOR, 0, 0), actor(2, bat, x, 0));
            simulation.step();
        }

        assertThat(run(0.5).balls().get(0).circle().centre().x()).isGreaterThan(70);
    }

    @Test
    void aColliderEditWakesTheBallsAndLeavesOtherPropsWhereTheyFell() {
        Sprite crate = drawn("crate", Physics.DEFAULT, block(-10, -20, 20, 20)).withBody(Body.DYNAMIC);
        Actor fallen = actor(2, crate, -200, -100);
        arrange(actor(1, FLOOR, 0, 0), fallen);
        drop(100, -6);
        assertThat(run(3).balls().get(0).resting()).isTrue();

        arrange(actor(1, drawn("floor", Physics.DEFAULT, block(-300, 0, 300, 1)), 0, 0), fallen);
        Moment soon = run(0.5);

        assertThat(soon.balls().get(0).circle().centre().y()).isGreaterThan(20);
        assertThat(soon.current(fallen).prop().position().y()).isCloseTo(0, within(0.5));
    }

    @Test
    void playbackPoursTheSameAfterEachReset() {
        Project project = Sets.project(List.of(actor(1, CUP, 0, 0)));
        Playback playback = new Playback(Sets.ART);
        Playback.Pour pour = new Playback.Pour(new Point(0, -150), 80, 6, 40);
        List<Moment> ends = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            assertThat(playback.reach(new Playback.Cue(project, run, 0, false, null))
                            .moment()
                            .balls())
                    .isEmpty();
            for (int step = 1; step < 120; step++) {
                playback.reach(new Playback.Cue(project, run, step, true, pour));
            }
            ends.add(playback.reach(new Playback.Cue(project, run, 120, true, pour))
                    .moment());
        }

        assertThat(ends.get(0).balls()).hasSize(10).isEqualTo(ends.get(1).balls());
    }

    @Test
    void gravityScaleDampingAndAirFrictionChangeAFall() {
        double plain = 9.8 * 32 / 2;
        assertThat(fall(Body.DYNAMIC)).isCloseTo(plain, within(4.0));
        assertThat(fall(Body.DYNAMIC.withGravityScale(-0.5))).isCloseTo(-plain / 2, within(2.0));
        double damped = 9.8 * 32 / 3 * (1 - (1 - Math.exp(-3)) / 3);
        assertThat(fall(Body.DYNAMIC.withLinearDamping(3))).isCloseTo(damped, within(3.0));
        assertThat(fall(Body.DYNAMIC.withAirFriction(0.06))).isCloseTo(damped, within(3.0));
    }

    @Test
    void aBodyOnItsCornerTopplesOnlyOnceItsRotationIsFreed() {
        Sprite crate = drawn("crate", Physics.DEFAULT, block(-10, -10, 20, 20));
        for (boolean fixed : new boolean[] {true, false}) {
            Actor tilted =
                    posed(actor(2, crate.withBody(Body.DYNAMIC.withFixedRotation(fixed)), 0, -20), new Pose(1, 1, 20));
            arrange(actor(1, FLOOR, 0, 0), tilted);
            assertThat(run(3).moved().get(tilted.prop()).pose().degrees()).isCloseTo(fixed ? 20 : 0, within(1.0));
        }
    }

    /** How far in a second. */
    private double fall(Body body) {
        simulation = new Simulation(32);
        Actor crate =
                actor(1, drawn("crate", Physics.DEFAULT, block(0, 0, 9, 9)).withBody(body), 0, 0);
        arrange(crate);
        return run(1).moved().get(crate.prop()).position().y();
    }

    private static Actor slider(int id, double friction, double x) {
        Sprite crate = drawn("crate" + id, Physics.DEFAULT.withFriction(friction), block(-20, -10, 40, 10));
        return posed(
                actor(id, crate.withBody(Body.DYNAMIC), x, (x - 1000) * Math.tan(Math.toRadians(20))),
                new Pose(1, 1, 20));
    }

    private void arrange(Actor... actors) {
        simulation.arrange(List.of(actors), fixtures.of(Sets.project(List.of(actors))), true);
    }

    private void drop(double x, double y) {
        simulation.addBall(new Circle(new Point(x, y), 6), Point.ORIGIN);
    }

    private Moment run(double seconds) {
        for (int step = 0; step < seconds * Simulation.STEPS_PER_SECOND; step++) {
            simulation.step();
        }
        return simulation.moment();
    }
}
