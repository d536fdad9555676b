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
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.VertexId;

/** An axis of symmetry: the upright line at x = {@code position}, or the level one at that y. */
public record Mirror(boolean upright, double position) {
    /** Two vertices are twins when one lies this near the other's mirror image. In pixels. */
    private static final double TOLERANCE = 1;

    public Transform reflection() {
        return Transform.scaling(upright ? -1 : 1, upright ? 1 : -1).about(new Point(position, position));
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

    /** The vertices and their twins. */
    public Set<VertexId> withTwins(Layer layer, Set<VertexId> vertices) {
        Map<VertexId, Point> places = places(layer);
        Map<Point, List<VertexId>> cells = cells(places);
        Set<VertexId> all = new HashSet<>(vertices);
        vertices.forEach(id -> twin(id, places, cells).ifPresent(all::add));
        return all;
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

    /** Directed so that {@link Booleans#symmetric} keeps the left or top side, or else the other. */
    Segment axis(boolean keepFirst) {
        Point on = new Point(position, position);
        return new Segment(on, on.plus((upright ? new Point(0, 1) : new Point(-1, 0)).times(keepFirst ? 1 : -1)));
    }

    private Layer followedPrimitives(Layer before, Layer after) {
        List<Shape> primitives = Selections.editable(before).stream()
                .filter(shape -> shape.contours().isEmpty())
                .toList();
        Layer result = after;
        for (Shape shape : primitives) {
            Form now = after.shape(shape.id()).orElse(shape).form();
            Bounds image = Bounds.around(points(shape.form().carried(reflection())));
            for (Shape other : now.equals(shape.form()) ? List.<Shape>of() : primitives) {
                if (after.shapes().contains(other)
                        && other.form().getClass().equals(now.getClass())
                        && Bounds.around(points(other.form())).overlap(image) > 0.95) {
                    result = result.withShape(other.withForm(now.carried(reflection())));
                }
            }
        }
        return result;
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

    private double depth(Point point) {
        return (upright ? point.x() : point.y()) - position;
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
