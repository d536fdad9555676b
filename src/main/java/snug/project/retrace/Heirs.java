package snug.project.retrace;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.retrace.Pairing.Pair;

/** Puts new shapes in place of a layer's untouched pieces. Each takes over the name and physics of the one that lay there. */
final class Heirs {
    private Heirs() {}

    /** The ids of {@code made} do not count. A name or physics that would be lost keeps its piece, flagged. */
    static Layer replacingPieces(Layer layer, List<Shape> made) {
        List<Shape> before = layer.shapes().stream().filter(Shape::isPlainFit).toList();
        List<Pair> pairs = pairs(made, before);
        Map<Integer, Integer> places = new HashMap<>();
        Pairing.oneToOne(pairs).forEach(pair -> places.put(pair.one(), pair.other()));
        Map<Integer, Shape> nearest = new HashMap<>();
        pairs.forEach(pair -> nearest.putIfAbsent(pair.one(), before.get(pair.other())));

        Map<Integer, Shape> shapes = new LinkedHashMap<>();
        layer.shapes().forEach(shape -> shapes.put(shape.id(), shape));
        Set<Integer> replaced = new HashSet<>();
        Set<Shape.Description> kept = new HashSet<>();
        int nextId = layer.nextId();
        for (int i = 0; i < made.size(); i++) {
            Integer place = places.get(i);
            Shape like = place != null ? before.get(place) : nearest.getOrDefault(i, made.get(i));
            Shape heir = made.get(i)
                    .withId(place != null ? like.id() : nextId++)
                    .withDescription(like.description())
                    .withHidden(like.hidden());
            shapes.put(heir.id(), heir);
            replaced.add(heir.id());
            kept.add(heir.description());
        }
        for (Shape piece : before) {
            if (!replaced.contains(piece.id())) {
                boolean waits = layer.isCustomised(piece)
                        && !layer.remembers(piece.description())
                        && kept.add(piece.description());
                shapes.compute(piece.id(), (id, old) -> waits ? piece.withFlagged(true) : null);
            }
        }
        return layer.withShapes(List.copyOf(shapes.values()));
    }

    /** Where the old pieces are all alike, it does not matter which becomes which. */
    private static List<Pair> pairs(List<Shape> made, List<Shape> before) {
        if (before.stream()
                        .map(shape -> List.of(shape.description(), shape.hidden()))
                        .distinct()
                        .count()
                == 1) {
            return IntStream.range(0, made.size())
                    .mapToObj(i -> new Pair(i, Math.min(i, before.size() - 1), 1))
                    .toList();
        }
        return before.isEmpty()
                ? List.of()
                : Pairing.overlapping(
                        made.stream().map(Shape::form).toList(),
                        before.stream().map(Shape::form).toList());
    }
}
