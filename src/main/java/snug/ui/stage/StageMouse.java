package snug.ui.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import snug.editor.Gesture;
import snug.editor.tool.Dragging;
import snug.editor.tool.Grab;
import snug.editor.tool.Pointer;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Footprint;
import snug.project.Project;
import snug.project.Stage;
import snug.stage.Actor;
import snug.stage.Ground;
import snug.stage.Placing;

/** Turns presses and drags on the stage into selections, edits and pouring. */
final class StageMouse {
    /** In screen units. */
    private static final double REACH = 7;

    private final StageState state;
    private final Dragging dragging;
    private boolean pouring;

    StageMouse(StageState state) {
        this.state = state;
        dragging = new Dragging(state.editor);
    }

    void press(Pointer press, boolean pour) {
        release(press);
        pouring = pour || state.pouring.get();
        if (pouring) {
            drag(press);
        } else {
            state.selected()
                    .flatMap(actor -> onHandle(actor, press).or(() -> inFootprint(actor, press)))
                    .or(() -> select(press))
                    .ifPresent(grab -> dragging.press(grab, press));
        }
    }

    void drag(Pointer now) {
        if (pouring) {
            state.clock.pourAt(now.at(), state.ballSize.get() / 2);
        }
        dragging.drag(now);
    }

    void release(Pointer now) {
        stopPouring();
        dragging.release(now);
    }

    void cancel() {
        stopPouring();
        dragging.cancel();
    }

    private void stopPouring() {
        if (pouring) {
            state.clock.stopPouring();
        }
        pouring = false;
    }

    private Optional<Grab> onHandle(Actor actor, Pointer press) {
        Point at = press.at();
        Ground ground = state.ground();
        return Handle.of(actor, state, press.view()).stream()
                .min(Comparator.comparingDouble(handle -> press.distanceTo(handle.at())))
                .filter(handle -> press.distanceTo(handle.at()) <= REACH)
                .map(handle -> switch (handle.kind()) {
                    case SCALE ->
                        ofProp(
                                Message.of("scale on the stage"),
                                to -> Placing.scaled(actor.prop(), at, to.at(), to.shift()));
                    case TURN ->
                        ofProp(
                                Message.of("rotate on the stage"),
                                to -> Placing.turned(actor.prop(), at, to.at(), to.shift()));
                    case FOOTPRINT ->
                        ofFootprint(
                                actor,
                                to -> ground.resized(
                                        actor, handle.corner(), handle.at().plus(to.minus(at))));
                });
    }

    private Optional<Grab> inFootprint(Actor actor, Pointer press) {
        Ground ground = state.ground();
        return state.isIsometric()
                        && state.footprints.get()
                        && ground.corners(actor).contains(press.at())
                ? Optional.of(ofFootprint(actor, to -> ground.moved(actor, to.minus(press.at()))))
                : Optional.empty();
    }

    /** Selects what is under the pointer, which a drag then moves. */
    private Optional<Grab> select(Pointer press) {
        Optional<Stage.Prop> picked = pick(press).map(Actor::prop);
        state.select(picked);
        return picked.map(prop -> ofProp(
                Message.of("move on the stage"),
                to -> Placing.moved(prop, to.at().minus(press.at()), to.shift())));
    }

    /** The front one whose collider is under the pointer, or else whose image is near it: a thin floor is hard to hit. */
    private Optional<Actor> pick(Pointer press) {
        Point at = press.at();
        List<Actor> near = new ArrayList<>(state.order().actors());
        Collections.reverse(near);
        near.removeIf(actor -> !actor.corners().contains(at) && press.distanceTo(actor.corners()) > REACH);
        return near.stream()
                .filter(actor -> actor.sprite().shapes().stream()
                        .flatMap(shape -> shape.area().stream())
                        .anyMatch(area -> area.contains(actor.placed().inverse().apply(at))))
                .findFirst()
                .or(() -> near.stream()
                        .min(Comparator.comparingDouble(
                                actor -> Math.abs(actor.corners().signedArea()))));
    }

    private static Grab ofProp(Message label, Function<Pointer, Stage.Prop> change) {
        return new Drag(label, (start, to) -> start.withStage(start.stage().withProp(change.apply(to))));
    }

    private static Grab ofFootprint(Actor actor, Function<Point, Footprint> change) {
        return new Drag(
                Message.of("change the footprint"),
                (start, to) -> start.withSprite(actor.sprite().withFootprint(change.apply(to.at()))));
    }

    private record Drag(@Override Message label, BiFunction<Project, Pointer, Project> change) implements Grab {
        @Override
        public void drag(Gesture gesture, Pointer pointer) {
            gesture.project(start -> change.apply(start, pointer));
        }
    }
}
