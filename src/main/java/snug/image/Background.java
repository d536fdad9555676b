package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A colour that counts as clear.
 *
 * @param tolerance how far red, green or blue may be from it; null for what the image's compression needs
 * @param everywhere whether it is clear inside the art too, and not only where it reaches the picture's edges
 */
@RecordBuilder
public record Background(int rgb, @Nullable Integer tolerance, boolean everywhere) implements BackgroundBuilder.With {
    /** How far lossy compression may move a channel of a flat background beside the art. */
    private static final int LOSSY_TOLERANCE = 48;

    /** As a game's colour key works. */
    public static Background key(int rgb) {
        return new Background(rgb, null, true);
    }

    /** In a lossless image the colour must match exactly at first: an outline may be only a shade darker. */
    void clear(int[] argb, int width, boolean lossy) {
        int most = tolerance != null ? tolerance : lossy ? LOSSY_TOLERANCE : 0;
        BitSet matching = new BitSet(argb.length);
        IntStream.range(0, argb.length)
                .filter(i -> argb[i] >>> 24 == 0 || Pixels.difference(argb[i], rgb) <= most)
                .forEach(matching::set);
        if (everywhere) {
            matching.stream().forEach(i -> argb[i] = 0);
            return;
        }
        Deque<Integer> seeds = new ArrayDeque<>();
        IntStream.range(0, argb.length)
                .filter(i -> i < width || i >= argb.length - width || i % width == 0 || i % width == width - 1)
                .forEach(seeds::add);
        while (!seeds.isEmpty()) {
            int seed = seeds.pop();
            if (matching.get(seed)) {
                int row = seed - seed % width;
                int from = Math.max(row, matching.previousClearBit(seed) + 1);
                int to = Math.min(row + width, matching.nextClearBit(seed));
                matching.clear(from, to);
                Arrays.fill(argb, from, to, 0);
                for (int step : new int[] {-width, width}) {
                    IntStream.range(Math.max(0, from + step), to + step)
                            .filter(i -> matching.get(i) && (i == from + step || !matching.get(i - 1)))
                            .forEach(seeds::push);
                }
            }
        }
    }
}
