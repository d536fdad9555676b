package snug.editor.tool;

import java.util.Optional;
import java.util.Set;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.edit.Primitives;

/** Draws a circle from its centre, or a box or capsule from corner to corner. */
final class PrimitiveTool extends DragTool {
    private final Toolbox.Kind kind;

    PrimitiveTool(Toolbox toolbox, Toolbox.Kind kind) {
        super(toolbox);
        this.kind = kind;
    }

    @Override
    Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press) {
        return Optional.of(new Grab() {
            @Override
            public Message label() {
                return Message.of("draw a shape");
            }

            @Override
            public void drag(Gesture gesture, Pointer pointer) {
                Form form = form(
                        toolbox.aim(press, layer, Set.of()), toolbox.aim(pointer, layer, Set.of()), pointer.shift());
                gesture.layer(before -> toolbox.added(before, form));
            }

            @Override
            public void drop(Gesture gesture, Pointer pointer) {
                editor.select(new Selection(Set.of(layer.nextId()), Set.of()));
                toolbox.take(Toolbox.Kind.SELECT);
            }
        });
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(
                kind == Toolbox.Kind.CIRCLE
                        ? Message.of("drag from the centre outwards")
                        : Message.of("drag from corner to corner; Shift makes the sides equal"));
    }

    private Form form(Point from, Point to, boolean even) {
        Point size = to.minus(from);
        double side = Math.max(Math.abs(size.x()), Math.abs(size.y()));
        Point corner = even ? from.plus(new Point(Math.copySign(side, size.x()), Math.copySign(side, size.y()))) : to;
        return switch (kind) {
            case CIRCLE -> Primitives.circle(from, to);
            case CAPSULE -> Primitives.capsule(from, corner);
            default -> Primitives.box(from, corner, 0);
        };
    }
}
