package snug.bench;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ListView;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import snug.editor.Document;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Id;
import snug.project.Project;
import snug.trace.TraceSettings;
import snug.ui.Launcher;
import snug.ui.MainWindow;
import snug.ui.canvas.SpriteCanvas;

/** One visit to the real window, for {@link Timings}. Each step prints its time and the longest that the UI thread was held. */
final class WindowSession {
    /** About one every half second for an hour. */
    private static final int HOUR_OF_EDITS = 7200;

    private static final int MOVES = 60;
    private static final int IDLE_MILLIS = 3000;

    private interface Step {
        void run() throws Exception;
    }

    private final AtomicLong longestHold = new AtomicLong();
    private final Stage stage;
    private final MainWindow window;
    private final Editor editor;

    private WindowSession(MainWindow window) {
        this.window = window;
        editor = window.shell().editor();
        stage = (Stage) window.shell().banners().getScene().getWindow();
    }

    public static void main(String[] arguments) {
        try {
            Path project = Path.of(arguments[2]);
            long launched = Long.parseLong(arguments[3]);
            WindowSession session =
                    new WindowSession(Launcher.start(List.of(Path.of(arguments[1])), project.resolveSibling("home"))
                            .join());
            if (arguments[0].equals("first")) {
                session.firstVisit(launched, project);
            } else {
                session.secondVisit(launched);
            }
            run(session.window::close);
            System.exit(0);
        } catch (Exception e) {
            // JavaFX's threads would keep a failed process alive.
            Thread.currentThread().getThreadGroup().uncaughtException(Thread.currentThread(), e);
            System.exit(1);
        }
    }

    private void firstVisit(long launched, Path project) throws Exception {
        frame();
        print("Launch to window", seconds(System.currentTimeMillis() - launched));
        await(() -> editor.layer().filter(layer -> !layer.shapes().isEmpty()).isPresent());
        frame();
        print("Launch to first outline", seconds(System.currentTimeMillis() - launched));
        await(() -> editor.untraced() == 0);
        print("Launch to all traced", seconds(System.currentTimeMillis() - launched));
        Document document = window.shell().document();
        Document.Saved saved = document.write(onUi(() -> document.preparedFor(project)), project, Set.of());
        run(() -> document.markSaved(saved));
    }

    private void secondVisit(long launched) throws Exception {
        await(() -> editor.sprite().isPresent());
        frame();
        print("Launch to saved project", seconds(System.currentTimeMillis() - launched));
        Thread.sleep(IDLE_MILLIS);
        watchUiThread();
        Random random = new Random(1);
        time(
                "Threshold move",
                MOVES,
                () -> retrace(settings -> settings.withThreshold(0.5 + random.nextInt(40) / 10.0)));
        time("Alpha move", 10, () -> retrace(settings -> settings.withAlpha(1 + random.nextInt(250))));
        dragVertex();
        time("Undo or redo", MOVES, () -> run(editor.redoLabel().isPresent() ? editor::redo : editor::undo));
        ListView<?> list = onUi(() -> (ListView<?>) stage.getScene().lookup("#sprites"));
        AtomicInteger row = new AtomicInteger();
        time(
                "Scroll the list",
                MOVES,
                () -> run(() -> list.scrollTo(row.addAndGet(3) % list.getItems().size())));
        List<Id> ids = editor.project().spriteIds();
        time(
                "Show another sprite",
                MOVES,
                () -> run(() -> editor.choose(List.of(ids.get(random.nextInt(ids.size()))))));
        Iterator<String> sections =
                List.of("tracing", "shapes", "transform", "physics", "export").iterator();
        time(
                "Open a section",
                5,
                () -> run(
                        () -> ((TitledPane) stage.getScene().lookup("#section-" + sections.next())).setExpanded(true)));
        Runnable errors = stage.getScene().getAccelerators().get(KeyCombination.valueOf("Shortcut+E"));
        time("Show errors", 1, () -> run(errors));
        run(errors);
        time("Save and export", 3, () -> {
            run(() -> editor.editChosenSprites(
                    Message.of("Move pivot"),
                    sprite -> sprite.withPivot(sprite.pivot().plus(new Point(1, 0)))));
            press("#file-save");
            await(() -> !window.shell().document().isDirty());
        });
        for (String view : List.of("mesh", "stage", "edit")) {
            time("Switch to the " + view + " view", 1, () -> press("#view-" + view));
        }
        editForAnHour(random);
    }

