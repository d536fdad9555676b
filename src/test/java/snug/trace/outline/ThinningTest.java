package snug.trace.outline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.geometry.Box;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.trace.Masks;
import snug.trace.TraceSettings;

class ThinningTest {
    private static final TraceSettings EVERY_PIXEL = TraceSettings.DEFAULT.withMinArea(0.0);

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 12})
    void grassGoesAndTheGroundKeepsItsCorners(int size) {
        BiPredicate<Integer, Integer> ground = (x, y) -> y >= 10;
        Mask grassy = Masks.of(60, 40, ground.or((x, y) -> x % 7 < 2 && y >= 9 - x % 9));
        ExactOutline outline = thinned(grassy, size);
        assertThat(Masks.picture(outline.mask())).isEqualTo(Masks.picture(Masks.of(60, 40, ground)));
        assertThat(outline.thinParts()).hasSize(9);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 5, 8, 16})
    void thickFiguresStayWhole(int size) {
        for (Mask figure : List.of(
                Masks.disc(30, 2),
                Masks.of(64, 64, (x, y) -> y >= x),
                Masks.of(96, 48, (x, y) -> y >= x / 2),
                drawn(new Box(new Point(50, 50), 70, 40, 30)),
                drawn(new Box(new Point(50, 50), 50, 50, 45)))) {
            assertThat(thinned(figure, size).thinParts())
                    .as(Masks.picture(figure))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 90})
    void aLimbGoesOnlyWhenItIsThinnerAtAnyAngle(double degrees) {
        Mask art = drawn(new Box(new Point(50, 50), 30, 30, 0), new Box(new Point(50, 50), 96, 8, degrees));
        assertThat(thinned(art, 7).mask().solidCount()).isGreaterThan(art.solidCount() - 12);
        assertThat(thinned(art, 10).mask().solidCount()).isBetween(900L, 940L);
    }

    @Test
    void artThatIsThinAllOverStaysAndAFilledHoopIsNotThin() {
        Mask hoop = Masks.of("#####.../#...#.../#...####/#...#.../#####...");
        assertThat(Masks.picture(thinned(hoop, 3).mask())).isEqualTo(Masks.picture(hoop));
        assertThat(ExactOutline.of(hoop, EVERY_PIXEL.withIgnoreThinner(3).withFillHoles(true))
                        .mask()
                        .solidCount())
                .isEqualTo(25);
    }

    @Test
    void pinholesDoNotMakeABodyThin() {
        Mask sieve = Masks.of(40, 30, (x, y) -> x >= 30 ? y == 9 : x < 10 || x % 4 != 2 || y % 4 != 2);
        assertThat(ExactOutline.of(sieve, TraceSettings.DEFAULT.withIgnoreThinner(5))
                        .mask()
                        .solidCount())
                .isEqualTo(900);
    }

    @Test
    void whatStaysAndWhatGoesMakeUpTheArtAndSomethingStays() {
        Masks.forRandom((mask, random) -> {
            ExactOutline outline = thinned(mask, 12 * random.nextDouble());
            Mask kept = outline.mask();
            Mask gone = Mask.filling(mask.width(), mask.height(), Polygon.ringsOf(outline.thinParts()));
            assertThat(kept.solidCount() > 0).isEqualTo(mask.solidCount() > 0);
            assertThat(Masks.picture(mask.minus(gone))).isEqualTo(Masks.picture(kept));
            assertThat(kept.solidCount() + gone.solidCount()).isEqualTo(mask.solidCount());
        });
    }

    private static ExactOutline thinned(Mask mask, double thickness) {
        return ExactOutline.of(mask, EVERY_PIXEL.withIgnoreThinner(thickness));
    }

    private static Mask drawn(Box... boxes) {
        return Masks.of(
                100, 100, (x, y) -> Stream.of(boxes).anyMatch(box -> box.contains(new Point(x + 0.5, y + 0.5))));
    }
}
