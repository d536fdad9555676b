package snug.trace.outline;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;

/** The largest distance between the borders of any shapes and those of the art, either way: from one to the other. */
public record Deviation(Point from, Point to) {

    public double distance() {
        return from.distanceTo(to);
    }

    /** Empty when either side has no polygons. */
    public static Optional<Deviation> between(List<Polygon> shapes, List<Polygon> art) {
        if (shapes.isEmpty() || art.isEmpty()) {
            return Optional.empty();
        }
        List<Segment> shapeEdges = edges(shapes);
        List<Segment> artEdges = edges(art);
        Layout shapeLayout = new Layout(shapeEdges);
        Layout artLayout = new Layout(artEdges);
        DeviationSearch search = new DeviationSearch();
        artEdges.forEach(edge -> search.along(edge.from(), edge.to(), shapeLayout));
        shapeEdges.forEach(edge -> search.along(edge.from(), edge.to(), artLayout));
        return Optional.of(search.worst());
    }

    private static List<Segment> edges(List<Polygon> polygons) {
        return Polygon.ringsOf(polygons).stream()
                .flatMap(ring -> IntStream.range(0, ring.size()).mapToObj(ring::edge))
                .toList();
    }
}
