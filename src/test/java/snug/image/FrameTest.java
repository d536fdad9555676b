package snug.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.SnugException;

class FrameTest {
    private static final Pixels PAGE =
            Pixels.of(8, 8, IntStream.range(0, 64).map(i -> 0xFF000000 | i).toArray());

    @Test
    void everyQuarterTurnComesOutUpright() {
        Frame frame = Frame.of(1, 1, 3, 2);
        assertThat(numbers(frame)).containsExactly(9, 10, 11, 17, 18, 19);
        assertThat(numbers(frame.withQuarterTurns(1))).containsExactly(10, 18, 26, 9, 17, 25);
        assertThat(numbers(frame.withQuarterTurns(2))).containsExactly(19, 18, 17, 11, 10, 9);
        assertThat(numbers(frame.withQuarterTurns(3))).containsExactly(25, 17, 9, 26, 18, 10);
    }

    @Test
    void trimIsPutBackAndWhatOverhangsIsCutOff() {
        assertThat(numbers(Frame.of(1, 1, 2, 1).trimmedFrom(1, 1, 3, 2))).containsExactly(0, 0, 0, 0, 9, 10);
        assertThat(numbers(Frame.of(1, 1, 3, 2).trimmedFrom(-1, -1, 3, 1))).containsExactly(18, 19, 0);
    }

    @Test
    void trianglesLeaveOutTheNeighboursPixelsAndNoSeam() {
        Frame frame = Frame.of(1, 1, 3, 3);
        Ring upper = Ring.of(0, 0, 3, 0, 0, 3);
        assertThat(numbers(frame.withTriangles(List.of(upper)))).containsExactly(9, 10, 11, 17, 18, 0, 25, 0, 0);
        assertThat(numbers(frame.withTriangles(List.of(upper, Ring.of(3, 0, 3, 3, 0, 3)))))
                .isEqualTo(numbers(frame));
    }

    @Test
    void cornersOfTheSpriteLieOnCornersOfThePageArea() {
        Frame frame = Frame.of(1, 2, 3, 2).trimmedFrom(4, 5, 9, 9).withQuarterTurns(1);
        assertThat(frame.pageArea()).isEqualTo(new Bounds(1, 2, 3, 5));
        assertThat(frame.onPage(new Point(4, 5))).isEqualTo(new Point(3, 2));
        assertThat(frame.onPage(new Point(7, 7))).isEqualTo(new Point(1, 5));
    }

    @Test
    void aFrameOutsideItsPageIsAnError() {
        assertThatThrownBy(() -> numbers(Frame.of(6, 0, 1, 3).withQuarterTurns(1)))
                .isInstanceOf(SnugException.class)
                .hasMessageContaining("page.png: is 8 x 8 px");
    }

    private static int[] numbers(Frame frame) {
        Pixels sprite = ArtSource.of(Path.of("page.png"))
                .withPlace(new Place.Cut(frame))
                .cutFrom(PAGE);
        return Arrays.stream(sprite.argb(0, 0, sprite.width(), sprite.height()))
                .map(argb -> argb & 0xFF)
                .toArray();
    }
}
