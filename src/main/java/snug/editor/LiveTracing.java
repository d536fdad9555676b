package snug.editor;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.editor.Snapshot.LayerRef;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Parallel;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.retrace.Retrace;

/**
 * Traces the layers that are due, off the UI thread, the one on the canvas first. A result counts only while the shapes
 * that it started from are still the layer's, so a late one never overwrites a drag or an undo.
 */
final class LiveTracing {
    private static final int BATCH = 24;
    /** A run that is out of date still shows something useful while a slider moves, unless it takes longer than this. */
    private static final long PATIENCE_NANOS = 250_000_000;

    /** {@code arts} are the fingerprints of frames that had none. */
    private record Result(LayerRef layer, Sprite before, Layer after, List<Message> notes, Map<Id, Art> arts) {}

    private record Run(int number, FutureTask<?> task, long start, Snapshot from, List<LayerRef> layers) {}

    private final Editor editor;
    private final ArtLibrary library;
    private final Executor uiThread;
    private final Executor worker;
    private final Map<LayerRef, Result> latest = new HashMap<>();
    private BiConsumer<Project, Project> onMeshTraced = (before, after) -> {};
    private @Nullable Run run;
    private int runs;

    LiveTracing(Editor editor, ArtLibrary library, Executor uiThread, Executor worker) {
        this.editor = editor;
        this.library = library;
        this.uiThread = uiThread;
        this.worker = worker;
    }

    List<Message> notes(LayerRef layer) {
        Result result = latest.get(layer);
        return result != null
                        && layer.in(editor.project())
                                .filter(now -> sameInputs(now, result.after()))
                                .isPresent()
                ? result.notes()
                : List.of();
    }

    /** False once tracing this very layer has been tried and gave nothing. */
    boolean isNew(LayerRef layer, Layer state) {
        Result result = latest.get(layer);
        return result == null || !result.after().equals(state);
    }

    void onMeshTraced(BiConsumer<Project, Project> listener) {
        onMeshTraced = listener;
    }

    void forget() {
        latest.clear();
    }

    void proceed() {
        Snapshot now = editor.snapshot();
        if (run != null
                && (run.layers().stream().noneMatch(now.untraced()::contains)
                        || (System.nanoTime() - run.start() > PATIENCE_NANOS && isOutOfDate(run, now)))) {
            run.task().cancel(true);
            run = null;
        }
        if (run == null && !now.untraced().isEmpty() && !editor.holdsShapes()) {
            List<LayerRef> layers = next(now);
            int number = ++runs;
            FutureTask<?> task = new FutureTask<>(() -> work(number, now, layers), number);
            run = new Run(number, task, System.nanoTime(), now, layers);
            worker.execute(task);
        }
    }

    private static boolean isOutOfDate(Run run, Snapshot now) {
        LayerRef layer = run.layers().get(0);

        return !now.untraced().contains(layer)
                || !layer.in(now.project()).equals(layer.in(run.from().project()));
    }

    private static List<LayerRef> next(Snapshot now) {
        Optional<LayerRef> shown = now.sprite().map(now::inHand).filter(now.untraced()::contains);
        Set<Object> shared = new HashSet<>();
        return shown.map(List::of)
                .orElseGet(() -> now.untraced().stream()
                        .filter(due -> due.in(now.project())
                                .filter(layer -> !layer.isSteady() || shared.add(List.of(layer.id(), layer.subject())))
                                .isPresent())
                        .limit(BATCH)
                        .toList());
    }

    private void work(int number, Snapshot from, List<LayerRef> layers) {
        try {
            List<Result> results = Parallel.map(layers, layer -> trace(from.project(), layer));
            uiThread.execute(() -> finish(number, results));
        } catch (CancellationException e) {
            // Nobody wants this run any more.
        } catch (Error e) {
            uiThread.execute(() -> {
                finish(
                        number,
                        layers.stream()
                                .map(layer -> unchanged(from.project(), layer))
                                .toList());
                throw e;
            });
        }
    }

    /** The layer keeps its shapes and stops being due, so that saving still works. */
    private static Result unchanged(Project project, LayerRef layer) {
        Sprite sprite = project.sprite(layer.sprite()).orElseThrow();
        return new Result(layer, sprite, sprite.editable(layer.layer()), List.of(), Map.of());
    }

