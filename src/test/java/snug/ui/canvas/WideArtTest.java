package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Pose;
import snug.ui.WindowTest;

/** Art wider than a tile is painted in several, and their joins must not show. */
class WideArtTest extends WindowTest {
    /** In levels of 255: what smoothing loses, and how the checkerboard shows through half-clear art. */
    private static final int ROUNDING = 1;

    private static final int CHECKS = 6;
    private static final Point JOIN = new Point(Tile.SIZE, Tile.SIZE);

    @ParameterizedTest
    @CsvSource({"0, 255", "0, 128", "30, 255"})
    void noSeamShowsAtAnyZoom(double degrees, int alpha) throws IOException {
        BufferedImage art = new BufferedImage(1100, 700, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 1100 * 700).forEach(i -> art.setRGB(i % 1100, i / 1100, alpha << 24 | 0xFFFFFF));
        ImageIO.write(art, "png", folder.resolve("wall.png").toFile());
        open(folder.resolve("wall.png"));
        interact(() -> editor().editChosenSprites(
                        Message.of("rotate"),
                        sprite -> sprite.withPivot(Point.ORIGIN).withPose(new Pose(1, 1, degrees))));
        interact(() -> canvas().reveal(JOIN));

        for (int round = 0; round < 6; round++) {
            shortcut(KeyCode.EQUALS);
            // Until the sharp tiles are there, one coarse tile stands in, and has no joins.
            sleep(600);
            settle();
            assertThat(contrastRound(JOIN))
                    .as("at a zoom of %s", canvas().zoom().get())
                    .isLessThanOrEqualTo(ROUNDING + (alpha == 255 ? 0 : CHECKS));
        }
    }

    private int contrastRound(Point inSprite) {
        SpriteCanvas canvas = canvas();
        return onUi(() -> {
            Point middle = canvas.spriteToScreen().apply(inSprite);
            WritableImage shot = canvas.snapshot(null, null);
            IntSummaryStatistics reds = IntStream.range(0, 40 * 40)
                    .map(i -> 0xFF
                            & shot.getPixelReader()
                                            .getArgb((int) middle.x() - 20 + i % 40, (int) middle.y() - 20 + i / 40)
                                    >> 16)
                    .summaryStatistics();
            return reds.getMax() - reds.getMin();
        });
    }
}
