package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import snug.geometry.Bounds;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.trace.TraceSettings.Snap;

/** Settles rough pieces on the art's pixels, and makes them look drawn wherever that costs little. */
final class Tidying {
    private static final int ROWS = 160;

    private static final int ROUNDS = 2;

    /** An edge that rises less than this for its length is nearly level, or nearly upright. */
    private static final double SLIGHT = 0.15;

    /** What whole pixels, and what a level edge, may cost, counted in dropped corners. */
    private static final int SNAP_STEPS = 10;

    private static final int LEVEL_STEPS = 4;

    /** Art that spans more pixels than this needs no fractions of one. */
    private static final int LARGE = 256;

    private final CentredArt art;
    private final Board board;
    private final Snap snap;
    private final double slack;

    /** @param ease the share of the art that each step towards a plainer shape may cost */
    Tidying(CentredArt art, Snap snap, double ease) {
        this.art = art;
        this.snap = snap;
        board = new Board(art, art.worth(ROWS, 1));
        slack = ease * art.area();
    }

    /** The pieces with their copies. One that is too thin for an engine, or adds nothing, is left out. */
    List<Slab> tidied(List<Slab> rough) {
        List<Slab> pieces = rough;
        for (int round = 0; round < ROUNDS; round++) {
            pieces = board.improved(pieces, 1 / 64.0, 1 / 512.0);
        }
        pieces = board.each(pieces, this::tidied);
        for (int i = pieces.size() - 1; i >= 0; i--) {
            if ((pieces.get(i) instanceof Facets facets && !Places.RULE.accepts(facets.ring()))
                    || board.beside(Board.others(pieces, i)).worthOf(List.of(pieces.get(i))) <= slack) {
                pieces.remove(i);
            }
        }
        return pieces;
    }

    /** As {@link CentredArt#match}, for pieces together. */
    double match(List<Slab> pieces) {
        double shared = new Board(art, art.covered()).worthOf(pieces);
        double spilt = shared - board.worthOf(pieces);
        return shared / (art.area() + spilt);
    }

    private Slab tidied(Slab piece, List<Slab> others) {
        Worth worth = board.among(others);
        if (piece instanceof Facets facets) {
            Facets plain = plainer(facets, worth);
            Facets fine = level(onGrid(plain, art.extent() > LARGE ? 1 : 0.25, worth), worth);
            Facets whole = snap == Snap.PIXEL ? level(onGrid(plain, 1, worth), worth) : fine;
            boolean cheap = whole.worth(worth) >= fine.worth(worth) - SNAP_STEPS * slack;
            return cheap && Places.RULE.accepts(whole.ring()) ? whole : fine;
        }
        Pill whole = ((Pill) piece).onHalfPixels(art);
        return whole.worth(worth) >= piece.worth(worth) - slack ? whole : piece;
    }

    /** With as few corners as do nearly as well. */
    private Facets plainer(Facets start, Worth worth) {
        CornerSearch search = new CornerSearch(art, worth, start.own());
        double step = art.extent() / 128;
        Facets best = start;
        while (true) {
            List<Facets> simpler = search.simpler(best);
            double least = best.worth(worth) - slack;
            if (simpler.isEmpty() || simpler.get(0).worth(worth) < least - 3 * slack) {
                return best;
            }
            Facets fewer = search.moved(search.moved(simpler.get(0), step), step / 2);
            if (fewer.worth(worth) < least) {
                return best;
            }
            best = fewer;
        }
    }

    /** Rounds each corner, to the best side where the rows can tell, and drops those that an engine would. */
    private Facets onGrid(Facets start, double spacing, Worth worth) {
        Facets best = new Facets(
                Hull.of(start.ring().map(point -> art.onGrid(point, spacing)).points()), start.own());
        for (Point corner : best.ring().points()) {
            List<Facets> near = spacing > worth.rowHeight() ? best.onGrid(art, corner, spacing) : List.of();
            best = near.isEmpty() ? best : Ranking.best(near, tried -> tried.worth(worth));
        }
        return legal(best);
    }

    private static Facets legal(Facets start) {
        Facets legal = start;
        while (legal.ring().size() > 3 && !Places.RULE.accepts(legal.ring())) {
            legal = legal.without(legal.leastCorner());
        }
        return legal;
    }

    /** Lays each nearly level or upright edge flat: on the art's own floor or wall, if it has one there. */
    private Facets level(Facets start, Worth worth) {
        Facets best = start;
        for (int i = 0; i < best.ring().size(); i++) {
            Segment edge = best.ring().edge(i);
            Point span = edge.to().minus(edge.from());
            boolean upright = Math.abs(span.x()) < SLIGHT * Math.abs(span.y());
            if (!upright && Math.abs(span.y()) >= SLIGHT * Math.abs(span.x())) {
                continue;
            }
            OptionalDouble floor = floor(edge, upright);
            List<Facets> laid = new ArrayList<>();
            Point middle = art.onGrid(edge.from().towards(edge.to(), 0.5), 1);
            for (Point through : List.of(middle, edge.from(), edge.to())) {
                laid.add(laid(best, edge, upright, floor.orElse(upright ? through.x() : through.y())));
            }
            Facets flat = legal(Ranking.best(laid, tried -> tried.worth(worth)));
            // A large sprite's rows are too far apart to tell where its floor lies.
            double allowed = LEVEL_STEPS * slack + (floor.isPresent() ? edge.length() * worth.rowHeight() / 2 : 0);
            if (Places.RULE.accepts(flat.ring()) && flat.worth(worth) >= best.worth(worth) - allowed) {
                best = flat;
            }
        }
        return best;
    }

    private static Facets laid(Facets facets, Segment edge, boolean upright, double at) {
        List<Point> points = new ArrayList<>(facets.ring().points());
        points.removeIf(
                point -> facets.own().twins(point, edge.from()) || facets.own().twins(point, edge.to()));
        for (Point end : List.of(edge.from(), edge.to())) {
            points.add(upright ? new Point(at, end.y()) : new Point(end.x(), at));
        }
        return new Facets(facets.own().hull(points), facets.own());
    }

    /** Where a straight run of the art lies close along at least half of the edge. */
    private OptionalDouble floor(Segment edge, boolean upright) {
        Bounds near = Bounds.around(List.of(edge.from(), edge.to())).grown(Math.max(0.5, art.extent() / ROWS));
        for (Ring ring : art.rings()) {
            Point from = ring.point(-1);
            for (Point to : ring.points()) {
                double along = upright
                        ? shared(from.y(), to.y(), near.minY(), near.maxY())
                        : shared(from.x(), to.x(), near.minX(), near.maxX());
                if (2 * along >= edge.length()
                        && Bounds.around(List.of(from, to)).intersects(near)) {
                    return OptionalDouble.of(upright ? to.x() : to.y());
                }
                from = to;
            }
        }
        return OptionalDouble.empty();
    }

    private static double shared(double from, double to, double least, double most) {
        return Math.min(most, Math.max(from, to)) - Math.max(least, Math.min(from, to));
    }
}
