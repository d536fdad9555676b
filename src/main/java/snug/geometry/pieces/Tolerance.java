package snug.geometry.pieces;

import java.util.List;
import snug.geometry.Point;

/** What the rule demands of pieces, and how far they may depart from the polygon in return. */
final class Tolerance {
    /** Engines hold single-precision numbers, so pieces keep a little clear of the rule's limits. */
    private static final double SAFETY = 1.001;

    /** Just above 1, so that any corner which the rule finds too flat can be dropped. */
    private static final double COVER_PER_FLAT = 1.05;

    private static final double CRACK_PER_FLAT = 0.05;

    /** Checking a piece takes time by the square of its vertices. */
    private static final int MOST_VERTICES = 256;

    /** The furthest that rounding moves a point, in grid steps, with a little to spare. */
    private static final double ROUNDING_REACH = 0.75;

    final PieceRule rule;
    final int cap;
    final double weld;
    final double flat;

    /** How far the pieces' outer edge may lie from the polygon's, to either side. */
    final double cover;

    /** How far a piece may fall short of a cut. */
    final double crack;

    /** The furthest that rounding moves a point. */
    final double rounding;

    private final double scale;

    Tolerance(PieceRule asked) {
        cap = Math.min(asked.maxVertices(), MOST_VERTICES);
        scale = StrictMath.pow(10, asked.decimals());
        rounding = ROUNDING_REACH / scale;
        weld = asked.weld() * SAFETY;
        // Corners that are straight in decimals come out a hair to either side in binary.
        flat = Math.max(asked.flat() * SAFETY, rounding / 1000);
        rule = new PieceRule(cap, weld, flat, asked.decimals());
        cover = flat * COVER_PER_FLAT;
        crack = flat * CRACK_PER_FLAT;
    }

    Point rounded(double x, double y) {
        return new Point(Math.rint(x * scale) / scale, Math.rint(y * scale) / scale);
    }

    /** Whether rounding the corner could open a crack. */
    boolean movesTooFar(Corner corner) {
        return rounding > crack && rounded(corner.x, corner.y).distanceTo(corner.point()) > crack;
    }

    /** The grid points at the corners of the cell that holds the point. */
    List<Point> around(Point point) {
        double nearlyHalf = 0.499 / scale;
        return List.of(
                rounded(point.x() - nearlyHalf, point.y() - nearlyHalf),
                rounded(point.x() + nearlyHalf, point.y() - nearlyHalf),
                rounded(point.x() + nearlyHalf, point.y() + nearlyHalf),
                rounded(point.x() - nearlyHalf, point.y() + nearlyHalf));
    }
}
