package snug.project.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.VertexId;

/** What a selection stands for in a layer. Locked and hidden shapes are never part of it. */
public final class Selections {
    private Selections() {}

    public static boolean isEditable(Shape shape) {
        return !shape.locked() && !shape.hidden();
    }

    public static List<Shape> editable(Layer layer) {
        return layer.shapes().stream().filter(Selections::isEditable).toList();
    }

    public static Selection ofShapes(Collection<Shape> shapes) {
        return new Selection(shapes.stream().map(Shape::id).collect(Collectors.toSet()), Set.of());
    }

    public static Selection ofVertices(Collection<VertexId> vertices) {
        return new Selection(Set.of(), Set.copyOf(vertices));
    }

    /** Every vertex, in the order of shapes and contours. */
    public static List<VertexId> all(Layer layer) {
        return editable(layer).stream().flatMap(Selections::verticesOf).toList();
    }

    public static Stream<VertexId> verticesOf(Shape shape) {
        List<Contour> contours = shape.contours();
        return IntStream.range(0, contours.size())
                .boxed()
                .flatMap(contour -> IntStream.range(0, contours.get(contour).size())
                        .mapToObj(index -> new VertexId(shape.id(), contour, index)));
    }

    /** The selected vertices, and all those of the selected shapes, with their places. */
    public static Map<VertexId, Point> vertices(Layer layer, Selection selection) {
        Map<VertexId, Point> places = new LinkedHashMap<>();
        for (Shape shape : touched(layer, selection)) {
            boolean whole = selection.shapes().contains(shape.id());
            verticesOf(shape)
                    .filter(id -> whole || selection.vertices().contains(id))
                    .forEach(id -> places.put(
                            id,
                            shape.contours()
                                    .get(id.contour())
                                    .vertex(id.index())
                                    .at()));
        }
        return places;
    }

    /** The shapes that are selected, or have a selected vertex, in the layer's order. */
    public static List<Shape> touched(Layer layer, Selection selection) {
        Set<Integer> ids = ids(selection);
        return editable(layer).stream()
                .filter(shape -> ids.contains(shape.id()))
                .toList();
    }

    /** As {@link #touched}, but with locked and hidden shapes, which can be chosen in a list. */
    public static Set<Integer> ids(Selection selection) {
        Set<Integer> ids = new HashSet<>(selection.shapes());
        selection.vertices().forEach(vertex -> ids.add(vertex.shape()));
        return ids;
    }

    /** The shapes of {@code after} that {@code before} does not have. */
    public static Selection added(Layer before, Layer after) {
        Set<Integer> known = before.shapes().stream().map(Shape::id).collect(Collectors.toSet());
        return ofShapes(after.shapes().stream()
                .filter(shape -> !known.contains(shape.id()))
                .toList());
    }

    public static Optional<Bounds> bounds(Layer layer, Selection selection) {
        List<Point> points = new ArrayList<>(vertices(layer, selection).values());
        touched(layer, selection).stream()
                .filter(shape -> shape.contours().isEmpty())
                .flatMap(shape -> shape.area().stream())
                .forEach(area -> points.addAll(area.outline().points()));
        return points.isEmpty() ? Optional.empty() : Optional.of(Bounds.around(points));
    }

    /** How many edges a contour of this shape has: a chain has none after its last vertex. */
    public static int edgeCount(Shape shape, Contour contour) {
        return shape.form() instanceof Form.ChainForm ? contour.size() - 1 : contour.size();
    }
}
