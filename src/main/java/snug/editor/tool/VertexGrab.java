package snug.editor.tool;

import java.util.List;
import java.util.Set;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.VertexId;
import snug.project.edit.Selections;
import snug.project.edit.VertexEdits;

/** A press on a vertex. A drag puts it under the pointer, and takes the other selected vertices along. */
record VertexGrab(Toolbox toolbox, Layer layer, VertexId vertex) implements Grab {
    @Override
    public Message label() {
        return Message.of("move vertices");
    }

    @Override
    public void drag(Gesture gesture, Pointer pointer) {
        Editor editor = toolbox.editor();
        if (!editor.selection().vertices().contains(vertex)) {
            editor.select(Selections.ofVertices(Set.of(vertex)));
        }
        Set<VertexId> moving = editor.selection().vertices();
        Point start = vertex.in(layer).orElseThrow().at();
        Point offset = toolbox.aimFrom(start, pointer, layer, moving).minus(start);
        gesture.layer(toolbox.mirrored(before -> VertexEdits.moved(before, moving, offset::plus)));
    }

    @Override
    public void click(Gesture gesture, Pointer pointer) {
        Editor editor = toolbox.editor();
        Shape shape = layer.shape(vertex.shape()).orElseThrow();
        // A chain has no inside to click.
        Selection clicked = pointer.clicks() > 1 && shape.area().isEmpty()
                ? Selections.ofShapes(List.of(shape))
                : Selections.ofVertices(Set.of(vertex));
        editor.select(pointer.extending() ? Selections.toggled(editor.selection(), clicked) : clicked);
    }

    @Override
    public List<Mark> marks(Pointer pointer, boolean dragging) {
        return dragging
                ? List.of()
                : List.of(new Mark.Handle(vertex.in(layer).orElseThrow().at(), Mark.Handle.Kind.HALO, true));
    }

    @Override
    public Tool.Grip grip() {
        return Tool.Grip.ARROW;
    }
}
