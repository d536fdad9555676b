package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/** Art at one resolution, on which pieces are scored together and moved out of each other's way. */
record Board(CentredArt art, Worth worth) {
    /** What a covered place is still worth to another piece. A little, so that neighbours overlap and leave no crack. */
    private static final double SHARED = 0.003;

    /** What is left beside these pieces and their copies. */
    Worth left(List<Slab> pieces) {
        return left(pieces, 0);
    }

    private Worth left(List<Slab> pieces, double share) {
        Worth left = worth;
        for (Slab piece : pieces) {
            for (Slab copy : piece.copies(art.mirrors())) {
                left = left.beside(copy.spans(worth), share);
            }
        }
        return left;
    }

    /** What a piece gets to see among others. */
    Worth among(List<Slab> others) {
        return left(others, SHARED);
    }

    /** The board on which these pieces lie for good. */
    Board beside(List<Slab> fixed) {
        return new Board(art, left(fixed));
    }

    /** Of the pieces and their copies together. */
    double worthOf(List<Slab> pieces) {
        double total = 0;
        Worth left = worth;
        double[] spans = null;
        for (Slab piece : pieces) {
            for (Slab copy : piece.copies(art.mirrors())) {
                left = spans == null ? left : left.beside(spans, 0);
                spans = copy.spans(worth);
                total += left.ofSpans(spans);
            }
        }
        return total;
    }

    /** How many shapes the engine gets. */
    int count(List<Slab> pieces) {
        int count = 0;
        for (Slab piece : pieces) {
            count += art.mirrors().without(piece.own()).count();
        }
        return count;
    }

    /** Changes each piece in turn, given the others as they are by then. */
    List<Slab> each(List<Slab> pieces, BiFunction<Slab, List<Slab>, Slab> change) {
        List<Slab> all = new ArrayList<>(pieces);
        for (int i = 0; i < all.size(); i++) {
            all.set(i, change.apply(all.get(i), others(all, i)));
        }
        return all;
    }

    /** Steps are shares of the art's extent. */
    List<Slab> improved(List<Slab> pieces, double firstStep, double lastStep) {
        return each(
                pieces,
                (piece, others) ->
                        piece.improved(art, among(others), firstStep * art.extent(), lastStep * art.extent()));
    }

    static List<Slab> others(List<Slab> pieces, int index) {
        List<Slab> others = new ArrayList<>(pieces);
        others.remove(index);
        return others;
    }
}
