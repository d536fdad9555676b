package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.SegmentGrid;
import snug.geometry.Turns;

/** Drops the vertices that pieces need not follow, while rings stay apart and within the cover tolerance. */
final class Smoothing {
    /** Shares of the tolerance. The flattest vertices go first, so that true corners outlast their neighbours. */
    private static final double[] STAGES = {1e-6, 1.0 / 16, 1.0 / 4, 1};

    private final List<Point> points = new ArrayList<>();
    private final List<Ring> rings;
    private final int[] next;
    private final boolean[] dropped;
    private final double cover;
    private @Nullable SegmentGrid vertices;

    private Smoothing(Polygon polygon, double cover) {
        this.cover = cover;
        rings = polygon.rings();
        for (Ring ring : rings) {
            points.addAll(ring.points());
        }
        next = new int[points.size()];
        dropped = new boolean[points.size()];
    }

    /** The rings of a valid, normalised polygon, the outline first. */
    static List<Corner[]> of(Polygon polygon, Tolerance tolerance) {
        Smoothing smoothing = new Smoothing(polygon, tolerance.cover);
        List<Corner[]> loops = new ArrayList<>();
        int first = 0;
        for (Ring ring : smoothing.rings) {
            loops.add(smoothing.new Loop(first, ring.size()).smoothed());
            first += ring.size();
        }
        return loops;
    }

    /** One ring's range of the points. */
    private final class Loop {
        private final int first;
        private final int size;
        private int left;
        private int cursor;

        Loop(int first, int size) {
            this.first = first;
            this.size = size;
            left = size;
            cursor = first;
            for (int i = first; i < first + size; i++) {
                next[i] = following(i);
            }
        }

        Corner[] smoothed() {
            for (double stage : STAGES) {
                for (int tried = 0; tried < left && left > 3; cursor = next[cursor]) {
                    tried = dropAfter(cursor, stage * cover) ? 0 : tried + 1;
                }
            }
            Corner[] corners = new Corner[left];
            for (int i = first, count = 0; i < first + size; i++) {
                if (!dropped[i]) {
                    Point at = points.get(i);
                    double mayLose = cover - stray(i, next[i], -1, cover);
                    corners[count++] = new Corner(at.x(), at.y(), false, mayLose, cover - stray(i, next[i], 1, cover));
                }
            }
            return corners;
        }

        private boolean dropAfter(int before, double limit) {
            int vertex = next[before];
            int after = next[vertex];
            if (new Segment(points.get(before), points.get(after)).distanceTo(points.get(vertex)) > limit
                    || isTip(points.get(before), points.get(vertex), points.get(after))
                    || stray(before, after, -1, limit) > limit
                    || stray(before, after, 1, limit) > limit
                    || holdsAnotherVertex(before, vertex, after)) {
                return false;
            }
            dropped[vertex] = true;
            next[before] = after;
            left--;
            return true;
        }

        /** How far the points between two vertices lie from their chord: outside it (-1) or inside it (1). */
        private double stray(int from, int to, int side, double enough) {
            double worst = 0;
            for (int i = following(from); i != to && worst <= enough; i = following(i)) {
                Point point = points.get(i);
                if (points.get(to).minus(points.get(from)).cross(point.minus(points.get(from))) * side >= 0) {
                    worst = Math.max(worst, new Segment(points.get(from), points.get(to)).distanceTo(point));
                }
            }
            return worst;
        }

        private int following(int index) {
            return index + 1 < first + size ? index + 1 : first;
        }
    }

    /** The square end of a thin limb keeps its corners, to be thickened as it is. */
    private static boolean isTip(Point before, Point vertex, Point after) {
        Point in = vertex.minus(before);
        Point out = after.minus(vertex);
        return in.cross(out) > 2 * in.dot(out) && in.cross(out) > 0;
    }

    private boolean holdsAnotherVertex(int before, int vertex, int after) {
        Point a = points.get(before);
        Point b = points.get(vertex);
        Point c = points.get(after);
        int inward = Turns.sign(a, b, c);
        if (inward == 0) {
            return false;
        }
        for (int other : vertices().within(Bounds.around(List.of(a, b, c)))) {
            Point point = points.get(other);
            if (!dropped[other]
                    && other != before
                    && other != vertex
                    && other != after
                    && Turns.sign(a, b, point) != -inward
                    && Turns.sign(b, c, point) != -inward
                    && (Turns.sign(c, a, point) != -inward || new Segment(c, a).distanceTo(point) < cover / 1000)) {
                return true;
            }
        }
        return false;
    }

    private SegmentGrid vertices() {
        if (vertices == null) {
            vertices = SegmentGrid.ofPoints(points);
        }
        return vertices;
    }
}
