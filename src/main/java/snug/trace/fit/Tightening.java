package snug.trace.fit;

import java.util.function.IntFunction;
import snug.geometry.NearestEdge;
import snug.geometry.Point;
import snug.geometry.Segment;

/**
 * Takes leeway from edges that are at fault, and marks them stale. Each call takes some for as long as any is left,
 * and with none left an edge lies on the exact outline, where nothing is at fault.
 */
final class Tightening {
    /** Leeway below this is not worth another round. */
    private static final double LEAST = 0.2;

    private static final double SHARE_KEPT = 0.6;

    private Tightening() {}

    /** First only from the sides that face each other, which leaves both edges free to step apart. */
    static void part(Edge a, Edge b, Point clash) {
        Point across = onOutline(b, clash).minus(onOutline(a, clash));
        boolean solidBetween = direction(a).minus(direction(b)).cross(across) >= 0;
        boolean first = shrinkFacing(a, b, solidBetween);
        if (!shrinkFacing(b, a, solidBetween) && !first) {
            shrink(a);
            shrink(b);
        }
    }

    /** From both sides, all along the edge. Returns whether there was any. */
    static boolean shrink(Edge edge) {
        boolean changed = false;
        for (int step = 0; step <= edge.span(); step++) {
            int i = edge.index(step);
            changed |= change(edge, i, less(edge.track.outward[i]), less(edge.track.inward[i]));
        }
        return changed;
    }

    /** From one side, all along the edge, and from both once that side has none. */
    static boolean shrink(Edge edge, boolean inward) {
        boolean changed = false;
        for (int step = 0; step <= edge.span(); step++) {
            changed |= shrinkSide(edge, edge.index(step), inward);
        }
        return changed || shrink(edge);
    }

    private static boolean shrinkFacing(Edge edge, Edge other, boolean inward) {
        Track track = edge.track;
        boolean changed = false;
        for (int step = 0; step <= edge.span(); step++) {
            int i = edge.index(step);
            double near = track.leeway(i) + Clearance.LIMB;
            if (other.line.distanceTo(track.point(i)) <= near) {
                changed |= shrinkSide(edge, i, inward);
            }
        }
        return changed;
    }

    private static boolean shrinkSide(Edge edge, int i, boolean inward) {
        Track track = edge.track;
        return inward
                ? change(edge, i, track.outward[i], less(track.inward[i]))
                : change(edge, i, less(track.outward[i]), track.inward[i]);
    }

    private static boolean change(Edge edge, int i, double outward, double inward) {
        Track track = edge.track;
        if (outward == track.outward[i] && inward == track.inward[i]) {
            return false;
        }
        track.setLeeway(i, outward, inward);
        edge.stale = true;
        return true;
    }

    private static double less(double leeway) {
        return leeway * SHARE_KEPT < LEAST ? 0 : leeway * SHARE_KEPT;
    }

    private static Point direction(Edge edge) {
        return edge.line.to().minus(edge.line.from()).times(1 / Math.max(edge.line.length(), Track.ROUNDING));
    }

    private static Point onOutline(Edge edge, Point near) {
        IntFunction<Segment> runs = step -> edge.track.run(edge.index(step));
        return runs.apply(NearestEdge.to(near, edge.span(), runs).index()).nearest(near);
    }
}
