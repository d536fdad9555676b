package snug.geometry;

import java.util.ArrayList;
import java.util.List;

/** Cuts a polygon into convex pieces that a physics engine accepts. */
public final class ConvexPieces {
    private ConvexPieces() {}

    /** The pieces are wound positive and rounded, and the rule accepts each. */
    public static Pieces of(Polygon valid, PieceRule rule) {
        List<Ring> rings = new ArrayList<>();
        boolean thickened = false;
        for (Ring triangle : Triangles.of(List.of(valid)).rings()) {
            Ring piece = triangle.map(point -> point.rounded(rule.decimals()));
            for (double margin = rule.flat() / 4 + Double.MIN_NORMAL; !rule.accepts(piece); margin *= 1.5) {
                piece = grown(triangle, margin).map(point -> point.rounded(rule.decimals()));
                thickened = true;
            }
            rings.add(piece);
        }
        return new Pieces(rings, thickened);
    }

    private static Ring grown(Ring triangle, double margin) {
        int longest = 0;
        for (int i = 1; i < 3; i++) {
            longest = triangle.edge(i).length() > triangle.edge(longest).length() ? i : longest;
        }
        Segment base = triangle.edge(longest);
        Point along = base.to().minus(base.from()).times(margin / base.length());
        Point apex = triangle.point(longest + 2).plus(new Point(-along.y(), along.x()));
        return new Ring(List.of(base.from().minus(along), base.to().plus(along), apex));
    }
}
