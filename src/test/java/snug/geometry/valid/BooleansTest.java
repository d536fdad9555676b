package snug.geometry.valid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.geometry.Shapes.polygon;
import static snug.geometry.Shapes.rectangle;

import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Shapes;
import snug.geometry.Transform;

class BooleansTest {
    private static final Polygon SQUARE = rectangle(0, 0, 10, 10);

    @Test
    void unionKeepsUntouchedVerticesExactly() {
        Polygon odd = polygon(5, 5, 20.123456789, 1.0 / 3, 20, 15);
        assertThat(Booleans.union(List.of(SQUARE, odd)))
                .singleElement()
                .satisfies(whole -> assertThat(whole.outline().points())
                        .contains(new Point(20.123456789, 1.0 / 3), Point.ORIGIN)
                        .doesNotContain(new Point(5, 5)));
    }

    @Test
    void shapesThatMeetAtACornerComeApart() {
        List<Polygon> both = Booleans.union(List.of(SQUARE, rectangle(10, 10, 10, 10)));
        assertThat(both).hasSize(2);
        assertThat(Validity.apart(both)).isTrue();
    }

    @Test
    void subtractingMakesHolesThatNeverTouchTheOutline() {
        assertThat(Booleans.subtract(List.of(SQUARE), List.of(polygon(5, 0, 7, 4, 3, 4))))
                .singleElement()
                .satisfies(holed -> {
                    assertThat(holed.holes()).hasSize(1);
                    assertThat(Validity.faults(holed)).isEmpty();
                    assertThat(holed.area()).isCloseTo(92, within(0.2));
                });
    }

    @Test
    void nothingIsLeftOfShapesThatOnlyTouchOrCancel() {
        assertThat(Booleans.intersect(List.of(SQUARE), List.of(rectangle(10, 0, 5, 5))))
                .isEmpty();
        assertThat(Booleans.subtract(List.of(SQUARE), List.of(SQUARE))).isEmpty();
        assertThat(Booleans.union(List.of())).isEmpty();
    }

    @Test
    void clippingMergesAndCutsOnlyWhereItMust() {
        Bounds bounds = new Bounds(0, 0, 10, 10);
        Polygon left = rectangle(0, 0, 4, 4);
        Polygon right = rectangle(6, 0, 4, 4);
        assertThat(Booleans.clip(List.of(left, right), bounds)).containsExactly(left, right);
        assertThat(Booleans.clip(List.of(left, rectangle(2, 0, 4, 4)), bounds))
                .extracting(Polygon::area)
                .containsExactly(24.0);
        assertThat(Booleans.clip(List.of(rectangle(8, 8, 4, 4)), bounds))
                .extracting(Polygon::area)
                .containsExactly(4.0);
    }

    @Test
    void aKnifeCutsOnlyWhereItGoesRightThrough() {
        assertThat(Booleans.slice(SQUARE, segment(4, -1, 4, 11)))
                .map(Polygon::area)
                .containsExactlyInAnyOrder(40.0, 60.0);
        assertThat(Booleans.slice(SQUARE, segment(4, -1, 4, 5))).containsExactly(SQUARE);
        Polygon horseshoe = polygon(0, 0, 30, 0, 30, 30, 20, 30, 20, 10, 10, 10, 10, 30, 0, 30);
        assertThat(Booleans.slice(horseshoe, segment(-1, 20, 25, 20)))
                .map(Polygon::vertexCount)
                .containsExactlyInAnyOrder(4, 8);
    }

    @Test
    void symmetryMirrorsThePositiveSideAndLeavesNoSeam() {
        assertThat(Booleans.symmetric(List.of(polygon(0, 0, 30, 0, 30, 10, 4, 10)), segment(10, 0, 10, 1)))
                .singleElement()
                .satisfies(whole -> assertThat(whole.outline().points())
                        .containsExactlyInAnyOrderElementsOf(
                                Ring.of(0, 0, 20, 0, 16, 10, 4, 10).points()));
    }

    @Property(tries = 120, seed = "1")
    void resultsAreValidAndTheirAreasAddUp(@ForAll long seed) {
        List<Polygon> some = Shapes.any(seed);
        List<Polygon> others = Shapes.any(seed + 7);
        double shared = validArea(Booleans.intersect(some, others));
        double all = validArea(
                Booleans.union(Stream.concat(some.stream(), others.stream()).toList()));
        double own = validArea(Booleans.union(some));
        assertThat(validArea(Booleans.subtract(some, others)) + shared).isCloseTo(own, within(1 + own / 100));
        assertThat(all + shared).isCloseTo(own + validArea(Booleans.union(others)), within(1 + all / 100));
    }

    @Property(tries = 120, seed = "2")
    void slicesAddUpAndMirroringDoublesOneSide(@ForAll long seed) {
        Point along = Transform.rotation(Math.floorMod(seed, 47) * 15).apply(new Point(1000, 0));
        for (Polygon polygon : Shapes.any(seed)) {
            Point through = polygon.outline().bounds().centre();
            Segment line = new Segment(through.minus(along), through.plus(along));
            List<Polygon> parts = Booleans.slice(polygon, line);
            double slack = 1 + polygon.area() / 100;
            assertThat(validArea(parts)).isCloseTo(polygon.area(), within(slack));
            double kept = validArea(parts.stream()
                    .filter(part -> along.cross(Mass.of(List.of(part)).centre().minus(through)) > 0)
                    .toList());
            assertThat(validArea(Booleans.symmetric(List.of(polygon), line))).isCloseTo(2 * kept, within(2 * slack));
        }
    }

    private static double validArea(List<Polygon> polygons) {
        assertThat(polygons)
                .allSatisfy(polygon -> assertThat(Validity.faults(polygon)).isEmpty());
        return Mass.of(polygons).area();
    }

    private static Segment segment(double x1, double y1, double x2, double y2) {
        return new Segment(new Point(x1, y1), new Point(x2, y2));
    }
}
