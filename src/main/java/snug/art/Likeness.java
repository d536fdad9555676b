package snug.art;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.image.Pixels;
import snug.project.Sprite;

/** Tells the frames of one moving thing from pictures that are merely numbered. When in doubt, it says no. */
public final class Likeness {
    private static final int SAMPLES = 64;
    private static final int SAME_COLOUR = 24;

    /** The least that two neighbours must share of the area that they cover. */
    private static final double OVERLAP = 0.6;
    /** Of their colours, wherever those lie. */
    private static final double PALETTE = 0.9;
    /** Of their common area, with the same colour in both. */
    private static final double STILL = 0.4;
    /** The least that each frame must cover of the area of all. */
    private static final double FILL = 0.5;

    private Likeness() {}

    public static boolean isOneThing(List<Sprite> frames, ArtLibrary library) {
        if (frames.size() < 3
                || frames.stream().map(frame -> frame.art().bounds()).distinct().count() > 1) {
            return false;
        }

        BitSet union = new BitSet();
        long smallest = Long.MAX_VALUE;
        int[] before = {};
        for (Sprite frame : frames) {
            Pixels pixels = library.pixels(frame.art().source());
            int[] now = samples(pixels);
            if (isTile(pixels) || (before.length > 0 && !follows(before, now))) {
                return false;
            }
            int solid = 0;
            for (int i = 0; i < now.length; i++) {
                if (now[i] != 0) {
                    union.set(i);
                    solid++;
                }
            }
            smallest = Math.min(smallest, solid);
            before = now;
        }
        return smallest > 0 && smallest >= FILL * union.cardinality();
    }

    /** Colours on a grid over the picture, with zero where it is not solid. */
    private static int[] samples(Pixels pixels) {
        int[] samples = new int[SAMPLES * SAMPLES];
        for (int y = 0; y < SAMPLES; y++) {
            int[] row = pixels.argb(0, (2 * y + 1) * pixels.height() / (2 * SAMPLES), pixels.width(), 1);
            for (int x = 0; x < SAMPLES; x++) {
                int argb = row[(2 * x + 1) * row.length / (2 * SAMPLES)];
                samples[y * SAMPLES + x] = isSolid(argb) ? argb : 0;
            }
        }
        return samples;
    }

    /** A tile lies along a whole side of its image. */
    private static boolean isTile(Pixels pixels) {
        int width = pixels.width();
        int height = pixels.height();
        return Stream.of(
                        pixels.argb(0, 0, width, 1),
                        pixels.argb(0, height - 1, width, 1),
                        pixels.argb(0, 0, 1, height),
                        pixels.argb(width - 1, 0, 1, height))
                .anyMatch(side -> Arrays.stream(side).allMatch(Likeness::isSolid));
    }

    private static boolean follows(int[] before, int[] now) {
        int either = 0;
        int both = 0;
        int still = 0;
        for (int i = 0; i < now.length; i++) {
            boolean shared = before[i] != 0 && now[i] != 0;
            either += before[i] != 0 || now[i] != 0 ? 1 : 0;
            both += shared ? 1 : 0;
            still += shared && Pixels.difference(before[i], now[i]) <= SAME_COLOUR ? 1 : 0;
        }
        return both >= OVERLAP * either && still >= STILL * both && shared(palette(before), palette(now)) >= PALETTE;
    }

    private static double shared(double[] some, double[] others) {
        return IntStream.range(0, some.length)
                .mapToDouble(i -> Math.min(some[i], others[i]))
                .sum();
    }

    /** The share of each of 64 coarse colours. */
    private static double[] palette(int[] samples) {
        double[] shares = new double[64];
        int solid = 0;
        for (int argb : samples) {
            if (argb != 0) {
                shares[(argb >> 18 & 0x30) | (argb >> 12 & 0xC) | (argb >> 6 & 3)]++;
                solid++;
            }
        }
        for (int i = 0; i < shares.length; i++) {
            shares[i] /= solid;
        }
        return shares;
    }

    private static boolean isSolid(int argb) {
        return argb >>> 24 > 127;
    }
}
