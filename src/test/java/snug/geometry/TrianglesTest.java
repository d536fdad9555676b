package snug.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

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
        List<Polygon> polygons = Shapes.any(seed);
        List<Ring> triangles = Triangles.of(polygons).rings();
        assertThat(triangles).allMatch(ring -> Turns.sign(ring.point(0), ring.point(1), ring.point(2)) > 0);
        assertThat(triangles.stream().mapToDouble(Ring::signedArea).sum())
                .isCloseTo(Mass.of(polygons).area(), within(1e-6));
    }
}
