package snug.ui.stage;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.editor.Gesture;
import snug.editor.Viewport;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Footprint;
import snug.project.Project;
import snug.project.Stage;
import snug.stage.Actor;
import snug.stage.Ground;
import snug.stage.Placing;

/** Turns presses and drags on the stage into selections, edits and pouring. Each drag is one undo step. */
final class StageMouse {
    /** In screen units. */
    private static final double REACH = 7;

    private static final double LEAST_DRAG = 3;

    /** The project after a drag to a point, with or without Shift. */
    private interface Change {
        Project of(Project start, Point to, boolean shift);
    }

    private record Drag(Message label, Change change) {}

    private final StageState state;
    private final Viewport viewport;
    private Point pressed = Point.ORIGIN;
    private @Nullable Drag drag;
    private @Nullable Gesture gesture;
    private boolean pouring;

    StageMouse(StageState state, Viewport viewport) {
        this.state = state;
        this.viewport = viewport;
    }

    void press(Point at, boolean pour) {
        pressed = at;
        pouring = pour || state.pouring.get();
        drag = null;
        if (pouring) {
            drag(at, false);
            return;
        }
        drag = state.selected().flatMap(actor -> grip(actor, at)).orElse(null);
        if (drag == null) {
            Optional<Actor> picked = pick(at);
            state.select(picked.map(Actor::prop));
            drag = picked.map(actor -> onProp(
                            Message.of("move on the stage"),
                            (to, shift) -> Placing.moved(actor.prop(), to.minus(at), shift)))
                    .orElse(null);
        }
    }

    void drag(Point to, boolean shift) {
        Drag held = drag;
        if (pouring) {
            state.clock.pourAt(to, state.ballSize.get() / 2);
        } else if (held != null && (gesture != null || to.distanceTo(pressed) * viewport.zoom() >= LEAST_DRAG)) {
            gesture = gesture != null ? gesture : state.editor.begin(held.label());
            gesture.project(start -> held.change().of(start, to, shift));
        }
    }

    /** Ends the drag, and keeps it or takes it back. */
    void release(boolean keep) {
        if (pouring) {
            state.clock.stopPouring();
        }
        Optional.ofNullable(gesture).ifPresent(keep ? Gesture::commit : Gesture::cancel);
        gesture = null;
        drag = null;
        pouring = false;
    }

    private Optional<Drag> grip(Actor actor, Point at) {
        Ground ground = state.ground();
        Optional<Drag> byHandle = Handle.of(actor, state, viewport.toScreen()).stream()
                .filter(handle -> handle.at().distanceTo(at) * viewport.zoom() <= REACH)
                .min(Comparator.comparingDouble(handle -> handle.at().distanceTo(at)))
                .map(handle -> switch (handle.kind()) {
                    case SCALE ->
                        onProp(
                                Message.of("scale on the stage"),
                                (to, shift) -> Placing.scaled(actor.prop(), at, to, shift));
                    case TURN ->
                        onProp(
                                Message.of("rotate on the stage"),
                                (to, shift) -> Placing.turned(actor.prop(), at, to, shift));
                    case FOOTPRINT ->
                        onFootprint(
                                actor,
                                to -> ground.resized(
                                        actor, handle.corner(), handle.at().plus(to.minus(at))));
                });
        boolean inFootprint = state.isIsometric()
                && state.footprints.get()
                && ground.corners(actor).contains(at);
        return byHandle.or(() -> inFootprint
                ? Optional.of(onFootprint(actor, to -> ground.moved(actor, to.minus(at))))
                : Optional.empty());
    }

    /** The front one whose collider is under the pointer, or else whose image is near it: a thin floor is hard to hit. */
    private Optional<Actor> pick(Point at) {
        List<Actor> near = new ArrayList<>(state.order().actors());
        Collections.reverse(near);
        near.removeIf(actor -> !actor.corners().contains(at)
                && IntStream.range(0, 4)
                        .allMatch(i -> actor.corners().edge(i).distanceTo(at) * viewport.zoom() > REACH));
        return near.stream()
                .filter(actor -> actor.sprite().shapes().stream()
                        .flatMap(shape -> shape.area().stream())
                        .anyMatch(area -> area.contains(actor.placed().inverse().apply(at))))
                .findFirst()
                .or(() -> near.stream()
                        .min(Comparator.comparingDouble(
                                actor -> Math.abs(actor.corners().signedArea()))));
    }

    private static Drag onProp(Message label, BiFunction<Point, Boolean, Stage.Prop> change) {
        return new Drag(
                label, (start, to, shift) -> start.withStage(start.stage().withProp(change.apply(to, shift))));
    }

    private static Drag onFootprint(Actor actor, Function<Point, Footprint> change) {
        return new Drag(
                Message.of("change the footprint"),
                (start, to, shift) -> start.withSprite(actor.sprite().withFootprint(change.apply(to))));
    }
}
