package snug.editor;

import java.util.Arrays;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import snug.editor.Snapshot.LayerRef;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Animation;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.SteadyColliders;
import snug.project.retrace.Retrace;
import snug.workflow.ArtLibrary;
import snug.workflow.Parallel;
import snug.workflow.Report;
import snug.workflow.Tracer;

/**
 * Traces the layers that are due, off the UI thread, the one on the canvas first. A result counts only while the shapes
 * that it started from are still the layer's, so a late one never overwrites a drag or an undo.
 */
final class LiveTracing {
    private static final int BATCH = 24;
    /** A run that is out of date still shows something useful while a slider moves, unless it takes longer than this. */
    private static final long PATIENCE_NANOS = 250_000_000;

    /** {@code arts} are the fingerprints of frames that had none. */
    private record Result(
            LayerRef layer,
            Sprite before,
            List<Animation> animations,
            Layer after,
            List<Message> notes,
            Map<String, Art> arts) {}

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
                        && editor.project()
                                .sprite(layer.sprite())
                                .filter(sprite -> sameInputs(layer.kind().of(sprite), result.after()))
                                .isPresent()
                ? result.notes()
                : List.of();
    }

    /** False once tracing this very layer has been tried and gave nothing. */
    boolean isNew(LayerRef layer, Sprite sprite) {
        Result result = latest.get(layer);
        return result == null || !result.after().equals(layer.kind().of(sprite));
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
        Function<Snapshot, Optional<Layer>> state =
                snapshot -> snapshot.project().sprite(layer.sprite()).map(layer.kind()::of);
        return !now.untraced().contains(layer) || !state.apply(now).equals(state.apply(run.from()));
    }

    private static List<LayerRef> next(Snapshot now) {
        Optional<LayerRef> shown = now.sprite()
                .map(sprite -> new LayerRef(sprite.name(), now.kindOf(sprite)))
                .filter(now.untraced()::contains);
        if (shown.isPresent()) {
            return List.of(shown.get());
        }
        Set<Animation> animations = new HashSet<>();
        return now.project().sprites().stream()
                .flatMap(sprite -> Arrays.stream(LayerKind.values()).map(kind -> new LayerRef(sprite.name(), kind)))
                .filter(now.untraced()::contains)
                .filter(layer -> SteadyColliders.animationOf(now.project(), layer.sprite())
                        .map(animations::add)
                        .orElse(true))
                .limit(BATCH)
                .toList();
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
        return new Result(layer, sprite, project.animations(), layer.kind().of(sprite), List.of(), Map.of());
    }

    private Result trace(Project project, LayerRef layer) {
        Sprite sprite = project.sprite(layer.sprite()).orElseThrow();
        Map<String, Art> arts = new HashMap<>();
        Report report = new Report();
        Optional<Tracer.Traced> traced = Optional.empty();
        try {
            traced = report.attempt(sprite.art().source().image(), () -> {
                SteadyColliders.framesWith(project, sprite)
                        .forEach(frame -> arts.put(frame.name(), unchangedArt(frame)));
                Tracer tracer = new Tracer(library);
                if (!Retrace.hasWork(layer.kind().of(sprite))
                        && !layer.kind().of(sprite).tracing()) {
                    return new Tracer.Traced(sprite, List.of());
                }
                return layer.kind() == LayerKind.MESH ? tracer.mesh(sprite) : tracer.collider(project, sprite);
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
                project.animations(),
                layer.kind().of(traced.map(Tracer.Traced::sprite).orElse(sprite)),
                traced.map(Tracer.Traced::notes).orElse(report.failures()),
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
            for (Result result : results) {
                next = applied(next, result);
            }
        }
        if (results.stream().allMatch(result -> result.layer().kind() == LayerKind.MESH)) {
            onMeshTraced.accept(editor.project(), next.project());
        }
        editor.set(next);
    }

    private Snapshot applied(Snapshot now, Result result) {
        LayerKind kind = result.layer().kind();
        Sprite sprite = now.project().sprite(result.layer().sprite()).orElse(null);
        if (sprite == null
                || !now.untraced().contains(result.layer())
                || !sprite.art().equals(result.before().art())
                || !kind.of(sprite).shapes().equals(kind.of(result.before()).shapes())
                || !now.project().animations().equals(result.animations())) {
            return now;
        }
        latest.put(result.layer(), result);
        Layer layer = kind.of(sprite).withShapes(result.after().shapes());
        Project project = SteadyColliders.withSprite(now.project(), kind.with(sprite, layer))
                .mapSprites(frame -> frame.art().fingerprint() == null
                        ? frame.withArt(result.arts().getOrDefault(frame.name(), frame.art()))
                        : frame);
        Set<LayerRef> untraced = new HashSet<>(now.untraced());
        if (sameInputs(layer, result.after())) {
            (kind == LayerKind.MESH ? List.of(sprite) : SteadyColliders.framesWith(project, sprite))
                    .forEach(frame -> untraced.remove(new LayerRef(frame.name(), kind)));
        }
        boolean shown = now.sprites().indexOf(sprite.name()) == 0 && now.kindOf(sprite) == kind;
        return now.withProject(project)
                .withUntraced(untraced)
                .withSelection(shown ? now.selection().after(kind.of(sprite), layer) : now.selection());
    }

    private static boolean sameInputs(Layer a, Layer b) {
        return a.withShapes(List.of()).equals(b.withShapes(List.of()));
    }
}
