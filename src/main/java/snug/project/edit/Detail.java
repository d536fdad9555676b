package snug.project.edit;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Polylines;
import snug.io.Numbers;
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

    /** Under a mirror, the twin of each stretch becomes its exact image. */
    public Layer applied(Layer layer, Selection selection, ExactOutline exact, @Nullable Mirror mirror) {
        Selection both = mirror == null ? selection : mirror.withTwins(layer, selection);
        Set<VertexId> chosen = Selections.vertices(layer, both).keySet();
        Set<Point> selected = Set.copyOf(Selections.vertices(layer, selection).values());
        // The side that the artist selected leads, as the art itself may not be symmetric.
        Deque<Stretch> left = Selections.touched(layer, both).stream()
                .flatMap(shape -> IntStream.range(0, shape.contours().size())
                        .boxed()
                        .flatMap(contour -> Stretch.of(shape, contour, chosen, mirror)))
                .sorted(Comparator.comparing(stretch -> Collections.disjoint(selected, stretch.points())))
                .collect(Collectors.toCollection(ArrayDeque::new));
        ArtRuns art = new ArtRuns(exact);
        Layer result = layer;
        while (!left.isEmpty()) {
            Stretch stretch = left.element();
            Stretch twin = mirror == null
                    ? null
                    : left.stream()
                            .filter(other -> stretch.isTwinOf(other, mirror))
                            .findFirst()
                            .orElse(null);
            left.removeIf(done -> done.equals(stretch) || done.equals(twin));
            Layer before = result;
            result = redone(
                    before,
                    stretch.inner(),
                    fits(
                            layer.shape(stretch.shape()).orElseThrow(),
                            stretch.contour(),
                            stretch.points(),
                            art,
                            layer.settings()),
                    between -> mirror == null || twin == null
                            ? stretch.replaced(before, between)
                            : stretch.replacedWithTwin(before, between, twin, mirror));
        }
        return result;
    }

    /** The first fit that changes the detail clearly and makes no fault; failing that, the one that changes it most. */
    private Layer redone(
            Layer layer, int inner, Function<Double, List<Point>> fits, Function<List<Point>, Layer> replace) {
        Layer best = layer;
        int mostGain = 0;
        for (int step = 0; step < LADDER.size() && mostGain < Math.max(1, inner / 3); step++) {
            List<Point> between = fits.apply(LADDER.get(this == SIMPLIFY ? step : LADDER.size() - 1 - step));
            int gain = this == SIMPLIFY ? inner - between.size() : between.size() - inner;
            Layer tried = gain > mostGain ? replace.apply(between) : layer;
            if (!tried.equals(layer)) {
                best = tried;
                mostGain = gain;
            }
        }
        return best;
    }

    /** From a threshold to the vertices between the stretch's ends. One drawn off the art is thinned where it is. */
    private Function<Double, List<Point>> fits(
            Shape shape, int contour, List<Point> stretch, ArtRuns art, TraceSettings settings) {
        boolean backwards = (shape.contours().get(contour).ring().signedArea() < 0) != (contour > 0);
        List<Point> walked = Stretch.inOrder(stretch, backwards);
        List<Point> run = art.along(walked, this == SIMPLIFY).orElse(null);
        if (run == null) {
            return threshold -> this == SIMPLIFY ? thinned(stretch, threshold) : List.of();
        }
        return threshold -> Stretch.inOrder(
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
}
