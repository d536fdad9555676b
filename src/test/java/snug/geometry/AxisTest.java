package snug.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class AxisTest {
    private static final Polygon HOUSE = new Polygon(Ring.of(7.5, 1, 12, 5, 12, 11, 3, 11, 3, 5));

    @Test
    void findsAnUprightOrALevelAxisAndPrefersTheUpright() {
        assertThat(Axis.ofSymmetry(List.of(HOUSE))).contains(new Axis(true, 7.5));
        assertThat(Axis.ofSymmetry(List.of(HOUSE.map(point -> new Point(point.y(), point.x())))))
                .contains(new Axis(false, 7.5));
        assertThat(Axis.ofSymmetry(List.of(new Polygon(new Bounds(2, 4, 10, 6).ring()))))
                .contains(new Axis(true, 6));
    }

    @Test
    void islandsAndHolesMustMirrorEachOther() {
        Polygon left = new Polygon(Ring.of(4, 6, 6, 7, 4, 10));
        Polygon right = left.map(new Axis(true, 7.5).reflection()::apply).normalised();
        assertThat(Axis.ofSymmetry(List.of(left, right))).contains(new Axis(true, 7.5));
        assertThat(Axis.ofSymmetry(List.of(new Polygon(HOUSE.outline(), List.of(left.outline(), right.outline())))))
                .contains(new Axis(true, 7.5));
        assertThat(Axis.ofSymmetry(List.of(new Polygon(HOUSE.outline(), List.of(left.outline())))))
                .isEmpty();
    }

    @Test
    void mirroredVerticesThatAreJoinedLopsidedlyHaveNoAxis() {
        assertThat(Axis.ofSymmetry(List.of(new Polygon(Ring.of(0, 0, 10, 0, 10, 10, 0, 10, 5, 3)))))
                .isEmpty();
        assertThat(Axis.ofSymmetry(List.of())).isEmpty();
    }
}
