package snug.trace.shape;

import java.util.List;
import snug.geometry.Convex;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings.Snap;

/** The simplest shapes that look right. */
final class Simplest {

    /** Art that fills this share of its bounds may be a box. */
    private static final double BOXY = 0.85;

    /** The match, from 0 to 1, at which a circle or capsule looks right. */
    private static final double ROUND = 0.9;

    /** Below this match, polygons are plainly wrong. */
    private static final double RIGHT = 0.83;

    /** Art that no few pieces match even this well is scattered, and gets its hull. */
    private static final double SCATTERED = 0.5;

    /** What one more piece has to add to the match. */
    private static final double LEAST_GAIN = 0.04;

    /** How much match a plainer kind of shape may lose, and still be chosen. */
    private static final double LEAN = 0.04;

    /** And a box, against a polygon: enough for rounded corners, and too little for a roof. */
    private static final double BOX_LEAN = 0.09;

    /** The share of the art that one corner less may cost. */
    private static final double EASE = 0.008;

    private Simplest() {}

    static List<Convex> of(CentredArt art, int maxPieces, Snap snap) {
        Facets box = new Facets(art.bounds().ring(), art.mirrors());
        double boxed = art.match(box);
        Pill circle = BestFit.circle(art);
        Pill capsule = BestFit.capsule(art);
        Slab round = art.match(capsule) > art.match(circle) + LEAN ? capsule : circle;

        PieceSearch search = new PieceSearch(art);
        Tidying tidying = new Tidying(art, snap, EASE);
        List<Slab> best = tidying.tidied(search.best(1));
        double match = tidying.match(best);
        if (boxed >= BOXY && boxed + LEAN >= art.match(round) && boxed + BOX_LEAN >= match) {
            return List.of(box.placed(art.centre()));
        }
        if (art.match(round) >= ROUND && art.match(round) + LEAN >= match) {
            return List.of(round.placed(art.centre()));
        }
        int count = 1;
        for (int budget = 2; budget <= Math.min(maxPieces, ShapeKind.SIMPLE.mostPieces()) && match < RIGHT; budget++) {
            List<Slab> more = tidying.tidied(search.best(budget));
            double better = tidying.match(more);
            if (better >= match + LEAST_GAIN * (budget - count)) {
                best = more;
                match = better;
                count = budget;
            }
        }
        return ShapeFitter.placed(art, match < SCATTERED ? List.of() : best, snap);
    }
}
