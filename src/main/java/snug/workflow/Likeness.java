package snug.workflow;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.image.Pixels;
import snug.project.Sprite;
import snug.project.SteadyColliders;

/** Tells the frames of one moving thing from pictures that are merely numbered. When in doubt, it says no. */
final class Likeness {
    private static final int SAMPLES = 64;
    private static final int SAME_COLOUR = 24;

    /**
     * The least that frames must share.
     *
     * @param overlap of the area that two neighbours cover
     * @param palette of their colours, wherever those lie
     * @param still of their common area, with the same colour in both
     * @param fill of the area of all frames, which each must cover
     */
    private record Bar(double overlap, double palette, double still, double fill) {}

    private static final Bar NAMED_MOTION = new Bar(0.4, 0.6, 0, 0.35);
    /** Three rocks of one kind differ no more than the frames of a walk, so without a telling name little may move. */
    private static final Bar UNNAMED = new Bar(0.85, 0.85, 0.75, 0.8);

    private Likeness() {}

    static boolean isOneThing(List<Sprite> frames, boolean namedMotion, ArtLibrary library) {
        if (!namedMotion && frames.size() < 3) {
            return false;
        }
        Bar bar = namedMotion ? NAMED_MOTION : UNNAMED;
        Sprite first = frames.get(0);
        Bounds span = Bounds.around(frames.stream()
                .flatMap(frame ->
                        frame.art().bounds().ring().map(SteadyColliders.offset(frame, first)::plus).points().stream())
                .toList());
        BitSet union = new BitSet();
        long smallest = Long.MAX_VALUE;
        int[] before = {};
        for (Sprite frame : frames) {
            Pixels pixels = library.pixels(frame.art().source());
            int[] now = samples(pixels, span, SteadyColliders.offset(first, frame));
            if ((!namedMotion && isTile(pixels)) || (before.length > 0 && !follows(before, now, bar))) {
                return false;
            }
            IntStream.range(0, now.length).filter(i -> now[i] != 0).forEach(union::set);
            smallest = Math.min(
                    smallest, Arrays.stream(now).filter(argb -> argb != 0).count());
            before = now;
        }
        return smallest > 0 && smallest >= bar.fill() * union.cardinality();
    }

    /** Colours on a grid over the span, with zero where the picture is not solid. */
    private static int[] samples(Pixels pixels, Bounds span, Point offset) {
        int[] samples = new int[SAMPLES * SAMPLES];
        for (int row = 0; row < SAMPLES; row++) {
            double y = span.minY() + offset.y() + (row + 0.5) * span.height() / SAMPLES;
            int[] line = y >= 0 && y < pixels.height() ? pixels.argb(0, (int) y, pixels.width(), 1) : new int[0];
            for (int column = 0; column < SAMPLES; column++) {
                double x = span.minX() + offset.x() + (column + 0.5) * span.width() / SAMPLES;
                samples[row * SAMPLES + column] =
                        x >= 0 && x < line.length && isSolid(line[(int) x]) ? line[(int) x] : 0;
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

    private static boolean follows(int[] before, int[] now, Bar bar) {
        int either = 0;
        int both = 0;
        int still = 0;
        for (int i = 0; i < now.length; i++) {
            boolean shared = before[i] != 0 && now[i] != 0;
            either += before[i] != 0 || now[i] != 0 ? 1 : 0;
            both += shared ? 1 : 0;
            still += shared && Pixels.difference(before[i], now[i]) <= SAME_COLOUR ? 1 : 0;
        }
        double[] paletteBefore = palette(before);
        double[] paletteNow = palette(now);
        double palette = IntStream.range(0, paletteNow.length)
                .mapToDouble(i -> Math.min(paletteBefore[i], paletteNow[i]))
                .sum();
        return both >= bar.overlap() * either && still >= bar.still() * both && palette >= bar.palette();
    }

    /** The share of each of 64 coarse colours. */
    private static double[] palette(int[] samples) {
        int[] solid = Arrays.stream(samples).filter(argb -> argb != 0).toArray();
        double[] shares = new double[64];
        for (int argb : solid) {
            shares[(argb >> 18 & 0x30) | (argb >> 12 & 0xC) | (argb >> 6 & 3)] += 1.0 / solid.length;
        }
        return shares;
    }

    private static boolean isSolid(int argb) {
        return argb >>> 24 > 127;
    }
}
