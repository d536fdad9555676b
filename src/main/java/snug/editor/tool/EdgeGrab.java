package snug.editor.tool;

import java.util.List;
import java.util.Set;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.VertexId;
import snug.project.edit.Selections;

/** A press on an edge: it gets a new vertex, or is moved if both its ends are selected. A Shift click selects it. */
final class EdgeGrab implements Grab {
    private final Toolbox toolbox;
    private final Layer layer;
    private final VertexId edge;
    private final Pointer press;
    private final List<VertexId> ends;
    private final Selection selection;

    EdgeGrab(Toolbox toolbox, Layer layer, VertexId edge, Pointer press) {
        this.toolbox = toolbox;
        this.layer = layer;
        this.edge = edge;
        this.press = press;
        ends = List.of(edge, Selections.next(layer, edge));
        selection = toolbox.editor().selection();
    }

    @Override
    public Message label() {
        return isSelected() ? Message.of("change an edge") : Message.of("add a vertex");
    }

    @Override
    public void drag(Gesture gesture, Pointer pointer) {
        if (isSelected()) {
            new MoveGrab(toolbox, selection, press, this::click).drag(gesture, pointer);
        } else {
            insert(gesture, toolbox.aimFrom(press.at(), pointer, layer, Set.of()));
        }
    }

    @Override
    public void click(Gesture gesture, Pointer pointer) {
        if (pointer.shift()) {
            toolbox.editor().select(Selections.joined(selection, Selections.ofVertices(ends)));
        } else {
            insert(gesture, toolbox.aim(pointer, layer, Set.of()));
        }
    }

    @Override
    public List<Mark> marks(Pointer pointer, boolean dragging) {
        if (dragging) {
            return List.of();
        }
        List<Point> line =
                ends.stream().map(end -> end.in(layer).orElseThrow().at()).toList();
        return List.of(
                isSelected() || pointer.shift()
                        ? new Mark.Line(line, false, Mark.Line.Style.EDGE)
                        : new Mark.Handle(toolbox.aim(pointer, layer, Set.of()), Mark.Handle.Kind.NEW_VERTEX, true));
    }

    @Override
    public Tool.Grip grip() {
        return isSelected() ? Tool.Grip.MOVE : Tool.Grip.ARROW;
    }

    private boolean isSelected() {
        return selection.vertices().containsAll(ends);
    }

    private void insert(Gesture gesture, Point at) {
        Editor editor = toolbox.editor();
        gesture.layer(before -> toolbox.inserted(before, edge, at));
        editor.select(Selections.at(editor.layer().orElseThrow(), edge.shape(), at));
    }
}
