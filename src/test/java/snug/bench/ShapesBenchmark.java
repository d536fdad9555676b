package snug.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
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
import snug.Corpus;
import snug.geometry.Convex;
import snug.image.Images;
import snug.io.Limits;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;
import snug.trace.shape.ShapeFitter;

/** Each recipe on one corpus sprite after another, from its exact outline. The 0.90 percentile is the one to read. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class ShapesBenchmark {
    /** A kind of shape, or a budget of pieces. */
    @Param({"SIMPLE", "CHARACTER", "FOOTPRINT", "TILE", "CIRCLE", "BOX", "CAPSULE", "HULL", "1", "2", "4", "8", "16"})
    public String recipe;

    private final List<ExactOutline> outlines = new ArrayList<>();
    private ShapeKind kind;
    private int budget;
    private int next;

    @Setup
    public void trace() throws IOException {
        boolean pieces = Character.isDigit(recipe.charAt(0));
        kind = pieces ? ShapeKind.PIECES : ShapeKind.valueOf(recipe);
        budget = pieces ? Integer.parseInt(recipe) : Limits.PIECES;
        for (Path sprite : Corpus.sprites()) {
            outlines.add(ExactOutline.of(Mask.of(Images.read(sprite).alpha(), 127, List.of()), TraceSettings.DEFAULT));
        }
    }

    @Benchmark
    public List<Convex> fit() {
        return ShapeFitter.fit(outlines.get(next++ % outlines.size()), kind, budget, TraceSettings.DEFAULT);
    }
}
