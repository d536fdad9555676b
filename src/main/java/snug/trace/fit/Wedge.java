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
        // In locals, as most of a batch runs before the optimising compiler gets here.
        double[] x = track.x;
        double[] y = track.y;
        double[] outward = track.outward;
        double[] inward = track.inward;
        int[] nextShadow = track.nextShadow;
        int size = track.size;

        int point = index;
        int shadow = 0;
        int step = 1;
        while (step <= mostSteps) {
            point = shadow != 0 ? point : point + 1 == size ? 0 : point + 1;
            int i = shadow == 0 ? point : shadow;
            double dx = x[i] - fromX;
            double dy = y[i] - fromY;
            double out = outward[i] + Track.ROUNDING;
            double in = inward[i] + Track.ROUNDING;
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
            shadow = nextShadow[i];
            if (shadow == 0) {
                record(step, lowX, lowY, highX, highY, shortest);
                if (track.is(Track.STOP, point)) {
                    return step;
                }
                step++;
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
