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
import snug.project.Vertex;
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

    /** The first vertex of a shape that lies at a place. */
    public static Selection at(Layer layer, int shape, Point place) {
        Point wanted = place.rounded(Vertex.DECIMALS);
        return ofVertices(vertices(layer, new Selection(Set.of(shape), Set.of())).entrySet().stream()
                .filter(vertex -> vertex.getValue().equals(wanted))
                .map(Map.Entry::getKey)
                .limit(1)
                .toList());
    }

    /** What is left of a selection after an edit, with the shapes that it made, and its new edges from end to end. */
    public static Selection carriedOver(Selection selection, Layer before, Layer after) {
        Set<Point> old =
                new HashSet<>(vertices(before, ofShapes(before.shapes())).values());
        Map<VertexId, Point> made = vertices(after, ofShapes(touched(after, ofVertices(selection.vertices()))));
        made.values().removeIf(old::contains);
        Set<VertexId> stretches = new HashSet<>(made.keySet());
        for (VertexId id : made.keySet()) {
            int size = after.shape(id.shape())
                    .orElseThrow()
                    .contours()
                    .get(id.contour())
                    .size();
            IntStream.of(size - 1, 1)
                    .forEach(step -> stretches.add(new VertexId(id.shape(), id.contour(), (id.index() + step) % size)));
        }
        return joined(
                selection.after(before, after),
                new Selection(added(before, after).shapes(), stretches));
    }

    public static Selection joined(Selection some, Selection others) {
        return new Selection(both(some.shapes(), others.shapes()), both(some.vertices(), others.vertices()));
    }

    /** What is in one of the two, but not in both. */
    public static Selection toggled(Selection some, Selection others) {
        return new Selection(either(some.shapes(), others.shapes()), either(some.vertices(), others.vertices()));
    }

    /** The vertex at the other end of the edge that leaves this one. */
    public static VertexId next(Layer layer, VertexId id) {
        return along(layer, id, 1);
    }

    /** The vertex so many steps further round its contour; negative goes back. */
    public static VertexId along(Layer layer, VertexId id, int steps) {
        int size = layer.shape(id.shape())
                .orElseThrow()
                .contours()
                .get(id.contour())
                .size();
        return new VertexId(id.shape(), id.contour(), Math.floorMod(id.index() + steps, size));
    }

    /** How many edges a contour of this shape has: a chain has none after its last vertex. */
    public static int edgeCount(Shape shape, Contour contour) {
        return shape.form() instanceof Form.ChainForm ? contour.size() - 1 : contour.size();
    }

    private static <T> Set<T> both(Set<T> some, Set<T> others) {
        return Stream.concat(some.stream(), others.stream()).collect(Collectors.toSet());
    }

    private static <T> Set<T> either(Set<T> some, Set<T> others) {
        return both(some, others).stream()
                .filter(item -> some.contains(item) != others.contains(item))
                .collect(Collectors.toSet());
    }
}
