package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Layer;
import snug.project.Sprite;

/** A tool that hovers, presses and drags. One press is one gesture, and so one undo step. */
abstract class DragTool implements Tool {
    /** A hand that clicks may slip this far, in screen units. */
    private static final double SLIP = 2.5;

    private record Held(Grab grab, Gesture gesture, Point press, boolean dragging) {}

    final Toolbox toolbox;
    final Editor editor;
    private @Nullable Pointer pointer;
    private @Nullable Held held;

    DragTool(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
    }

    abstract Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press);

    /** What is drawn wherever the pointer is. */
    List<Mark> fixtures(Sprite sprite, Layer layer, Transform view) {
        return List.of();
    }

    @Override
    public final void hover(Pointer now) {
        pointer = now;
    }

    @Override
    public final void leave() {
        pointer = held == null ? null : pointer;
    }

    @Override
    public final void press(Pointer now) {
        pointer = now;
        held = under(now)
                .map(grab -> new Held(grab, editor.begin(grab.label()), now.screen(), false))
                .orElse(null);
    }

    @Override
    public final void drag(Pointer now) {
        pointer = now;
        Held current = held();
        if (current != null && (current.dragging() || now.screen().distanceTo(current.press()) > SLIP)) {
            held = new Held(current.grab(), current.gesture(), current.press(), true);
            current.grab().drag(current.gesture(), now);
        }
    }

    @Override
    public final void release(Pointer now) {
        drag(now);
        Held ended = held();
        held = null;
        if (ended != null) {
            if (ended.dragging()) {
                ended.grab().drop(ended.gesture(), now);
            } else {
                ended.grab().click(ended.gesture(), now);
            }
            ended.gesture().commit();
        }
    }

    @Override
    public final boolean cancel() {
        Held ended = held();
        held = null;
        if (ended != null) {
            ended.gesture().cancel();
        }
        return ended != null;
    }

    @Override
    public final List<Mark> marks(Transform view) {
        List<Mark> marks = new ArrayList<>();
        editor.sprite()
                .ifPresent(
                        sprite -> marks.addAll(fixtures(sprite, editor.layer().orElseThrow(), view)));
        Pointer now = pointer;
        if (now != null) {
            active().ifPresent(grab -> marks.addAll(grab.marks(now, held != null && held.dragging())));
        }
        return marks;
    }

    @Override
    public final Grip grip() {
        return active().map(Grab::grip).orElse(Grip.ARROW);
    }

    /** Undo, a command or another sprite ends the gesture from outside. */
    private @Nullable Held held() {
        held = held != null && held.gesture().isOpen() ? held : null;
        return held;
    }

    private Optional<Grab> active() {
        return Optional.ofNullable(held())
                .map(Held::grab)
                .or(() -> Optional.ofNullable(pointer).flatMap(this::under));
    }

    private Optional<Grab> under(Pointer at) {
        return editor.sprite().flatMap(sprite -> grab(sprite, editor.layer().orElseThrow(), at));
    }
}