    private void dragVertex() throws Exception {
        SpriteCanvas canvas = onUi(() -> (SpriteCanvas) stage.getScene().lookup("#canvas"));
        Point local = onUi(() -> canvas.spriteToScreen()
                .apply(editor.layer()
                        .orElseThrow()
                        .shapes()
                        .get(0)
                        .contours()
                        .get(0)
                        .vertex(0)
                        .at()));
        Point2D start = onUi(() -> canvas.localToScreen(local.x(), local.y()));
        Robot robot = onUi(Robot::new);
        run(() -> robot.mouseMove(start));
        run(() -> robot.mousePress(MouseButton.PRIMARY));
        await(editor::inGesture);
        AtomicInteger moves = new AtomicInteger();
        time("Vertex drag, a move", MOVES, () -> {
            Project before = editor.project();
            run(() -> robot.mouseMove(start.add(0, -6 - moves.incrementAndGet() % 2 * 8)));
            await(() -> !editor.project().equals(before));
        });
        run(() -> robot.mouseRelease(MouseButton.PRIMARY));
        await(() -> !editor.inGesture());
    }

    private void editForAnHour(Random random) throws Exception {
        List<Long> used = new ArrayList<>();
        for (int edit = 1; edit <= HOUR_OF_EDITS; edit++) {
            if (edit % 40 == 0) {
                retrace(settings -> settings.withThreshold(1 + random.nextInt(40) / 10.0));
            } else if (edit % 10 == 0) {
                run(editor::undo);
            } else {
                Transform nudge = Transform.translation(new Point(edit % 2 == 0 ? 0.1 : -0.1, 0));
                run(() -> editor.editLayer(Message.of("Nudge"), layer -> layer.carried(nudge)));
            }
            if (edit % (HOUR_OF_EDITS / 3) == 0) {
                used.add(retainedMegabytes());
            }
        }
        print(
                "Heap after 2,400, 4,800 and 7,200 edits",
                used.stream().map(String::valueOf).collect(Collectors.joining(", ")) + " MB");
    }

    /** Read as the collection left it, and once background work has let go of what it was using. */
    private static long retainedMegabytes() throws InterruptedException {
        Thread.sleep(IDLE_MILLIS);
        System.gc();
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToLong(pool -> pool.getCollectionUsage().getUsed())
                        .sum()
                >> 20;
    }

    private void retrace(UnaryOperator<TraceSettings> change) throws Exception {
        CountDownLatch traced = new CountDownLatch(1);
        run(() -> {
            editor.retrace(Message.of("Change tracing"), layer -> layer.withSettings(change.apply(layer.settings())));
            editor.whenSettled(traced::countDown);
        });
        traced.await();
    }

    private void press(String button) throws Exception {
        run(() -> ((ButtonBase) stage.getScene().lookup(button)).fire());
        await(() -> editor.untraced() == 0);
    }

    /** The median is of the step alone; the hold also covers the frame that shows it. */
    private void time(String name, int rounds, Step step) throws Exception {
        long[] nanos = new long[rounds];
        frame();
        longestHold.set(0);
        for (int round = 0; round < rounds; round++) {
            long start = System.nanoTime();
            step.run();
            nanos[round] = System.nanoTime() - start;
            frame();
        }
        Arrays.sort(nanos);
        print(name, Math.round(nanos[rounds / 2] / 1e6) + " ms (" + Math.round(longestHold.get() / 1e6) + ")");
    }

    private void watchUiThread() {
        Thread watcher = new Thread(() -> {
            try {
                while (true) {
                    long asked = System.nanoTime();
                    longestHold.accumulateAndGet(onUi(System::nanoTime) - asked, Math::max);
                    Thread.sleep(2);
                }
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        });
        watcher.setDaemon(true);
        watcher.start();
    }

    /** Waits for the next frame to be laid out. */
    private void frame() throws Exception {
        CountDownLatch drawn = new CountDownLatch(1);
        Runnable listener = drawn::countDown;
        run(() -> {
            stage.getScene().addPostLayoutPulseListener(listener);
            Platform.requestNextPulse();
        });
        drawn.await();
        run(() -> stage.getScene().removePostLayoutPulseListener(listener));
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        Instant limit = Instant.now().plusSeconds(120);
        while (!onUi(condition)) {
            if (Instant.now().isAfter(limit)) {
                throw new IllegalStateException("The window never got there");
            }
            Thread.sleep(1);
        }
    }

    private static void run(Runnable action) throws Exception {
        onUi(Executors.callable(action));
    }

    private static <T> T onUi(Callable<T> query) throws Exception {
        FutureTask<T> task = new FutureTask<>(query);
        Platform.runLater(task);
        return task.get();
    }

    private static String seconds(long millis) {
        return String.format(Locale.ROOT, "%.2f s", millis / 1000.0);
    }

    private static void print(String name, String value) {
        System.out.println(name + "\t" + value);
    }
}
