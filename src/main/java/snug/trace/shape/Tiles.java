package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Convex;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.trace.TraceSettings.Grid;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/**
 * The nearest of the shapes that tiles have: boxes in eighths, cuts between corners and edge midpoints, and inner corners.
 * Neighbours then meet without a step.
 */
final class Tiles {
    private static final int EIGHTHS = 8;

    /** What covering empty space costs, where leaving art out costs 1. */
    private static final double SPILL = 0.7;

    /** Another shape has to get at most this share of what the full box gets wrong. */
    private static final double CLEARLY = 0.5;

    /** And a slope or an inner corner, at most this share of what the best box does. */
    private static final double SLOPED = 0.6;

    /** Art that fills this share of the tile, and reaches about to its sides, has only rounded corners and texture. */
    private static final double FULL = 0.9;

    /** Under a full top, art that fills this share of the tile is a block with a ragged underside. */
    private static final double BLOCK = 0.6;

    /** A ragged fringe on a solid half or quarter is decoration, up to this share of the tile. */
    private static final double FRINGE = 0.17;

    /** Art is ragged when its bounds and the nearest shape both get more than this share of the tile wrong. */
    private static final double RAGGED = 0.02;

    private final CentredArt art;
    private final Bounds cell;

    private Tiles(ExactOutline tile) {
        art = new CentredArt(tile.filled().polygons());
        cell = new Bounds(0, 0, tile.width(), tile.height());
    }

    /** The whole image is one tile, unless it is a sheet with a grid. The budget is for each tile. */
    static List<Convex> of(ExactOutline outline, @Nullable Grid grid, int maxPieces) {
        if (grid == null) {
            return of(outline, Point.ORIGIN, maxPieces);
        }
        Mask sheet = outline.mask();
        List<Convex> shapes = new ArrayList<>();
        for (int y = 0; y < sheet.height(); y += grid.height()) {
            for (int x = 0; x < sheet.width(); x += grid.width()) {
                ExactOutline tile = ExactOutline.traced(sheet.part(x, y, grid.width(), grid.height()), true);
                shapes.addAll(tile.rings().isEmpty() ? List.of() : of(tile, new Point(x, y), maxPieces));
            }
        }
        return shapes;
    }

    private static List<Convex> of(ExactOutline tile, Point corner, int maxPieces) {
        return new Tiles(tile)
                .best(maxPieces).stream()
                        .map(ring -> Places.of(ring.map(corner::plus)))
                        .toList();
    }

    private List<Ring> best(int maxPieces) {
        List<Ring> full = List.of(cell.ring());
        double tile = cell.ring().signedArea();
        if (art.area() >= FULL * tile && art.bounds().ring().signedArea() > FULL * tile) {
            return full;
        }
        List<Ring> box = nearest(boxes(1));
        List<Ring> cut = nearest(cuts(maxPieces));
        List<Ring> best = wrong(cut) < SLOPED * wrong(box) ? cut : box;
        if (wrong(best) > CLEARLY * wrong(full)) {
            return full;
        }
        double steps = 0.6 * Math.max(cell.width(), cell.height());
        double unsquare = art.bounds().ring().signedArea() - art.area();
        if (Math.min(wrong(best), unsquare) <= Math.max(RAGGED * tile, steps)) {
            return best;
        }
        if (filled(part(0, 0, EIGHTHS, 2)) > FULL && art.area() >= BLOCK * tile) {
            return full;
        }
        return boxes(EIGHTHS / 2).stream()
                .filter(half -> best.equals(box)
                        && keepsSymmetry(half)
                        && filled(half.get(0)) >= 1 - RAGGED
                        && wrong(half) <= FRINGE * tile)
                .findFirst()
                .orElse(best);
    }

    /** Among those that are symmetric if the tile is; the full box if there is none. */
    private List<Ring> nearest(List<List<Ring>> shapes) {
        List<List<Ring>> allowed = shapes.stream().filter(this::keepsSymmetry).toList();
        return allowed.isEmpty() ? List.of(cell.ring()) : Ranking.best(allowed, rings -> -wrong(rings));
    }

    private boolean keepsSymmetry(List<Ring> rings) {
        Point middle = cell.centre();
        Mirrors mirrors = new Mirrors(
                art.mirrors().x() && art.centre().x() == middle.x(),
                art.mirrors().y() && art.centre().y() == middle.y());
        return rings.stream()
                .map(ring -> ring.map(point -> point.minus(middle)))
                .allMatch(ring ->
                        mirrors.count() == 1 || mirrors.hull(ring.points()).signedArea() == ring.signedArea());
    }

    private double filled(Ring ring) {
        return covered(ring) / ring.signedArea();
    }

    /** Every box whose sides lie on multiples of so many eighths. */
    private List<List<Ring>> boxes(int step) {
        List<List<Ring>> boxes = new ArrayList<>();
        for (int left = 0; left < EIGHTHS; left += step) {
            for (int top = 0; top < EIGHTHS; top += step) {
                for (int right = EIGHTHS; right > left; right -= step) {
                    for (int bottom = EIGHTHS; bottom > top; bottom -= step) {
                        boxes.add(List.of(part(left, top, right, bottom)));
                    }
                }
            }
        }
        boxes.removeIf(box -> box.get(0).signedArea() == 0);
        return boxes;
    }

    /** What lies to one side of a line between two corners or edge midpoints, and the tile less a quarter. */
    private List<List<Ring>> cuts(int maxPieces) {
        // Round the border; y follows x a quarter turn behind.
        int[] xs = {0, 4, 8, 8, 8, 4, 0, 0};
        List<List<Ring>> cuts = new ArrayList<>();
        for (int first = 0; first < xs.length; first++) {
            List<Point> points = new ArrayList<>();
            for (int i = first; i < first + xs.length; i++) {
                points.add(point(xs[i % xs.length], xs[(i + 6) % xs.length]));
                Ring ring = Hull.of(points);
                if (Places.RULE.accepts(ring)) {
                    cuts.add(List.of(ring));
                }
            }
        }
        for (int corner = 0; corner < 4 && maxPieces > 1; corner++) {
            int x = corner % 2 * 4;
            int y = corner / 2 * 4;
            cuts.add(List.of(part(0, y, EIGHTHS, y + 4), part(x, 4 - y, x + 4, EIGHTHS - y)));
        }
        return cuts;
    }

    private Ring part(int left, int top, int right, int bottom) {
        return Bounds.around(List.of(point(left, top), point(right, bottom))).ring();
    }

    private Point point(int x, int y) {
        return new Point(eighths(cell.width(), x), eighths(cell.height(), y));
    }

    /** On a whole pixel, counted from the nearer side, or right in the middle. */
    private static double eighths(double side, int count) {
        if (2 * count > EIGHTHS) {
            return side - eighths(side, EIGHTHS - count);
        }
        return 2 * count == EIGHTHS ? side / 2 : Math.min(side / 2, Math.rint(side * count / EIGHTHS));
    }

    private double wrong(List<Ring> rings) {
        return art.area() - rings.stream().mapToDouble(this::worth).sum();
    }

    private double worth(Ring ring) {
        return (1 + SPILL) * covered(ring) - SPILL * ring.signedArea();
    }

    private double covered(Ring ring) {
        return new Facets(ring.map(point -> point.minus(art.centre())), Mirrors.NONE).worth(art.covered());
    }
}
