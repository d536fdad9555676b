package snug.ui.kit;

import java.util.BitSet;
import java.util.stream.DoubleStream;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.paint.Color;
import snug.geometry.Bounds;
import snug.geometry.Transform;

/** Turns sets of pixels into pictures. It may be used off the UI thread. */
public final class BitImages {
    /** Larger sets are shrunk, as a canvas cannot draw a picture beyond the largest texture. */
    private static final int LONGEST_SIDE = 2048;

    private BitImages() {}

    /** Pixel x, y is bit {@code y * width + x}. The rest of the picture is clear. */
    public static Image of(BitSet pixels, int width, int height, Color colour) {
        double shrink = Math.max(1, (double) Math.max(width, height) / LONGEST_SIDE);
        int columns = Math.max(1, (int) Math.ceil(width / shrink));
        int rows = Math.max(1, (int) Math.ceil(height / shrink));
        int argb = argb(colour);
        int[] picture = new int[columns * rows];
        pixels.stream().forEach(bit -> {
            int row = (int) (Math.floorDiv(bit, width) / shrink);
            int column = (int) (bit % width / shrink);
            picture[row * columns + column] = argb;
        });
        WritableImage image = new WritableImage(columns, rows);
        image.getPixelWriter().setPixels(0, 0, columns, rows, PixelFormat.getIntArgbInstance(), picture, 0, columns);
        return image;
    }

    /** Stretches the picture over an area, with square pixels. */
    public static void paint(GraphicsContext g, Image image, Bounds area, Transform toScreen) {
        g.save();
        g.setTransform(toScreen.xx(), toScreen.yx(), toScreen.xy(), toScreen.yy(), toScreen.dx(), toScreen.dy());
        g.setImageSmoothing(false);
        g.drawImage(image, area.minX(), area.minY(), area.width(), area.height());
        g.restore();
    }

    private static int argb(Color colour) {
        return DoubleStream.of(colour.getOpacity(), colour.getRed(), colour.getGreen(), colour.getBlue())
                .mapToInt(channel -> (int) Math.round(255 * channel))
                .reduce(0, (higher, channel) -> higher << 8 | channel);
    }
}
