package snug.project.edit;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.VertexId;

/** Hands work back to the tracer. The layer must be traced again afterwards. */
public final class Releasing {
    private Releasing() {}

    /**
     * Frees the selected vertices and their edges, and the neighbours that only those edges pinned. The cut between two slices stays. A recipe's piece goes back whole.
     */
    public static Layer released(Layer layer, Selection selection) {
        Set<VertexId> chosen = Selections.vertices(layer, selection).keySet();
        Layer result = layer;
        for (Shape shape : Selections.touched(layer, selection)) {
            if (isPiece(layer, shape)) {
                result = asMade(result, shape);
            } else if (shape.form() instanceof Form.PolygonForm && shape.hasPins() && canFollowArt(layer, shape)) {
                Set<Point> shared = sharedPoints(layer, shape);
                Shape freed =
                        shape.withContours(IntStream.range(0, shape.contours().size())
                                .mapToObj(number -> freed(
                                        shape.contours().get(number),
                                        index -> chosen.contains(new VertexId(shape.id(), number, index)),
                                        shared))
                                .toList());
                if (!freed.equals(shape)) {
                    result = freed.hasPins()
                            ? result.withShape(
                                    freed.withTraced(true).withFitted(null).withFlagged(false))
                            : handedBack(result, shape);
                }
            }
        }
        return result;
    }

    /** Gives up the hand work on the selected shapes, or with no selection on all. A cut to a slice that stays is kept. */
    public static Layer reset(Layer layer, Selection selection) {
        List<Shape> chosen = selection.isEmpty() ? Selections.editable(layer) : Selections.touched(layer, selection);
        Layer result = layer;
        for (Shape shape : chosen) {
            if (isPiece(layer, shape)) {
                result = asMade(result, shape);
            } else if (selection.isEmpty() && !shape.traced()) {
                result = Deletions.shapes(result, List.of(shape));
            } else if (shape.traced()
                    && layer.shapes().stream()
                            .anyMatch(other -> other.traced()
                                    && other.hasPins()
                                    && !chosen.contains(other)
                                    && Combining.meet(shape, other))) {
                result = released(result, Selections.ofShapes(List.of(shape)));
            } else if (canFollowArt(layer, shape)) {
                result = handedBack(result, shape);
            }
        }
        return selection.isEmpty()
                ? result.withTracing(true)
                        .withDeletedIslands(List.of())
                        .withDeletedHoles(List.of())
                        .withDeletedPieces(List.of())
                        .withSetAside(List.of())
                : result;
    }

    private static boolean isPiece(Layer layer, Shape shape) {
        return layer.recipe().kind().isFitted() && shape.fitted() != null;
    }

    /** Its other slices go, and the pieces that were joined to it come back. */
    private static Layer asMade(Layer layer, Shape shape) {
        Form made = Objects.requireNonNull(shape.fitted());
        if (shape.isPlainFit() || layer.shape(shape.id()).isEmpty()) {
            return layer;
        }
        return layer.withShapes(layer.shapes().stream()
                        .filter(other -> other.id() == shape.id() || other.locked() || !made.equals(other.fitted()))
                        .toList())
                .withShape(shape.asPiece(made))
                .withDeletedPieces(layer.deletedPieces().stream()
                        .filter(piece -> shape.area()
                                .filter(area -> area.contains(
                                        shape.withForm(piece).bounds().centre()))
                                .isEmpty())
                        .toList());
    }

    /** A drawn shape may take over art that has no shape, but not from a traced one that it lies on. */
    private static boolean canFollowArt(Layer layer, Shape shape) {
        return shape.traced()
                || (shape.area()
                                .filter(area -> !layer.tracing()
                                        || (!layer.recipe().kind().isFitted()
                                                && layer.deletedIslands().stream()
                                                        .anyMatch(area.outline()::contains)))
                                .isPresent()
                        && layer.shapes().stream().noneMatch(other -> other.traced() && Combining.meet(shape, other)));
    }

    private static Set<Point> sharedPoints(Layer layer, Shape shape) {
        return layer.shapes().stream()
                .filter(other -> other.traced() && other.id() != shape.id())
                .flatMap(other -> other.contours().stream())
                .flatMap(contour -> contour.points().stream())
                .collect(Collectors.toSet());
    }

    private static Contour freed(Contour contour, IntPredicate chosen, Set<Point> kept) {
        IntPredicate free = index -> chosen.test(Math.floorMod(index, contour.size()))
                && !kept.contains(contour.vertex(index).at());
        IntPredicate stays = edge -> contour.vertex(edge).handMade() && !free.test(edge) && !free.test(edge + 1);
        return contour.withVertices(IntStream.range(0, contour.size())
                .mapToObj(index -> {
                    Vertex vertex = contour.vertex(index);
                    boolean alone =
                            !vertex.handMade() && !contour.vertex(index - 1).handMade();
                    boolean pinned = stays.test(index)
                            || stays.test(index - 1)
                            || (vertex.pinned() && !free.test(index) && (alone || kept.contains(vertex.at())));
                    return new Vertex(vertex.at(), pinned, stays.test(index));
                })
                .toList());
    }

    /** The seed lets the shape keep its name and physics through the re-trace. */
    private static Layer handedBack(Layer layer, Shape shape) {
        Polygon area = shape.area().orElseThrow();
        Point seed = shape.contours().stream()
                .limit(1)
                .flatMap(outline -> Stream.ofNullable(outline.seed()))
                .findFirst()
                .orElseGet(() -> Mass.of(List.of(area)).centre().rounded(Vertex.DECIMALS));
        List<Contour> contours = IntStream.range(0, area.rings().size())
                .mapToObj(i -> Contour.traced(area.rings().get(i), i == 0 ? seed : null))
                .toList();
        Predicate<Point> elsewhere =
                point -> !point.equals(seed) && !area.outline().contains(point);
        return layer.withShape(shape.withForm(new Form.PolygonForm(contours))
                        .withTraced(true)
                        .withFitted(null)
                        .withFlagged(false))
                .withTracing(true)
                .withDeletedIslands(
                        layer.deletedIslands().stream().filter(elsewhere).toList())
                .withDeletedHoles(
                        layer.deletedHoles().stream().filter(elsewhere).toList());
    }
}
