package snug.ui.panel;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Faults;
import snug.project.Id;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.ui.kit.Latest;
import snug.ui.kit.Text;
import snug.workflow.follow.ArtChange;

/** Knows which sprites need a look, and why. It checks off the UI thread, and only the shapes that changed. */
public final class Troubles {
    private final Editor editor;
    private final SimpleObjectProperty<Map<Id, Message>> reasons = new SimpleObjectProperty<>(Map.of());
    private IdentityHashMap<List<Shape>, Optional<Message>> checked = new IdentityHashMap<>();
    private Map<Id, Message> ofShapes = Map.of();

    public Troubles(Editor editor, ReadOnlyObjectProperty<List<ArtChange>> artChanges) {
        this.editor = editor;
        Runnable merge = () -> {
            Map<Id, Message> all = new HashMap<>();
            artChanges.get().forEach(change -> all.put(change.sprite(), change.message()));
            all.putAll(ofShapes);
            if (!all.equals(reasons.get())) {
                reasons.set(all);
            }
        };
        Latest<Project, Map<Id, Message>> check = new Latest<>(this::check, (project, found) -> {
            ofShapes = found.orElse(Map.of());
            merge.run();
        });
        artChanges.addListener((source, before, now) -> merge.run());
        editor.on(
                () -> {
                    if (!editor.inGesture()) {
                        check.request(editor.project());
                    }
                },
                Change.SPRITES,
                Change.ACTIVITY);
    }

    public ReadOnlyObjectProperty<Map<Id, Message>> reasons() {
        return reasons;
    }

    /** Its name and size, and why it needs a look if it does. */
    String describe(Sprite sprite) {
        Message trouble = reasons.get().get(sprite.id());
        return Text.of(
                        "sprites.row",
                        sprite.name(),
                        sprite.art().width(),
                        sprite.art().height())
                + (trouble == null ? "" : "\n" + Text.sentence(trouble));
    }

    /** Chooses the next sprite that needs a look, and says where its first fault is, if it has one. */
    public void chooseNext(Consumer<Point> reveal) {
        List<Id> ids = editor.project().spriteIds();
        int from = editor.sprite().map(sprite -> ids.indexOf(sprite.id())).orElse(-1);
        Set<Id> troubled = ofShapes.isEmpty() ? reasons.get().keySet() : ofShapes.keySet();
        IntStream.rangeClosed(1, ids.size())
                .mapToObj(step -> ids.get((from + step) % ids.size()))
                .filter(troubled::contains)
                .findFirst()
                .ifPresent(id -> {
                    editor.choose(List.of(id));
                    editor.sprite().stream()
                            .flatMap(sprite -> sprite.shapes().stream())
                            .flatMap(shape -> shape.form().faults().stream())
                            .findFirst()
                            .ifPresent(fault -> reveal.accept(fault.at()));
                });
    }

    private synchronized Map<Id, Message> check(Project project) {
        IdentityHashMap<List<Shape>, Optional<Message>> now = new IdentityHashMap<>();
        Map<Id, Message> found = new HashMap<>();
        for (Sprite sprite : project.sprites()) {
            Optional<Message> reason =
                    Objects.requireNonNullElseGet(checked.get(sprite.shapes()), () -> Faults.trouble(sprite.shapes()));
            now.put(sprite.shapes(), reason);
            reason.ifPresent(message -> found.put(sprite.id(), message));
        }
        checked = now;
        return found;
    }
}
