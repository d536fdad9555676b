package snug.bench;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import snug.Corpus;
import snug.image.AlphaMap;
import snug.image.Images;
import snug.trace.Defaults;
import snug.trace.TraceSettings;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** One move of a slider on each corpus sprite in turn: read the percentiles. Needs {@code -Dsnug.corpus=FOLDER}. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class SliderBenchmark {
    private static final double[] THRESHOLDS = {0.5, 1, 2, 4, 8};
    private static final int[] CUTOFFS = {10, 127, 240};

    private List<AlphaMap> sprites;
    private List<ExactOutline> outlines;
    private int moves;

    @Setup
    public void load() throws IOException {
        sprites = Corpus.sprites().stream().map(Images::alpha).toList();
        outlines = sprites.stream()
                .map(alpha -> outline(alpha, Defaults.alpha(alpha)))
                .toList();
    }

    @Benchmark
    public double threshold() {
        return fit(
                outlines.get(++moves % sprites.size()),
                TraceSettings.DEFAULT.withThreshold(THRESHOLDS[moves % THRESHOLDS.length]));
    }

    @Benchmark
    public double alpha() {
        return fit(
                outline(sprites.get(++moves % sprites.size()), CUTOFFS[moves % CUTOFFS.length]), TraceSettings.DEFAULT);
    }

    @Benchmark
    public double budget() {
        return fit(outlines.get(++moves % sprites.size()), TraceSettings.DEFAULT.withMaxVertices(24));
    }

    /** The editor needs the error too, which is measured only when asked for. */
    private static double fit(ExactOutline outline, TraceSettings settings) {
        return Fitter.fit(outline, settings).error();
    }

    private static ExactOutline outline(AlphaMap alpha, int cutoff) {
        return ExactOutline.of(Mask.of(alpha, cutoff, List.of()), TraceSettings.DEFAULT);
    }
}
