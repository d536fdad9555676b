package snug.trace.shape;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import snug.geometry.Hull;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/**
 * The pieces that get the least area wrong, for each budget in turn. A layout grows from a smaller one: a piece is cut in
 * two, or one is added where most art is left out. The likeliest ways are settled on a coarse board, and the best is kept.
 */
final class PieceSearch {
    private static final int COARSE_ROWS = 40;

    /** A piece has to win this share of the art to be worth having. */
    private static final double LEAST_GAIN = 0.002;

    /** How many lumps, pieces and cuts are proposed in each step. */
    private static final int LEADS = 2;

    /** Up to this many pieces, more ways are tried, and every piece makes room for the fresh ones. */
    private static final int THOROUGH = 4;

    private static final int WAYS = 8;
    private static final int FEW_WAYS = 3;

    /** A circle or capsule is tried when its first guess is worth this share of the polygon. */
    private static final double NEARLY_ROUND = 0.93;

    private final CentredArt art;
    private final Board board;

    /** The best layout so far of exactly each number of shapes. */
    private final Map<Integer, List<Slab>> layouts = new HashMap<>();

    private final List<Way> ways = new ArrayList<>();
    private int reached;

    /** Pieces that stay, and fresh ones. */
    private record Way(List<Slab> kept, List<Slab> fresh) {
        List<Slab> all() {
            List<Slab> all = new ArrayList<>(kept);
            all.addAll(fresh);
            return all;
        }
    }

    PieceSearch(CentredArt art) {
        this.art = art;
        board = new Board(art, art.worth(COARSE_ROWS, 1));
        layouts.put(0, List.of());
    }

    /** Roughly placed. Empty when the art is too sparse for any piece to gain. */
    List<Slab> best(int budget) {
        for (; reached < budget; reached++) {
            List<Slab> last = layouts.get(reached);
            if (last != null) {
                propose(last);
            }
            choose(reached + 1);
        }
        List<List<Slab>> allowed = IntStream.rangeClosed(0, budget)
                .filter(layouts::containsKey)
                .mapToObj(layouts::get)
                .toList();
        return Ranking.best(allowed, pieces -> board.worthOf(pieces) - LEAST_GAIN * art.area() * board.count(pieces));
    }

    private void propose(List<Slab> pieces) {
        Portion left = Portion.wanted(board.left(pieces), art.mirrors());
        List<Portion> lumps = left.lumps(LEADS);
        lumps.forEach(lump -> add(pieces, List.of(lump)));
        if (lumps.size() > 1) {
            // One piece may reach both, as the second bar of a cross does.
            add(pieces, List.of(lumps.get(0).plus(lumps.get(1))));
        }
        if (pieces.isEmpty()) {
            add(pieces, List.of(left));
            left.cuts(LEADS).forEach(parts -> parts.forEach(part -> add(pieces, List.of(part))));
        }
        List<Share> shares = new ArrayList<>();
        for (int i = 0; i < pieces.size(); i++) {
            shares.add(share(pieces.get(i), Board.others(pieces, i)));
        }
        for (Share share : Ranking.best(shares, Share::hollowness, LEADS)) {
            add(share.others(), List.of(share.portion()));
            share.portion().cuts(LEADS).forEach(parts -> add(share.others(), parts));
        }
    }

    private Share share(Slab piece, List<Slab> others) {
        return new Share(
                others, Portion.wanted(board.left(others), art.mirrors()).within(piece.spans(board.worth())));
    }

    /** The art that only one piece covers. */
    private record Share(List<Slab> others, Portion portion) {
        /** Among convex shares the largest counts as the hollowest, as it has most to gain from more corners. */
        double hollowness() {
            return portion.hullArea() - 0.95 * portion.area();
        }
    }

    /** Every way to put a piece on each portion: across the mirrors, or with copies beyond them. */
    private void add(List<Slab> kept, List<Portion> portions) {
        List<List<Slab>> choices = List.of(List.of());
        for (Portion portion : portions) {
            List<List<Slab>> longer = new ArrayList<>();
            for (Mirrors own : art.mirrors().choices()) {
                Facets piece = Facets.within(inRoom(portion.corners()), own);
                if (piece.isPiece()) {
                    choices.forEach(start -> longer.add(new Way(start, List.of(piece)).all()));
                }
            }
            choices = longer;
        }
        choices.forEach(fresh -> ways.add(new Way(kept, fresh)));
    }

    private List<Point> inRoom(List<Point> points) {
        double top = art.mirrors().y() ? 0 : art.bounds().minY();
        return points.stream()
                .map(point ->
                        new Point(point.x(), Math.max(top, Math.min(art.bounds().maxY(), point.y()))))
                .toList();
    }

    private void choose(int count) {
        List<Way> due =
                ways.stream().filter(way -> board.count(way.all()) == count).toList();
        ways.removeIf(way -> board.count(way.all()) <= count);
        List<Way> tried = new ArrayList<>();
        for (Way way : Ranking.best(due, this::worthOf, count <= THOROUGH ? WAYS : FEW_WAYS)) {
            tried.add(new Way(
                    way.kept(), new Board(art, board.among(way.kept())).improved(way.fresh(), 1 / 16.0, 1 / 32.0)));
        }
        if (!tried.isEmpty()) {
            Way best = Ranking.best(tried, this::worthOf);
            layouts.put(
                    count,
                    board.each(
                            best.all(),
                            (piece, others) -> count <= THOROUGH || best.fresh().contains(piece)
                                    ? settled(piece, others)
                                    : piece));
        }
    }

    private double worthOf(Way way) {
        return board.worthOf(way.all());
    }

    /** In its best place beside the others, and round if that is better. */
    private Slab settled(Slab piece, List<Slab> others) {
        Worth worth = board.among(others);
        double step = art.extent() / 32;
        Slab moved = piece.improved(art, worth, step, step / 4);
        if (!(moved instanceof Facets best)) {
            return moved;
        }
        List<Slab> forms = new ArrayList<>(List.of(best));
        // The polygon may reach far into its neighbours, so the guess is from the art that it alone covers.
        Ring own = Hull.of(share(best, others).portion().corners());
        Ring guess = own.size() < 3 ? best.ring() : piece.own().hull(own.points());
        for (Pill pill : List.of(
                Pill.like(Mass.of(List.of(new Polygon(guess))), piece.own()),
                Pill.filling(Places.box(guess.bounds()), piece.own()))) {
            if (pill.radius() >= 1 && pill.worth(worth) > NEARLY_ROUND * best.worth(worth)) {
                forms.add(pill.improved(art, worth, step / 2, step / 8));
            }
        }
        return Ranking.best(forms, form -> new Board(art, worth).worthOf(List.of(form)));
    }
}
