package snug.trace.outline;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;

import java.util.List;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Islands;

class ExactOutlineTest {
    private static final Mask NESTED =
            Masks.of("#######.#/#.....#../#.###.#../#.#.#.#../#.###.#../#.....#../#######..");

    @Test
    void islandsAndHolesNestToAnyDepth() {
        assertThat(ExactOutline.of(NESTED, EVERY_PIXEL).polygons())
                .containsExactly(
                        new Polygon(Ring.of(0, 0, 7, 0, 7, 7, 0, 7), List.of(Ring.of(1, 6, 6, 6, 6, 1, 1, 1))),
                        new Polygon(Ring.of(8, 0, 9, 0, 9, 1, 8, 1)),
                        new Polygon(Ring.of(2, 2, 5, 2, 5, 5, 2, 5), List.of(Ring.of(3, 4, 4, 4, 4, 3, 3, 3))));
    }

    @Test
    void ringsThatEncloseLessThanTheMinimumAreaAreDropped() {
        assertThat(areas(ExactOutline.of(NESTED, EVERY_PIXEL.withMinArea(9.0)))).containsExactly(24.0, 9.0);
        assertThat(areas(ExactOutline.of(NESTED, EVERY_PIXEL.withMinArea(50.0))))
                .isEmpty();
    }

    @Test
    void theDefaultMinimumAreaNeverLeavesNothing() {
        assertThat(areas(ExactOutline.of(Masks.of(600, 600, (x, y) -> x == 7 && y == 7), TraceSettings.DEFAULT)))
                .containsExactly(1.0);
    }

    @Test
    void fillingHolesSwallowsTheIslandsInThem() {
        assertThat(areas(ExactOutline.of(NESTED, EVERY_PIXEL.withFillHoles(true))))
                .containsExactly(49.0, 1.0);
    }

    @Test
    void theLargestIslandIsTheOneWithMostSolidPixels() {
        Mask frameAndBlock = Masks.of(30, 12, (x, y) -> x < 12 ? x % 11 == 0 || y % 11 == 0 : x > 20 && y < 9);
        assertThat(areas(ExactOutline.of(frameAndBlock, EVERY_PIXEL.withIslands(Islands.LARGEST))))
                .containsExactly(81.0);
        assertThat(areas(ExactOutline.of(NESTED, EVERY_PIXEL.withIslands(Islands.LARGEST))))
                .containsExactly(24.0);
    }

    @Test
    void joinFillsOnlyNarrowGapsBetweenIslands() {
        TraceSettings join = EVERY_PIXEL.withIslands(Islands.JOIN).withJoinDistance(2);
        assertThat(Masks.picture(ExactOutline.of(Masks.of("#.#..##...#/###..##...#"), join)
                        .mask()))
                .isEqualTo("#.#####...#/#######...#");
        assertThat(ExactOutline.of(Masks.of("#../.../..#"), join).polygons()).hasSize(1);
    }

    @Test
    void growingAndShrinkingMoveTheOutlineByThatManyPixels() {
        Mask block = Masks.of(40, 40, (x, y) -> x >= 10 && x < 30 && y >= 10);
        assertThat(bounds(block, 3)).isEqualTo(new Bounds(7, 7, 33, 40));
        assertThat(bounds(block, -3)).isEqualTo(new Bounds(13, 13, 27, 37));
        assertThat(ExactOutline.of(block, EVERY_PIXEL.withGrow(-10)).polygons()).isEmpty();
        double grownDisc = areas(ExactOutline.of(Masks.disc(20, 15), EVERY_PIXEL.withGrow(10)))
                .get(0);
        assertThat(Math.sqrt(grownDisc / Math.PI)).isBetween(29.5, 30.5);
    }

    @Test
    void aDeletedIslandLeavesTheIslandsInItsHoles() {
        ExactOutline outline = ExactOutline.of(NESTED, EVERY_PIXEL);
        assertThat(areas(outline.without(List.of(new Point(0.5, 3)), List.of())))
                .containsExactly(1.0, 8.0);
        assertThat(areas(outline.without(List.of(new Point(1.5, 3), new Point(50, 3)), List.of(new Point(0.5, 3)))))
                .containsExactly(24.0, 1.0, 8.0);
    }

    @Test
    void aDeletedHoleIsTheInnermostAtItsPoint() {
        ExactOutline outline = ExactOutline.of(NESTED, EVERY_PIXEL);
        assertThat(areas(outline.without(List.of(), List.of(new Point(3.5, 3.5)))))
                .containsExactly(24.0, 1.0, 9.0);
        assertThat(areas(outline.without(List.of(), List.of(new Point(1.5, 3.5)))))
                .containsExactly(49.0, 1.0);
    }

    private static Bounds bounds(Mask mask, double grow) {
        return ExactOutline.of(mask, EVERY_PIXEL.withGrow(grow))
                .polygons()
                .get(0)
                .outline()
                .bounds();
    }

    private static List<Double> areas(ExactOutline outline) {
        return outline.polygons().stream().map(Polygon::area).toList();
    }
}
