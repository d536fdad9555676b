package snug.geometry.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Turns;

/** Triangulates a valid polygon in one pass along x, in a time that its holes add nothing to. "Up" is toward larger y. */
final class Sweep {
    private static final Comparator<Point> ALONG_X =
            Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y);

    /** The inside between a floor edge and a ceiling edge, where the sweep line crosses it. */
    private static final class Strip {
        /** The border of what is triangulated, from the floor's start up to the ceiling's. No corner on it is convex. */
        final Deque<Integer> front = new ArrayDeque<>();
        /** The vertex of the front that was passed last, which everything ahead in the strip can see. */
        int newest;
    }

    private final List<Point> points = new ArrayList<>();
    private final int[] before;
    private final int[] after;
    private final NavigableMap<Segment, Strip> byFloor = new TreeMap<>(Sweep::compareHeights);
    /** By the vertex at which the ceiling starts. */
    private final Map<Integer, Strip> byCeiling = new HashMap<>();

    private final Flips triangles;

    private Sweep(Polygon polygon) {
        before = new int[polygon.vertexCount()];
        after = new int[before.length];
        for (Ring ring : polygon.rings()) {
            int first = points.size();
            points.addAll(ring.points());
            for (int i = 0; i < ring.size(); i++) {
                after[first + i] = first + (i + 1) % ring.size();
                before[after[first + i]] = first + i;
            }
        }
        triangles = new Flips(points);
    }

    /** The Delaunay triangles of a normalised polygon: three of its vertices for each, wound positive. */
    static List<Point> triangles(Polygon polygon) {
        Sweep sweep = new Sweep(polygon);
        IntStream.range(0, sweep.points.size())
                .boxed()
                .sorted(Comparator.comparing(sweep.points::get, ALONG_X))
                .forEach(sweep::pass);
        return sweep.triangles.delaunay();
    }

    /** The inside lies to the left of each edge, so a ring runs forward along floors and backward along ceilings. */
    private void pass(int vertex) {
        Point at = points.get(vertex);
        Point from = points.get(before[vertex]);
        Point to = points.get(after[vertex]);
        boolean endsFloor = ALONG_X.compare(from, at) < 0;
        boolean endsCeiling = ALONG_X.compare(to, at) < 0;
        boolean convex = Turns.sign(from, at, to) > 0;
        if (endsFloor && endsCeiling) {
            Strip above = Objects.requireNonNull(byFloor.remove(new Segment(from, at)));
            Strip below = Objects.requireNonNull(byCeiling.remove(after[vertex]));
            addOnTop(below, vertex);
            if (!convex) {
                addBelow(above, vertex);
                below.front.removeLast();
                below.front.addAll(above.front);
                byCeiling.put(above.front.getLast(), below);
            }
        } else if (endsFloor) {
            Strip strip = Objects.requireNonNull(byFloor.remove(new Segment(from, at)));
            addBelow(strip, vertex);
            byFloor.put(new Segment(at, to), strip);
        } else if (endsCeiling) {
            Strip strip = Objects.requireNonNull(byCeiling.remove(after[vertex]));
            addOnTop(strip, vertex);
            byCeiling.put(vertex, strip);
        } else {
            Strip below = convex
                    ? new Strip()
                    : byFloor.floorEntry(new Segment(at, at)).getValue();
            Strip above = convex ? below : splitOff(below, vertex);
            addBelow(above, vertex);
            byFloor.put(new Segment(at, to), above);
            byCeiling.put(vertex, below);
        }
    }

    /** Parts a strip at a vertex inside it, and returns the upper part. */
    private Strip splitOff(Strip strip, int vertex) {
        Strip above = new Strip();
        byCeiling.put(strip.front.getLast(), above);
        while (strip.front.getLast() != strip.newest) {
            above.front.addFirst(strip.front.removeLast());
        }
        above.front.addFirst(strip.newest);
        addOnTop(strip, vertex);
        return above;
    }

    private void addOnTop(Strip strip, int vertex) {
        int corner = strip.front.removeLast();
        while (!strip.front.isEmpty() && triangles.addIfPositive(strip.front.getLast(), vertex, corner)) {
            corner = strip.front.removeLast();
        }
        strip.front.addLast(corner);
        strip.front.addLast(vertex);
        strip.newest = vertex;
    }

    private void addBelow(Strip strip, int vertex) {
        if (!strip.front.isEmpty()) {
            int corner = strip.front.removeFirst();
            while (!strip.front.isEmpty() && triangles.addIfPositive(corner, vertex, strip.front.getFirst())) {
                corner = strip.front.removeFirst();
            }
            strip.front.addFirst(corner);
        }
        strip.front.addFirst(vertex);
        strip.newest = vertex;
    }

    /** Edges never cross, so the one that starts later tells which is higher. */
    private static int compareHeights(Segment one, Segment other) {
        return ALONG_X.compare(one.from(), other.from()) < 0
                ? -Turns.sign(one.from(), one.to(), other.from())
                : Turns.sign(other.from(), other.to(), one.from());
    }
}
