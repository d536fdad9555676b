package snug.trace.shape;

import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.pieces.PieceRule;

/** The numbers that a project keeps, and the pieces that an engine takes as they are. */
final class Places {
    static final int MOST_CORNERS = 8;

    private static final int DECIMALS = 2;

    /** Box2D's limits at 32 px a metre, with room for rounding. */
    static final PieceRule RULE = new PieceRule(MOST_CORNERS, 0.7, 0.35, DECIMALS);

    private Places() {}

    static Point rounded(Point point) {
        return point.rounded(DECIMALS);
    }

    static double rounded(double value) {
        return rounded(new Point(value, 0)).x();
    }

    static Box box(Bounds bounds) {
        return new Box(rounded(bounds.centre()), rounded(bounds.width()), rounded(bounds.height()), 0);
    }

    /** An upright rectangle is a box. */
    static Convex of(Ring convex) {
        Ring ring = convex.map(Places::rounded);
        Bounds bounds = ring.bounds();
        return ring.points().containsAll(bounds.ring().points()) ? box(bounds) : new Convex.Corners(ring);
    }
}
