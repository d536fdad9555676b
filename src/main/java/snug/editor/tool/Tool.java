package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import snug.geometry.Transform;
import snug.io.Message;

/** What the mouse does on the canvas. The canvas repaints after each call. */
public interface Tool {
    /** The look of the mouse pointer. */
    enum Grip {
        ARROW,
        CROSSHAIR,
        MOVE
    }

    /** A move with no button down. */
    default void hover(Pointer pointer) {}

    default void press(Pointer pointer) {}

    /** Also called when a modifier key or the view changes during the drag. */
    default void drag(Pointer pointer) {}

    default void release(Pointer pointer) {}

    /** Whether the tool used the click; if not, the canvas shows its menu. */
    default boolean rightClick(Pointer pointer) {
        return false;
    }

    /** The pointer has left the canvas. */
    default void leave() {}

    /** Esc, another tool or another sprite. Whether there was anything to give up. */
    default boolean cancel() {
        return false;
    }

    /** Enter. Whether there was anything to finish. */
    default boolean finish() {
        return false;
    }

    /** Backspace or Delete. Whether there was a point to take back. */
    default boolean takeBack() {
        return false;
    }

    /** Whether the shapes show their vertices while this tool is in hand. */
    default boolean showsVertices() {
        return false;
    }

    /** The view leads from sprite pixels to the screen. */
    default List<Mark> marks(Transform view) {
        return List.of();
    }

    default Grip grip() {
        return Grip.CROSSHAIR;
    }

    /** One line on how to use it. */
    default Optional<Message> hint() {
        return Optional.empty();
    }
}
