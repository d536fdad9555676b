package snug.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import snug.Packer;
import snug.cli.Cli;
import snug.trace.Masks;
import snug.trace.outline.Mask;

/** One sprite of thousands of shapes and pieces, from its PNG to a new export, and then to a coarser one over that. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.SECONDS)
@Fork(1)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class NoiseBenchmark {
    @Param({"json", "godot", "cocos"})
    public String format;

    @Param({"512", "1024", "2048"})
    public int side;

    private Path image;

    @Setup(Level.Iteration)
    public void draw() throws IOException {
        Mask mask = Masks.noise(side, 1);
        BufferedImage noise = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < side * side; i++) {
            noise.setRGB(i % side, i / side, mask.solid(i % side, i / side) ? -1 : 0);
        }
        image = Packer.write(
                noise, Files.createTempDirectory(Path.of("target"), "noise").resolve("noise.png"));
    }

    @Benchmark
    public void exportTwice() {
        trace("2");
        trace("4");
    }

    private void trace(String threshold) {
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        String output = image.resolveSibling("out").toString();
        assertThat(new Cli(nowhere, nowhere)
                        .run(
                                "trace",
                                image.toString(),
                                "--threshold",
                                threshold,
                                "--min-area",
                                "16",
                                "--format",
                                format,
                                "-o",
                                output))
                .isZero();
    }
}
