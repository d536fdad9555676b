package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;

/** The box that scales and turns a selection of more than one vertex. */
record SelectionBox(Toolbox toolbox, Selection selection, HandleBox box) {
    /** Keeps the box's handles clear of the vertices at its corners. */
    private static final double GAP = 16;

    static Optional<SelectionBox> of(Toolbox toolbox, Layer layer, Transform view) {
        Selection selection = toolbox.editor().selection();
        if (selection.shapes().isEmpty() && selection.vertices().size() < 2) {
            return Optional.empty();
        }
        List<Shape> shapes = Selections.touched(layer, selection);
        boolean hasOwnHandles = shapes.size() == 1 && shapes.get(0).contours().isEmpty();
        return Selections.bounds(layer, selection)
                .filter(bounds -> !(hasOwnHandles && shapes.get(0).form() instanceof Form.CircleForm))
                .map(bounds -> new HandleBox(
                        bounds,
                        view,
                        GAP,
                        HandleBox.ALL_SIDES.stream()
                                .filter(side -> !hasOwnHandles
                                        && (side.x() == 0 || bounds.width() > 0)
                                        && (side.y() == 0 || bounds.height() > 0))
                                .toList()))
                .map(box -> new SelectionBox(toolbox, selection, box));
    }

    List<Mark> marks() {
        return box.marks();
    }

    boolean holds(Point point) {
        return box.bounds().contains(point);
    }

    Optional<Grab> grab(Pointer press) {
        return HandleGrab.at(
                        press,
                        box.knob(),
                        Message.of("rotate"),
                        (gesture, pointer) -> apply(gesture, turn(press, pointer)))
                .or(() -> box.sides().stream()
                        .flatMap(side -> HandleGrab.at(
                                press,
                                box.handle(side),
                                Message.of("scale"),
                                (gesture, pointer) -> apply(gesture, scale(side, press, pointer)))
                                .stream())
                        .findFirst());
    }

    private Transform turn(Pointer press, Pointer pointer) {
        Point centre = box.bounds().centre();
        return Transform.rotation(HandleBox.turned(
                        0, press.at().minus(centre), pointer.at().minus(centre), pointer.shift()))
                .about(centre);
    }

    private Transform scale(Point side, Pointer press, Pointer pointer) {
        Point anchor = box.corner(side.times(-1));
        Point to = toolbox.options().onGrid(box.corner(side).plus(pointer.at().minus(press.at())), pointer.control());
        Point factors = box.factors(side, anchor, to, pointer.shift());
        return Transform.scaling(factors.x(), factors.y()).about(anchor);
    }

    private void apply(Gesture gesture, Transform move) {
        gesture.layer(toolbox.mirrored(layer -> ShapeEdits.transformed(layer, selection, move)));
    }
}
