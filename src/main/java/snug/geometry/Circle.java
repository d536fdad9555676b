package snug.geometry;

import java.util.ArrayList;
import java.util.List;

/** A disc. */
public record Circle(Point centre, double radius) implements Convex {
    private static final int FEWEST_SIDES = 8;
    private static final int MOST_SIDES = 1024;

    /** A regular polygon with its vertices on the circle and its edges within {@code tolerance} of it. */
    public Ring ring(double tolerance) {
        int sides = sides(tolerance);
        return new Ring(arc(new Point(1, 0), sides, sides));
    }

    @Override
    public boolean contains(Point point) {
        return centre.distanceTo(point) <= radius;
    }

    @Override
    public double area() {
        return Math.PI * radius * radius;
    }

    /** A multiple of four, so that the ring reaches the circle's top, bottom and sides. */
    int sides(double tolerance) {
        double needed = tolerance >= radius ? 0 : Math.PI / StrictMath.acos(1 - Math.max(0, tolerance) / radius);
        return 4 * (int) Math.ceil(Math.max(FEWEST_SIDES, Math.min(MOST_SIDES, needed)) / 4);
    }

    /** The first {@code count} corners of a regular polygon, starting in the given unit direction. */
    List<Point> arc(Point direction, int sides, int count) {
        List<Point> points = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            points.add(centre.plus(Transform.rotation(360.0 * i / sides).apply(direction.times(radius))));
        }
        return points;
    }
}
