package snug.project;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import snug.geometry.Point;

/** Whole shapes, by id, and single vertices. */
public record Selection(Set<Integer> shapes, Set<VertexId> vertices) {
    public static final Selection NONE = new Selection(Set.of(), Set.of());

    public Selection {
        shapes = Set.copyOf(shapes);
        vertices = Set.copyOf(vertices);
    }

    public boolean isEmpty() {
        return shapes.isEmpty() && vertices.isEmpty();
    }

    /** The ids of the shapes that are selected as such, or by all their vertices. */
    public Set<Integer> wholeShapes(Layer layer) {
        Map<Integer, Long> counts =
                vertices.stream().collect(Collectors.groupingBy(VertexId::shape, Collectors.counting()));
        return layer.shapes().stream()
                .filter(shape ->
                        shapes.contains(shape.id()) || counts.getOrDefault(shape.id(), -1L) == shape.vertexCount())
                .map(Shape::id)
                .collect(Collectors.toSet());
    }

    /** What is left of it after a re-trace: the shapes that remain, and the vertices that stayed where they were. */
    public Selection after(Layer before, Layer now) {
        Map<Integer, Set<Point>> places = new HashMap<>();
        vertices.forEach(id -> id.in(before)
                .ifPresent(vertex -> places.computeIfAbsent(id.shape(), shape -> new HashSet<>())
                        .add(vertex.at())));
        Set<VertexId> kept = new HashSet<>();
        places.forEach((id, points) -> {
            List<Contour> contours = now.shape(id).map(Shape::contours).orElse(List.of());
            for (int contour = 0; contour < contours.size(); contour++) {
                for (int index = 0; index < contours.get(contour).size(); index++) {
                    if (points.contains(contours.get(contour).vertex(index).at())) {
                        kept.add(new VertexId(id, contour, index));
                    }
                }
            }
        });
        return new Selection(
                shapes.stream().filter(id -> now.shape(id).isPresent()).collect(Collectors.toSet()), kept);
    }
}
