package snug.trace.outline;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.image.AlphaMap;
import snug.trace.Masks;
import snug.trace.Stroke;

class MaskTest {
    @Test
    void aPixelIsSolidAboveTheCutoff() {
        Mask mask = Mask.of(new AlphaMap(3, 2, new byte[] {0, 100, 101, -1, -1, 100}), 100, List.of());
        assertThat(Masks.picture(mask)).isEqualTo("..#/##.");
        assertThat(mask.solidCount()).isEqualTo(3);
        assertThat(List.of(mask.solid(-1, 1), mask.solid(4, 0), mask.solid(0, 2)))
                .containsOnly(false);
    }

    @Test
    void rowsArePackedHighBitFirstAndPadded() {
        assertThat(Masks.of("#......#.#/.#......##").packedRows()).containsExactly(0x81, 0x40, 0x40, 0xC0);
    }

    @Test
    void strokesPaintThePixelsNearTheirPathsInOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 100; round++) {
            List<Stroke> brush = new ArrayList<>();
            for (int i = 0; i < 3; i++) {
                List<Point> path = Stream.generate(
                                () -> new Point(random.nextDouble(-10, 40), random.nextDouble(-10, 40)))
                        .limit(1 + random.nextInt(3))
                        .toList();
                brush.add(new Stroke(path, random.nextDouble(8), random.nextBoolean()));
            }
            Mask expected = Masks.of(
                    30,
                    30,
                    (x, y) -> brush.stream()
                            .filter(stroke -> reaches(stroke, new Point(x + 0.5, y + 0.5)))
                            .map(Stroke::solid)
                            .reduce(x < 15, (earlier, later) -> later));
            assertThat(Masks.picture(Mask.of(Masks.alpha(30, 30, (x, y) -> x < 15), 127, brush)))
                    .isEqualTo(Masks.picture(expected));
        }
    }

    private static boolean reaches(Stroke stroke, Point point) {
        List<Point> path = stroke.path();
        return IntStream.range(0, path.size())
                .anyMatch(i ->
                        new Segment(path.get(Math.max(0, i - 1)), path.get(i)).distanceTo(point) <= stroke.radius());
    }
}
