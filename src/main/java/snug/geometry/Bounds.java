package snug.geometry;

/** An upright rectangle. */
public record Bounds(double minX, double minY, double maxX, double maxY) {
    /** The smallest rectangle around the points, of which there must be at least one. */
    public static Bounds around(Iterable<Point> points) {
        double minX = Double.POSITIVE_INFINITY;
        double minY = Double.POSITIVE_INFINITY;
        double maxX = Double.NEGATIVE_INFINITY;
        double maxY = Double.NEGATIVE_INFINITY;
        for (Point point : points) {
            minX = Math.min(minX, point.x());
            minY = Math.min(minY, point.y());
            maxX = Math.max(maxX, point.x());
            maxY = Math.max(maxY, point.y());
        }
        return new Bounds(minX, minY, maxX, maxY);
    }

    public double width() {
        return maxX - minX;
    }

    public double height() {
        return maxY - minY;
    }

    public Point centre() {
        return new Point((minX + maxX) / 2, (minY + maxY) / 2);
    }

    public Bounds grown(double margin) {
        return new Bounds(minX - margin, minY - margin, maxX + margin, maxY + margin);
    }

    public boolean contains(Point point) {
        return point.x() >= minX && point.x() <= maxX && point.y() >= minY && point.y() <= maxY;
    }

    public boolean intersects(Bounds other) {
        return minX <= other.maxX && other.minX <= maxX && minY <= other.maxY && other.minY <= maxY;
    }

    /** The shared area as a share of the area that either covers: 1 for equal rectangles, 0 for those apart. */
    public double overlap(Bounds other) {
        double shared = Math.max(0, Math.min(maxX, other.maxX) - Math.max(minX, other.minX))
                * Math.max(0, Math.min(maxY, other.maxY) - Math.max(minY, other.minY));
        return shared == 0 ? 0 : shared / (width() * height() + other.width() * other.height() - shared);
    }

    public Ring ring() {
        return Ring.of(minX, minY, maxX, minY, maxX, maxY, minX, maxY);
    }

    /** The rectangle around where the corners go. */
    public Bounds map(Transform move) {
        return ring().map(move::apply).bounds();
    }
}
