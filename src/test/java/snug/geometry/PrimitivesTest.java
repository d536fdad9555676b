package snug.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import snug.geometry.valid.Validity;

class PrimitivesTest {
    @Test
    void aCirclesRingIsEvenAndWithinTolerance() {
        Circle circle = new Circle(new Point(5, 7), 50);
        Ring ring = circle.ring(0.25);
        assertThat(ring.signedArea()).isCloseTo(circle.area(), within(0.01 * circle.area()));
        assertThat(ring.bounds()).isEqualTo(new Bounds(-45, -43, 55, 57));
        for (int i = 0; i < ring.size(); i++) {
            assertThat(ring.edge(i).length()).isCloseTo(ring.edge(0).length(), within(1e-9));
            assertThat(ring.edge(i).distanceTo(circle.centre())).isBetween(49.75, 50.0);
        }
    }

    @Test
    void aCapsulesRingIsValidAndLiesOnIt() {
        Capsule capsule = new Capsule(new Point(0, 0), new Point(30, 40), 10);
        Ring ring = capsule.ring(0.1);
        assertThat(Validity.faults(new Polygon(ring))).isEmpty();
        assertThat(ring.signedArea()).isCloseTo(capsule.area(), within(0.01 * capsule.area()));
        assertThat(capsule.contains(new Point(36, 47))).isTrue();
        assertThat(capsule.contains(new Point(30, 20))).isFalse();
        assertThat(new Capsule(Point.ORIGIN, Point.ORIGIN, 10).ring(1)).isEqualTo(new Circle(Point.ORIGIN, 10).ring(1));
    }

    @Test
    void aBoxTurnsClockwiseOnScreen() {
        Box box = new Box(new Point(10, 10), 20, 2, 45);
        assertThat(box.contains(new Point(16, 16))).isTrue();
        assertThat(box.contains(new Point(16, 4))).isFalse();
        assertThat(box.ring().contains(new Point(16, 16))).isTrue();
        assertThat(box.ring().signedArea()).isCloseTo(box.area(), within(1e-9));
    }

    @Test
    void massLeavesOutHolesWhicheverWayTheyWind() {
        Polygon holed = new Polygon(
                Shapes.rectangle(0, 0, 10, 10).outline().reversed(),
                List.of(Shapes.rectangle(1, 1, 4, 5).outline()));
        assertThat(Mass.of(List.of(holed))).isEqualTo(new Mass(80, new Point(5.5, 5.375)));
        assertThat(Mass.of(List.of())).isEqualTo(new Mass(0, Point.ORIGIN));
    }
}
