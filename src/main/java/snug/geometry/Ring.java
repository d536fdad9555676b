package snug.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** A closed loop of points. The first point is not repeated at the end. */
public record Ring(List<Point> points) {
    public Ring {
        points = List.copyOf(points);
    }

    /** From x and y of each point in turn. */
    public static Ring of(double... coordinates) {
        Point[] points = new Point[coordinates.length / 2];
        Arrays.setAll(points, i -> new Point(coordinates[2 * i], coordinates[2 * i + 1]));
        return new Ring(List.of(points));
    }

    public int size() {
        return points.size();
    }

    /** The index wraps around, in both directions. */
    public Point point(int index) {
        return points.get(Math.floorMod(index, points.size()));
    }

    /** The edge that leaves the point at {@code index}. */
    public Segment edge(int index) {
        return new Segment(point(index), point(index + 1));
    }

    /** Half the shoelace sum: positive for outlines and pieces, negative for holes. */
    public double signedArea() {
        double sum = 0;
        for (int i = 0, before = size() - 1; i < size(); before = i++) {
            sum += points.get(before).cross(points.get(i));
        }
        return sum / 2;
    }

    public Bounds bounds() {
        return Bounds.around(points);
    }

    /** The same loop walked the other way, from the same first point. */
    public Ring reversed() {
        return new Ring(IntStream.range(0, size()).mapToObj(i -> point(-i)).toList());
    }

    /** This ring or its reverse, whichever has the given sign of area. */
    public Ring wound(boolean positive) {
        return (signedArea() < 0) == positive ? reversed() : this;
    }

    public Ring withoutRepeats() {
        List<Point> kept = Polylines.withoutRepeats(points);
        if (kept.size() > 1 && kept.get(0).equals(kept.get(kept.size() - 1))) {
            kept.remove(kept.size() - 1);
        }
        return kept.size() == size() ? this : new Ring(kept);
    }

    public Ring map(UnaryOperator<Point> move) {
        Point[] moved = new Point[size()];
        Arrays.setAll(moved, i -> move.apply(points.get(i)));
        return new Ring(List.of(moved));
    }

    /** By ray casting. A point on the border may fall either way. */
    public boolean contains(Point point) {
        boolean inside = false;
        for (int i = 0, before = size() - 1; i < size(); before = i++) {
            inside ^= point.x() < Scanlines.crossing(points.get(before), points.get(i), point.y());
        }
        return inside;
    }

    /** From the border, whether the point lies inside or out. */
    public double distanceTo(Point point) {
        return NearestEdge.to(point, size(), this::edge).distance();
    }
}
