package snug.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.util.Arrays;
import java.util.Objects;

/** A decoded picture: a whole image, or a sprite cut from one. It never changes. */
public final class Pixels {

    private final int width;
    private final int height;
    private final Rows rows;
    private final long byteSize;
    private final boolean hasAlpha;
    private final boolean lossy;

    Pixels(int width, int height, Rows rows, long byteSize, boolean hasAlpha, boolean lossy) {
        this.width = width;
        this.height = height;
        this.rows = rows;
        this.byteSize = byteSize;
        this.hasAlpha = hasAlpha;
        this.lossy = lossy;
    }

    /** From colours as {@link #argb} gives them, row by row. Takes the array over: it must not change afterwards. */
    public static Pixels of(int width, int height, int[] argb) {
        return new Pixels(width, height, Rows.of(width, argb), 4L * argb.length, true, false);
    }

    static Pixels of(BufferedImage image, boolean lossy) {
        ColorModel colours = image.getColorModel();
        long bytes = (long) image.getWidth() * image.getHeight() * Math.max(1, colours.getPixelSize() / 8);
        return new Pixels(image.getWidth(), image.getHeight(), Rows.of(image), bytes, colours.hasAlpha(), lossy);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Whether the image can hold transparency at all. */
    public boolean hasAlpha() {
        return hasAlpha;
    }

    /** Alpha, red, green and blue, from the high byte down, not premultiplied. */
    public int argb(int x, int y) {
        return argb(x, y, 1, 1)[0];
    }

    /** The colours of a rectangle, row by row. */
    public int[] argb(int x, int y, int width, int height) {
        Objects.checkFromIndexSize(x, width, this.width);
        Objects.checkFromIndexSize(y, height, this.height);
        int[] argb = new int[width * height];
        for (int row = 0; row < height; row++) {
            rows.colours(x, y + row, width, argb, row * width);
        }
        return argb;
    }

    public AlphaMap alpha() {
        byte[] alpha = new byte[width * height];
        if (hasAlpha) {
            for (int y = 0; y < height; y++) {
                rows.alphas(y, width, alpha, y * width);
            }
        } else {
            Arrays.fill(alpha, (byte) 255);
        }
        return new AlphaMap(width, height, alpha);
    }

    public long byteSize() {
        return byteSize;
    }

    /** The upright, untrimmed sprite, for a frame that lies on this page. */
    Pixels cut(Frame frame) {
        int[] argb = frame.cutFrom(this);
        return new Pixels(
                frame.sourceWidth(),
                frame.sourceHeight(),
                Rows.of(frame.sourceWidth(), argb),
                4L * argb.length,
                hasAlpha || !frame.fillsSprite(),
                lossy);
    }

    /** With left and right swapped. */
    Pixels mirrored() {
        Rows backwards = (x, y, count, into, at) -> {
            int[] row = argb(width - x - count, y, count, 1);
            for (int i = 0; i < count; i++) {
                into[at + i] = row[count - 1 - i];
            }
        };
        return new Pixels(width, height, backwards, byteSize, hasAlpha, lossy);
    }

    /** With one colour made clear. */
    Pixels withClear(Background background) {
        int[] argb = argb(0, 0, width, height);
        background.clear(argb, width, lossy);
        return new Pixels(width, height, Rows.of(width, argb), 4L * argb.length, true, lossy);
    }

    /** The largest difference in red, green or blue. */
    public static int difference(int a, int b) {
        int most = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            most = Math.max(most, Math.abs((a >> shift & 0xFF) - (b >> shift & 0xFF)));
        }
        return most;
    }
}
