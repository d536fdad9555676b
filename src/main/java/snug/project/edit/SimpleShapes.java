package snug.project.edit;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Recipe;
import snug.project.Selection;
import snug.project.Shape;
import snug.trace.shape.BestFit;

/** Fits one plain shape that stands in for a whole trace. */
public final class SimpleShapes {
    private SimpleShapes() {}

    /**
     * In place of the selected shapes, or else of the traced ones and the simple shape chosen before. {@code outline} is
     * the art's exact one. In place of all, it becomes the layer's recipe.
     */
    public static Layer replacing(Recipe.Kind kind, Layer layer, Selection selection, List<Polygon> outline) {
        List<Polygon> art = withoutDeleted(layer, outline);
        if (art.isEmpty()) {
            return layer;
        }
        // A shape that was fitted before layers had recipes is known by its form.
        List<Form> earlier = layer.recipe().kind() != Recipe.Kind.NONE
                ? List.of()
                : Arrays.stream(Recipe.Kind.values())
                        .filter(Recipe.Kind::isSimple)
                        .map(other -> fitted(other, art))
                        .toList();
        List<Shape> all = layer.shapes().stream()
                .filter(shape ->
                        !shape.locked() && (shape.traced() || shape.fitted() != null || earlier.contains(shape.form())))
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
        Form form = fitted(kind, own.isEmpty() || (whole && !edited) ? art : own);
        Layer rest = whole
                ? layer.withRecipe(layer.recipe().withKind(kind))
                        .withShapes(layer.shapes().stream()
                                .filter(shape -> !all.contains(shape))
                                .toList())
                : Deletions.shapes(layer, replaced);
        Shape simple = replaced.stream().findFirst().orElse(Shape.drawn(0, form).withPhysics(layer.physics()));
        return rest.withShape(simple.withId(layer.nextId())
                .withForm(form)
                .withTraced(false)
                .withFitted(whole ? fitted(kind, art) : null)
                .withFlagged(false)
                .withHidden(false));
    }

    /** The shapes that are still as the layer's recipe made them, made again for this outline. */
    public static Layer refitted(Layer layer, List<Polygon> outline) {
        List<Polygon> art = withoutDeleted(layer, outline);
        if (!layer.recipe().kind().isSimple() || layer.shapes().stream().noneMatch(Shape::isPlainFit)) {
            return layer;
        }
        Form form = art.isEmpty() ? null : fitted(layer.recipe().kind(), art);
        return layer.mapShapes(shape -> !shape.isPlainFit()
                ? shape
                : form == null
                        ? shape.withFlagged(true)
                        : shape.withForm(form).withFitted(form).withFlagged(false));
    }

    private static Form fitted(Recipe.Kind kind, List<Polygon> art) {
        return switch (kind) {
            case NONE, OUTLINE -> throw new IllegalArgumentException(kind + " is no simple shape");
            case HULL -> Form.PolygonForm.drawn(new Polygon(Hull.around(art)));
            case BOX -> new Form.BoxForm(BestFit.box(art));
            case CIRCLE -> new Form.CircleForm(BestFit.circle(art));
            case CAPSULE -> new Form.CapsuleForm(BestFit.capsule(art));
        };
    }

    /** A shadow that the artist deleted has no say. An island that was only sliced or joined still has. */
    private static List<Polygon> withoutDeleted(Layer layer, List<Polygon> outline) {
        List<Polygon> covered = layer.withShapes(layer.shapes().stream()
                        .filter(shape -> shape.fitted() == null)
                        .toList())
                .validAreas();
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
