package snug.bench;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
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
import snug.geometry.Polygon;
import snug.geometry.Shapes;
import snug.geometry.pieces.ConvexPieces;
import snug.geometry.pieces.PieceRule;
import snug.geometry.pieces.Pieces;
import snug.geometry.valid.Fault;
import snug.geometry.valid.Validity;

/** Convex pieces and the validity check, on polygons of about the given number of vertices. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class GeometryBenchmark {
    private static final PieceRule RULE = PieceRule.box2d(32, 8, 2);

    @Param({"coast", "comb", "sieve", "noise"})
    public String shape;

    @Param({"50", "5000", "50000"})
    public int vertices;

    private Polygon polygon;

    @Setup
    public void draw() {
        Random random = new Random(1);
        polygon = switch (shape) {
            case "coast" ->
                Shapes.radial(
                        vertices,
                        i -> vertices * (1 + 0.3 * Math.sin(14 * Math.PI * i / vertices)) + 20 * random.nextDouble());
            case "comb" -> Shapes.comb(vertices / 4, random);
            case "sieve" -> Shapes.sieve((int) Math.sqrt(vertices / 5.5), random);
            default ->
                Collections.max(
                        Shapes.noise((int) Math.sqrt(vertices * 1.5), 0.7, random),
                        Comparator.comparingInt(Polygon::vertexCount));
        };
    }

    @Benchmark
    public Pieces pieces() {
        return ConvexPieces.of(polygon, RULE);
    }

    @Benchmark
    public List<Fault> faults() {
        return Validity.faults(polygon);
    }
}
