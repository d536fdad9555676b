package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.valid.Validity;

/** Cuts a polygon into few convex pieces that a physics engine accepts. */
public final class ConvexPieces {
    private ConvexPieces() {}

    /**
     * The pieces are wound positive and rounded, and the rule accepts each. They leave no crack and hardly overlap,
     * and unless they are thickened their outer edge stays within 1.05 times the rule's {@code flat} of the polygon's.
     *
     * @throws CancellationException when the thread is interrupted
     */
    public static Pieces of(Polygon valid, PieceRule rule) {
        List<Ring> rings = new ArrayList<>();
        boolean thickened = false;
        for (Polygon rounded : Validity.rounded(valid, rule.decimals())) {
            Pieces pieces = Decomposition.of(rounded.normalised(), rule);
            rings.addAll(pieces.rings());
            thickened |= pieces.thickened();
        }
        return new Pieces(rings, thickened);
    }
}
