package snug.editor;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.Snapshot.LayerRef;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Selection;
import snug.project.Sprite;
import snug.workflow.ArtLibrary;

/**
 * The open project, what is chosen in it, and its history. Every change goes through here, on the UI thread. A change to
 * one frame of a steady animation reaches the others.
 */
public final class Editor {
    private final ArtLibrary library;
    private final History history = new History();
    private final LiveTracing tracing;
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();
    private Snapshot now = Snapshot.of(Project.EMPTY);
    private @Nullable Sprite shown;
    private @Nullable Gesture gesture;
    private int openings;

    /** Tracing runs on {@code worker}, and its results come back through {@code uiThread}. */
    public Editor(ArtLibrary library, Executor uiThread, Executor worker) {
        this.library = library;
        tracing = new LiveTracing(this, library, uiThread, worker);
    }

    public ArtLibrary library() {
        return library;
    }

    public Project project() {
        return now.project();
    }

    /** The sprite on the canvas. */
    public Optional<Sprite> sprite() {
        return Optional.ofNullable(shown);
    }

    /** The names of the sprites chosen in the list, starting with the one on the canvas. */
    public List<String> chosenSprites() {
        return now.sprites();
    }

    /** The layer that tools and sliders work on: the collider, or in the mesh view the mesh's own polygon. */
    public Optional<Layer> layer() {
        return sprite().map(sprite -> now.kindOf(sprite).of(sprite));
    }

    public LayerKind layerKind() {
        return sprite().map(now::kindOf).orElse(LayerKind.COLLIDER);
    }

    public boolean meshView() {
        return now.meshView();
    }

    public Selection selection() {
        return now.selection();
    }

    /** What the last trace of the edited layer had to say. */
    public List<Message> traceNotes() {
        return sprite().map(sprite -> tracing.notes(new LayerRef(sprite.name(), layerKind())))
                .orElse(List.of());
    }

    /** How many layers are waiting to be traced. */
    public int untraced() {
        return now.untraced().size();
    }

    /** Grows each time that a project is opened. */
    public int openings() {
        return openings;
    }

    public boolean inGesture() {
        return gesture != null;
    }

    /** Called after every change of anything here. */
    public void addListener(Runnable listener) {
        listeners.add(listener);
    }

    /** Tells the listeners of a change that the editor does not hold, such as the file's name or the view in use. */
    public void announce() {
        listeners.forEach(Runnable::run);
    }

    /** Starts over with another project, and no history. */
    public void open(Project project) {
        openings++;
        gesture = null;
        history.clear();
        tracing.forget();
        // Sprites that were just found, or that a crash caught on their way in, have not met their art yet.
        set(Snapshot.of(project)
                .due(project.sprites().stream()
                        .filter(sprite -> sprite.art().fingerprint() == null)
                        .map(sprite -> new LayerRef(sprite.name(), LayerKind.COLLIDER))));
    }

    public void choose(List<String> sprites) {
        if (!sprites.equals(now.sprites())) {
            finishGesture();
            boolean sameSprite = !sprites.isEmpty() && now.sprites().indexOf(sprites.get(0)) == 0;
            set(now.withSprites(List.copyOf(sprites)).withSelection(sameSprite ? now.selection() : Selection.NONE));
        }
    }

    public void showMesh(boolean meshView) {
        if (meshView != now.meshView()) {
            finishGesture();
            set(now.withMeshView(meshView).withSelection(Selection.NONE));
        }
    }

    /** Leaves no undo step, and keeps redo. */
    public void select(Selection selection) {
        set(now.withSelection(selection));
    }

    /** Starts a drag. One that is under way is committed first. */
    public Gesture begin(Message label) {
        finishGesture();
        Gesture begun = new Gesture(this, label, now);
        gesture = begun;
        return begun;
    }

    public void edit(Message label, UnaryOperator<Project> change) {
        step(label, step -> step.project(change));
    }

    public void editChosenSprites(Message label, UnaryOperator<Sprite> change) {
        step(label, step -> step.chosenSprites(change));
    }

    public void editLayer(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.layer(change));
    }

    /** Changes the edited layer, and traces it again off the UI thread, all as one undo step. */
    public void retrace(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.retrace(change));
    }

    public void retraceChosen(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.retraceChosen(change));
    }

    /** Changes the project, and traces the colliders of the named sprites in it, all as one undo step. */
    public void editAndTrace(Message label, UnaryOperator<Project> change, Collection<String> sprites) {
        finishGesture();
        history.record(label, now);
        set(now.changed(change).due(sprites.stream().map(name -> new LayerRef(name, LayerKind.COLLIDER))));
    }

    /** Changes every step of the history alike, so that undo does not take the change back. */
    void amend(UnaryOperator<Project> change) {
        finishGesture();
        history.amend(snapshot -> snapshot.withProject(change.apply(snapshot.project())));
        set(now.withProject(change.apply(now.project())));
    }

    /** During a drag, this cancels the drag. */
    public void undo() {
        if (gesture != null) {
            gesture.cancel();
        } else {
            set(history.undo(now));
        }
    }

    public void redo() {
        finishGesture();
        set(history.redo(now));
    }

    public Optional<Message> undoLabel() {
        return history.undoLabel();
    }

    public Optional<Message> redoLabel() {
        return history.redoLabel();
    }

    /** Runs the action once no drag is under way and every layer is traced: at once, if that is so now. */
    public void whenSettled(Runnable action) {
        if (gesture == null && now.untraced().isEmpty()) {
            action.run();
            return;
        }
        listeners.add(new Runnable() {
            @Override
            public void run() {
                if (gesture == null && now.untraced().isEmpty() && listeners.remove(this)) {
                    action.run();
                }
            }
        });
    }

    /** The listener gets the project before and after, ahead of all other listeners. */
    void onMeshTraced(BiConsumer<Project, Project> listener) {
        tracing.onMeshTraced(listener);
    }

    Snapshot snapshot() {
        return now;
    }

    boolean isUnderWay(Gesture asked) {
        return asked.equals(gesture);
    }

    boolean holdsShapes() {
        return gesture != null && gesture.holdsShapes;
    }

    void show(Gesture source, Snapshot next) {
        if (source.equals(gesture)) {
            set(next.sprites().equals(now.sprites()) ? next.withSelection(now.selection()) : next);
        }
    }

    void end(Gesture ended, boolean keep) {
        if (ended.equals(gesture)) {
            gesture = null;
            if (keep && !now.project().equals(ended.start.project())) {
                history.record(ended.label, ended.start);
            }
            set(keep ? now : ended.start);
        }
    }

    void set(Snapshot next) {
        now = next;
        shown = next.sprite().orElse(null);
        sprite().filter(sprite -> next.kindOf(sprite) == LayerKind.MESH
                        && sprite.mesh().isUntraced()
                        && tracing.isNew(new LayerRef(sprite.name(), LayerKind.MESH), sprite))
                .ifPresent(sprite -> now = next.due(Stream.of(new LayerRef(sprite.name(), LayerKind.MESH))));
        announce();
        tracing.proceed();
    }

    private void step(Message label, Consumer<Gesture> change) {
        Gesture step = begin(label);
        try {
            change.accept(step);
        } finally {
            step.commit();
        }
    }

    private void finishGesture() {
        if (gesture != null) {
            gesture.commit();
        }
    }
}
