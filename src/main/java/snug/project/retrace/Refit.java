package snug.project.retrace;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snug.geometry.Mass;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Recipe;
import snug.project.SetAside;
import snug.project.Shape;
import snug.project.retrace.Pairing.Pair;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;
import snug.trace.shape.ShapeFitter;

/** Makes the pieces of a fitted recipe again. One that was edited, locked or deleted stays so, and none is made in its place. */
final class Refit {
    /** A new piece is the one that the artist took over when they match this well. */
    private static final double SAME_PIECE = 0.7;

    private Refit() {}

    static Layer of(Layer layer, ExactOutline exact) {
        if (!hasWork(layer)) {
            return layer;
        }
        return Heirs.replacingPieces(
                layer,
                free(layer, art(layer, exact)).stream()
                        .map(form -> Shape.drawn(0, form)
                                .withPhysics(layer.physics())
                                .asPiece(form))
                        .toList());
    }

    static boolean hasWork(Layer layer) {
        return layer.recipe().kind().mostPieces() > 1
                || layer.shapes().stream().anyMatch(Shape::isPlainFit)
                || claimed(layer).isEmpty();
    }

    /** The pieces that the artist took over, as the recipe made them. */
    private static List<Form> claimed(Layer layer) {
        return Stream.concat(
                        held(layer).flatMap(shape -> Stream.ofNullable(shape.fitted())), layer.deletedPieces().stream())
                .distinct()
                .toList();
    }

    private static Stream<Shape> held(Layer layer) {
        return layer.shapes().stream().filter(shape -> shape.fitted() != null && !shape.isPlainFit());
    }

    /** While the layout still has the claimed pieces, the others are simply its own. Else they share the art that is left. */
    private static List<Form> free(Layer layer, ExactOutline art) {
        Recipe recipe = layer.recipe();
        List<Form> all = pieces(art, recipe);
        List<Form> claimed = claimed(layer);
        List<Pair> pairs = Pairing.oneToOne(Pairing.overlapping(claimed, all));
        List<Form> others = new ArrayList<>(all);
        pairs.forEach(pair -> others.remove(all.get(pair.other())));
        if (pairs.stream().filter(pair -> pair.match() >= SAME_PIECE).count() == claimed.size()) {
            return others;
        }
        List<Polygon> taken = Stream.concat(claimed.stream(), held(layer).map(Shape::form))
                .flatMap(form -> Pairing.area(form).stream())
                .toList();
        int left = recipe.maxPieces() - claimed.size();
        List<Form> rest = recipe.kind() != ShapeKind.PIECES
                ? others
                : left < 1
                        ? List.of()
                        : pieces(drawn(Booleans.subtract(art.polygons(), taken), art), recipe.withMaxPieces(left));
        return rest.stream()
                .filter(form -> 2 * Pairing.shared(Pairing.area(form), taken)
                        < Mass.of(Pairing.area(form)).area())
                .toList();
    }

    private static List<Form> pieces(ExactOutline art, Recipe recipe) {
        return ShapeFitter.fit(art, recipe.kind(), recipe.maxPieces(), recipe.settings()).stream()
                .map(Form::of)
                .toList();
    }

    /** What the artist cut from the outline or added to it counts for more than the art, and a deleted island has no say. */
    private static ExactOutline art(Layer layer, ExactOutline exact) {
        List<Shape> outline =
                layer.setAside(ShapeKind.OUTLINE).map(SetAside::shapes).orElse(List.of());
        ExactOutline art = exact.without(layer.deletedIslands(), layer.deletedHoles());
        if (!outline.stream().allMatch(Shape::isPlainTrace)) {
            Recipe staircase = Recipe.DEFAULT.withSettings(TraceSettings.DEFAULT.withThreshold(0.0));
            Layer traced = Retrace.of(layer.withRecipe(staircase).withShapes(outline), exact)
                    .layer();
            art = drawn(Booleans.union(traced.validAreas()), exact);
        }
        return art.rings().isEmpty() ? exact : art;
    }

    /** The pixels of areas that do not overlap, on an image of that size. */
    private static ExactOutline drawn(List<Polygon> areas, ExactOutline size) {
        return ExactOutline.traced(Mask.filling(size.width(), size.height(), Polygon.ringsOf(areas)), true);
    }
}
