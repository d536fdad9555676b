package snug.geometry.mesh;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/**
 * A mesh that covers some polygons exactly.
 *
 * @param indices three positions for each triangle, wound positive
 */
public record Triangles(List<Point> positions, List<Integer> indices) {
    public Triangles {
        positions = List.copyOf(positions);
        indices = List.copyOf(indices);
    }

    /** The constrained Delaunay triangulation. Its positions are the polygons' vertices, in their order. */
    public static Triangles of(List<Polygon> valid) {
        Map<Point, Integer> numbers = new LinkedHashMap<>();
        List<Integer> indices = new ArrayList<>();
        for (Polygon polygon : valid) {
            Polygon clean = polygon.normalised();
            clean.rings().forEach(ring -> ring.points().forEach(point -> numbers.putIfAbsent(point, numbers.size())));
            Sweep.triangles(clean).forEach(corner -> indices.add(numbers.get(corner)));
        }
        return new Triangles(List.copyOf(numbers.keySet()), indices);
    }

    public List<Ring> rings() {
        return IntStream.range(0, indices.size() / 3)
                .mapToObj(i -> new Ring(indices.subList(3 * i, 3 * i + 3).stream()
                        .map(positions::get)
                        .toList()))
                .toList();
    }
}
