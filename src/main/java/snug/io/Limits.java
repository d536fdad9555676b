package snug.io;

import java.nio.file.Path;

/** The largest inputs that Snug takes. Each is checked before the work that it bounds. */
public final class Limits {
    public static final int IMAGE_SIDE = 16_384;
    public static final int FRAMES = 100_000;
    public static final int VERTICES = 1_000_000;
    public static final int NESTING = 100;
    public static final int TEXT_MEGABYTES = 256;
    public static final double COORDINATE = 1e7;
    public static final int GROW = 256;
    public static final int PIECES = 32;
    public static final int PIECE_VERTICES = 64;
    public static final int PRECISION = 9;
    public static final double PIXELS_PER_UNIT = 10_000;

    private Limits() {}

    public static void requireImageSize(Path file, long width, long height) {
        if (width > IMAGE_SIDE || height > IMAGE_SIDE) {
            throw SnugException.in(file, "is %d x %d px, and the limit is %d px a side", width, height, IMAGE_SIDE);
        }
    }

    public static void requireFrameCount(Path file, long count) {
        if (count > FRAMES) {
            throw SnugException.in(file, "holds %d sprites, and the limit is %d", count, FRAMES);
        }
    }

    public static void requireVertexCount(Path file, long count) {
        if (count > VERTICES) {
            throw SnugException.in(file, "holds a shape of %d vertices, and the limit is %d", count, VERTICES);
        }
    }
}
