package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import snug.editor.Gesture;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Sprite;
import snug.project.VertexId;
import snug.project.edit.Primitives;
import snug.project.edit.Selections;

/** Selects, moves, adds and removes. What a press does depends on what is under it, the smallest thing first. */
final class SelectTool extends DragTool {
    SelectTool(Toolbox toolbox) {
        super(toolbox);
    }

    @Override
    Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press) {
        Optional<SelectionBox> box = SelectionBox.of(toolbox, layer, press.view());
        return Picker.vertex(layer, press, id -> true)
                .<Grab>map(id -> new VertexGrab(toolbox, layer, id))
                .or(() -> PrimitiveGrab.at(toolbox, layer, press))
                .or(() -> box.flatMap(found -> found.grab(press)))
                .or(() -> Picker.edge(layer, press).map(edge -> new EdgeGrab(toolbox, layer, edge, press)))
                .or(() -> Picker.rim(layer, press).map(shape -> MoveGrab.ofRim(toolbox, shape, press)))
                .or(() -> AxisGrab.at(toolbox, sprite, press))
                .or(() -> PivotGrab.at(toolbox, sprite, press)
                        .map(pivot -> new ClickThrough(pivot, new MarqueeGrab(editor, layer, press))))
                .or(() -> Optional.of(onOpenGround(layer, press, box)));
    }

    private Grab onOpenGround(Layer layer, Pointer press, Optional<SelectionBox> box) {
        Grab marquee = new MarqueeGrab(editor, layer, press);
        boolean onSelection = Picker.shape(layer, press)
                        .filter(shape -> editor.selection().shapes().contains(shape.id()))
                        .isPresent()
                || box.filter(found -> found.holds(press.at())).isPresent();
        return onSelection && !press.extending()
                ? new MoveGrab(toolbox, editor.selection(), press, marquee::click)
                : marquee;
    }

    @Override
    List<Mark> fixtures(Sprite sprite, Layer layer, Transform view) {
        List<Mark> marks = new ArrayList<>(AxisGrab.fixtures(toolbox, sprite, view));
        marks.add(new Mark.Handle(sprite.pivot(), Mark.Handle.Kind.PIVOT, false));
        SelectionBox.of(toolbox, layer, view).ifPresent(box -> marks.addAll(box.marks()));
        Selections.editable(layer).stream()
                .flatMap(shape -> Primitives.handles(shape.form()).stream())
                .forEach(handle -> marks.add(new Mark.Handle(handle, Mark.Handle.Kind.VERTEX, false)));
        loneVertex(layer)
                .flatMap(id -> id.in(layer))
                .ifPresent(vertex -> marks.add(new Mark.Handle(vertex.at(), Mark.Handle.Kind.HALO, true)));
        return marks;
    }

    @Override
    public boolean rightClick(Pointer pointer) {
        Optional<VertexId> vertex = editor.layer().flatMap(layer -> Picker.vertex(layer, pointer, id -> true));
        vertex.ifPresent(id -> new VertexCommands(toolbox).delete(Selections.ofVertices(Set.of(id))));
        if (vertex.isEmpty() && editor.selection().isEmpty()) {
            editor.layer()
                    .flatMap(layer -> Picker.shape(layer, pointer))
                    .ifPresent(shape -> editor.select(Selections.ofShapes(List.of(shape))));
        }
        return vertex.isPresent();
    }

    @Override
    public boolean showsVertices() {
        return true;
    }

    @Override
    public Optional<Message> hint() {
        if (editor.layer().filter(this::lacksTwin).isPresent()) {
            return Optional.of(Message.of("this vertex has no twin to mirror; Make symmetric gives it one"));
        }
        return Optional.of(
                editor.selection().isEmpty()
                        ? Message.of("drag a vertex, click an edge to add one, right-click one to remove it")
                        : Message.of("drag or use the arrows to move; Shift keeps a line, Delete removes"));
    }

    private boolean lacksTwin(Layer layer) {
        return toolbox.mirror()
                .flatMap(mirror -> loneVertex(layer).filter(id -> !mirror.hasTwin(layer, id)))
                .isPresent();
    }

    private Optional<VertexId> loneVertex(Layer layer) {
        Set<VertexId> selected = editor.selection().vertices();
        return selected.stream()
                .filter(id -> selected.size() == 1 && id.in(layer).isPresent())
                .filter(id ->
                        layer.shape(id.shape()).filter(Selections::isEditable).isPresent())
                .findFirst();
    }

    /** The pivot lies in the middle of most shapes, just where an artist clicks to select one. */
    private record ClickThrough(Grab handle, Grab under) implements Grab {
        @Override
        public Message label() {
            return handle.label();
        }

        @Override
        public void drag(Gesture gesture, Pointer pointer) {
            handle.drag(gesture, pointer);
        }

        @Override
        public void click(Gesture gesture, Pointer pointer) {
            under.click(gesture, pointer);
        }

        @Override
        public List<Mark> marks(Pointer pointer, boolean dragging) {
            return handle.marks(pointer, dragging);
        }

        @Override
        public Grip grip() {
            return handle.grip();
        }
    }
}
