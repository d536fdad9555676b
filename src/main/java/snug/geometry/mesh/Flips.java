package snug.geometry.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import snug.geometry.Point;
import snug.geometry.Turns;

/** Triangles on numbered points, whose shared edges can be flipped until no sliver is left that could be avoided. */
final class Flips {
    /** Four points this near to one circle stay as they are, or rounding could flip them for ever. */
    private static final double TIE = 1e-9;

    private final List<Point> points;
    /** For each edge, the third corner of the triangle to its left. */
    private final Map<Long, Integer> apexes = new LinkedHashMap<>();

    Flips(List<Point> points) {
        this.points = points;
    }

    boolean addIfPositive(int a, int b, int c) {
        boolean positive = isPositive(a, b, c);
        if (positive) {
            add(a, b, c);
        }
        return positive;
    }

    /** Three corners for each triangle. The border's edges have a triangle on one side only, so they stay. */
    List<Point> delaunay() {
        Deque<Long> doubtful = new ArrayDeque<>(apexes.keySet());
        while (!doubtful.isEmpty()) {
            long edge = doubtful.pop();
            int a = start(edge);
            int b = end(edge);
            Integer left = apexes.get(edge);
            Integer right = apexes.get(edge(b, a));
            if (left != null && right != null && gainsByFlip(a, b, left, right)) {
                apexes.remove(edge);
                apexes.remove(edge(b, a));
                add(a, right, left);
                add(b, left, right);
                doubtful.addAll(List.of(edge(a, right), edge(right, b), edge(b, left), edge(left, a)));
            }
        }
        List<Point> corners = new ArrayList<>();
        apexes.forEach((edge, apex) -> {
            if (start(edge) < Math.min(end(edge), apex)) {
                corners.addAll(List.of(points.get(start(edge)), points.get(end(edge)), points.get(apex)));
            }
        });
        return corners;
    }

    /** Whether the two angles that face the edge add up to more than a half turn. */
    private boolean gainsByFlip(int a, int b, int left, int right) {
        double one = cotangent(left, a, b);
        double other = cotangent(right, b, a);
        return one + other < -TIE * (1 + Math.abs(one) + Math.abs(other))
                && isPositive(a, right, left)
                && isPositive(b, left, right);
    }

    private double cotangent(int corner, int from, int to) {
        Point first = points.get(from).minus(points.get(corner));
        Point second = points.get(to).minus(points.get(corner));
        return first.dot(second) / Math.max(Math.abs(first.cross(second)), TIE);
    }

    private boolean isPositive(int a, int b, int c) {
        return Turns.sign(points.get(a), points.get(b), points.get(c)) > 0;
    }

    private void add(int a, int b, int c) {
        apexes.put(edge(a, b), c);
        apexes.put(edge(b, c), a);
        apexes.put(edge(c, a), b);
    }

    private long edge(int from, int to) {
        return (long) from * points.size() + to;
    }

    private int start(long edge) {
        return (int) (edge / points.size());
    }

    private int end(long edge) {
        return (int) (edge % points.size());
    }
}
