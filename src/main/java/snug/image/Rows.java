package snug.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * Reads rows of pixels in whatever layout they were decoded. {@link BufferedImage#getRGB} is the last resort: it is many
 * times slower, and brightens grey images.
 */
interface Rows {
    /** Puts {@code count} colours, from {@code (x, y)} rightwards, into the array. */
    void colours(int x, int y, int count, int[] into, int at);

    /** Puts the alphas of a whole row into the array. */
    default void alphas(int y, int width, byte[] into, int at) {
        int[] row = new int[width];
        colours(0, y, width, row, 0);
        for (int x = 0; x < width; x++) {
            into[at + x] = (byte) (row[x] >>> 24);
        }
    }

    static Rows of(int width, int[] argb) {
        return (x, y, count, into, at) -> System.arraycopy(argb, y * width + x, into, at, count);
    }

    /** From a plane each of red, green, blue and alpha. */
    static Rows planar(int width, byte[][] planes) {
        return new Rows() {
            @Override
            public void colours(int x, int y, int count, int[] into, int at) {
                for (int i = 0, from = y * width + x; i < count; i++, from++) {
                    into[at + i] = planes[3][from] << 24
                            | (planes[0][from] & 0xFF) << 16
                            | (planes[1][from] & 0xFF) << 8
                            | (planes[2][from] & 0xFF);
                }
            }

            @Override
            public void alphas(int y, int count, byte[] into, int at) {
                System.arraycopy(planes[3], y * width, into, at, count);
            }
        };
    }

    static Rows of(BufferedImage image) {
        ColorModel model = image.getColorModel();
        Raster raster = image.getRaster();
        if (model instanceof IndexColorModel palette) {
            return indexed(raster, palette);
        }
        int space = model.getColorSpace().getType();
        if (!(model instanceof ComponentColorModel)
                || model.isAlphaPremultiplied()
                || (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY)) {
            return (x, y, count, into, at) -> image.getRGB(x, y, count, 1, into, at, count);
        }
        if (raster.getDataBuffer() instanceof DataBufferByte buffer
                && raster.getSampleModel() instanceof PixelInterleavedSampleModel layout) {
            return new Interleaved(buffer.getData(), layout);
        }
        return deep(raster);
    }

    private static Rows indexed(Raster raster, IndexColorModel palette) {
        int[] colours = new int[Math.max(palette.getMapSize(), 1 << palette.getPixelSize())];
        palette.getRGBs(colours);
        return (x, y, count, into, at) -> {
            int[] indices = raster.getPixels(x, y, count, 1, (int[]) null);
            for (int i = 0; i < count; i++) {
                into[at + i] = colours[indices[i]];
            }
        };
    }

    /** Grey or RGB, with or without alpha, at any depth. */
    private static Rows deep(Raster raster) {
        int bands = raster.getNumBands();
        int step = bands < 3 ? 0 : 1;
        int highest = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        return (x, y, count, into, at) -> {
            int[] samples = raster.getPixels(x, y, count, 1, (int[]) null);
            Arrays.setAll(samples, i -> (samples[i] * 255 + highest / 2) / highest);
            for (int i = 0, first = 0; i < count; i++, first += bands) {
                int alpha = bands % 2 == 0 ? samples[first + bands - 1] : 255;
                into[at + i] =
                        alpha << 24 | samples[first] << 16 | samples[first + step] << 8 | samples[first + 2 * step];
            }
        };
    }

    /** Grey or RGB, with or without alpha, at a byte a channel: nearly all art. */
    final class Interleaved implements Rows {
        private final byte[] data;
        private final int rowStride;
        private final int stride;
        private final int red;
        private final int green;
        private final int blue;
        private final int alpha;
        private final int opaque;

        private Interleaved(byte[] data, PixelInterleavedSampleModel layout) {
            int[] offsets = layout.getBandOffsets();
            int step = offsets.length < 3 ? 0 : 1;
            this.data = data;
            rowStride = layout.getScanlineStride();
            stride = layout.getPixelStride();
            red = offsets[0];
            green = offsets[step];
            blue = offsets[2 * step];
            alpha = offsets[offsets.length - 1];
            opaque = offsets.length % 2 == 0 ? 0 : 0xFF;
        }

        @Override
        public void colours(int x, int y, int count, int[] into, int at) {
            for (int i = 0, first = y * rowStride + x * stride; i < count; i++, first += stride) {
                into[at + i] = (data[first + alpha] | opaque) << 24
                        | (data[first + red] & 0xFF) << 16
                        | (data[first + green] & 0xFF) << 8
                        | (data[first + blue] & 0xFF);
            }
        }

        @Override
        public void alphas(int y, int width, byte[] into, int at) {
            for (int x = 0, from = y * rowStride + alpha; x < width; x++, from += stride) {
                into[at + x] = (byte) (data[from] | opaque);
            }
        }
    }
}
