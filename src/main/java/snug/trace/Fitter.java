package snug.trace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.locationtech.jts.algorithm.distance.DiscreteHausdorffDistance;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;
import org.locationtech.jts.simplify.TopologyPreservingSimplifier;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Lays polygons on an exact outline. */
public final class Fitter {
    private Fitter() {}

    public static Fitted fit(ExactOutline outline, TraceSettings settings) {
        Geometry exact = Jts.FACTORY.createMultiPolygon(outline.polygons().stream()
                .map(polygon -> Jts.polygon(
                        Polygon.of(polygon.rings().stream().map(Fitter::opened).toList())))
                .toArray(org.locationtech.jts.geom.Polygon[]::new));
        Geometry fitted = TopologyPreservingSimplifier.simplify(exact, threshold(outline, settings));
        return new Fitted(
                Jts.polygons(fitted),
                exact.isEmpty() ? 0 : DiscreteHausdorffDistance.distance(exact, fitted),
                List.of());
    }

    /** The vertices strictly between two pinned ones, along a run of one exact ring. */
    public static List<Point> fitStretch(
            ExactOutline outline, List<Point> stretch, Point start, Point end, TraceSettings settings) {
        List<Point> chain = new ArrayList<>(stretch);
        chain.set(0, start);
        chain.set(chain.size() - 1, end);
        var kept = DouglasPeuckerSimplifier.simplify(Jts.line(chain), threshold(outline, settings))
                .getCoordinates();
        return Arrays.stream(kept, 1, kept.length - 1).map(Jts::point).toList();
    }

    private static double threshold(ExactOutline outline, TraceSettings settings) {
        return Objects.requireNonNullElse(settings.threshold(), Defaults.threshold(outline.width(), outline.height()));
    }

    private static Ring opened(Ring ring) {
        List<Point> points = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            Point in = ring.point(i).minus(ring.point(i - 1));
            Point out = ring.point(i + 1).minus(ring.point(i));
            Point away = out.times(0.01 / out.length()).minus(in.times(0.01 / in.length()));
            points.add(in.cross(out) < 0 ? ring.point(i).plus(away).rounded(2) : ring.point(i));
        }
        return new Ring(points);
    }
}
