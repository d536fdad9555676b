package snug.project.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import snug.geometry.Point;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.VertexId;

/** Moves, adds and deletes vertices. */
public final class VertexEdits {
    private VertexEdits() {}

    public static Layer moved(Layer layer, Set<VertexId> vertices, UnaryOperator<Point> move) {
        return placed(layer, vertices, (id, at) -> move.apply(at));
    }

    public static Layer placed(Layer layer, Map<VertexId, Point> places) {
        return placed(layer, places.keySet(), places::getOrDefault);
    }

    private static Layer placed(Layer layer, Set<VertexId> ids, BiFunction<VertexId, Point, Point> place) {
        return eachContour(layer, ids, (draft, chosen) -> {
            for (VertexId id : chosen) {
                draft.move(id.index(), place.apply(id, draft.at(id.index())));
            }
        });
    }

    /** Adds a vertex to each edge, which is named by the vertex that it leaves. */
    public static Layer inserted(Layer layer, Map<VertexId, Point> places) {
        return eachContour(layer, places.keySet(), (draft, chosen) -> {
            for (VertexId edge : chosen) {
                draft.replace(edge.index(), edge.index() + 1, List.of(Objects.requireNonNull(places.get(edge))));
            }
        });
    }

    /** A contour goes once all its vertices do. Short of that, one that would have too few is left as it is. */
    public static Layer deleted(Layer layer, Set<VertexId> vertices) {
        Set<VertexId> wholeContours = new HashSet<>();
        Layer thinned = eachContour(layer, vertices, (draft, chosen) -> {
            if (chosen.size() == draft.size()) {
                wholeContours.add(chosen.get(chosen.size() - 1));
            } else if (draft.size() - chosen.size() >= draft.fewest()) {
                chosen.forEach(id -> draft.remove(id.index()));
            }
        });
        return Deletions.contours(thinned, wholeContours);
    }

    public static Layer pinned(Layer layer, Set<VertexId> vertices) {
        return eachContour(layer, vertices, (draft, chosen) -> chosen.forEach(id -> draft.pin(id.index())));
    }

    /** Hands each contour its share of the vertices, last first, so that a change never renumbers those to come. */
    static Layer eachContour(Layer layer, Set<VertexId> vertices, BiConsumer<Draft, List<VertexId>> change) {
        Map<Integer, Map<Integer, List<VertexId>>> groups = vertices.stream()
                .sorted(Comparator.comparingInt(VertexId::index).reversed())
                .collect(Collectors.groupingBy(VertexId::shape, Collectors.groupingBy(VertexId::contour)));
        return layer.mapShapes(shape -> {
            Map<Integer, List<VertexId>> chosen = groups.get(shape.id());
            if (chosen == null) {
                return shape;
            }
            List<Contour> contours = new ArrayList<>(shape.contours());
            chosen.forEach((contour, ids) -> {
                Draft draft = new Draft(shape, contour);
                change.accept(draft, ids);
                contours.set(contour, draft.contour());
            });
            return contours.equals(shape.contours())
                    ? shape
                    : shape.withContours(contours).withFlagged(false);
        });
    }
}
