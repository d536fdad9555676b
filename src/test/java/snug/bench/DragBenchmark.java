package snug.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.stage.Stage;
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
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import snug.TestArt;
import snug.editor.HeadStart;
import snug.editor.tool.Pointer;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.image.ArtSource;
import snug.project.Art;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Sprite;
import snug.ui.MainWindow;
import snug.ui.canvas.SpriteCanvas;

/** One frame of a drag in a large shape, in the whole window: the edit, the check for faults, painting, and rendering in software. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 6, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {
            "-Dglass.platform=Monocle",
            "-Dmonocle.platform=Headless",
            "-Dprism.order=sw",
            "-Djavafx.animation.fullspeed=true"
        })
public class DragBenchmark {
    @Param({"50", "5000"})
    public int vertices;

    private Path folder;
    private MainWindow window;
    private SpriteCanvas canvas;
    private Point start;
    private int moves;

    @Setup
    public void press() throws IOException {
        folder = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "drag");
        Path image = TestArt.draw(folder.resolve("wheel.png"), 2048, 2048, TestArt.disc(1024, 1024, 900));
        List<Point> outline = IntStream.range(0, vertices)
                .mapToObj(i -> Transform.rotation(360.0 * i / vertices)
                        .apply(new Point(900 + 30 * Math.sin(80 * Math.PI * i / vertices), 0))
                        .plus(new Point(1024, 1024)))
                .toList();
        Sprite sprite = Sprite.of("wheel", Art.of(ArtSource.of(image)))
                .withLayer(Layer.handMade(
                        List.of(Shape.drawn(1, Form.PolygonForm.drawn(new Polygon(new Ring(outline)))))));
        CompletableFuture<Stage> opened = new CompletableFuture<>();
        Platform.startup(() -> Platform.setImplicitExit(false));
        frameAfter(() -> {
            Stage stage = new Stage();
            window = new MainWindow(stage, folder.resolve("home"), new HeadStart(List.of()));
            window.show();
            window.shell().editor().open(Project.EMPTY.withSprites(List.of(sprite)));
            window.shell().editor().whenSettled(() -> opened.complete(stage));
        });
        Scene scene = opened.join().getScene();
        frameAfter(() -> {});
        frameAfter(() -> {
            canvas = (SpriteCanvas) scene.lookup("#canvas");
            start = canvas.spriteToScreen().apply(outline.get(0));
            canvas.tool().press(pointer(0));
        });
    }

    @Benchmark
    public void frame() {
        frameAfter(() -> canvas.tool().drag(pointer(5 + moves++ % 40)));
    }

    @TearDown
    public void close() {
        AtomicReference<Selection> dragged = new AtomicReference<>();
        frameAfter(() -> {
            dragged.set(window.shell().editor().selection());
            window.close();
        });
        Platform.exit();
        assertThat(dragged.get().vertices())
                .as("the drag must have held a vertex")
                .hasSize(1);
    }

    private Pointer pointer(double offset) {
        return new Pointer(start.plus(new Point(offset, 0)), canvas.spriteToScreen(), false, false, 1);
    }

    /** A pulse waits for the frame before it to be rendered, so a run of these keeps the renderer's pace. */
    private static void frameAfter(Runnable change) {
        CompletableFuture<Long> done = new CompletableFuture<>();
        Platform.runLater(() -> {
            change.run();
            new AnimationTimer() {
                @Override
                public void handle(long now) {
                    stop();
                    done.complete(now);
                }
            }.start();
        });
        done.join();
    }
}
