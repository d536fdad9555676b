package snug.geometry.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Shapes;
import snug.geometry.Turns;
import snug.geometry.valid.Booleans;

class TrianglesTest {
    @Test
    void aSquareWithAHoleSharesItsEightVertices() {
        Polygon frame = new Polygon(
                Shapes.rectangle(0, 0, 9, 9).outline(),
                List.of(Shapes.rectangle(3, 3, 3, 3).outline()));
        Triangles mesh = Triangles.of(List.of(frame));
        assertThat(mesh.positions()).hasSize(8);
        assertThat(mesh.rings()).hasSize(8).noneMatch(triangle -> triangle.contains(new Point(4.4, 4.6)));
    }

    @Property(tries = 300, seed = "1")
    void trianglesArePositiveAndCoverExactly(@ForAll long seed) {
        assertTriangulated(Shapes.any(seed));
    }

    @Property(tries = 60, seed = "1")
    void pixelNoiseFullOfHolesAndStraightRunsIsTriangulated(@ForAll long seed) {
        Random random = new Random(seed);
        assertTriangulated(Booleans.union(IntStream.range(0, 400)
                .filter(cell -> random.nextInt(10) < 7)
                .mapToObj(cell -> Shapes.rectangle(Math.floorMod(cell, 20), Math.floorDiv(cell, 20), 1, 1))
                .toList()));
    }

    private static void assertTriangulated(List<Polygon> polygons) {
        List<Ring> triangles = Triangles.of(polygons).rings();
        Set<Segment> unshared = new HashSet<>();
        edges(triangles).forEach(edge -> {
            if (!unshared.remove(new Segment(edge.to(), edge.from()))) {
                assertThat(unshared.add(edge)).isTrue();
            }
        });
        assertThat(unshared)
                .isEqualTo(polygons.stream()
                        .flatMap(polygon -> edges(polygon.normalised().rings()))
                        .collect(Collectors.toSet()));
        assertThat(triangles).allMatch(ring -> Turns.sign(ring.point(0), ring.point(1), ring.point(2)) > 0);
        assertThat(triangles.stream().mapToDouble(Ring::signedArea).sum())
                .isCloseTo(Mass.of(polygons).area(), within(1e-6));
    }

    @Test
    void aLongStripGetsNoSliver() {
        List<Point> border = IntStream.range(0, 42)
                .mapToObj(i -> i < 21 ? new Point(0, i) : new Point(1, 41 - i))
                .toList();
        assertThat(edges(Triangles.of(List.of(new Polygon(new Ring(border)))).rings()))
                .allMatch(edge -> edge.length() < 1.5);
    }

    private static Stream<Segment> edges(List<Ring> rings) {
        return rings.stream().flatMap(ring -> IntStream.range(0, ring.size()).mapToObj(ring::edge));
    }
}
