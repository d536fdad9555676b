package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;

/** The candidates that are the same number of edges from a chain's start, and what each can see of the track. */
final class Frontier {
    /** Rounding to two decimals moves a point by less than this. */
    private static final double ROOM_TO_ROUND = 0.008;

    private final Track track;
    private final Moments moments;
    private final List<Wedge> sights = new ArrayList<>();
    private Candidate[] members = {};
    private int[] reach = {};

    /**
     * A possible vertex, with the cheapest way to it.
     *
     * @param step how many points of the track it lies after the chain's start
     */
    record Candidate(
            double x,
            double y,
            int index,
            int step,
            double cost,
            @Nullable Candidate before) {
        Knot vertex() {
            return new Knot(new Point(x, y), index);
        }

        /** The vertices from the chain's start up to this one. */
        List<Knot> path() {
            List<Knot> path = new ArrayList<>();
            for (Candidate at = this; at != null; at = at.before) {
                path.add(at.vertex());
            }
            Collections.reverse(path);
            return path;
        }
    }

    Frontier(Track track, Moments moments) {
        this.track = track;
        this.moments = moments;
    }

    /** Takes these as its members, and returns the furthest step that an edge from any of them might reach. */
    int advanceTo(List<Candidate> candidates, int lastStep) {
        members = candidates.toArray(new Candidate[0]);
        reach = new int[members.length];
        int furthest = 0;

        for (int i = 0; i < members.length; i++) {
            if (i == sights.size()) {
                sights.add(new Wedge());
            }
            Candidate member = members[i];
            reach[i] =
                    member.step + sights.get(i).look(track, member.x, member.y, member.index, lastStep - member.step);
            furthest = Math.max(furthest, reach[i]);
        }
        return furthest;
    }

    /** The place as a candidate, by the cheapest allowed edge from a member. Null when there is no such edge. */
    @Nullable
    Candidate link(Point place, int index, int step) {
        double x = place.x();
        double y = place.y();

        int held = -1;
        Candidate best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < members.length; i++) {
            Candidate from = members[i];
            if (reach[i] < step || from.step >= step || from.cost >= least) {
                continue;
            }
            double dx = x - from.x;
            double dy = y - from.y;
            Wedge sight = sights.get(i);
            if (!sight.sees(step - from.step, dx, dy) || dx * dx + dy * dy < Clearance.LIMB * Clearance.LIMB) {
                continue;
            }
            double cost = from.cost + moments.squaredError(from.index, index, x, y, dx, dy);
            if (cost >= least) {
                continue;
            }
            held = held < 0 ? track.heldInARow(index, x, y) : held;
            boolean sure = !track.isLopsided() && !sight.mayFallShort(step - from.step - held, dx * dx + dy * dy);
            if (sure || track.allows(from.vertex(), new Knot(place, index))) {
                least = cost;
                best = from;
            }
        }
        if (best == null) {
            return null;
        }
        return new Candidate(x, y, index, step, least + moments.strayError(place, index), best);
    }

    /**
     * Where the edge that swings furthest to one side of a point, of all from any member, leaves that point's leeway.
     *
     * @param side 1 for the clear side, and -1 for the solid one
     */
    @Nullable
    Point grazingEnd(int index, int step, int side) {
        Point end = null;
        double widest = Double.NEGATIVE_INFINITY;
        double leeway = track.leeway(index) - ROOM_TO_ROUND;
        for (int i = 0; i < members.length; i++) {
            Candidate from = members[i];
            if (reach[i] < step || from.step >= step) {
                continue;
            }
            Point border = sights.get(i).border(step - from.step, side);
            double dx = track.x[index] - from.x;
            double dy = track.y[index] - from.y;
            double gap = border.x() * dy - border.y() * dx - side * ROOM_TO_ROUND;
            if (side * gap > widest && border.x() * dx + border.y() * dy > 0) {
                widest = side * gap;
                double on = Math.sqrt(Math.max(0, leeway * leeway - gap * gap));
                end = new Point(
                        track.x[index] + gap * border.y() + on * border.x(),
                        track.y[index] - gap * border.x() + on * border.y());
            }
        }
        return end;
    }
}
