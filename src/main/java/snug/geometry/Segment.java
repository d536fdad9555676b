package snug.geometry;

/** The straight line between two points. */
public record Segment(Point from, Point to) {
    public double length() {
        return from.distanceTo(to);
    }

    /** Where the nearest point to {@code point} lies: 0 at {@code from}, 1 at {@code to}. */
    public double shareNearest(Point point) {
        Point span = to.minus(from);
        double squaredLength = span.dot(span);
        return squaredLength == 0
                ? 0
                : Math.max(0, Math.min(1, point.minus(from).dot(span) / squaredLength));
    }

    public Point nearest(Point point) {
        return from.towards(to, shareNearest(point));
    }

    public double distanceTo(Point point) {
        return nearest(point).distanceTo(point);
    }
}
