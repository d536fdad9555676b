package snug.editor.tool;

import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.edit.Primitives;
import snug.project.edit.Selections;

/** Resizes a circle, box or capsule by one of its handles. */
final class PrimitiveGrab {
    private PrimitiveGrab() {}

    static Optional<Grab> at(Toolbox toolbox, Layer layer, Pointer press) {
        return Selections.editable(layer).stream()
                .flatMap(shape -> IntStream.range(
                                0, Primitives.handles(shape.form()).size())
                        .mapToObj(handle -> at(toolbox, layer, shape, handle, press)))
                .flatMap(Optional::stream)
                .reduce((earlier, later) -> later);
    }

    private static Optional<Grab> at(Toolbox toolbox, Layer layer, Shape shape, int handle, Pointer press) {
        Point start = Primitives.handles(shape.form()).get(handle);
        return HandleGrab.at(press, start, Message.of("resize a shape"), (gesture, pointer) -> {
            Form form = Primitives.dragged(shape.form(), handle, toolbox.aimFrom(start, pointer, layer, Set.of()));
            gesture.layer(toolbox.mirrored(before -> before.withShape(shape.withForm(form))));
        });
    }
}
