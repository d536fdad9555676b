package snug.project.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.VertexId;

/** Deletes shapes and holes so that a re-trace does not bring them back. */
public final class Deletions {
    private Deletions() {}

    /** The selected shapes, and the selected vertices of the others. */
    public static Layer of(Layer layer, Selection selection) {
        List<Shape> whole = Selections.touched(layer, new Selection(selection.shapes(), Set.of()));
        Layer rest = shapes(layer, whole);
        return VertexEdits.deleted(rest, Selections.vertices(rest, selection).keySet());
    }

    static Layer shapes(Layer layer, List<Shape> shapes) {
        Set<Integer> ids = Selections.ofShapes(shapes).shapes();
        return noted(
                notedPieces(
                        layer.withShapes(layer.shapes().stream()
                                .filter(shape -> !ids.contains(shape.id()))
                                .toList()),
                        shapes),
                shapes.stream()
                        .filter(Shape::traced)
                        .map(shape -> shape.contours().get(0))
                        .toList(),
                List.of());
    }

    /** Each contour is named by its first vertex. An outline takes its shape with it. */
    static Layer contours(Layer layer, Set<VertexId> firsts) {
        Layer result = layer;
        for (Shape shape : layer.shapes()) {
            if (firsts.contains(new VertexId(shape.id(), 0, 0))) {
                result = shapes(result, List.of(shape));
                continue;
            }
            List<Contour> kept = new ArrayList<>();
            List<Contour> gone = new ArrayList<>();
            for (int i = 0; i < shape.contours().size(); i++) {
                (firsts.contains(new VertexId(shape.id(), i, 0)) ? gone : kept)
                        .add(shape.contours().get(i));
            }
            if (!gone.isEmpty()) {
                result = noted(result.withShape(shape.withContours(kept).withFlagged(false)), List.of(), gone);
            }
        }
        return result;
    }

    /** For a shape that stops following the art. */
    static Layer noted(Layer layer, Shape shape) {
        return shape.traced() ? noted(layer, shape.contours().subList(0, 1), List.of()) : layer;
    }

    /** Tells the recipe not to make the pieces again that these shapes were, and that none of the layer's still is. */
    static Layer notedPieces(Layer layer, List<Shape> gone) {
        Stream<Form> pieces = gone.stream()
                .flatMap(shape -> Stream.ofNullable(shape.fitted()))
                .filter(piece -> layer.shapes().stream().noneMatch(shape -> piece.equals(shape.fitted())));
        return layer.withDeletedPieces(
                Stream.concat(layer.deletedPieces().stream(), pieces).distinct().toList());
    }

    /** Tells the tracer not to add these rings again. */
    static Layer noted(Layer layer, List<Contour> islands, List<Contour> holes) {
        return layer.withDeletedIslands(withSeeds(layer.deletedIslands(), islands))
                .withDeletedHoles(withSeeds(layer.deletedHoles(), holes));
    }

    private static List<Point> withSeeds(List<Point> seeds, List<Contour> contours) {
        return Stream.concat(seeds.stream(), contours.stream().flatMap(contour -> Stream.ofNullable(contour.seed())))
                .distinct()
                .toList();
    }
}
