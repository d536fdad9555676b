package snug.trace.fit;

import java.util.Arrays;
import snug.geometry.Point;

/**
 * What a candidate vertex can see along its track. Each point that an edge from it passes narrows the wedge of
 * directions that the edge may take. The wedge is kept for every step, so any edge is then tested in constant time.
 */
final class Wedge {
    private static final int FIELDS = 5;

    private double[] history = new double[32 * FIELDS];

    /** Looks on from a place that stands for point {@code index}, and returns how many steps an edge could span. */
    int look(Track track, double fromX, double fromY, int index, int mostSteps) {
        // The wedge's two borders are unit vectors. While both are zero, every direction is open.
        double lowX = 0;
        double lowY = 0;
        double highX = 0;
        double highY = 0;
        double shortest = 0;
        int i = index;
        for (int step = 1; step <= mostSteps; step++) {
            i = track.wrap(i + 1);
            double dx = track.x[i] - fromX;
            double dy = track.y[i] - fromY;
            double out = track.outward[i] + Track.ROUNDING;
            double in = track.inward[i] + Track.ROUNDING;
            double squared = dx * dx + dy * dy;
            double beyondLeeway = squared - (out > in ? out * out : in * in);
            shortest = beyondLeeway > shortest ? beyondLeeway : shortest;
            if (squared > (out > in ? in * in : out * out) + Track.ROUNDING) {
                if (beyondLeeway < 0) {
                    // On the side where its leeway reaches past the start, the point need only lie ahead.
                    out = Math.min(out, Math.sqrt(squared) - Track.ROUNDING);
                    in = Math.min(in, Math.sqrt(squared) - Track.ROUNDING);
                }
                double lowSide = lowX * dy - lowY * dx;
                double highSide = highX * dy - highY * dx;
                if (lowSide > out || lowSide < -in || lowX * dx + lowY * dy <= 0) {
                    double along = Math.sqrt(squared - out * out);
                    double newX = dx * along + dy * out;
                    double newY = dy * along - dx * out;
                    if (lowX * newY < lowY * newX || newX * highY < newY * highX) {
                        return step - 1;
                    }
                    lowX = newX / squared;
                    lowY = newY / squared;
                }
                if (highSide > out || highSide < -in || highX * dx + highY * dy <= 0) {
                    double along = Math.sqrt(squared - in * in);
                    highX = (dx * along - dy * in) / squared;
                    highY = (dy * along + dx * in) / squared;
                }
            }
            record(step, lowX, lowY, highX, highY, shortest);
            if (track.is(Track.STOP, i)) {
                return step;
            }
        }
        return mostSteps;
    }

    private void record(int step, double lowX, double lowY, double highX, double highY, double shortest) {
        int at = FIELDS * step;
        if (at == history.length) {
            history = Arrays.copyOf(history, 2 * at);
        }
        history[at] = lowX;
        history[at + 1] = lowY;
        history[at + 2] = highX;
        history[at + 3] = highY;
        history[at + 4] = shortest;
    }

    /** Whether a ray in this direction passes the points of that many steps. */
    boolean sees(int steps, double dx, double dy) {
        int at = FIELDS * steps;
        return history[at] * dy >= history[at + 1] * dx && dx * history[at + 3] >= dy * history[at + 2];
    }

    /** The wedge's border on the clear side for a positive {@code side}, and otherwise on the solid side. */
    Point border(int steps, int side) {
        int at = FIELDS * steps + (side > 0 ? 0 : 2);
        return new Point(history[at], history[at + 1]);
    }

    /** Whether an edge this long may end before some point that its ray passes, and so cut off a spike. */
    boolean mayFallShort(int steps, double squaredLength) {
        return steps > 0 && squaredLength < history[FIELDS * steps + 4];
    }
}
