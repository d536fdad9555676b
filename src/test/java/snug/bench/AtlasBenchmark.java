package snug.bench;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import snug.Packer;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.follow.ArtChanges;
import snug.workflow.open.Inputs;

/** An atlas of 2,000 frames of 64 px, in a heap of 512 MB. Nothing is cached from one run to the next. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx512m")
@Warmup(iterations = 1)
@Measurement(iterations = 3)
public class AtlasBenchmark {
    private static final int FRAMES = 2000;
    private static final int COLUMNS = 50;

    private Path folder;
    private Path atlas;
    private Project project;
    private Sprite sheet;

    @Setup
    public void packTraceAndRenumber() throws IOException {
        folder = Files.createTempDirectory("atlas");
        BufferedImage page = new BufferedImage(64 * COLUMNS, 64 * FRAMES / COLUMNS, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = page.createGraphics();
        for (int i = 0; i < FRAMES; i++) {
            graphics.setColor(new Color(i));
            graphics.fillOval(i % COLUMNS * 64 + 4, i / COLUMNS * 64 + 4, 40 + i % 17, 40 + i % 13);
        }
        graphics.dispose();
        sheet = Sprite.of("page", Art.of(ArtSource.of(Packer.write(page, folder.resolve("page.png")))));
        atlas = describe(0);
        project = TestArt.traced(atlas);
        describe(1);
    }

    private Path describe(int firstNumber) throws IOException {
        return Files.writeString(
                folder.resolve("page.atlas"),
                IntStream.range(0, FRAMES)
                        .mapToObj(i -> "run\nindex:" + (firstNumber + i) + "\nbounds:" + i % COLUMNS * 64 + ","
                                + i / COLUMNS * 64 + ",64,64\n")
                        .collect(Collectors.joining("", "page.png\n", "")));
    }

    @TearDown
    public void delete() throws IOException {
        for (Path file : List.of(atlas, sheet.art().source().image(), folder)) {
            Files.delete(file);
        }
    }

    @Benchmark
    public Project open() {
        return Inputs.gather(Project.EMPTY, List.of(atlas), new Report());
    }

    @Benchmark
    public Project followRenumbering() {
        ArtChanges changes = new ArtChanges(ArtLibrary.forEditing());
        return changes.follow(
                project, changes.find(project, project.artFiles(), Progress.NONE), true, new Report(), Progress.NONE);
    }

    @Benchmark
    public List<Frame> islands() {
        return Sheets.islandFrames(sheet, ArtLibrary.forEditing());
    }
}
