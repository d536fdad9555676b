package snug.trace;

import snug.image.AlphaMap;
import snug.trace.TraceSettings.Snap;

/** What each null in {@link TraceSettings} stands for. */
public record Defaults(double threshold, Snap snap) {
    private static final int PIXEL_ART_SPAN = 64;

    /**
     * For art whose largest island spans this many pixels. The smallest threshold is just enough to turn the stairs of a
     * 1:1 or 2:1 slope into one edge.
     */
    public static Defaults forSpan(int span) {
        if (span <= PIXEL_ART_SPAN) {
            return new Defaults(span <= 32 ? 0.9 : 1, Snap.PIXEL);
        }
        return new Defaults(span <= 128 ? 1.5 : span <= 512 ? 2 : span <= 1024 ? 3 : 4, Snap.FREE);
    }

    /** A square twice the threshold wide: 3 square pixels for the smallest art, and 64 for the largest. */
    public double minArea() {
        return Math.rint(4 * threshold * threshold);
    }

    /** Half the sprite's own highest alpha, so that a faint sprite still traces. */
    public static int alpha(AlphaMap alpha) {
        return alpha.highest() / 2;
    }
}
