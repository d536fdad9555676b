package snug.project.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.VertexId;

/** A run of edges of one contour. It is known by its points, so it outlasts changes to the rest of the contour. */
record Stretch(int shape, int contour, List<Point> points) {
    /** A fitted vertex this near the axis, in pixels, is taken to be on it. */
    private static final double ON_AXIS = 0.5;

    /**
     * Runs of selected vertices. A lone one stands for its two edges. A whole ring is taken in halves, which under a
     * mirror are twins of themselves or of another ring's.
     */
    static Stream<Stretch> of(Shape shape, int number, Set<VertexId> chosen, @Nullable Mirror mirror) {
        Contour contour = shape.contours().get(number);
        int size = contour.size();
        int edges = Selections.edgeCount(shape, contour);
        IntPredicate has = index -> chosen.contains(new VertexId(shape.id(), number, Math.floorMod(index, size)));
        IntPredicate lone = index -> has.test(index) && !has.test(index - 1) && !has.test(index + 1);
        IntPredicate taken = edge -> Math.floorMod(edge, size) < edges
                && ((has.test(edge) && has.test(edge + 1)) || lone.test(edge) || lone.test(edge + 1));
        BiFunction<Integer, Integer, Stretch> run = (from, to) -> new Stretch(
                shape.id(),
                number,
                IntStream.rangeClosed(from, to)
                        .mapToObj(index -> contour.vertex(index).at())
                        .toList());
        if (IntStream.range(0, size).allMatch(taken)) {
            int[] ends = mirror == null
                    ? new int[] {0, size / 2}
                    : IntStream.of(-1, 1)
                            .map(side -> outermost(contour, mirror, side))
                            .sorted()
                            .toArray();
            return Stream.of(run.apply(ends[0], ends[1]), run.apply(ends[1], ends[0] + size));
        }
        return IntStream.range(0, size)
                .filter(edge -> taken.test(edge) && !taken.test(edge - 1))
                .mapToObj(from -> run.apply(
                        from,
                        from
                                + (int) IntStream.iterate(from, taken, edge -> edge + 1)
                                        .count()));
    }

    Point first() {
        return points.get(0);
    }

    Point last() {
        return points.get(points.size() - 1);
    }

    /** The layer with these vertices between its ends. It stays as it is if that would make a fault. */
    Layer replaced(Layer layer, List<Point> between) {
        Shape before = layer.shape(shape).orElseThrow();
        int start = before.contours().get(contour).points().indexOf(first());
        if (start < 0) {
            return layer;
        }
        Draft draft = new Draft(before, contour);
        draft.replace(start, start + points.size() - 1, between);
        List<Contour> contours = new ArrayList<>(before.contours());
        contours.set(contour, draft.contour());
        Shape after = before.withContours(contours).withFlagged(false);
        return after.form().faults().size() <= before.form().faults().size() ? layer.withShape(after) : layer;
    }

    boolean isTwinOf(Stretch other, Mirror mirror) {
        return points.size() == other.points.size()
                && Stream.of(false, true)
                        .map(backwards -> inOrder(other.points, backwards))
                        .anyMatch(theirs -> IntStream.range(0, points.size())
                                .allMatch(i -> mirror.areTwins(points.get(i), theirs.get(i))));
    }

    /** The same on both sides, or on neither. A stretch that is its own twin keeps its first half, and mirrors that. */
    Layer replacedWithTwin(Layer layer, List<Point> between, Stretch twin, Mirror mirror) {
        Transform reflection = mirror.reflection();
        if (twin.equals(this)) {
            double side = Math.signum(mirror.depth(first()));
            List<Point> half = between.stream()
                    .takeWhile(point -> side * mirror.depth(point) > ON_AXIS)
                    .toList();
            Stream<Point> apex = between.stream()
                    .skip(half.size())
                    .limit(1)
                    .filter(point -> Math.abs(mirror.depth(point)) <= ON_AXIS)
                    .map(point -> point.towards(reflection.apply(point), 0.5));
            List<Point> whole = Stream.of(
                            half.stream(), apex, inOrder(half, true).stream().map(reflection::apply))
                    .flatMap(part -> part)
                    .toList();
            return Integer.signum(whole.size() - inner()) == Integer.signum(between.size() - inner())
                    ? replaced(layer, whole)
                    : layer;
        }
        Layer one = replaced(layer, between);
        Layer both = twin.replaced(
                one,
                inOrder(between.stream().map(reflection::apply).toList(), !mirror.areTwins(first(), twin.first())));
        return one.equals(layer) || both.equals(one) ? layer : both;
    }

    /** How many vertices lie between its ends. */
    int inner() {
        return points.size() - 2;
    }

    static List<Point> inOrder(List<Point> points, boolean backwards) {
        List<Point> ordered = new ArrayList<>(points);
        if (backwards) {
            Collections.reverse(ordered);
        }
        return ordered;
    }

    private static int outermost(Contour contour, Mirror mirror, int side) {
        List<Point> points = contour.points();
        return points.indexOf(Collections.max(
                points,
                Comparator.comparingDouble((Point point) -> Numbers.rounded(side * mirror.depth(point), 1))
                        .thenComparingDouble(point -> mirror.upright() ? point.y() : point.x())));
    }
}