    private Result trace(Project project, LayerRef layer) {
        Sprite sprite = project.sprite(layer.sprite()).orElseThrow();
        Layer before = sprite.editable(layer.layer());
        Map<Id, Art> arts = new HashMap<>();
        Report report = new Report();
        Optional<Retrace.Result> traced = Optional.empty();
        try {
            traced = report.attempt(sprite.art().source().image(), () -> {
                project.framesWith(sprite.id()).forEach(frame -> arts.put(frame.id(), unchangedArt(frame)));
                return Retrace.hasWork(before) || before.tracing()
                        ? new Tracer(library).traced(project, sprite, before)
                        : new Retrace.Result(before, List.of());
            });
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            // The layer keeps its shapes and stops being due, so that saving still works. The window shows the error.
            uiThread.execute(() -> {
                throw e;
            });
        }
        return new Result(
                layer,
                sprite,
                traced.map(Retrace.Result::layer).orElse(before),
                traced.map(Retrace.Result::notes).orElse(report.failures()),
                arts);
    }

    /** Shapes must first move with art that has changed, or hand edits would be fitted to the wrong pixels. */
    private Art unchangedArt(Sprite sprite) {
        Art now = library.current(sprite.art().source());
        if (sprite.art().fingerprint() != null && !now.equals(sprite.art())) {
            throw new SnugException(Message.of("the art has changed, so update the sprite before tracing it"));
        }
        return now;
    }

    private void finish(int number, List<Result> results) {
        if (run == null || run.number() != number) {
            return;
        }
        run = null;
        Snapshot next = editor.snapshot();
        if (!editor.holdsShapes()) {
            next = applied(next, results);
        }
        if (results.stream().allMatch(result -> result.after().role() == Role.MESH)) {
            onMeshTraced.accept(editor.project(), next.project());
        }
        editor.set(next, Change.ACTIVITY);
    }

    private Snapshot applied(Snapshot now, List<Result> results) {
        Map<LayerRef, Layer> layers = new HashMap<>();
        Map<Id, Art> arts = new HashMap<>();
        Set<LayerRef> untraced = new HashSet<>(now.untraced());
        for (Result result :
                results.stream().filter(result -> stillCounts(now, result)).toList()) {
            LayerRef due = result.layer();
            Layer layer = due.in(now.project())
                    .orElseThrow()
                    .withShapes(result.after().shapes());
            latest.put(due, result);
            layers.put(due, layer);
            arts.putAll(result.arts());
            if (sameInputs(layer, result.after())) {
                untraced.remove(due);
                if (layer.isSteady()) {
                    now.project()
                            .characterOf(due.sprite())
                            .orElseThrow()
                            .frames()
                            .forEach(frame -> untraced.remove(new LayerRef(frame, due.layer())));
                }
            }
        }
        Set<Id> touched = new HashSet<>(arts.keySet());
        layers.keySet().forEach(due -> touched.add(due.sprite()));
        Project project = now.project()
                .edited(
                        touched,
                        sprite -> layers.entrySet().stream()
                                .filter(traced -> traced.getKey().sprite().equals(sprite.id()))
                                .reduce(
                                        sprite.art().fingerprint() == null
                                                ? sprite.withArt(arts.getOrDefault(sprite.id(), sprite.art()))
                                                : sprite,
                                        (before, traced) -> before.withLayer(traced.getValue()),
                                        (one, other) -> other));
        Selection selection = now.sprite()
                .map(now::inHand)
                .filter(layers::containsKey)
                .map(shown -> now.selection()
                        .after(
                                shown.in(now.project()).orElseThrow(),
                                shown.in(project).orElseThrow()))
                .orElse(now.selection());
        return now.withProject(project).withUntraced(untraced).withSelection(selection);
    }

    private static boolean stillCounts(Snapshot now, Result result) {
        Layer before = result.before().editable(result.layer().layer());
        return now.untraced().contains(result.layer())
                && now.project()
                        .sprite(result.layer().sprite())
                        .filter(sprite -> sprite.art().equals(result.before().art()))
                        .isPresent()
                && result.layer()
                        .in(now.project())
                        .filter(layer -> layer.shapes().equals(before.shapes())
                                && layer.recipe().kind() == before.recipe().kind()
                                && layer.subject().equals(before.subject()))
                        .isPresent();
    }

    private static boolean sameInputs(Layer a, Layer b) {
        return a.withShapes(List.of()).equals(b.withShapes(List.of()));
    }
}
