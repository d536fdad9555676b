package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.io.Message;

/** A press on a handle that glows under the pointer, and does one thing when dragged. */
record HandleGrab(@Override Message label, Point handle, BiConsumer<Gesture, Pointer> onDrag) implements Grab {
    /** Empty unless the press is on the handle. */
    static Optional<Grab> at(Pointer press, Point handle, Message label, BiConsumer<Gesture, Pointer> onDrag) {
        return press.distanceTo(handle) <= Picker.HANDLE_REACH
                ? Optional.of(new HandleGrab(label, handle, onDrag))
                : Optional.empty();
    }

    @Override
    public void drag(Gesture gesture, Pointer pointer) {
        onDrag.accept(gesture, pointer);
    }

    @Override
    public List<Mark> marks(Pointer pointer, boolean dragging) {
        return dragging ? List.of() : List.of(new Mark.Handle(handle, Mark.Handle.Kind.HALO, true));
    }

    @Override
    public Tool.Grip grip() {
        return Tool.Grip.ARROW;
    }
}
