package snug.trace.fit;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

    private final List<Hinge> hinges;
    private final @Nullable Levelling levelling;

    Polish(Track track, Moments moments, Stations stations, FitRules rules, List<Hinge> hinges) {
        this.hinges = hinges;
        levelling = rules.looksDrawn() ? new Levelling(track, moments, stations) : null;
        this.track = track;
        this.moments = moments;
        this.stations = stations;
    }

    /** The first and last vertices of an open chain stay, but for those on a hinge, which slide along it. */
    void settle(List<Knot> vertices, boolean closed, int fewest) {
        sweep(vertices, closed);
        if (dropNeedless(vertices, closed, fewest)) {
            sweep(vertices, closed);
        }
        if (levelling != null) {
            levelling.level(vertices, closed);
        }
    }

    static boolean isAllowed(Track track, Knot from, Knot to) {
        return from.at().distanceTo(to.at()) >= Clearance.LIMB && track.allows(from, to);
    }

    private @Nullable Hinge hingeAt(Knot vertex) {
        return hinges.isEmpty() || vertex.index() % (track.size - 1) != 0
                ? null
                : hinges.get(vertex.index() == 0 ? 0 : 1);
    }

    /** Now and then, settling leaves a vertex that the search could not do without. */
    private boolean dropNeedless(List<Knot> vertices, boolean closed, int fewest) {
        int count = vertices.size();
        for (int i = closed ? count - 1 : count - 2; i >= (closed ? 0 : 1) && vertices.size() > fewest; i--) {
            Knot before = vertices.get(i == 0 ? vertices.size() - 1 : i - 1);
            Knot after = vertices.get((i + 1) % vertices.size());
            if (!track.is(Track.STOP, vertices.get(i).index())
                    && hingeAt(before) == null
                    && hingeAt(after) == null
                    && isAllowed(track, before, after)) {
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
                    vertices.set(before, joint.before);
                    vertices.set(i, joint.vertex);
                    vertices.set(after, joint.after);
                    resting[before] &= resting[i];
                    resting[after] &= resting[i];
                }
            }
            if (!hinges.isEmpty()) {
                resting[1] &= !slideApex(vertices, 0, 1);
                resting[count - 2] &= !slideApex(vertices, count - 1, count - 2);
            }
        }
    }

    /** Towards where the best line for its edge meets the axis. Returns whether it moved to a much better place. */
    private boolean slideApex(List<Knot> vertices, int end, int inner) {
        Knot apex = vertices.get(end);
        Knot neighbour = vertices.get(inner);
        Hinge hinge = hingeAt(apex);
        if (hinge == null || hinge.isFoot(apex, neighbour)) {
            return false;
        }
        int from = Math.min(apex.index(), neighbour.index());
        int to = Math.max(apex.index(), neighbour.index());
        Point centre = moments.centre(from, to);
        Point onward = centre.plus(moments.bestDirection(from, to));
        double depth = hinge.axis.depth(centre);
        double wanted = hinge.axis.along(centre.towards(onward, depth / (depth - hinge.axis.depth(onward))));
        double now = hinge.axis.along(apex.at());
        double error = apexError(apex, neighbour);
        for (double share = 1; share >= SHORTEST_MOVE / 2; share /= 2) {
            Knot moved = hinge.apex(now + share * (wanted - now));
            if (moved != null
                    && apexError(moved, neighbour) < error
                    && isAllowed(track, end == 0 ? moved : neighbour, end == 0 ? neighbour : moved)) {
                vertices.set(end, moved);
                return apexError(moved, neighbour) < (1 - WORTHWHILE) * error;
            }
        }
        return false;
    }

    private double apexError(Knot apex, Knot neighbour) {
        return (apex.index() == 0 ? moments.squaredError(apex, neighbour) : moments.squaredError(neighbour, apex))
                + moments.strayError(apex.at(), apex.index()) / 2;
    }

    /** A vertex between its neighbours. Steps count from the one before it. */
    private final class Joint {
        private final int steps;
        /** The hinges that the two edges run straight across, if they do. Their feet follow the vertex. */
        private final @Nullable Hinge acrossBefore;

        private final @Nullable Hinge acrossAfter;
        private Knot before;
        private Knot vertex;
        private Knot after;

        Joint(Knot before, Knot vertex, Knot after) {
            this.before = before;
            this.vertex = vertex;
            this.after = after;
            steps = track.span(before, vertex) + track.span(vertex, after);
            acrossBefore = across(before);
            acrossAfter = across(after);
        }

        private @Nullable Hinge across(Knot neighbour) {
            Hinge hinge = hingeAt(neighbour);
            return hinge != null && hinge.isFoot(neighbour, vertex) ? hinge : null;
        }

        private Knot beforeFor(Knot middle) {
            return acrossBefore == null ? before : acrossBefore.foot(middle);
        }

        private Knot afterFor(Knot middle) {
            return acrossAfter == null ? after : acrossAfter.foot(middle);
        }

        /** Returns whether the vertex moved to a much better place. */
        boolean improve() {
            int step = track.span(before, vertex);
            int bestStep = bestSplit(step);
            Point offset = vertex.at().minus(track.point(vertex.index()));
            Point bestOffset = offsetToMeeting(index(bestStep));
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
            boolean allowed = (acrossBefore == null ? isAllowed(track, before, moved) : acrossBefore.isShoulder(moved))
                    && (acrossAfter == null ? isAllowed(track, moved, after) : acrossAfter.isShoulder(moved));
            if (allowed) {
                before = beforeFor(moved);
                vertex = moved;
                after = afterFor(moved);
            }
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
            return crookedness(before.index(), index(step), acrossBefore)
                    + crookedness(index(step), after.index(), acrossAfter);
        }

        private double crookedness(int from, int to, @Nullable Hinge across) {
            return across == null
                    ? moments.leastSquaredError(from, to)
                    : moments.squaredErrorAcross(across.axis, from, to);
        }

        private Point direction(int from, int to, @Nullable Hinge across) {
            return across == null
                    ? moments.bestDirection(from, to)
                    : across.axis.upright() ? new Point(1, 0) : new Point(0, 1);
        }

        private double error(Knot middle) {
            return moments.squaredError(beforeFor(middle), middle)
                    + moments.squaredError(middle, afterFor(middle))
                    + moments.strayError(middle.at(), middle.index());
        }

        private int index(int step) {
            return track.wrap(before.index() + step);
        }

        /** From the split's point to where the best lines before and after it meet. */
        private Point offsetToMeeting(int split) {
            int from = before.index();
            int to = after.index();
            Point point = track.point(split);
            Point first = direction(from, split, acrossBefore);
            Point second = direction(split, to, acrossAfter);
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
    }
}
