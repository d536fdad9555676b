package snug.project;

import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;

/** Works out, without the old pixels, how art has moved on its canvas. */
public final class ArtShift {
    private static final int PROBES = 48;
    /** A probe further from the outline than this lies on a part that was redrawn, and counts no worse for it. */
    private static final double FAR = 4;

    private ArtShift() {}

    public static boolean isSamePicture(Art before, Art now) {
        return before.fingerprint() != null
                && now.fingerprint() != null
                && before.fingerprint().hash().equals(now.fingerprint().hash());
    }

    /** Whether the visible art grew or shrank in step with its canvas, on every side. */
    public static boolean isResize(Art before, Art now) {
        if (isSamePicture(before, now) || before.bounds().equals(now.bounds())) {
            return false;
        }
        double x = (double) now.width() / before.width();
        double y = (double) now.height() / before.height();
        // Art that fills its canvas looks scaled whenever it is drawn wider or taller, so the proportions must hold
        // too.
        boolean even = Math.abs(x - y) <= 1.5 * Math.max(x, y) / Math.min(before.width(), before.height());
        boolean grewVisibly = Math.abs(visible(now).width() - visible(before).width())
                        + Math.abs(visible(now).height() - visible(before).height())
                > 0.5
                        * (Math.abs(x - 1) * visible(before).width()
                                + Math.abs(y - 1) * visible(before).height());
        return (even || (x != 1 && y != 1))
                && grewVisibly
                && gap(visible(before), visible(now), Transform.scaling(x, y)) <= 1 + 3 * Math.max(1, Math.max(x, y));
    }

    /** Whether the visible art's extent differs by more than a pixel from what the move explains. */
    public static boolean extentChanged(Art before, Art now, Transform move) {
        return gap(visible(before), visible(now), move) > Math.max(1, 3 * Math.abs(move.scale() - 1));
    }

    /** How far the art has moved, in whole pixels: the likely shift that lays the shapes best on the new outline. */
    public static Point offset(Sprite sprite, Art now, Supplier<List<Polygon>> outline) {
        Art before = sprite.art();
        Bounds from = visible(before);
        Bounds to = visible(now);
        if (isSamePicture(before, now)) {
            return new Point(to.minX() - from.minX(), to.minY() - from.minY());
        }
        List<Point> probes = probes(sprite);
        LinearRing[] rings = outline.get().stream()
                .flatMap(polygon -> polygon.rings().stream())
                .map(Jts::ring)
                .toArray(LinearRing[]::new);
        if (probes.isEmpty() || rings.length == 0) {
            return Point.ORIGIN;
        }
        IndexedFacetDistance distance = new IndexedFacetDistance(Jts.FACTORY.createMultiLineString(rings));
        ToDoubleFunction<Point> misfit = shift -> probes.stream()
                .mapToDouble(probe ->
                        Math.min(FAR, distance.distance(Jts.FACTORY.createPoint(Jts.coordinate(probe.plus(shift))))))
                .average()
                .orElse(0);
        Point best = Point.ORIGIN;
        // On a canvas of the same size, staying put is the likeliest by far.
        double least = misfit.applyAsDouble(best) * (before.bounds().equals(now.bounds()) ? 0.5 : 1);
        for (double x : shifts(to.minX() - from.minX(), to.maxX() - from.maxX(), now.width() - before.width())) {
            for (double y : shifts(to.minY() - from.minY(), to.maxY() - from.maxY(), now.height() - before.height())) {
                double tried = misfit.applyAsDouble(new Point(x, y));
                if (tried < least) {
                    least = tried;
                    best = new Point(x, y);
                }
            }
        }
        return best;
    }

    private static double[] shifts(double nearSide, double farSide, int growth) {
        return java.util.stream.DoubleStream.of(0, nearSide, farSide, Math.floorDiv(growth, 2), growth)
                .distinct()
                .toArray();
    }

    /** Traced vertices lay on the old art; hand-made ones serve when there are no others. */
    private static List<Point> probes(Sprite sprite) {
        List<Point> points = sprite.shapes().stream()
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> contour.vertices().stream())
                .filter(vertex -> !vertex.pinned())
                .map(Vertex::at)
                .toList();
        List<Point> all = points.size() >= 3
                ? points
                : sprite.shapes().stream()
                        .flatMap(shape -> shape.area().stream())
                        .flatMap(area -> area.outline().points().stream())
                        .toList();
        return IntStream.range(0, Math.min(PROBES, all.size()))
                .mapToObj(i -> all.get(i * all.size() / Math.min(PROBES, all.size())))
                .toList();
    }

    private static Bounds visible(Art art) {
        return art.fingerprint() == null ? art.bounds() : art.fingerprint().visible();
    }

    private static double gap(Bounds before, Bounds now, Transform move) {
        Bounds moved = before.ring().map(move::apply).bounds();
        return Math.max(
                Math.max(Math.abs(moved.minX() - now.minX()), Math.abs(moved.maxX() - now.maxX())),
                Math.max(Math.abs(moved.minY() - now.minY()), Math.abs(moved.maxY() - now.maxY())));
    }
}
