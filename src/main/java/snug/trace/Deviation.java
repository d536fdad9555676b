package snug.trace;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;

/** The largest distance between the borders of any shapes and those of the art, either way: from one to the other. */
public record Deviation(Point from, Point to) {
    private static final double PRECISION = 0.005;

    public double distance() {
        return from.distanceTo(to);
    }

    /** Empty when either side has no polygons. The size is the art's. */
    public static Optional<Deviation> between(List<Polygon> shapes, List<Polygon> art, int width, int height) {
        if (shapes.isEmpty() || art.isEmpty()) {
            return Optional.empty();
        }
        List<Segment> shapeEdges = edges(shapes);
        List<Segment> artEdges = edges(art);
        Deviation worst = new Deviation(Point.ORIGIN, Point.ORIGIN);
        SegmentGrid shapeGrid = new SegmentGrid(shapeEdges, width, height);
        for (Segment edge : artEdges) {
            worst = worst.orWorse(edge, shapeGrid);
        }
        SegmentGrid artGrid = new SegmentGrid(artEdges, width, height);
        for (Segment edge : shapeEdges) {
            worst = worst.orWorse(edge, artGrid);
        }
        return Optional.of(worst);
    }

    /** This, or the place on the line that lies further still from the others. */
    Deviation orWorse(Segment line, SegmentGrid others) {
        return search(line.from(), others.nearest(line.from()), line.to(), others.nearest(line.to()), others);
    }

    /** The distance to one segment is convex along a line, so its values at the ends bound all between. */
    private Deviation search(Point start, Segment nearStart, Point end, Segment nearEnd, SegmentGrid others) {
        Deviation worst = orWorse(start, nearStart).orWorse(end, nearEnd);
        if (Math.min(nearStart.distanceTo(end), nearEnd.distanceTo(start)) <= worst.distance() + PRECISION) {
            return worst;
        }
        Point middle = start.towards(end, 0.5);
        Segment nearMiddle = others.nearest(middle);
        return worst.search(start, nearStart, middle, nearMiddle, others)
                .search(middle, nearMiddle, end, nearEnd, others);
    }

    private Deviation orWorse(Point point, Segment nearest) {
        return nearest.distanceTo(point) > distance() ? new Deviation(point, nearest.nearest(point)) : this;
    }

    private static List<Segment> edges(List<Polygon> polygons) {
        return polygons.stream()
                .flatMap(polygon -> polygon.rings().stream())
                .flatMap(ring -> IntStream.range(0, ring.size()).mapToObj(ring::edge))
                .toList();
    }
}
