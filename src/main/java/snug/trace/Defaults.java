package snug.trace;

import snug.image.AlphaMap;
import snug.trace.TraceSettings.Snap;

/** What each null in {@link TraceSettings} stands for. */
public final class Defaults {
    private static final int PIXEL_ART_SIDE = 64;

    private Defaults() {}

    /** Half the sprite's own highest alpha, so that a faint sprite still traces. */
    public static int alpha(AlphaMap alpha) {
        return alpha.highest() / 2;
    }

    /** The smallest is just enough to turn the stairs of a 1:1 or 2:1 slope into one edge. */
    public static double threshold(int width, int height) {
        int side = Math.max(width, height);
        if (side <= PIXEL_ART_SIDE) {
            return side <= 32 ? 0.9 : 1;
        }
        return side <= 128 ? 1.5 : side <= 512 ? 2 : side <= 1024 ? 3 : 4;
    }

    public static Snap snap(int width, int height) {
        return Math.max(width, height) <= PIXEL_ART_SIDE ? Snap.PIXEL : Snap.FREE;
    }

    /** A square twice the default threshold wide: 3 square pixels for the smallest art, and 64 for the largest. */
    public static double minArea(int width, int height) {
        double side = 2 * threshold(width, height);
        return Math.rint(side * side);
    }
}
