package snug.project.edit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Shape;

/** What the shapes that are selected on one sprite stand for on another. */
public final class Counterparts {
    private Counterparts() {}

    /** The shapes of {@code other} that answer to those of {@code lead} with these ids. */
    public static Set<Integer> of(Layer lead, Set<Integer> ids, Layer other) {
        Map<Object, List<Shape>> candidates =
                other.shapes().stream().collect(Collectors.groupingBy(Counterparts::kind));
        return lead.shapes().stream().collect(Collectors.groupingBy(Counterparts::kind)).entrySet().stream()
                .flatMap(kind -> among(kind.getValue(), ids, candidates.getOrDefault(kind.getKey(), List.of())))
                .map(Shape::id)
                .collect(Collectors.toSet());
    }

    /** Copies of the selected shapes if there are any. Otherwise all stand for all, and some for those at their places in the list. */
    private static Stream<Shape> among(List<Shape> own, Set<Integer> ids, List<Shape> others) {
        List<Shape> selected =
                own.stream().filter(shape -> ids.contains(shape.id())).toList();
        List<Shape> copies = others.stream()
                .filter(other -> selected.stream().anyMatch(shape -> isCopy(shape, other)))
                .toList();
        if (!copies.isEmpty() && copies.size() == selected.size()) {
            return copies.stream();
        }
        return selected.size() == own.size()
                ? others.stream()
                : IntStream.range(0, Math.min(own.size(), others.size()))
                        .filter(i -> ids.contains(own.get(i).id()))
                        .mapToObj(others::get);
    }

    /** Its name; or that it was made from the art; or its kind of form. */
    private static Object kind(Shape shape) {
        return !shape.name().isEmpty()
                ? shape.name()
                : followsArt(shape) ? Art.class : shape.form().getClass();
    }

    private static boolean followsArt(Shape shape) {
        return shape.traced() || shape.fitted() != null;
    }

    private static boolean isCopy(Shape shape, Shape other) {
        return !followsArt(shape)
                && shape.vertexCount() == other.vertexCount()
                && size(shape).equals(size(other));
    }

    private static Point size(Shape shape) {
        return new Point(shape.bounds().width(), shape.bounds().height()).rounded(1);
    }
}
