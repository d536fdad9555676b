package snug.trace.fit;

import java.util.List;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.io.batch.Cancellation;

/**
 * Settles the vertices of a chain. A search for the fewest pushes each as far on as
 * it can go, past corners and to the rim of its leeway. Here each moves, while its edges stay allowed, towards where
 * the lines that fit the outline best on its two sides meet. That puts corners back and spreads vertices evenly.
 */
final class Polish {
    private static final int MOST_SWEEPS = 12;
    private static final double SHORTEST_MOVE = 0.25;
    private static final double FAIRER = 0.97;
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
    void settle(List<Knot> vertices, boolean closed, int fewest) {
        sweep(vertices, closed);
        if (dropNeedless(vertices, closed, fewest)) {
            sweep(vertices, closed);
        }
    }

    /** Now and then, settling leaves a vertex that the search could not do without. */
    private boolean dropNeedless(List<Knot> vertices, boolean closed, int fewest) {
        int count = vertices.size();
        for (int i = closed ? count - 1 : count - 2; i >= (closed ? 0 : 1) && vertices.size() > fewest; i--) {
            Knot before = vertices.get(i == 0 ? vertices.size() - 1 : i - 1);
            if (!track.is(Track.STOP, vertices.get(i).index())
                    && isAllowed(before, vertices.get((i + 1) % vertices.size()))) {
                vertices.remove(i);
            }
        }
        return vertices.size() < count;
    }

    private void sweep(List<Knot> vertices, boolean closed) {
        int count = vertices.size();
        boolean[] resting = new boolean[count];
        for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
            Cancellation.check();
            // Backwards, because the search leaves its slack at the end.
            for (int i = closed ? count - 1 : count - 2; i >= (closed ? 0 : 1); i--) {
                if (!resting[i] && !track.is(Track.STOP, vertices.get(i).index())) {
                    int before = (i + count - 1) % count;
                    int after = (i + 1) % count;
                    Joint joint = new Joint(vertices.get(before), vertices.get(i), vertices.get(after));
                    resting[i] = !joint.improve();
                    vertices.set(i, joint.vertex);
                    resting[before] &= resting[i];
                    resting[after] &= resting[i];
                }
            }
        }
    }

    /** A vertex between its neighbours. Steps count from the one before it. */
    private final class Joint {
        private final Knot before;
        private final Knot after;
        private final int steps;
        private Knot vertex;

        Joint(Knot before, Knot vertex, Knot after) {
            this.before = before;
            this.vertex = vertex;
            this.after = after;
            steps = track.span(before, vertex) + track.span(vertex, after);
        }

        /** Returns whether the vertex moved to a much better place. */
        boolean improve() {
            int step = track.span(before, vertex);
            int bestStep = bestSplit(step);
            Point offset = vertex.at().minus(track.point(vertex.index()));
            Point bestOffset = offsetToMeeting(before.index(), index(bestStep), after.index());
            double error = error(vertex);
            double fair = FAIRER * crookedness(step);
            for (double share = 1; share >= SHORTEST_MOVE; share /= 2) {
                int movedStep = step + (int) Math.rint(share * (bestStep - step));
                Knot moved = placed(movedStep, track.point(index(movedStep)).plus(offset.towards(bestOffset, share)));
                // A fairer split may cost more until the neighbours have followed.
                boolean fairer = crookedness(movedStep) < fair;
                double movedError = error(moved);
                if ((fairer || movedError < error) && moveTo(moved)) {
                    return fairer || movedError < (1 - WORTHWHILE) * error;
                }
                if (fairer && moveTo(slidAlongEdge(movedStep, movedStep < step ? before : after))) {
                    return true;
                }
            }
            return false;
        }

        /** This keeps the line of one edge, where a neighbour on the rim of its leeway allows no other move. */
        private Knot slidAlongEdge(int step, Knot neighbour) {
            return placed(step, new Segment(vertex.at(), neighbour.at()).nearest(track.point(index(step))));
        }

        private Knot placed(int step, Point wanted) {
            boolean endsFloor = track.isOnFloor(vertex.index()) || stations.isInLineWithFloor(vertex.index());
            Point place = endsFloor ? keptInLine(keptInLine(wanted, before.at()), after.at()) : wanted;
            return new Knot(stations.towards(index(step), place), index(step));
        }

        private Point keptInLine(Point wanted, Point neighbour) {
            Point now = vertex.at();
            return new Point(
                    now.x() == neighbour.x() ? now.x() : wanted.x(), now.y() == neighbour.y() ? now.y() : wanted.y());
        }

        private boolean moveTo(Knot moved) {
            boolean allowed = isAllowed(before, moved) && isAllowed(moved, after);
            vertex = allowed ? moved : vertex;
            return allowed;
        }

        /** Descends, in ever smaller strides, to the step that parts the outline into the two straightest halves. */
        private int bestSplit(int start) {
            int best = start;
            double least = crookedness(best);
            for (int stride = Math.max(1, steps / 4); stride > 0; stride = stride * 2 / 3) {
                int centre = best;
                for (int step = centre - stride; step <= centre + stride; step += 2 * stride) {
                    double crookedness = step > 0 && step < steps ? crookedness(step) : least;
                    if (crookedness < least) {
                        least = crookedness;
                        best = step;
                    }
                }
            }
            return best;
        }

        private double crookedness(int step) {
            return moments.leastSquaredError(before.index(), index(step))
                    + moments.leastSquaredError(index(step), after.index());
        }

        private double error(Knot middle) {
            return moments.squaredError(before, middle)
                    + moments.squaredError(middle, after)
                    + moments.strayError(middle.at(), middle.index());
        }

        private int index(int step) {
            return track.wrap(before.index() + step);
        }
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

    private boolean isAllowed(Knot from, Knot to) {
        return from.at().distanceTo(to.at()) >= Clearance.LIMB && track.allows(from, to);
    }
}
