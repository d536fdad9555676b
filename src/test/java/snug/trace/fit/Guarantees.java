package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Judges a fit with JTS, and with none of the fitter's own code. */
public final class Guarantees {
    public static final TraceSettings EVERY_PIXEL =
            TraceSettings.DEFAULT.withMinArea(0.0).withSnap(Snap.FREE);

    private static final double NECK = 0.1;
    private static final double SAMPLE = 0.25;

    private Guarantees() {}

    /** Traces the mask, and asserts every guarantee that the settings give. */
    static Fitted fit(Mask mask, TraceSettings settings) {
        ExactOutline outline = ExactOutline.of(mask, settings);
        Fitted fitted = Fitter.fit(outline, settings);
        List<Ring> exact = rings(outline.polygons());
        List<Ring> rings = rings(fitted.polygons());
        if (exact.isEmpty()) {
            assertThat(rings).isEmpty();
            return fitted;
        }
        assertValid(fitted.polygons(), mask);
        assertThickLimbs(rings, exact);
        if (settings.fit() == Fit.INSIDE) {
            assertCovers(pixels(outline), geometry(fitted.polygons()));
        } else if (settings.fit() == Fit.OUTSIDE) {
            assertCovers(geometry(fitted.polygons()), pixels(outline));
        }
        if (settings.maxVertices() == null) {
            double threshold = Objects.requireNonNullElse(
                    settings.threshold(), outline.defaults().threshold());
            double worst = Math.max(furthest(edges(exact), edges(rings)), furthest(edges(rings), edges(exact)));
            assertThat(worst).as("distance").isLessThanOrEqualTo(Math.max(threshold, NECK) + 1e-6);
            assertThat(fitted.error()).as("reported error").isBetween(worst - 0.011, worst + SAMPLE / 2 + 0.011);
            if (settings.fit() != Fit.INSIDE && settings.grid() == null) {
                assertThat(rings).hasSameSizeAs(exact);
                assertFlatFloors(exact, rings, mask);
            }
        }
        return fitted;
    }

    static int vertexCount(Fitted fitted) {
        return fitted.polygons().stream().mapToInt(Polygon::vertexCount).sum();
    }

    static List<Ring> rings(List<Polygon> polygons) {
        return polygons.stream().flatMap(polygon -> polygon.rings().stream()).toList();
    }

    static List<Point> points(List<Polygon> polygons) {
        return rings(polygons).stream().flatMap(ring -> ring.points().stream()).toList();
    }

    static List<Segment> edges(List<Ring> rings) {
        return rings.stream()
                .flatMap(ring -> IntStream.range(0, ring.size()).mapToObj(ring::edge))
                .toList();
    }

    static double furthest(List<Segment> from, List<Segment> to) {
        IndexedFacetDistance distance = new IndexedFacetDistance(Jts.FACTORY.createMultiLineString(to.stream()
                .map(edge -> Jts.line(List.of(edge.from(), edge.to())))
                .toArray(LineString[]::new)));
        double worst = 0;
        for (Segment edge : from) {
            double along = 0;
            while (along < edge.length()) {
                Point point = edge.from().towards(edge.to(), along / edge.length());
                double gap = distance.distance(Jts.FACTORY.createPoint(Jts.coordinate(point)));
                worst = Math.max(worst, gap);
                along += Math.max(SAMPLE / 2, worst - gap);
            }
        }
        return worst;
    }

    private static void assertValid(List<Polygon> polygons, Mask mask) {
        Geometry all = geometry(polygons);
        assertThat(all.isValid()).as("valid").isTrue();
        assertThat(all.getBoundary().isSimple()).as("rings apart").isTrue();
        assertThat(polygons).allMatch(polygon -> polygon.equals(polygon.normalised()), "wound right");
        Bounds image = new Bounds(0, 0, mask.width(), mask.height());
        assertThat(points(polygons))
                .doesNotHaveDuplicates()
                .allMatch(point -> image.contains(point) && point.equals(point.rounded(2)), "rounded, in the image");
    }

    /** A vertex may come near an edge across the solid only at a corner where the art touches itself. */
    private static void assertThickLimbs(List<Ring> rings, List<Ring> exact) {
        Set<Point> seen = new HashSet<>();
        Set<Point> contacts = new HashSet<>();
        exact.forEach(
                ring -> ring.points().stream().filter(point -> !seen.add(point)).forEach(contacts::add));
        List<Segment> edges = edges(rings);
        for (Segment leaving : edges) {
            Point vertex = leaving.from();
            for (Segment edge : edges) {
                if (edge.to().minus(edge.from()).cross(vertex.minus(edge.from())) > 1e-9
                        && edge.distanceTo(vertex) < 0.7 - 1e-9) {
                    assertThat(contacts).as("thin at %s", vertex).contains(vertex.rounded(0));
                }
            }
        }
    }

    private static Geometry pixels(ExactOutline outline) {
        List<Geometry> runs = new ArrayList<>();
        outline.mask()
                .forEachRun((y, from, to) -> runs.add(Jts.polygon(new Polygon(new Bounds(from, y, to, y + 1).ring()))));
        return OverlayNGRobust.union(runs);
    }

    private static void assertCovers(Geometry outer, Geometry inner) {
        Geometry beyond = OverlayNGRobust.overlay(inner, outer, OverlayNG.DIFFERENCE);
        assertThat(beyond.getArea()).as("area on the wrong side").isLessThan(1e-5);
    }

    private static void assertFlatFloors(List<Ring> exact, List<Ring> rings, Mask mask) {
        Bounds art = Bounds.around(
                exact.stream().flatMap(ring -> ring.points().stream()).toList());
        List<Segment> edges = edges(rings);
        for (Segment run : edges(exact)) {
            boolean level = run.from().y() == run.to().y();
            double extent = level ? art.width() : art.height();
            boolean border =
                    level ? run.from().y() % mask.height() == 0 : run.from().x() % mask.width() == 0;
            if (run.length() >= Math.min(extent / 2, Math.max(24, extent / 4))
                    || (border && 4 * run.length() >= (level ? mask.width() : mask.height()))) {
                assertThat(edges)
                        .as("floor %s", run)
                        .anyMatch(edge ->
                                Math.max(edge.distanceTo(run.from()), edge.distanceTo(run.to())) <= NECK + 1e-6);
            }
        }
    }

    private static Geometry geometry(List<Polygon> polygons) {
        return Jts.FACTORY.createMultiPolygon(
                polygons.stream().map(Jts::polygon).toArray(org.locationtech.jts.geom.Polygon[]::new));
    }
}
