package snug.geometry.valid;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.geom.util.PolygonExtracter;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.polygonize.Polygonizer;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;

/**
 * Combines and cuts polygons. Faulty input is repaired first. Results are valid and normalised, and vertices that an
 * operation does not touch keep their coordinates.
 */
public final class Booleans {
    /** In pixels. Points this near a mirror's axis lie on it, and are shared by both halves. */
    private static final double ON_AXIS = 1e-7;

    private Booleans() {}

    public static List<Polygon> union(List<Polygon> polygons) {
        return Contacts.opened(area(polygons), vertices(polygons, List.of()));
    }

    public static List<Polygon> subtract(List<Polygon> from, List<Polygon> cutters) {
        return Contacts.opened(overlay(area(from), area(cutters), OverlayNG.DIFFERENCE), vertices(from, cutters));
    }

    public static List<Polygon> intersect(List<Polygon> some, List<Polygon> others) {
        return Contacts.opened(overlay(area(some), area(others), OverlayNG.INTERSECTION), vertices(some, others));
    }

    /** What the polygons cover within the bounds. A plain trace needs no overlay, which is slow on many islands. */
    public static List<Polygon> clip(List<Polygon> polygons, Bounds bounds) {
        boolean untouched = polygons.stream()
                        .allMatch(polygon -> polygon.outline().points().stream().allMatch(bounds::contains)
                                && Validity.faults(polygon).isEmpty())
                && Validity.apart(polygons);
        return untouched
                ? polygons.stream().map(Polygon::normalised).toList()
                : intersect(polygons, List.of(new Polygon(bounds.ring())));
    }

    /** Valid polygons that reach {@code radius} to each side of the line, and past its ends. */
    public static List<Polygon> strip(List<Point> line, double radius) {
        return Jts.polygons(Jts.line(line).buffer(radius, 1, BufferParameters.CAP_SQUARE)).stream()
                .flatMap(polygon -> Validity.repair(polygon).stream())
                .toList();
    }

    /** With each edge moved outwards, or inwards by a negative distance. Only very sharp corners are cut off. */
    public static List<Polygon> grown(Polygon polygon, double distance) {
        BufferParameters mitred = new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 2);
        return Jts.polygons(BufferOp.bufferOp(filled(polygon), distance, mitred)).stream()
                .flatMap(part -> Validity.repair(part).stream())
                .toList();
    }

    /** The parts share their edges along the knife. Only stretches of the knife that part the polygon cut it. */
    public static List<Polygon> slice(Polygon polygon, Segment knife) {
        Geometry whole = area(List.of(polygon));
        if (whole.isEmpty() || knife.length() == 0) {
            return Validity.repair(polygon);
        }
        Polygonizer faces = new Polygonizer();
        faces.add(OverlayNGRobust.overlay(
                whole.getBoundary(), Jts.line(List.of(knife.from(), knife.to())), OverlayNG.UNION));
        Set<Point> vertices = vertices(List.of(polygon), List.of());
        List<Polygon> parts = Jts.polygons(faces.getGeometry()).stream()
                .map(Jts::polygon)
                .filter(face -> whole.intersects(face.getInteriorPoint()))
                .flatMap(face -> Contacts.opened(face, vertices).stream())
                .toList();
        return parts.size() > 1 ? parts : Validity.repair(polygon);
    }

    /** Keeps the side where {@code axis.to - axis.from} cross {@code p - axis.from} is positive, and mirrors it. */
    public static List<Polygon> symmetric(List<Polygon> polygons, Segment axis) {
        Set<Point> vertices = vertices(polygons, List.of());
        if (vertices.isEmpty() || axis.length() == 0) {
            return union(polygons);
        }
        Point span = axis.to().minus(axis.from());
        Point along = new Point(span.x() / axis.length(), span.y() / axis.length());
        Point inward = new Point(-along.y(), along.x());
        double reach = Math.ceil(
                1 + vertices.stream().mapToDouble(axis.from()::distanceTo).max().orElseThrow());
        Ring side = Ring.of(-reach, 0, reach, 0, reach, reach, -reach, reach)
                .map(corner -> axis.from().plus(along.times(corner.x())).plus(inward.times(corner.y())));
        List<Polygon> half =
                Jts.polygons(overlay(area(polygons), Jts.polygon(new Polygon(side)), OverlayNG.INTERSECTION));
        List<Polygon> both = new ArrayList<>(half);
        for (Polygon kept : half) {
            both.add(kept.map(point -> {
                double depth = point.minus(axis.from()).dot(inward);
                return depth <= ON_AXIS ? point : point.minus(inward.times(2 * depth));
            }));
        }
        return Contacts.opened(area(both), withMirrorImages(vertices, axis.from(), inward));
    }

    private static Set<Point> withMirrorImages(Set<Point> vertices, Point onAxis, Point inward) {
        Set<Point> all = new HashSet<>(vertices);
        vertices.forEach(point ->
                all.add(point.minus(inward.times(2 * point.minus(onAxis).dot(inward)))));
        return all;
    }

    private static Geometry area(List<Polygon> polygons) {
        return unite(polygons.stream().map(Booleans::filled).toList());
    }

    /** The area of any polygon, valid or not. */
    static Geometry filled(Polygon polygon) {
        if (Validity.faults(polygon).isEmpty()) {
            return Jts.polygon(polygon.normalised());
        }
        Geometry holes = unite(polygon.holes().stream().map(Booleans::filled).toList());
        return overlay(filled(polygon.outline()), holes, OverlayNG.DIFFERENCE);
    }

    private static Geometry filled(Ring ring) {
        Ring clean = ring.withoutRepeats();
        return clean.size() < 3 ? Jts.FACTORY.createPolygon() : GeometryFixer.fix(Jts.polygon(new Polygon(clean)));
    }

    static Geometry unite(List<Geometry> areas) {
        return areas.isEmpty() ? Jts.FACTORY.createPolygon() : areasOf(OverlayNGRobust.union(areas, Jts.FACTORY));
    }

    static Geometry overlay(Geometry first, Geometry second, int operation) {
        return areasOf(OverlayNGRobust.overlay(first, second, operation));
    }

    /** Overlays also give the lines and points where areas touch, and refuse them as input. */
    private static Geometry areasOf(Geometry geometry) {
        return Jts.FACTORY.createMultiPolygon(GeometryFactory.toPolygonArray(PolygonExtracter.getPolygons(geometry)));
    }

    private static Set<Point> vertices(List<Polygon> some, List<Polygon> others) {
        return Stream.concat(some.stream(), others.stream())
                .flatMap(polygon -> polygon.rings().stream())
                .flatMap(ring -> ring.points().stream())
                .collect(Collectors.toSet());
    }
}
