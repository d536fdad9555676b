package snug.geometry;

/** An affine map: {@code (x, y)} goes to {@code (xx·x + xy·y + dx, yx·x + yy·y + dy)}. */
public record Transform(double xx, double xy, double dx, double yx, double yy, double dy) {
    public static final Transform IDENTITY = scaling(1, 1);

    public static Transform translation(Point offset) {
        return new Transform(1, 0, offset.x(), 0, 1, offset.y());
    }

    public static Transform scaling(double x, double y) {
        return new Transform(x, 0, 0, 0, y, 0);
    }

    /** Lays one rectangle on the other. */
    public static Transform between(Bounds from, Bounds to) {
        return translation(new Point(-from.minX(), -from.minY()))
                .then(scaling(to.width() / from.width(), to.height() / from.height()))
                .then(translation(new Point(to.minX(), to.minY())));
    }

    /** Clockwise on a screen, where y points down. Quarter turns are exact. */
    public static Transform rotation(double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        if (degrees % 90 == 0) {
            cos = Math.rint(cos);
            sin = Math.rint(sin);
        }
        return new Transform(cos, -sin, 0, sin, cos, 0);
    }

    /** This map first, and {@code next} on its result. */
    public Transform then(Transform next) {
        return new Transform(
                next.xx * xx + next.xy * yx,
                next.xx * xy + next.xy * yy,
                next.xx * dx + next.xy * dy + next.dx,
                next.yx * xx + next.yy * yx,
                next.yx * xy + next.yy * yy,
                next.yx * dx + next.yy * dy + next.dy);
    }

    /** This map with {@code centre} in the role of the origin. */
    public Transform about(Point centre) {
        return translation(centre.times(-1)).then(this).then(translation(centre));
    }

    public Transform inverse() {
        double det = determinant();
        return new Transform(
                yy / det, -xy / det, (xy * dy - yy * dx) / det, -yx / det, xx / det, (yx * dx - xx * dy) / det);
    }

    public Point apply(Point point) {
        return new Point(xx * point.x() + xy * point.y() + dx, yx * point.x() + yy * point.y() + dy);
    }

    /** For directions and distances, which the translation leaves alone. */
    public Point applyToOffset(Point offset) {
        return new Point(xx * offset.x() + xy * offset.y(), yx * offset.x() + yy * offset.y());
    }

    /** Negative when the map mirrors. */
    public double determinant() {
        return xx * yy - xy * yx;
    }

    /** How much lengths grow: exact when {@link #keepsCircles}, otherwise the geometric mean. */
    public double scale() {
        return Math.sqrt(Math.abs(determinant()));
    }

    public boolean keepsCircles() {
        double slack = 1e-9 * Math.abs(determinant());
        return Math.abs(xx * xx + yx * yx - xy * xy - yy * yy) <= slack && Math.abs(xx * xy + yx * yy) <= slack;
    }
}
