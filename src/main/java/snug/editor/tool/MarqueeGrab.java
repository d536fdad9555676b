package snug.editor.tool;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import snug.editor.Editor;
import snug.editor.Gesture;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.VertexId;
import snug.project.edit.Primitives;
import snug.project.edit.Selections;

/** A press on open ground. A drag selects what it encloses, and a click the shape that it falls in. */
final class MarqueeGrab implements Grab {
    private final Editor editor;
    private final Layer layer;
    private final Pointer press;
    private final Selection kept;

    MarqueeGrab(Editor editor, Layer layer, Pointer press) {
        this.editor = editor;
        this.layer = layer;
        this.press = press;
        kept = press.extending() ? editor.selection() : Selection.NONE;
    }

    @Override
    public Message label() {
        return Message.of("select");
    }

    @Override
    public void drag(Gesture gesture, Pointer pointer) {
        Bounds box = box(pointer);
        Predicate<Point> enclosed = point -> box.contains(pointer.view().apply(point));
        Set<VertexId> vertices = new HashSet<>();
        Selections.vertices(layer, Selections.ofShapes(layer.shapes())).forEach((id, place) -> {
            if (enclosed.test(place)) {
                vertices.add(id);
            }
        });
        Selection primitives = Selections.ofShapes(Selections.editable(layer).stream()
                .filter(shape -> shape.contours().isEmpty()
                        && Primitives.handles(shape.form()).stream().allMatch(enclosed))
                .toList());
        editor.select(Selections.joined(kept, new Selection(primitives.shapes(), vertices)));
    }

    @Override
    public void click(Gesture gesture, Pointer pointer) {
        if (!pointer.extending() && !editor.meshView() && takesOtherLayer(pointer)) {
            return;
        }
        Selection clicked = Picker.shape(layer, pointer)
                .map(shape -> pointer.clicks() > 1
                                && !pointer.extending()
                                && !shape.contours().isEmpty()
                        ? Selections.ofVertices(Selections.verticesOf(shape).toList())
                        : Selections.ofShapes(List.of(shape)))
                .orElse(Selection.NONE);
        editor.select(Selections.toggled(kept, clicked));
    }

    @Override
    public List<Mark> marks(Pointer pointer, boolean dragging) {
        return dragging
                ? List.of(new Mark.Line(
                        box(pointer).ring().map(pointer.view().inverse()::apply).points(),
                        true,
                        Mark.Line.Style.MARQUEE))
                : List.of();
    }

    @Override
    public Tool.Grip grip() {
        return Tool.Grip.ARROW;
    }

    /** The smallest shape under a click may be on another layer, which it then takes in hand. */
    private boolean takesOtherLayer(Pointer pointer) {
        Optional<Map.Entry<Id, Shape>> other = editor.sprite().stream()
                .flatMap(sprite -> sprite.layers().stream())
                .filter(any -> any.role() != Role.MESH)
                .flatMap(any -> Picker.shape(any, pointer).map(shape -> Map.entry(any.id(), shape)).stream())
                .min(Comparator.comparingDouble(
                        found -> found.getValue().area().orElseThrow().area()))
                .filter(found -> !found.getKey().equals(layer.id()));
        other.ifPresent(found -> editor.take(found.getKey(), Selections.ofShapes(List.of(found.getValue()))));
        return other.isPresent();
    }

    /** Upright on the screen, however the sprite is turned. */
    private Bounds box(Pointer pointer) {
        return Bounds.around(List.of(pointer.view().apply(press.at()), pointer.screen()));
    }
}
