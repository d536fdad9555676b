package snug.bench;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import snug.image.AlphaMap;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.fit.Fitted;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Each stage of a trace, on ever longer outlines. Add {@code -prof gc} for the memory. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class TraceBenchmark {
    private static final TraceSettings SETTINGS =
            TraceSettings.DEFAULT.withThreshold(2.0).withMinArea(16.0);

    @Param({"spiral", "noise"})
    public String art;

    @Param({"512", "2048"})
    public int side;

    private AlphaMap alpha;
    private Mask mask;
    private ExactOutline outline;

    @Setup
    public void draw() {
        mask = art.equals("noise") ? Masks.noise(side, 1) : Masks.spiral(side, 12);
        alpha = Masks.alpha(side, side, mask::solid);
        outline = outline();
    }

    @Benchmark
    public Mask mask() {
        return Mask.of(alpha, 127, List.of());
    }

    @Benchmark
    public ExactOutline outline() {
        return ExactOutline.of(mask, SETTINGS);
    }

    @Benchmark
    public Fitted fit() {
        return Fitter.fit(outline, SETTINGS);
    }
}
