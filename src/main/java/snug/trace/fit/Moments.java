package snug.trace.fit;

import snug.geometry.Axis;
import snug.geometry.Point;

/** Running sums along a track, which give the squared error of any edge in constant time. */
final class Moments {
    /** The sums of 1, x, y, x², xy and y², in that order. */
    private static final int KINDS = 6;

    private static final double STRAY_WEIGHT = 0.3;

    private final Track track;
    private final double[] sums;
    private final int lap;

    Moments(Track track) {
        this.track = track;
        lap = KINDS * track.size;
        sums = new double[lap + KINDS];
        for (int i = 0, at = 0; i < track.size; i++, at += KINDS) {
            double dx = track.x[track.wrap(i + 1)] - track.x[i];
            double dy = track.y[track.wrap(i + 1)] - track.y[i];
            double x = track.x[i] + dx / 2;
            double y = track.y[i] + dy / 2;
            double length = Math.abs(dx) + Math.abs(dy);
            sums[at + KINDS] = sums[at] + length;
            sums[at + KINDS + 1] = sums[at + 1] + length * x;
            sums[at + KINDS + 2] = sums[at + 2] + length * y;
            sums[at + KINDS + 3] = sums[at + 3] + length * (x * x + dx * dx / 12);
            sums[at + KINDS + 4] = sums[at + 4] + length * x * y;
            sums[at + KINDS + 5] = sums[at + 5] + length * (y * y + dy * dy / 12);
        }
    }

    /** The squared distance from a line, given by a point and a direction, summed along the outline. */
    double squaredError(int from, int to, double x, double y, double dx, double dy) {
        double offset = dx * y - dy * x;
        return (dy * dy * sum(3, from, to)
                        - 2 * dx * dy * sum(4, from, to)
                        + dx * dx * sum(5, from, to)
                        + offset * (offset * sum(0, from, to) - 2 * (dx * sum(2, from, to) - dy * sum(1, from, to))))
                / (dx * dx + dy * dy);
    }

    double squaredError(Knot from, Knot to) {
        Point at = from.at();
        return squaredError(
                from.index(),
                to.index(),
                at.x(),
                at.y(),
                to.at().x() - at.x(),
                to.at().y() - at.y());
    }

    /** An edge's error is measured across its line, which misses a vertex that overshoots or stops short. */
    double strayError(Point place, int index) {
        double stray = place.distanceTo(track.point(index));
        return STRAY_WEIGHT * stray * stray * stray;
    }

    /** The squared error of the best line for a stretch. */
    double leastSquaredError(int from, int to) {
        double xx = spread(3, 1, 1, from, to);
        double xy = spread(4, 1, 2, from, to);
        double yy = spread(5, 2, 2, from, to);
        return (xx + yy - Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
    }

    /** The squared error of the best line at right angles to an axis. */
    double squaredErrorAcross(Axis axis, int from, int to) {
        return axis.upright() ? spread(5, 2, 2, from, to) : spread(3, 1, 1, from, to);
    }

    /** A unit vector along that line, either way. */
    Point bestDirection(int from, int to) {
        double xx = spread(3, 1, 1, from, to);
        double xy = spread(4, 1, 2, from, to);
        double yy = spread(5, 2, 2, from, to);
        double root = Math.sqrt((xx - yy) * (xx - yy) + 4 * xy * xy);
        Point direction = xx > yy ? new Point(xx - yy + root, 2 * xy) : new Point(2 * xy, yy - xx + root);
        return root == 0 ? new Point(1, 0) : direction.times(1 / direction.length());
    }

    /** A point on that line. */
    Point centre(int from, int to) {
        return new Point(sum(1, from, to), sum(2, from, to)).times(1 / sum(0, from, to));
    }

    private double spread(int product, int first, int second, int from, int to) {
        return sum(product, from, to) - sum(first, from, to) * sum(second, from, to) / sum(0, from, to);
    }

    private double sum(int kind, int from, int to) {
        double sum = sums[KINDS * to + kind] - sums[KINDS * from + kind];
        return to > from ? sum : sum + sums[lap + kind];
    }
}
