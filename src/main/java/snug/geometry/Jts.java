package snug.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.geom.LineString;
import org.locationtech.jts.geom.LinearRing;

/** Converts to and from JTS, for the geometry packages alone. Rings must have at least three points. */
public final class Jts {
    public static final GeometryFactory FACTORY = new GeometryFactory();

    private Jts() {}

    public static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }

    public static Point point(Coordinate coordinate) {
        return new Point(coordinate.x, coordinate.y);
    }

    public static LineString line(List<Point> points) {
        return FACTORY.createLineString(points.stream().map(Jts::coordinate).toArray(Coordinate[]::new));
    }

    public static LinearRing ring(Ring ring) {
        Coordinate[] closed = new Coordinate[ring.size() + 1];
        Arrays.setAll(closed, i -> coordinate(ring.point(i)));
        return FACTORY.createLinearRing(closed);
    }

    public static org.locationtech.jts.geom.Polygon polygon(Polygon polygon) {
        return FACTORY.createPolygon(
                ring(polygon.outline()), polygon.holes().stream().map(Jts::ring).toArray(LinearRing[]::new));
    }

    /** The polygons in a geometry, normalised. Its points and lines are left out. */
    public static List<Polygon> polygons(Geometry geometry) {
        List<Polygon> polygons = new ArrayList<>();
        for (int i = 0; i < geometry.getNumGeometries(); i++) {
            if (geometry.getGeometryN(i) instanceof org.locationtech.jts.geom.Polygon part && !part.isEmpty()) {
                List<Ring> holes = IntStream.range(0, part.getNumInteriorRing())
                        .mapToObj(hole -> opened(part.getInteriorRingN(hole)))
                        .toList();
                polygons.add(new Polygon(opened(part.getExteriorRing()), holes).normalised());
            }
        }
        return polygons;
    }

    private static Ring opened(LinearRing ring) {
        return new Ring(Arrays.stream(ring.getCoordinates(), 0, ring.getNumPoints() - 1)
                .map(Jts::point)
                .toList());
    }
}
