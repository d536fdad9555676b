package snug.geometry;

import java.util.ArrayList;
import java.util.List;

/** Every point within {@code radius} of the segment between the centres of its two round ends. */
public record Capsule(Point from, Point to, double radius) implements Convex {
    /** Two evenly spaced half circles, with edges within {@code tolerance} of them. */
    public Ring ring(double tolerance) {
        Circle first = new Circle(from, radius);
        double length = from.distanceTo(to);
        if (length == 0) {
            return first.ring(tolerance);
        }
        int sides = first.sides(tolerance);
        Point across = new Point((from.y() - to.y()) / length, (to.x() - from.x()) / length);
        List<Point> points = new ArrayList<>(first.arc(across, sides, sides / 2 + 1));
        points.addAll(new Circle(to, radius).arc(across.times(-1), sides, sides / 2 + 1));
        return new Ring(points);
    }

    @Override
    public boolean contains(Point point) {
        return new Segment(from, to).distanceTo(point) <= radius;
    }

    @Override
    public double area() {
        return radius * (Math.PI * radius + 2 * from.distanceTo(to));
    }
}
