package snug.trace.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.batch.Cancellation;
import snug.trace.TraceSettings.Snap;

/** The art's convex hull as one piece: the edges that matter least give way to their neighbours, so no art is left out. */
final class Enclosure {
    /** An edge goes, even where there is room for it, when that adds less than this share of the area. */
    private static final double NEEDLESS = 0.004;

    /** What whole pixels may add to the area. */
    private static final double PIXEL_COST = 0.03;

    private Enclosure() {}

    static Convex of(CentredArt art, Snap snap) {
        Ring exact = art.mirrors().hull(art.hull().points());
        Facets hull = new Facets(exact, art.mirrors());
        while (true) {
            Cancellation.check();
            Facets fewer = lessOneEdge(hull, art.bounds());
            boolean legal = Places.RULE.accepts(hull.ring());
            if (fewer == null || (legal && fewer.area() > (1 + NEEDLESS) * hull.area())) {
                Facets best = legal ? hull : new Facets(art.bounds().ring(), art.mirrors());
                return (snap == Snap.PIXEL ? onPixels(art, best, exact) : best).placed(art.centre());
            }
            hull = fewer;
        }
    }

    /** Moves each corner to a pixel corner nearby, where that still holds the art and adds little. */
    private static Facets onPixels(CentredArt art, Facets start, Ring held) {
        Facets best = start;
        for (Point corner : start.ring().points()) {
            List<Facets> near = best.onGrid(art, corner, 1).stream()
                    .filter(tried -> Places.RULE.accepts(tried.ring()) && holds(tried.ring(), held))
                    .toList();
            Facets least = near.isEmpty() ? best : Ranking.best(near, tried -> -tried.area());
            best = least.area() <= (1 + PIXEL_COST) * start.area() ? least : best;
        }
        return best;
    }

    private static boolean holds(Ring outer, Ring inner) {
        return inner.points().stream().allMatch(point -> outer.contains(point) || outer.distanceTo(point) < 1e-6);
    }

    private static @Nullable Facets lessOneEdge(Facets hull, Bounds bounds) {
        Bounds room = bounds.grown(1e-6);
        Ring ring = hull.ring();
        Point best = null;
        int edge = 0;
        double least = Double.MAX_VALUE;
        for (int i = 0; i < ring.size(); i++) {
            Point apex = hull.apex(i).filter(room::contains).orElse(null);
            double added = apex == null
                    ? least
                    : apex.minus(ring.point(i)).cross(ring.point(i + 1).minus(apex));
            if (added < least) {
                least = added;
                best = apex;
                edge = i;
            }
        }
        return best == null ? null : hull.with(best, edge, edge + 1);
    }
}
