package snug.ui.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Id;
import snug.project.Sprite;
import snug.project.Stage;
import snug.stage.Actor;
import snug.stage.DepthOrder;
import snug.stage.Ground;
import snug.stage.Moment;
import snug.stage.Placing;
import snug.ui.kit.Shell;

/** What the stage's canvas, panel and commands share. Edits go to the editor; the rest is not saved with the project. */
final class StageState {
    /** How the part of a sprite that another hides is shown. */
    enum Occlusion {
        OFF,
        TINT,
        CUT
    }

    final Editor editor;
    final Clock clock;
    final BooleanProperty colliders;
    final BooleanProperty contacts;
    final BooleanProperty overlaps = new SimpleBooleanProperty();
    final BooleanProperty footprints = new SimpleBooleanProperty();
    final BooleanProperty pouring = new SimpleBooleanProperty();
    final ObjectProperty<Occlusion> occlusion = new SimpleObjectProperty<>(Occlusion.OFF);
    final DoubleProperty ballSize = new SimpleDoubleProperty(16);

    private final List<Runnable> listeners = new ArrayList<>();
    private final Meetings meetings;
    private DepthOrder order = DepthOrder.EMPTY;
    private Object sorted = List.of();
    private boolean shown;
    private int selected;

    StageState(Shell shell) {
        editor = shell.editor();
        clock = new Clock(editor, this::changed);
        meetings = new Meetings(editor.library(), this::changed);
        colliders = shell.remembered("stage.colliders", true);
        contacts = shell.remembered("stage.contacts", true);
        Stream.<Observable>of(colliders, contacts, overlaps, footprints, pouring, occlusion, ballSize)
                .forEach(option -> option.addListener(source -> changed()));
        editor.on(this::changed, Change.PROJECT, Change.VIEW);
    }

    void addListener(Runnable listener) {
        listeners.add(listener);
    }

    boolean isShown() {
        return shown;
    }

    void setShown(boolean show) {
        shown = show;
        clock.play(false);
    }

    Stage stage() {
        return editor.project().stage();
    }

    Ground ground() {
        return Ground.of(editor.project());
    }

    boolean isIsometric() {
        return stage().depth() == Stage.Depth.ISOMETRIC;
    }

    /** The props where they are now, which for dynamic ones is where they have fallen. */
    DepthOrder order() {
        Moment moment = clock.shown().moment();
        Object now = List.of(editor.project(), moment.moved());
        if (!now.equals(sorted)) {
            sorted = now;
            order = order.next(
                    Actor.all(editor.project()).stream().map(moment::current).toList(), stage().depth(), ground());
        }
        return order;
    }

    List<Meetings.Meeting> meetings() {
        return wantsMeetings() ? meetings.latest() : List.of();
    }

    Optional<Actor> selected() {
        return stage().prop(selected).isEmpty()
                ? Optional.empty()
                : order().actors().stream()
                        .filter(actor -> actor.id() == selected)
                        .findFirst();
    }

    /** Its sprite is chosen in the list too, so that the other views open on it. */
    void select(Optional<Stage.Prop> prop) {
        selected = prop.map(Stage.Prop::id).orElse(Integer.MIN_VALUE);
        prop.ifPresent(found -> editor.choose(List.of(found.sprite())));
        changed();
    }

    void add(List<Id> ids, Point middle) {
        List<Sprite> sprites = editor.project().sprites(ids);
        selected = stage().nextId();
        editor.edit(Message.of("add to the stage"), project -> Placing.added(project, sprites, middle));
    }

    void editSelected(Message label, UnaryOperator<Stage.Prop> change) {
        stage().prop(selected).ifPresent(prop -> editStage(label, stage -> stage.withProp(change.apply(prop))));
    }

    void editStage(Message label, UnaryOperator<Stage> change) {
        editor.edit(label, project -> ground().withFootprints(project.withStage(change.apply(project.stage()))));
    }

    void setDepth(Stage.Depth depth) {
        editStage(Message.of("change the draw order"), stage -> stage.withDepth(depth));
        footprints.set(isIsometric());
    }

    private boolean wantsMeetings() {
        return overlaps.get() || occlusion.get() != Occlusion.OFF;
    }

    private void changed() {
        if (shown) {
            clock.cue();
            if (wantsMeetings()) {
                meetings.request(order().actors(), occlusion.get());
            }
        }
        listeners.forEach(Runnable::run);
    }
}
