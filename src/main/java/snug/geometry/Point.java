package snug.geometry;

/** A position or an offset in the plane. */
public record Point(double x, double y) {
    public static final Point ORIGIN = new Point(0, 0);

    public Point {
        // Adding zero turns -0.0 into 0.0, so that equal positions are equal records.
        x += 0.0;
        y += 0.0;
    }

    public Point plus(Point other) {
        return new Point(x + other.x, y + other.y);
    }

    public Point minus(Point other) {
        return new Point(x - other.x, y - other.y);
    }

    public Point times(double factor) {
        return new Point(x * factor, y * factor);
    }

    public double dot(Point other) {
        return x * other.x + y * other.y;
    }

    public double cross(Point other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    public double distanceTo(Point other) {
        return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
    }

    /** The point that lies the given share of the way from here to {@code other}. */
    public Point towards(Point other, double share) {
        return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
    }

    public Point rounded(int decimals) {
        double scale = StrictMath.pow(10, decimals);
        return new Point(Math.rint(x * scale) / scale, Math.rint(y * scale) / scale);
    }
}
