package snug.project.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polylines;
import snug.io.Numbers;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.VertexId;
import snug.project.retrace.ArtRuns;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;

/** Less or more detail in the selected stretches alone. The result is hand-made, so no slider takes it back. */
public enum Detail {
    SIMPLIFY,
    REFINE;

    /** The thresholds to try, in pixels, from tight to loose. */
    private static final List<Double> LADDER = IntStream.range(0, 28)
            .mapToObj(step -> Numbers.rounded(0.3 * StrictMath.pow(1.3, step), 2))
            .toList();

    public Layer applied(Layer layer, Selection selection, ExactOutline exact) {
        Set<VertexId> chosen = Selections.vertices(layer, selection).keySet();
        ArtRuns art = new ArtRuns(exact);
        Layer result = layer;
        for (Shape shape : Selections.touched(layer, selection)) {
            Shape changed = shape;
            for (int contour = 0; contour < shape.contours().size(); contour++) {
                for (List<Point> stretch : stretches(shape, contour, chosen)) {
                    changed = redone(changed, contour, stretch, fits(shape, contour, stretch, art, layer.settings()));
                }
            }
            result = result.withShape(changed);
        }
        return result;
    }

    /** The first fit that changes the detail clearly and makes no fault; failing that, the one that changes it most. */
    private Shape redone(Shape shape, int contour, List<Point> stretch, Function<Double, List<Point>> fits) {
        int first = shape.contours().get(contour).points().indexOf(stretch.get(0));
        int inner = stretch.size() - 2;
        int faults = shape.form().faults().size();
        Shape best = shape;
        int mostGain = 0;
        for (int step = 0; step < LADDER.size() && first >= 0 && mostGain < Math.max(1, inner / 3); step++) {
            List<Point> between = fits.apply(LADDER.get(this == SIMPLIFY ? step : LADDER.size() - 1 - step));
            int gain = this == SIMPLIFY ? inner - between.size() : between.size() - inner;
            if (gain > mostGain) {
                Draft draft = new Draft(shape, contour);
                draft.replace(first, first + inner + 1, between);
                List<Contour> contours = new ArrayList<>(shape.contours());
                contours.set(contour, draft.contour());
                Shape tried = shape.withContours(contours).withFlagged(false);
                if (tried.form().faults().size() <= faults) {
                    best = tried;
                    mostGain = gain;
                }
            }
        }
        return best;
    }

    /** From a threshold to the vertices between the stretch's ends. One drawn off the art is thinned where it is. */
    private Function<Double, List<Point>> fits(
            Shape shape, int contour, List<Point> stretch, ArtRuns art, TraceSettings settings) {
        boolean backwards = (shape.contours().get(contour).ring().signedArea() < 0) != (contour > 0);
        List<Point> walked = inOrder(stretch, backwards);
        List<Point> run = art.along(walked, this == SIMPLIFY).orElse(null);
        if (run == null) {
            return threshold -> this == SIMPLIFY ? thinned(stretch, threshold) : List.of();
        }
        return threshold -> inOrder(
                art.fit(
                        run,
                        walked.get(0),
                        walked.get(walked.size() - 1),
                        settings.withMaxVertices(null).withThreshold(threshold)),
                backwards);
    }

    private static List<Point> thinned(List<Point> stretch, double threshold) {
        List<Point> kept = Polylines.simplified(stretch, threshold);
        return kept.subList(1, kept.size() - 1);
    }

    private static List<Point> inOrder(List<Point> points, boolean backwards) {
        List<Point> ordered = new ArrayList<>(points);
        if (backwards) {
            Collections.reverse(ordered);
        }
        return ordered;
    }

    /** Runs of selected vertices. A lone one stands for its two edges, and a whole ring is taken in halves. */
    private static List<List<Point>> stretches(Shape shape, int number, Set<VertexId> chosen) {
        Contour contour = shape.contours().get(number);
        int size = contour.size();
        int edges = Selections.edgeCount(shape, contour);
        IntPredicate has = index -> chosen.contains(new VertexId(shape.id(), number, Math.floorMod(index, size)));
        IntPredicate lone = index -> has.test(index) && !has.test(index - 1) && !has.test(index + 1);
        IntPredicate taken = edge -> Math.floorMod(edge, size) < edges
                && ((has.test(edge) && has.test(edge + 1)) || lone.test(edge) || lone.test(edge + 1));
        BiFunction<Integer, Integer, List<Point>> points = (from, to) -> IntStream.rangeClosed(from, to)
                .mapToObj(index -> contour.vertex(index).at())
                .toList();
        if (IntStream.range(0, size).allMatch(taken)) {
            return List.of(points.apply(0, size / 2), points.apply(size / 2, size));
        }
        return IntStream.range(0, size)
                .filter(edge -> taken.test(edge) && !taken.test(edge - 1))
                .mapToObj(from -> points.apply(
                        from,
                        from
                                + (int) IntStream.iterate(from, taken, edge -> edge + 1)
                                        .count()))
                .toList();
    }
}
