package snug.image;

import java.awt.image.BufferedImage;

/** A decoded picture: a whole image, or a sprite cut from one. It never changes. */
public final class Pixels {
    private final BufferedImage image;

    Pixels(BufferedImage image) {
        this.image = image;
    }

    /** From colours as {@link #argb} gives them, row by row. */
    public static Pixels of(int width, int height, int[] argb) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, width, height, argb);
        return new Pixels(image);
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    /** Whether the image can hold transparency at all. */
    public boolean hasAlpha() {
        return image.getColorModel().hasAlpha();
    }

    /** Alpha, red, green and blue, from the high byte down, not premultiplied. */
    public int argb(int x, int y) {
        return image.getRGB(x, y);
    }

    /** The colours of a rectangle, row by row. */
    public int[] argb(int x, int y, int width, int height) {
        return image.getRGB(x, y, width, height, null, 0, width);
    }

    public AlphaMap alpha() {
        byte[] alpha = new byte[width() * height()];
        for (int y = 0; y < height(); y++) {
            int[] row = argb(0, y, width(), 1);
            for (int x = 0; x < row.length; x++) {
                alpha[y * row.length + x] = (byte) (row[x] >>> 24);
            }
        }
        return new AlphaMap(width(), height(), alpha);
    }

    public long byteSize() {
        return (long) width() * height() * Math.max(1, image.getColorModel().getPixelSize() / 8);
    }
}
