package snug.editor;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.io.Message;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Sprite;

/**
 * The open project, what is chosen in it, and its history. Every change goes through here, on the UI thread. A change to
 * one frame of a steady animation reaches the others.
 */
public final class Editor {
    private record Listener(Set<Change> changes, Runnable work) {}

    private final ArtLibrary library;
    private final History history = new History();
    private final LiveTracing tracing;
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private Snapshot now = Snapshot.of(Project.EMPTY);

    private @Nullable Gesture gesture;
    private final List<Runnable> onOpened = new ArrayList<>();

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
        return now.sprite();
    }

    /** The sprites chosen in the list, starting with the one on the canvas. */
    public List<Id> chosenSprites() {
        return now.sprites();
    }

    /** The layer that tools and sliders work on. */
    public Optional<Layer> layer() {
        return sprite().map(sprite -> sprite.editable(now.layer()));
    }

    /** Of the layer that tools and sliders work on. */
    public Role role() {
        return layer().map(Layer::role).orElse(Role.SOLID);
    }

    public boolean meshView() {
        return now.layer().equals(Role.MESH.layer());
    }

    public Selection selection() {
        return now.selection();
    }

    /** What the last trace of the edited layer had to say. */
    public List<Message> traceNotes() {
        return sprite().map(sprite -> tracing.notes(now.inHand(sprite))).orElse(List.of());
    }

    /** How many layers are waiting to be traced. */
    public int untraced() {
        return now.untraced().size();
    }

    public boolean inGesture() {
        return gesture != null;
    }

    /** Calls the listener once after each step that makes any of these changes. */
    public void on(Runnable listener, Change... changes) {
        listeners.add(new Listener(Set.of(changes), listener));
    }

    /** Calls the listener each time that another project is opened. */
    public void onOpened(Runnable listener) {
        onOpened.add(listener);
    }

    /** Tells of a change that the editor does not hold: of the file, or the view in use. */
    public void announce(Change change) {
        announce(Set.of(change));
    }

    /** Starts over with another project, and no history. */
    public void open(Project project) {

        gesture = null;
        history.clear();
        tracing.forget();
        // Sprites that were just found, or that a crash caught on their way in, have not met their art yet.
        set(
                Snapshot.of(project)
                        .collidersDue(project.sprites().stream()
                                .filter(sprite -> sprite.art().fingerprint() == null)
                                .map(Sprite::id)),
                Change.values());
        onOpened.forEach(Runnable::run);
    }

    public void choose(List<Id> sprites) {
        if (!sprites.equals(now.sprites())) {
            finishGesture();
            boolean sameSprite = !sprites.isEmpty() && now.sprites().indexOf(sprites.get(0)) == 0;
            set(now.withSprites(List.copyOf(sprites)).withSelection(sameSprite ? now.selection() : Selection.NONE));
        }
    }

    /** Takes a layer in hand, with these of its shapes selected. */
    public void take(Id layer, Selection selection) {
        if (!layer.equals(now.layer())) {
            finishGesture();
            set(now.withLayer(layer).withSelection(selection));
        }
    }

    public void showMesh(boolean meshView) {
        if (meshView != meshView()) {
            take((meshView ? Role.MESH : Role.SOLID).layer(), Selection.NONE);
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

    public void editChosenLayers(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.chosenLayers(change));
    }

    /** Changes the edited layer, and traces it again off the UI thread, all as one undo step. */
    public void retrace(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.retrace(change));
    }

    public void retraceChosen(Message label, UnaryOperator<Layer> change) {
        step(label, step -> step.retraceChosen(change));
    }

    /** Changes the project, and traces the colliders of some sprites in it, all as one undo step. */
    public void editAndTrace(Message label, UnaryOperator<Project> change, Collection<Id> sprites) {
        finishGesture();
        history.record(label, now);
        set(now.changed(change).collidersDue(sprites.stream()));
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
        if (isSettled()) {
            action.run();
        } else {
            waiting.add(action);
        }
    }

    public boolean isSettled() {
        return gesture == null && now.untraced().isEmpty();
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
            set(keep ? now : ended.start, Change.ACTIVITY);
        }
    }

    void set(Snapshot next, Change... also) {
        Snapshot before = now;
        now = next.due(next.sprite().stream()
                .map(next::inHand)
                .filter(inHand -> inHand.in(next.project())
                        .filter(layer ->
                                layer.role() == Role.MESH && layer.isUntraced() && tracing.isNew(inHand, layer))
                        .isPresent()));
        Set<Change> changes = Change.between(before, now);
        changes.addAll(List.of(also));
        announce(changes);
        while (isSettled() && !waiting.isEmpty()) {
            waiting.remove().run();
        }
        tracing.proceed();
    }

    private void announce(Set<Change> changes) {
        listeners.stream()
                .filter(listener -> !Collections.disjoint(listener.changes(), changes))
                .forEach(listener -> listener.work().run());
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
