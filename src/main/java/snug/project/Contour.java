package snug.project;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;

/**
 * The vertices of an outline, a hole or a chain.
 *
 * @param seed a point inside the island or hole that it was traced from, by which a re-trace knows it again
 */
public record Contour(List<Vertex> vertices, @Nullable Point seed) {
    public Contour {
        vertices = List.copyOf(vertices);
    }

    public static Contour traced(Ring ring, @Nullable Point seed) {
        return new Contour(ring.points().stream().map(Vertex::traced).toList(), seed);
    }

    public static Contour drawn(List<Point> points) {
        return new Contour(points.stream().map(Vertex::drawn).toList(), null);
    }

    public int size() {
        return vertices.size();
    }

    /** The index wraps around, in both directions. */
    public Vertex vertex(int index) {
        return vertices.get(Math.floorMod(index, vertices.size()));
    }

    public List<Point> points() {
        return vertices.stream().map(Vertex::at).toList();
    }

    public Ring ring() {
        return new Ring(points());
    }

    public boolean hasPins() {
        return vertices.stream().anyMatch(Vertex::pinned);
    }

    public boolean allHandMade() {
        return vertices.stream().allMatch(Vertex::handMade);
    }

    /** Walked the other way, as a closed ring. The same edges stay hand-made. */
    public Contour reversed() {
        return withVertices(IntStream.range(0, size())
                .mapToObj(i -> new Vertex(
                        vertex(-i).at(), vertex(-i).pinned(), vertex(-i - 1).handMade()))
                .toList());
    }

    public Contour withVertices(List<Vertex> changed) {
        return new Contour(changed, seed);
    }

    /** Moves the seed too, and marks nothing as hand-made: for when the art itself moves. */
    public Contour carried(Transform move) {
        return new Contour(
                vertices.stream()
                        .map(vertex -> vertex.movedTo(move.apply(vertex.at())))
                        .toList(),
                seed == null ? null : move.apply(seed).rounded(Vertex.DECIMALS));
    }
}
