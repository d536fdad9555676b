package snug.editor.tool;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Point;

/** Plays a {@link Grab} from the press to the release. That is one gesture, and so one undo step. */
public final class Dragging {
    /** A hand that clicks may slip this far, in screen units. */
    private static final double SLIP = 2.5;

    private record Held(Grab grab, Gesture gesture, Point press) {}

    private final Editor editor;
    private @Nullable Held held;
    private boolean moved;

    public Dragging(Editor editor) {
        this.editor = editor;
    }

    public void press(Grab grab, Pointer now) {
        held = new Held(grab, editor.begin(grab.label()), now.screen());
        moved = false;
    }

    public void drag(Pointer now) {
        held().filter(current -> moved || now.screen().distanceTo(current.press()) > SLIP)
                .ifPresent(current -> {
                    moved = true;
                    current.grab().drag(current.gesture(), now);
                });
    }

    public void release(Pointer now) {
        drag(now);
        held().ifPresent(ended -> {
            held = null;
            if (moved) {
                ended.grab().drop(ended.gesture(), now);
            } else {
                ended.grab().click(ended.gesture(), now);
            }
            ended.gesture().commit();
        });
    }

    /** Whether there was a gesture to take back. */
    public boolean cancel() {
        Optional<Held> ended = held();
        held = null;
        ended.map(Held::gesture).ifPresent(Gesture::cancel);
        return ended.isPresent();
    }

    Optional<Grab> grab() {
        return held().map(Held::grab);
    }

    /** Whether the press has become a drag. */
    boolean hasMoved() {
        return moved && held().isPresent();
    }

    /** Undo, a command or another sprite ends the gesture from outside. */
    private Optional<Held> held() {
        return Optional.ofNullable(held).filter(current -> current.gesture().isOpen());
    }
}
