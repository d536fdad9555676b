package snug.project.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.VertexId;

/** An axis of symmetry: the upright line at x = {@code position}, or the level one at that y. */
public record Mirror(boolean upright, double position) {
    /** Two vertices are twins when one lies this near the other's mirror image. In pixels. */
    private static final double TOLERANCE = 1;

    private static final double TWIN_OVERLAP = 0.9;

    /** The axes of symmetry that the artist sees: of the selected shapes, or else of all, or else of the largest. */
    public static List<Mirror> seenIn(Layer layer, Selection selection) {
        List<Polygon> all = areas(Selections.editable(layer));
        return Stream.of(
                        areas(Selections.touched(layer, selection)),
                        all,
                        all.stream().max(Comparator.comparingDouble(Polygon::area)).stream()
                                .toList())
                .distinct()
                .map(Axis::symmetries)
                .filter(axes -> !axes.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .map(axis -> new Mirror(axis.upright(), Numbers.rounded(axis.position(), Vertex.DECIMALS)))
                .toList();
    }

    public Transform reflection() {
        return new Axis(upright, position).reflection();
    }

    /** Negative for a shape wholly left of the axis or above it, positive for the other side, and 0 for one across it. */
    public int sideOf(Form form) {
        List<Point> points = points(form);
        if (points.stream().allMatch(point -> depth(point) <= 0)) {
            return -1;
        }
        return points.stream().allMatch(point -> depth(point) >= 0) ? 1 : 0;
    }

    /** For an edit that only moved things: the twins of what moved follow, and a vertex on the axis stays on it unless its whole shape moves. */
    public Layer followed(Layer before, Layer after) {
        Map<VertexId, Point> was = places(before);
        Map<VertexId, Point> now = places(after);
        Map<Point, List<VertexId>> cells = cells(was);
        Map<VertexId, Point> twins = new HashMap<>();
        Set<Integer> anchored = new HashSet<>();
        now.keySet().stream()
                .filter(id -> Objects.equals(now.get(id), was.get(id)))
                .forEach(id -> anchored.add(id.shape()));
        now.forEach((id, place) -> {
            if (!place.equals(was.get(id))) {
                Point image = reflection().apply(place);
                twin(id, was, cells)
                        .filter(twin -> twin.equals(id)
                                ? anchored.contains(id.shape())
                                : Objects.equals(was.get(twin), now.get(twin)))
                        .ifPresent(twin -> twins.put(twin, twin.equals(id) ? place.towards(image, 0.5) : image));
            }
        });
        return followedPrimitives(before, VertexEdits.placed(after, twins));
    }

    /** A vertex on the axis is its own twin. */
    public boolean hasTwin(Layer layer, VertexId vertex) {
        Map<VertexId, Point> places = places(layer);
        return twin(vertex, places, cells(places)).isPresent();
    }

    /** The selection and its twins. */
    public Selection withTwins(Layer layer, Selection selection) {
        return Selections.joined(selection, twins(layer, selection));
    }

    /** The selection as it would be on the other side. What lies on the axis is its own twin. */
    public Selection twins(Layer layer, Selection selection) {
        Map<VertexId, Point> places = places(layer);
        Map<Point, List<VertexId>> cells = cells(places);
        List<Shape> shapes = Selections.touched(layer, new Selection(selection.shapes(), Set.of())).stream()
                .flatMap(shape -> twins(shape, layer))
                .toList();
        return new Selection(
                Selections.ofShapes(shapes).shapes(),
                selection.vertices().stream()
                        .filter(places::containsKey)
                        .flatMap(id -> twin(id, places, cells).stream())
                        .collect(Collectors.toSet()));
    }

    /** The mirror images of those of the shapes that lie to one side, and have none among them. */
    public List<Shape> images(List<Shape> shapes) {
        Layer together = Layer.handMade(shapes);
        return shapes.stream()
                .filter(shape -> sideOf(shape.form()) != 0
                        && twins(shape, together).findAny().isEmpty())
                .map(shape -> shape.withForm(shape.form().carried(reflection())))
                .toList();
    }

    /** Adds a vertex to an edge, and its mirror image to that edge's twin. */
    public Layer inserted(Layer layer, VertexId edge, Point at) {
        Map<VertexId, Point> places = places(layer);
        Map<Point, List<VertexId>> cells = cells(places);
        Point image = reflection().apply(at);
        VertexId start = twin(edge, places, cells).orElse(null);
        VertexId end = twin(Selections.next(layer, edge), places, cells).orElse(null);
        Layer one = VertexEdits.inserted(layer, Map.of(edge, at));
        if (start == null || end == null) {
            return one;
        }
        VertexId twin = Selections.next(layer, end).equals(start) ? end : start;
        if (!twin.equals(edge)) {
            return Selections.next(layer, twin).equals(twin.equals(end) ? start : end)
                    ? VertexEdits.inserted(layer, Map.of(edge, at, twin, image))
                    : one;
        }
        boolean imageFirst = depth(image) * depth(Objects.requireNonNull(places.get(edge))) > 0;
        return Math.abs(depth(at)) < TOLERANCE / 2
                ? one
                : VertexEdits.inserted(one, Map.of(imageFirst ? edge : Selections.next(one, edge), image));
    }

    /** Whether the one point lies at the other's mirror image. */
    boolean areTwins(Point one, Point other) {
        return reflection().apply(one).distanceTo(other) <= TOLERANCE;
    }

    /** How far the point lies to the right of the axis, or below it. */
    double depth(Point point) {
        return new Axis(upright, position).depth(point);
    }

    /** Directed so that {@link Booleans#symmetric} keeps the left or top side, or else the other. */
    Segment axis(boolean keepFirst) {
        Point on = new Point(position, position);
        return new Segment(on, on.plus((upright ? new Point(0, 1) : new Point(-1, 0)).times(keepFirst ? 1 : -1)));
    }

    private Layer followedPrimitives(Layer before, Layer after) {
        Layer result = after;
        for (Shape shape : Selections.editable(before)) {
            Form now = after.shape(shape.id()).orElse(shape).form();
            if (shape.contours().isEmpty() && !now.equals(shape.form())) {
                for (Shape twin :
                        twins(shape, before).filter(after.shapes()::contains).toList()) {
                    result = result.withShape(twin.withForm(now.carried(reflection())));
                }
            }
        }
        return result;
    }

    /** Shapes of its kind whose bounds lie at the mirror image of its own. */
    private Stream<Shape> twins(Shape shape, Layer layer) {
        Bounds image = shape.bounds().ring().map(reflection()::apply).bounds().grown(TOLERANCE);
        return Selections.editable(layer).stream()
                .filter(other -> other.form().getClass().equals(shape.form().getClass())
                        && other.bounds().grown(TOLERANCE).overlap(image) > TWIN_OVERLAP);
    }

    private static List<Polygon> areas(List<Shape> shapes) {
        return shapes.stream().flatMap(shape -> shape.area().stream()).toList();
    }

    private Optional<VertexId> twin(VertexId id, Map<VertexId, Point> places, Map<Point, List<VertexId>> cells) {
        Point image = reflection().apply(Objects.requireNonNull(places.get(id)));
        ToDoubleFunction<VertexId> distance = other -> image.distanceTo(Objects.requireNonNull(places.get(other)));
        return IntStream.range(0, 9)
                .mapToObj(i -> image.rounded(0).plus(new Point(i % 3 - 1, Math.floorDiv(i, 3) - 1)))
                .flatMap(cell -> cells.getOrDefault(cell, List.of()).stream())
                .filter(other -> distance.applyAsDouble(other) <= TOLERANCE)
                .min(Comparator.comparingDouble(distance));
    }

    private static List<Point> points(Form form) {
        return form.area(Shape.CURVE_TOLERANCE)
                .map(area -> area.outline().points())
                .orElseGet(() -> form.contours().get(0).points());
    }

    private static Map<VertexId, Point> places(Layer layer) {
        return Selections.vertices(layer, Selections.ofShapes(layer.shapes()));
    }

    private static Map<Point, List<VertexId>> cells(Map<VertexId, Point> places) {
        Map<Point, List<VertexId>> cells = new HashMap<>();
        places.forEach((id, place) -> cells.computeIfAbsent(place.rounded(0), cell -> new ArrayList<>())
                .add(id));
        return cells;
    }
}
