package snug.editor.tool;

import java.util.List;
import snug.editor.Gesture;
import snug.io.Message;

/** What a press at one place would do. It is made for every hover too, so making one changes nothing. */
public interface Grab {
    /** The name of its undo step. */
    Message label();

    /** Each call starts over from the state at the press. */
    void drag(Gesture gesture, Pointer pointer);

    /** The button came up before the pointer had gone anywhere. */
    default void click(Gesture gesture, Pointer pointer) {}

    /** The button came up after a drag. */
    default void drop(Gesture gesture, Pointer pointer) {}

    /** Feedback, both before the press and during the drag. */
    default List<Mark> marks(Pointer pointer, boolean dragging) {
        return List.of();
    }

    default Tool.Grip grip() {
        return Tool.Grip.CROSSHAIR;
    }
}
