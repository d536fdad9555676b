package snug.editor.tool;

import java.util.List;
import java.util.function.BiConsumer;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;

/** A drag that moves a selection by as much as the pointer moves. */
record MoveGrab(Toolbox toolbox, Selection selection, Pointer press, BiConsumer<Gesture, Pointer> onClick)
        implements Grab {
    /** For a press on the outline of a circle, box or capsule. */
    static Grab ofRim(Toolbox toolbox, Shape shape, Pointer press) {
        Editor editor = toolbox.editor();
        Selection before = editor.selection();
        Selection alone = Selections.ofShapes(List.of(shape));
        return new MoveGrab(
                toolbox,
                before.shapes().contains(shape.id()) ? before : alone,
                press,
                (gesture, pointer) -> editor.select(pointer.extending() ? Selections.toggled(before, alone) : alone));
    }

    @Override
    public Message label() {
        return Message.of("move");
    }

    @Override
    public void drag(Gesture gesture, Pointer pointer) {
        Point offset = pointer.locked(toolbox.options().onGrid(pointer.at().minus(press.at()), pointer.control()));
        toolbox.editor().select(selection);
        gesture.layer(
                toolbox.mirrored(layer -> ShapeEdits.transformed(layer, selection, Transform.translation(offset))));
    }

    @Override
    public void click(Gesture gesture, Pointer pointer) {
        onClick.accept(gesture, pointer);
    }

    @Override
    public Tool.Grip grip() {
        return Tool.Grip.MOVE;
    }
}
