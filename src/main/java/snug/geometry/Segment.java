package snug.geometry;

/** The straight line between two points. */
public record Segment(Point from, Point to) {
    public double length() {
        return from.distanceTo(to);
    }

    /** Where the nearest point to {@code point} lies: 0 at {@code from}, 1 at {@code to}. */
    public double shareNearest(Point point) {
        double spanX = to.x() - from.x();
        double spanY = to.y() - from.y();
        double squaredLength = spanX * spanX + spanY * spanY;
        double along = (point.x() - from.x()) * spanX + (point.y() - from.y()) * spanY;
        return along <= 0 ? 0 : along >= squaredLength ? 1 : along / squaredLength;
    }

    public Point nearest(Point point) {
        return from.towards(to, shareNearest(point));
    }

    public double distanceTo(Point point) {
        // Spelt out, as this runs in inner loops long before the compiler could do away with the points.
        double share = shareNearest(point);
        double dx = from.x() + (to.x() - from.x()) * share - point.x();
        double dy = from.y() + (to.y() - from.y()) * share - point.y();
        return Math.sqrt(dx * dx + dy * dy);
    }
}
