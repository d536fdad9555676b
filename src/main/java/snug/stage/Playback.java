package snug.stage;

import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import snug.collider.ArtAccess;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.project.Project;

/**
 * Brings a simulation to whatever point a {@link Cue} names. As a cue is a state and not a command, any but the last may
 * be dropped, so the physics can run on a worker that is slower than the screen. For one thread at a time.
 */
public final class Playback {
    /** When it falls further behind than this, time slows down. */
    private static final int MOST_STEPS_AT_ONCE = 4;

    private static final int STEPS_PER_BALL = 4;
    private static final double POUR_SPEED = 120;

    /**
     * Balls fall from anywhere along a level line.
     *
     * @param untilStep the step at which it stops
     */
    public record Pour(Point middle, double width, double radius, long untilStep) {}

    /**
     * What the simulation should have come to.
     *
     * @param run changes for each reset
     * @param step how many steps of this run should have passed
     */
    public record Cue(
            Project project,
            int run,
            long step,
            boolean playing,
            @Nullable Pour pour) {}

    /** The moment, and what collides in it. */
    public record Shown(Fixtures.Made fixtures, Moment moment) {
        public static final Shown NOTHING = new Shown(Fixtures.Made.NONE, Moment.START);
    }

    private final Fixtures fixtures;
    private Fixtures.Made made = Fixtures.Made.NONE;
    private Cue last = new Cue(Project.EMPTY, 0, 0, false, null);
    private Simulation simulation = new Simulation(last.project().pieces().pixelsPerMetre());
    private Random scatter = new Random(0);
    private long stepsSinceBall = STEPS_PER_BALL;

    public Playback(ArtAccess art) {
        fixtures = new Fixtures(art);
    }

    public Shown reach(Cue cue) {
        double scale = cue.project().pieces().pixelsPerMetre();
        boolean fresh =
                cue.run() != last.run() || scale != last.project().pieces().pixelsPerMetre();
        if (fresh) {
            simulation = new Simulation(scale);
            scatter = new Random(0);
            stepsSinceBall = STEPS_PER_BALL;
        }
        if (fresh || !cue.project().equals(last.project())) {
            made = fixtures.of(cue.project());
            simulation.enclose(Room.of(cue.project()).map(Room::slabs).orElse(List.of()));
            simulation.arrange(Actor.all(cue.project()), made, cue.playing());
        }
        long from = Math.max(cue.run() == last.run() ? last.step() : 0, cue.step() - MOST_STEPS_AT_ONCE);
        for (long step = from; step < cue.step(); step++) {
            if (++stepsSinceBall >= STEPS_PER_BALL
                    && cue.pour() != null
                    && from < cue.pour().untilStep()) {
                drop(cue.pour());
            }
            simulation.step();
        }
        last = cue;
        return new Shown(made, simulation.moment());
    }

    private void drop(Pour pour) {
        stepsSinceBall = 0;
        Point from = pour.middle().plus(new Point((scatter.nextDouble() - 0.5) * pour.width(), 0));
        simulation.addBall(new Circle(from, pour.radius()), new Point(0, POUR_SPEED));
    }
}
