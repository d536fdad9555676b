package snug.project;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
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
    /** A lesser change of the visible art's size, on a new canvas, is more likely a redrawing. */
    private static final double LEAST_RESIZE = 1.25;
    /** As a share of the art's size. */
    private static final double NEAR_A_SIDE = 0.1;

    private ArtShift() {}

    public static boolean isSamePicture(Art before, Art now) {
        return before.fingerprint() != null
                && now.fingerprint() != null
                && before.fingerprint().hash().equals(now.fingerprint().hash());
    }

    /** How to scale the shapes, if the art seems to be the same picture at another size. */
    public static Optional<Transform> resize(Art before, Art now) {
        if (isSamePicture(before, now) || before.bounds().equals(now.bounds())) {
            return Optional.empty();
        }
        // A cell changes its size only when its whole sheet was found to be scaled.
        return before.source().sheet() != null && now.source().sheet() != null
                ? Optional.of(Transform.between(before.bounds(), now.bounds()))
                : scaledWithCanvas(before, now).or(() -> scaledAndReframed(before.visible(), now.visible()));
    }

    /** The visible art grew or shrank in step with its canvas, on every side. */
    private static Optional<Transform> scaledWithCanvas(Art before, Art now) {
        double x = (double) now.width() / before.width();
        double y = (double) now.height() / before.height();
        // Art that fills its canvas looks scaled whenever it is drawn wider or taller, so the proportions must hold
        // too.
        boolean even = Math.abs(x - y) <= 1.5 * Math.max(x, y) / Math.min(before.width(), before.height());
        boolean grewVisibly = Math.abs(now.visible().width() - before.visible().width())
                        + Math.abs(now.visible().height() - before.visible().height())
                > 0.5
                        * (Math.abs(x - 1) * before.visible().width()
                                + Math.abs(y - 1) * before.visible().height());
        return Optional.of(Transform.scaling(x, y))
                .filter(scaling -> (even || (x != 1 && y != 1))
                        && grewVisibly
                        && gap(before.visible(), now.visible(), scaling) <= 1 + 3 * Math.max(1, Math.max(x, y)));
    }

    /** Trimmed or padded too, so that only the visible art's own proportions tell. */
    private static Optional<Transform> scaledAndReframed(Bounds before, Bounds now) {
        double x = now.width() / before.width();
        double y = now.height() / before.height();
        boolean even = Math.abs(x - y) <= 0.05 * Math.max(x, y);
        boolean marked = Math.max(x, 1 / x) >= LEAST_RESIZE && Math.abs(now.width() - before.width()) > 2 * FAR;
        return Optional.of(Transform.between(before, now))
                .filter(scaling -> even && marked && Double.isFinite(x + y) && x > 0);
    }

    /** Whether a shape lies by a side of the visible art that has shifted by more than the move explains. */
    public static boolean isOutgrown(Bounds shape, Art before, Art now, Transform move) {
        Bounds was = before.visible().ring().map(move::apply).bounds();
        Bounds is = now.visible();
        double slack = Math.max(1, 3 * Math.abs(move.scale() - 1));
        Bounds near = shape.grown(Math.max(FAR, NEAR_A_SIDE * Math.max(was.width(), was.height())));
        return (Math.abs(was.minX() - is.minX()) > slack && near.minX() <= Math.max(was.minX(), is.minX()))
                || (Math.abs(was.minY() - is.minY()) > slack && near.minY() <= Math.max(was.minY(), is.minY()))
                || (Math.abs(was.maxX() - is.maxX()) > slack && near.maxX() >= Math.min(was.maxX(), is.maxX()))
                || (Math.abs(was.maxY() - is.maxY()) > slack && near.maxY() >= Math.min(was.maxY(), is.maxY()));
    }

    /** How far the art has moved, in whole pixels: the likely shift that lays the shapes best on the new outline. */
    public static Point offset(Sprite sprite, Art now, Supplier<List<Polygon>> outline) {
        Art before = sprite.art();
        Bounds from = before.visible();
        Bounds to = now.visible();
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
        // With no shift that fits, it is other art, and the pivot keeps its share of the canvas.
        Point pivot = sprite.pivot();
        return least <= 0.75 * FAR
                ? best
                : Transform.between(before.bounds(), now.bounds())
                        .apply(pivot)
                        .minus(pivot)
                        .rounded(0);
    }

    private static double[] shifts(double nearSide, double farSide, int growth) {
        return DoubleStream.of(0, nearSide, farSide, Math.floorDiv(growth, 2), growth)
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

    private static double gap(Bounds before, Bounds now, Transform move) {
        Bounds moved = before.ring().map(move::apply).bounds();
        return Math.max(
                Math.max(Math.abs(moved.minX() - now.minX()), Math.abs(moved.maxX() - now.maxX())),
                Math.max(Math.abs(moved.minY() - now.minY()), Math.abs(moved.maxY() - now.maxY())));
    }
}
