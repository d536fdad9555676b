package snug.geometry.valid;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.SegmentGrid;
import snug.geometry.Turns;

/** The edges of some paths, indexed to find where they meet and what they enclose. Paths repeat no point in a row. */
final class Edges {
    private final List<Point> starts = new ArrayList<>();
    private final int[] next;
    private final int[] pathOf;
    private final SegmentGrid grid;

    private Edges(List<Ring> paths, boolean closed) {
        for (Ring path : paths) {
            starts.addAll(path.points());
        }
        next = new int[starts.size()];
        pathOf = new int[starts.size()];
        grid = new SegmentGrid(starts.isEmpty() ? List.of(Point.ORIGIN) : starts);
        int first = 0;
        for (int path = 0; path < paths.size(); path++) {
            int end = first + paths.get(path).size();
            for (int edge = first; edge < end; edge++) {
                pathOf[edge] = path;
                next[edge] = edge + 1 < end ? edge + 1 : closed ? first : -1;
                if (next[edge] >= 0) {
                    grid.add(edge, starts.get(edge), end(edge));
                }
            }
            first = end;
        }
    }

    static Edges ofRings(List<Ring> rings) {
        return new Edges(rings, true);
    }

    static Edges ofChain(List<Point> chain) {
        return new Edges(List.of(new Ring(chain)), false);
    }

    /** Every place where edges cross or touch, or the first {@code limit} of them. */
    List<Fault> contacts(int limit) {
        Set<Fault> faults = new LinkedHashSet<>();
        for (int edge = 0; edge < next.length && faults.size() < limit; edge++) {
            for (int other : candidates(edge)) {
                if (other > edge && faults.size() < limit && meet(edge, other)) {
                    addContacts(edge, other, faults);
                }
            }
        }
        return List.copyOf(faults).subList(0, Math.min(limit, faults.size()));
    }

    /** Whether any two paths meet that belong to different groups. */
    boolean groupsMeet(int[] groupOfPath) {
        for (int edge = 0; edge < next.length; edge++) {
            for (int other : candidates(edge)) {
                if (groupOfPath[pathOf[other]] > groupOfPath[pathOf[edge]] && meet(edge, other)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** How often the chosen rings wind around a point that lies on none of them. */
    int winding(Point point, IntPredicate chosenRings) {
        int winding = 0;
        for (int edge : grid.within(new Bounds(-Double.MAX_VALUE, point.y(), point.x(), point.y()))) {
            boolean startsAfter = starts.get(edge).y() > point.y();
            if (startsAfter != (end(edge).y() > point.y()) && chosenRings.test(pathOf[edge])) {
                int side = Turns.sign(starts.get(edge), end(edge), point);
                winding += startsAfter == (side > 0) ? side : 0;
            }
        }
        return winding;
    }

    private int[] candidates(int edge) {
        return next[edge] < 0 ? new int[0] : grid.along(starts.get(edge), end(edge));
    }

    private boolean meet(int edge, int other) {
        if (next[edge] == other) {
            return foldsBack(edge, other);
        }
        return next[other] == edge
                ? foldsBack(other, edge)
                : Turns.meet(starts.get(edge), end(edge), starts.get(other), end(other));
    }

    private boolean foldsBack(int edge, int following) {
        return Turns.onSegment(starts.get(edge), end(edge), end(following))
                || Turns.onSegment(end(following), starts.get(edge), end(edge));
    }

    private void addContacts(int edge, int other, Set<Fault> faults) {
        boolean touching = false;
        for (int[] pair : new int[][] {{edge, other}, {other, edge}}) {
            int host = pair[1];
            for (int vertex : new int[] {pair[0], next[pair[0]]}) {
                if (vertex != host
                        && vertex != next[host]
                        && Turns.onSegment(starts.get(vertex), starts.get(host), end(host))) {
                    faults.add(new Fault(Fault.Kind.TOUCHING, starts.get(vertex)));
                    touching = true;
                }
            }
        }
        if (!touching) {
            double share = Turns.crossingShare(starts.get(edge), end(edge), starts.get(other), end(other));
            Point at = starts.get(edge).towards(end(edge), share >= 0 ? Math.min(1, share) : 0);
            faults.add(new Fault(Fault.Kind.CROSSING, at));
        }
    }

    private Point end(int edge) {
        return starts.get(next[edge]);
    }
}
