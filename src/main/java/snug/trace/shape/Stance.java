package snug.trace.shape;

import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Ring;

/** Shapes for art that stands on the ground. */
final class Stance {
    private static final int ROWS = 256;

    /** A column or row belongs to a body when art fills this share of the body's height or width. */
    private static final double FILLED = 0.35;

    /** A body is a capsule when that matches this much better than its box. */
    private static final double CAPSULE_GAIN = 0.05;

    /** The lowest share of the art's height that stands on the ground. */
    private static final double BASE = 0.4;

    /** Ground is seen at a slant, so a footprint is at most this deep for its width. */
    private static final double DEPTH = 0.7;

    /** A column belongs to the base when art fills this share of the base's height. */
    private static final double BASE_FILLED = 0.3;

    /** The match, from 0 to 1, at which a base has the form of a diamond or a box. */
    private static final double SAME_FRONT = 0.85;

    private Stance() {}

    /** An upright box or capsule on the feet, without what sticks out thinly at the top and the sides. */
    static Convex body(CentredArt art) {
        Worth worth = art.worth(ROWS, FILLED / (1 - FILLED));
        Bounds body = art.bounds();
        for (int round = 0; round < 2; round++) {
            body = columns(art, worth, body);
            body = rows(art, worth, body);
        }
        Facets box = new Facets(body.ring(), Mirrors.NONE);
        Pill capsule = Pill.filling(Places.box(body), Mirrors.NONE);
        boolean round = body.height() > body.width() && art.match(capsule) > art.match(box) + CAPSULE_GAIN;
        return (round ? capsule : box).placed(art.centre());
    }

    /** As wide as the lowest part of the art: a diamond under isometric art, a box under a square base, or a capsule. */
    static Convex footprint(CentredArt art) {
        Bounds all = art.bounds();
        Bounds base = outermost(art, lowest(all, BASE * all.height()));
        Bounds tile = lowest(all, all.width() / 2);
        Point middle = tile.centre();
        Facets diamond = new Facets(
                Ring.of(
                        middle.x(),
                        tile.minY(),
                        tile.maxX(),
                        middle.y(),
                        middle.x(),
                        tile.maxY(),
                        tile.minX(),
                        middle.y()),
                Mirrors.NONE);
        if (Places.RULE.accepts(diamond.ring()) && frontMatch(art, diamond, tile) > SAME_FRONT) {
            return diamond.placed(art.centre());
        }
        base = lowest(base, DEPTH * base.width());
        Facets box = new Facets(base.ring(), Mirrors.NONE);
        return (frontMatch(art, box, base) > SAME_FRONT ? box : Pill.filling(Places.box(base), Mirrors.NONE))
                .placed(art.centre());
    }

    /** How well a shape matches the art, from 0 to 1, in the lower half of its bounds. The art hides the other half. */
    private static double frontMatch(CentredArt art, Slab shape, Bounds bounds) {
        Worth covered = art.covered();
        double[] spans = shape.spans(covered);
        double shared = 0;
        double either = 0;
        for (int row = (int) covered.inRows(bounds.centre().y()); row < covered.rows(); row++) {
            double inside = covered.between(row, spans[2 * row], spans[2 * row + 1]);
            shared += inside;
            either += covered.between(row, bounds.minX(), bounds.maxX()) + spans[2 * row + 1] - spans[2 * row] - inside;
        }
        return shared / either;
    }

    private static Bounds lowest(Bounds bounds, double height) {
        double kept = Math.max(1, Math.min(bounds.height(), Math.rint(height)));
        return new Bounds(bounds.minX(), bounds.maxY() - kept, bounds.maxX(), bounds.maxY());
    }

    /** From the first filled column to the last, so that a table has all its legs. */
    private static Bounds outermost(CentredArt art, Bounds band) {
        Worth worth = art.worth(ROWS, BASE_FILLED / (1 - BASE_FILLED));
        double[] borders = borders(art);
        int[] filled = IntStream.range(1, borders.length)
                .filter(i -> leftOf(worth, borders[i], band) > leftOf(worth, borders[i - 1], band))
                .toArray();
        return filled.length == 0
                ? band
                : between(art, borders[filled[0] - 1], borders[filled[filled.length - 1]], band);
    }

    /** The run of whole columns that is worth most between the same top and bottom. */
    private static Bounds columns(CentredArt art, Worth worth, Bounds band) {
        Bounds best = band;
        double most = 0;
        double left = 0;
        double least = Double.MAX_VALUE;
        for (double x : borders(art)) {
            double sum = leftOf(worth, x, band);
            if (sum < least) {
                least = sum;
                left = x;
            } else if (sum - least > most) {
                most = sum - least;
                best = between(art, left, x, band);
            }
        }
        return best;
    }

    /** Where columns meet, on whole pixels. */
    private static double[] borders(CentredArt art) {
        Bounds all = art.bounds();
        int count = (int) Math.min(ROWS, all.width());
        return IntStream.rangeClosed(0, count)
                .mapToDouble(i -> all.minX() + Math.rint(all.width() * i / count))
                .toArray();
    }

    private static double leftOf(Worth worth, double x, Bounds band) {
        return worth.ofEdge(x, band.minY(), x, band.maxY());
    }

    private static Bounds between(CentredArt art, double left, double right, Bounds band) {
        double reach = Math.max(-left, right);
        boolean centred = art.mirrors().x();
        return new Bounds(centred ? -reach : left, band.minY(), centred ? reach : right, band.maxY());
    }

    private static int lowestRow(Worth worth, double left, double right) {
        double empty = worth.between(-1, left, right);
        int row = worth.rows() - 1;
        while (row > 0 && worth.between(row, left, right) < empty + 0.5) {
            row--;
        }
        return row;
    }

    /** From the feet, which are under the body or on both sides of it, up to the row that makes it worth most. */
    private static Bounds rows(CentredArt art, Worth worth, Bounds body) {
        Bounds all = art.bounds();
        int feet = Math.min(lowestRow(worth, all.minX(), body.maxX()), lowestRow(worth, body.minX(), all.maxX()));
        int head = 0;
        double most = -Double.MAX_VALUE;
        double sum = 0;
        for (int row = feet; row >= 0; row--) {
            sum += worth.between(row, body.minX(), body.maxX());
            if (sum > most) {
                most = sum;
                head = row;
            }
        }
        double top = most > 0 ? Math.floor(head * worth.rowHeight() + 1e-9) : 0;
        double bottom = Math.ceil((feet + 1) * worth.rowHeight() - 1e-9);
        return new Bounds(body.minX(), all.minY() + top, body.maxX(), all.minY() + bottom);
    }
}
