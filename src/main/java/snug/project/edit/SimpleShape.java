package snug.project.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.trace.shape.BestFit;

/** One plain shape that stands in for a whole trace. */
public enum SimpleShape {
    HULL,
    BOX,
    CIRCLE,
    CAPSULE;

    /**
     * In place of the selected shapes, or else of the traced ones and the simple shape chosen before. {@code outline} is
     * the art's exact one.
     */
    public Layer replacing(Layer layer, Selection selection, List<Polygon> outline) {
        List<Polygon> art = withoutDeleted(layer, outline);
        if (art.isEmpty()) {
            return layer;
        }
        List<Form> earlier = layer.tracing()
                ? List.of()
                : Arrays.stream(values()).map(kind -> kind.fitted(art)).toList();
        List<Shape> all = layer.shapes().stream()
                .filter(shape -> !shape.locked() && (shape.traced() || earlier.contains(shape.form())))
                .toList();
        List<Shape> chosen = Selections.touched(layer, selection).stream()
                .filter(shape ->
                        shape.area().isPresent() && shape.form().faults().isEmpty())
                .toList();
        boolean whole = chosen.isEmpty() || Set.copyOf(chosen).equals(Set.copyOf(all));
        List<Shape> replaced = whole ? all : chosen;
        List<Polygon> own = layer.withShapes(replaced).validAreas();
        // What the artist has cut away or added counts for more than the art.
        boolean edited = replaced.stream().anyMatch(shape -> shape.traced() && shape.hasPins());
        Form form = fitted(own.isEmpty() || (whole && !edited) ? art : own);
        Layer rest = whole
                ? layer.withTracing(false)
                        .withShapes(layer.shapes().stream()
                                .filter(shape -> !all.contains(shape))
                                .toList())
                : Deletions.shapes(layer, replaced);
        Shape simple = replaced.stream().findFirst().orElse(Shape.drawn(0, form).withPhysics(layer.physics()));
        return rest.withShape(simple.withId(layer.nextId())
                .withForm(form)
                .withTraced(false)
                .withFlagged(false)
                .withHidden(false));
    }

    private Form fitted(List<Polygon> art) {
        return switch (this) {
            case HULL -> Form.PolygonForm.drawn(new Polygon(Hull.around(art)));
            case BOX -> new Form.BoxForm(BestFit.box(art));
            case CIRCLE -> new Form.CircleForm(BestFit.circle(art));
            case CAPSULE -> new Form.CapsuleForm(BestFit.capsule(art));
        };
    }

    /** A shadow that the artist deleted has no say. An island that was only sliced or joined still has. */
    private static List<Polygon> withoutDeleted(Layer layer, List<Polygon> outline) {
        List<Polygon> covered = layer.validAreas();
        List<Point> gone = layer.deletedIslands().stream()
                .filter(seed ->
                        covered.stream().noneMatch(area -> area.outline().contains(seed)))
                .toList();
        List<Polygon> kept = outline.stream()
                .filter(island -> gone.stream().noneMatch(island::contains))
                .toList();
        return kept.isEmpty() ? outline : kept;
    }
}
