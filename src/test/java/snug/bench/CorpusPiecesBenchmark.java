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
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import snug.Corpus;
import snug.geometry.Polygon;
import snug.geometry.pieces.ConvexPieces;
import snug.geometry.pieces.PieceRule;
import snug.geometry.pieces.Pieces;
import snug.image.Images;
import snug.project.PieceSettings;
import snug.trace.TraceSettings;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** The convex pieces of every corpus sprite together, traced at threshold 2. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class CorpusPiecesBenchmark {
    private static final PieceRule RULE = PieceSettings.DEFAULT.rule();

    private final List<Polygon> polygons = new ArrayList<>();

    @Setup
    public void trace() throws IOException {
        TraceSettings settings =
                TraceSettings.DEFAULT.withThreshold(2.0).withMinArea(16.0).withSnap(TraceSettings.Snap.FREE);
        for (Path sprite : Corpus.sprites()) {
            Mask mask = Mask.of(Images.read(sprite).alpha(), 127, List.of());
            polygons.addAll(
                    Fitter.fit(ExactOutline.of(mask, settings), settings).polygons());
        }
    }

    @Benchmark
    public List<Pieces> pieces() {
        return polygons.stream().map(polygon -> ConvexPieces.of(polygon, RULE)).toList();
    }
}
