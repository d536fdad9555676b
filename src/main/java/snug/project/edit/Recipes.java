package snug.project.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import snug.project.Form;
import snug.project.Layer;
import snug.project.SetAside;
import snug.project.Shape;
import snug.trace.ShapeKind;
import snug.trace.shape.ShapeFitter;

/** Gives a layer another recipe. It must be traced again afterwards. */
public final class Recipes {
    private Recipes() {}

    /**
     * Hand work on the old recipe's shapes is set aside, and that on the new one's comes back. Where there is none, the old
     * shapes stand in until the trace, which hands their names and physics on. Shapes that are all locked keep their recipe.
     */
    public static Layer chosen(Layer layer, ShapeKind kind) {
        List<Shape> own = ownShapes(layer);
        List<Shape> leaving = own.stream().filter(shape -> !shape.locked()).toList();
        SetAside back = layer.setAside(kind).orElse(null);
        if (kind == layer.recipe().kind()
                || (leaving.isEmpty() && !own.isEmpty())
                || (kind == ShapeKind.NONE && back == null)) {
            return layer;
        }
        boolean alike = areAlike(leaving);
        Shape renamed = leaving.stream()
                .findFirst()
                .filter(first -> alike && !layer.remembers(first.description()))
                .orElse(null);
        boolean handsOn = back == null || areAlike(back.shapes());
        List<SetAside> waiting = new ArrayList<>(layer.setAside());
        waiting.removeIf(
                work -> work.kind() == kind || work.kind() == layer.recipe().kind());
        if (!alike
                || !layer.deletedPieces().isEmpty()
                || !leaving.stream().allMatch(shape -> shape.isPlainTrace() || shape.isPlainFit())
                || (renamed != null && !handsOn && layer.isCustomised(renamed))) {
            waiting.add(new SetAside(layer.recipe().kind(), leaving, layer.deletedPieces()));
        }
        List<Shape> coming = back == null
                ? leaving.stream()
                        .map(shape -> shape.asPiece(shape.form()).withHidden(false))
                        .toList()
                : back.mapShapes(shape ->
                                renamed != null && handsOn ? shape.withDescription(renamed.description()) : shape)
                        .shapes();
        return exchanged(layer, leaving, coming)
                .withRecipe(layer.recipe().withKind(kind))
                .withDeletedPieces(back == null ? List.of() : back.deletedPieces())
                .withSetAside(waiting);
    }

    /** The shapes that the layer's recipe made, and those that the artist put in their place. */
    public static List<Shape> ownShapes(Layer layer) {
        return layer.shapes().stream()
                .filter(shape -> shape.fitted() != null || shape.traced() || standsForArt(layer, shape))
                .toList();
    }

    /** One circle, box, capsule or hull in place of some shapes. It is hand work, so it does not follow the art. */
    public static Layer replaced(Layer layer, List<Shape> shapes, ShapeKind figure) {
        List<Shape> valid = shapes.stream()
                .filter(shape ->
                        shape.area().isPresent() && shape.form().faults().isEmpty())
                .toList();
        if (valid.isEmpty()) {
            return layer;
        }
        Shape drawn = valid.get(0)
                .withId(layer.nextId())
                .withForm(Form.of(ShapeFitter.figure(layer.withShapes(valid).validAreas(), figure)))
                .asDrawn();
        return Deletions.shapes(layer.withShape(drawn.withFitted(valid.get(0).fitted())), valid);
    }

    /** A sensor among solid shapes is an addition, wherever it lies. */
    private static boolean standsForArt(Layer layer, Shape drawn) {
        return drawn.physics().sensor() == layer.physics().sensor()
                && (!layer.tracing()
                        || (!layer.recipe().kind().isFitted()
                                && drawn.area()
                                        .filter(area ->
                                                layer.deletedIslands().stream().anyMatch(area.outline()::contains))
                                        .isPresent()));
    }

    private static boolean areAlike(List<Shape> shapes) {
        return shapes.stream().map(Shape::description).distinct().count() <= 1;
    }

    /** A shape that comes back gets another id if one that was drawn meanwhile has taken its own. */
    private static Layer exchanged(Layer layer, List<Shape> leaving, List<Shape> coming) {
        Set<Integer> gone = Selections.ofShapes(leaving).shapes();
        List<Shape> staying = layer.shapes().stream()
                .filter(shape -> !gone.contains(shape.id()))
                .toList();
        Set<Integer> taken = Selections.ofShapes(staying).shapes();
        int nextId = Math.max(layer.nextId(), layer.withShapes(coming).nextId());
        List<Shape> shapes = new ArrayList<>();
        for (Shape shape : coming) {
            shapes.add(taken.contains(shape.id()) ? shape.withId(nextId++) : shape);
        }
        shapes.addAll(staying);
        return layer.withShapes(shapes);
    }
}
