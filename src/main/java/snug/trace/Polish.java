package snug.trace;

import java.util.List;
import snug.geometry.Point;

/**
 * Settles the vertices of a chain, without changing their number. A search for the fewest pushes each as far on as
 * it can go, past corners and to the rim of its leeway. Here each moves, while its edges stay allowed, towards where
 * the lines that fit the outline best on its two sides meet. That puts corners back and spreads vertices evenly.
 */
final class Polish {
    private static final int MOST_SWEEPS = 12;
    private static final double SHORTEST_MOVE = 0.25;
    private static final double PULL = 0.02;
    /** A move that saves a smaller share of the error does not wake the neighbours. */
    private static final double WORTHWHILE = 0.02;

    private final Track track;
    private final Moments moments;
    private final Stations stations;

    Polish(Track track, Moments moments, Stations stations) {
        this.track = track;
        this.moments = moments;
        this.stations = stations;
    }

    /** The first and last vertices of an open chain stay. */
    void settle(List<Vertex> vertices, boolean closed) {
        int count = vertices.size();
        boolean[] resting = new boolean[count];
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            Cancellation.check();
            // Backwards, because the search leaves its slack at the end.
            for (int i = closed ? count - 1 : count - 2; i >= (closed ? 0 : 1); i--) {
                if (!resting[i]) {
                    int before = (i + count - 1) % count;
                    int after = (i + 1) % count;
                    resting[i] = !move(vertices, before, i, after);
                    resting[before] &= resting[i];
                    resting[after] &= resting[i];
                }
            }
        }
    }

    /** Returns whether the error fell by much. */
    private boolean move(List<Vertex> vertices, int beforeAt, int at, int afterAt) {
        Vertex before = vertices.get(beforeAt);
        Vertex vertex = vertices.get(at);
        Vertex after = vertices.get(afterAt);
        if (track.is(Track.STOP, vertex.index())) {
            return false;
        }
        int step = track.span(before, vertex);
        int bestStep = bestSplit(before.index(), step, step + track.span(vertex, after));
        Point offset = vertex.at().minus(track.point(vertex.index()));
        Point bestOffset = offsetToMeeting(before.index(), track.wrap(before.index() + bestStep), after.index());
        double error = error(before, vertex, after);
        boolean onFloorLine = track.isOnFloor(vertex.index()) || stations.isInLineWithFloor(vertex.index());
        for (double share = 1; share >= SHORTEST_MOVE; share /= 2) {
            int index = track.wrap(before.index() + step + (int) Math.rint(share * (bestStep - step)));
            Point wanted = track.point(index).plus(offset.towards(bestOffset, share));
            if (onFloorLine) {
                wanted = keptInLine(keptInLine(wanted, vertex.at(), before.at()), vertex.at(), after.at());
            }
            Vertex moved = new Vertex(stations.towards(index, wanted), index);
            double movedError = error(before, moved, after);
            if (movedError < error && isAllowed(before, moved) && isAllowed(moved, after)) {
                vertices.set(at, moved);
                return movedError < (1 - WORTHWHILE) * error;
            }
        }
        return false;
    }

    /** The end of a floor may only slide along it. */
    private static Point keptInLine(Point wanted, Point now, Point neighbour) {
        return new Point(
                now.x() == neighbour.x() ? now.x() : wanted.x(), now.y() == neighbour.y() ? now.y() : wanted.y());
    }

    /** Descends, in ever smaller strides, to the step that parts a stretch into the two straightest halves. */
    private int bestSplit(int origin, int start, int steps) {
        int best = start;
        double least = crookedness(origin, best, steps);
        for (int stride = Math.max(1, steps / 4); stride > 0; stride = stride == 2 ? 1 : stride * 2 / 3) {
            int centre = best;
            for (int step = centre - stride; step <= centre + stride; step += 2 * stride) {
                double crookedness = step > 0 && step < steps ? crookedness(origin, step, steps) : least;
                if (crookedness < least) {
                    least = crookedness;
                    best = step;
                }
            }
        }
        return best;
    }

    private double crookedness(int origin, int step, int steps) {
        int split = track.wrap(origin + step);
        return moments.leastSquaredError(origin, split) + moments.leastSquaredError(split, track.wrap(origin + steps));
    }

    /** From the split's point to where the best lines before and after it meet. */
    private Point offsetToMeeting(int from, int split, int to) {
        Point point = track.point(split);
        Point first = moments.bestDirection(from, split);
        Point second = moments.bestDirection(split, to);
        double firstGap = first.cross(moments.centre(from, split).minus(point));
        double secondGap = second.cross(moments.centre(split, to).minus(point));
        // Least squares, with a weak pull to the point that decides where nearly parallel lines meet.
        double xx = first.y() * first.y() + second.y() * second.y() + PULL;
        double yy = first.x() * first.x() + second.x() * second.x() + PULL;
        double xy = -first.x() * first.y() - second.x() * second.y();
        double x = -firstGap * first.y() - secondGap * second.y();
        double y = firstGap * first.x() + secondGap * second.x();
        return new Point(yy * x - xy * y, xx * y - xy * x).times(1 / (xx * yy - xy * xy));
    }

    private double error(Vertex before, Vertex vertex, Vertex after) {
        return moments.squaredError(before, vertex)
                + moments.squaredError(vertex, after)
                + moments.strayError(vertex.at(), vertex.index());
    }

    private boolean isAllowed(Vertex from, Vertex to) {
        return from.at().distanceTo(to.at()) >= Clearance.LIMB && track.allows(from, to);
    }
}
