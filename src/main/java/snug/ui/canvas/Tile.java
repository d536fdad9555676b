package snug.ui.canvas;

import java.util.Arrays;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import snug.geometry.Bounds;
import snug.image.ArtSource;
import snug.image.Pixels;
import snug.io.FileStamp;

/** A square of a sprite's art, in which one pixel stands for {@code step} by {@code step} of the art's. */
record Tile(Tile.Picture picture, int step, int column, int row) {
    static final int SIZE = 512;

    /** A reduced pixel is the mean of at most this many by this many, which keeps a huge image quick. */
    private static final int SAMPLES = 4;

    /** A sprite's art, as its file was at one time. */
    record Picture(ArtSource source, FileStamp stamp, int width, int height) {
        /** The sharpest tile that holds all of it. */
        Tile whole() {
            int step = 1;
            while (SIZE * step < Math.max(width, height)) {
                step *= 2;
            }
            return new Tile(this, step, 0, 0);
        }
    }

    boolean isWhole() {
        return SIZE * step >= Math.max(picture.width(), picture.height());
    }

    /** In sprite pixels. */
    Bounds area() {
        int span = SIZE * step;
        return new Bounds(
                column * span,
                row * span,
                Math.min(picture.width(), (column + 1) * span),
                Math.min(picture.height(), (row + 1) * span));
    }

    Image render(Pixels pixels) {
        Bounds area = area();
        int width = (int) Math.ceil(area.width() / step);
        int height = (int) Math.ceil(area.height() / step);
        WritableImage image = new WritableImage(width, height);
        for (int y = 0; y < height; y++) {
            int[] line = step == 1
                    ? pixels.argb((int) area.minX(), (int) area.minY() + y, width, 1)
                    : reducedLine(pixels, (int) area.minY() + y * step, width);
            image.getPixelWriter().setPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), line, 0, width);
        }
        return image;
    }

    /** Colours are weighed by alpha, so that the colour of clear pixels leaves no fringe. */
    private int[] reducedLine(Pixels pixels, int top, int width) {
        Bounds area = area();
        int stride = Math.max(1, step / SAMPLES);
        int[][] sums = new int[5][width];
        for (int y = top; y < Math.min(top + step, area.maxY()); y += stride) {
            int[] line = pixels.argb((int) area.minX(), y, (int) area.width(), 1);
            for (int x = 0; x < line.length; x += stride) {
                int alpha = line[x] >>> 24;
                int at = x / step;
                sums[0][at] += alpha * (line[x] & 0xFF);
                sums[1][at] += alpha * (line[x] >> 8 & 0xFF);
                sums[2][at] += alpha * (line[x] >> 16 & 0xFF);
                sums[3][at] += alpha;
                sums[4][at]++;
            }
        }
        int[] reduced = new int[width];
        Arrays.setAll(reduced, x -> {
            int alpha = Math.max(1, sums[3][x]);
            return (sums[3][x] / sums[4][x]) << 24
                    | (sums[2][x] / alpha) << 16
                    | (sums[1][x] / alpha) << 8
                    | (sums[0][x] / alpha);
        });
        return reduced;
    }
}
