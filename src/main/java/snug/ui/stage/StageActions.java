package snug.ui.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignW;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.Message;
import snug.io.Words;
import snug.project.Stage;
import snug.stage.Actor;
import snug.stage.Room;
import snug.ui.kit.Action;
import snug.ui.kit.Text;

/** The stage's commands. */
final class StageActions {
    private static final Point COPY_OFFSET = new Point(32, 16);

    final Action add;
    final Action duplicate;
    final Action flip;
    final Action remove;
    final Action play;
    final Action reset;
    final Action pour;
    final Action pouring;
    final Action fit;

    private final StageState state;
    private final List<List<Action>> menu;

    /** {@code canvas} brings the stage into view first. */
    StageActions(StageState state, Supplier<StageCanvas> canvas) {
        this.state = state;
        add = new Action("stage.add", () -> {
                    state.add(state.editor.chosenSprites(), canvas.get().middle());
                    canvas.get().requestFocus();
                })
                .enabledWhen(() -> !state.editor.chosenSprites().isEmpty());
        duplicate = onSelected("stage.duplicate", MaterialDesignC.CONTENT_DUPLICATE, this::duplicate);
        flip = onSelected(
                "stage.flip",
                MaterialDesignF.FLIP_HORIZONTAL,
                actor -> state.editSelected(
                        Message.of("flip on the stage"),
                        prop -> prop.posed(prop.pose().withScaleX(-prop.pose().scaleX()))));
        remove = onSelected(
                "stage.remove",
                MaterialDesignD.DELETE_OUTLINE,
                actor -> state.editStage(Message.of("remove from the stage"), stage -> stage.without(actor.id())));
        play = new Action("stage.play", () -> state.clock.play(!state.clock.isPlaying()))
                .shortcut("F5")
                .labelled(() -> Text.of(state.clock.isPlaying() ? "stage.pause" : "stage.play"))
                .enabledWhen(state::isShown);
        reset = new Action("stage.reset", state.clock::reset)
                .shortcut("Shift+F5")
                .enabledWhen(state::isShown);
        pour = new Action("stage.pour", this::pour)
                .shortcut("F6")
                .enabledWhen(() -> state.isShown() && !state.stage().props().isEmpty());
        pouring = option("stage.pouring", state.pouring).icon(MaterialDesignW.WATERING_CAN_OUTLINE);
        fit = new Action("stage.fit", () -> canvas.get().fit()).enabledWhen(state::isShown);
        Action room = new Action(
                        "stage.room",
                        () -> state.editor.edit(
                                Message.of("change the floor and walls"),
                                project -> project.stage().room() == null
                                        ? Room.aroundProps(project, Optional.empty())
                                        : project.withStage(project.stage().withRoom(null))))
                .selectedWhen(
                        () -> state.stage().props().isEmpty() || state.stage().room() != null)
                .enabledWhen(() -> state.isShown() && !state.stage().props().isEmpty());
        menu = List.of(
                List.of(add, duplicate, flip, remove),
                List.of(room),
                List.of(play, reset, pour, pouring),
                List.of(
                        option("stage.colliders", state.colliders),
                        option("stage.contacts", state.contacts),
                        option("stage.overlaps", state.overlaps)),
                Arrays.stream(Stage.Depth.values()).map(this::depth).toList(),
                List.of(
                        option("stage.footprints", state.footprints)
                                .enabledWhen(() -> state.isShown() && state.isIsometric()),
                        fit));
        state.addListener(() -> menu.forEach(group -> group.forEach(Action::refresh)));
    }

    List<List<Action>> menu() {
        return menu;
    }

    Map<String, Action> keys() {
        return Map.of("Delete", remove, "Backspace", remove, "Shortcut+D", duplicate, "F", fit, "P", pouring);
    }

    private Action option(String key, BooleanProperty property) {
        return Action.toggle(key, property).enabledWhen(state::isShown);
    }

    private Action depth(Stage.Depth depth) {
        return new Action("stage.depth." + Words.of(depth), () -> state.setDepth(depth))
                .selectedWhen(() -> state.stage().depth() == depth)
                .enabledWhen(state::isShown);
    }

    private Action onSelected(String key, Ikon icon, Consumer<Actor> work) {
        return new Action(key, () -> state.selected().ifPresent(work))
                .icon(icon)
                .enabledWhen(() -> state.isShown() && state.selected().isPresent());
    }

    private void duplicate(Actor actor) {
        Stage.Prop prop = actor.prop();
        Stage.Prop copy = new Stage.Prop(
                state.stage().nextId(), prop.sprite(), prop.position().plus(COPY_OFFSET), prop.pose());
        state.editStage(Message.of("add to the stage"), stage -> stage.withProp(copy));
        state.select(Optional.of(copy));
    }

    private void pour() {
        Bounds over =
                state.selected().map(Actor::bounds).orElseGet(() -> Actor.around(Actor.all(state.editor.project())));
        state.clock.shower(over, state.ballSize.get() / 2);
    }
}
