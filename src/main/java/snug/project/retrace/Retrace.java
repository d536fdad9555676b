package snug.project.retrace;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.valid.Validity;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.retrace.Borders.Border;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.fit.BudgetSearch;
import snug.trace.fit.Fitted;
import snug.trace.fit.Fitter;
import snug.trace.outline.ExactOutline;

/** Fits a layer to an exact outline again. Hand-made edges, pins, deletions and drawn shapes stay exactly as they are. */
public final class Retrace {
    /** Shares of the threshold to try in turn, as a tighter stretch often clears what a loose one crosses. */
    private static final double[] TIGHTENING = {1, 0.6, 0.3};

    /** How far the outline may leave the art to clear a hand-made edge, in default thresholds. */
    private static final double UNTANGLING_SLACK = 4;

    /** The notes say what gave way, and what was left as it was. */
    public record Result(Layer layer, List<Message> notes) {}

    private final Layer layer;
    private final ExactOutline exact;
    private final Borders borders;
    private final List<EditedShape> edited;
    private final Set<Border> claimed = new HashSet<>();
    private final Set<Border> deleted = new HashSet<>();
    private final Set<Border> surviving = new HashSet<>();
    private final ExactOutline wanted;
    private final Map<TraceSettings, FreshTrace> fits = new HashMap<>();

    private Retrace(Layer layer, ExactOutline exact) {
        this.layer = layer;
        this.exact = exact;
        borders = new Borders(exact);
        StretchFinder finder = new StretchFinder(borders, exact.width(), exact.height());
        edited = layer.shapes().stream()
                .filter(shape -> shape.traced() && !shape.isPlainTrace())
                .map(shape -> new EditedShape(shape, borders, finder))
                .toList();
        edited.forEach(shape -> claimed.addAll(shape.claimed));
        layer.shapes().stream()
                .filter(shape -> shape.isPlainTrace()
                        && !(layer.deletedIslands().isEmpty()
                                && layer.deletedHoles().isEmpty()))
                .forEach(this::noteSurviving);
        wanted = exact.without(unclaimed(layer.deletedIslands(), false), unclaimed(layer.deletedHoles(), true));
    }

    public static Result of(Layer layer, ExactOutline exact) {
        if (layer.recipe().kind().isFitted()) {
            Layer pieces = Refit.of(layer, exact);
            return pieces.shapes().stream().anyMatch(Shape::traced)
                    ? outlined(pieces, exact)
                    : new Result(pieces, List.of());
        }
        Result result = outlined(layer, exact);
        if (!layer.tracing() || layer.shapes().stream().noneMatch(Shape::isPlainFit)) {
            return result;
        }
        // The pieces of the recipe before this one stood in until now.
        int firstNew = layer.nextId();
        Map<Boolean, List<Shape>> byAge =
                result.layer().shapes().stream().collect(Collectors.partitioningBy(shape -> shape.id() >= firstNew));
        return new Result(
                Heirs.replacingPieces(
                        layer.withShapes(byAge.getOrDefault(false, List.of())), byAge.getOrDefault(true, List.of())),
                result.notes());
    }

    private static Result outlined(Layer layer, ExactOutline exact) {
        Retrace retrace = new Retrace(layer, exact);
        Integer budget = layer.settings().maxVertices();
        return budget == null || retrace.edited.isEmpty() ? retrace.with(layer.settings()) : retrace.within(budget);
    }

    /** A first trace whose shapes will not be edited, which spares finding their seeds. */
    public static Result once(Layer layer, ExactOutline exact) {
        if (layer.recipe().kind().isFitted()) {
            return of(layer, exact);
        }
        Fitted fitted = Fitter.fit(exact, layer.settings());
        List<Shape> shapes = new ArrayList<>();
        for (Polygon polygon : fitted.polygons()) {
            shapes.add(newShape(layer, shapes.size() + 1)
                    .withContours(polygon.rings().stream()
                            .map(ring -> Contour.traced(ring, null))
                            .toList()));
        }
        return new Result(layer.withShapes(shapes), fitted.notes());
    }

    /** Whether a slider could change anything: false once every edge is hand-made. */
    public static boolean hasWork(Layer layer) {
        List<Shape> traced = layer.shapes().stream().filter(Shape::traced).toList();
        if (layer.recipe().kind().isFitted()
                ? Refit.hasWork(layer)
                : layer.tracing() && layer.shapes().stream().anyMatch(Shape::isPlainFit)) {
            return true;
        }
        return traced.isEmpty()
                ? addsOutlines(layer) && layer.deletedIslands().isEmpty()
                : traced.stream()
                        .anyMatch(shape ->
                                !shape.locked() && !shape.contours().stream().allMatch(Contour::allHandMade));
    }

    private static boolean addsOutlines(Layer layer) {
        return layer.recipe().kind() == ShapeKind.OUTLINE;
    }

    private static Shape newShape(Layer layer, int id) {
        return Shape.drawn(id, new Form.PolygonForm(List.of())).withTraced(true).withPhysics(layer.physics());
    }

    /** A deleted speck that Alpha or Grow has joined to the body must not take the body with it. */
    private void noteSurviving(Shape shape) {
        for (int i = 0; i < shape.contours().size(); i++) {
            Point seed = shape.contours().get(i).seed();
            if (seed != null) {
                borders.holding(seed, i > 0).ifPresent(surviving::add);
            }
        }
    }

    private List<Point> unclaimed(List<Point> seeds, boolean hole) {
        List<Point> free = new ArrayList<>();
        for (Point seed : seeds) {
            borders.holding(seed, hole)
                    .filter(border -> !surviving.contains(border))
                    .ifPresent(border -> {
                        deleted.add(border);
                        if (claimed.stream()
                                .noneMatch(used -> hole
                                        ? used.equals(border)
                                        : used.island.outline().equals(border.ring))) {
                            free.add(seed);
                        }
                    });
        }
        return free;
    }

    /** Pins count against the budget too, so the threshold that meets it is searched for. */
    private Result within(int budget) {
        TraceSettings open = layer.settings().withMaxVertices(null);
        BudgetSearch.Trial<Result> best = BudgetSearch.tightest(wanted, budget, threshold -> {
            Result tried = with(open.withThreshold(Numbers.rounded(threshold, 2)));
            int vertices = tried.layer().shapes().stream()
                    .filter(Shape::traced)
                    .mapToInt(Shape::vertexCount)
                    .sum();
            return new BudgetSearch.Trial<>(tried, vertices, () -> threshold);
        });
        List<Message> notes = new ArrayList<>(best.result().notes());
        if (best.vertices() > budget) {
            notes.add(Message.of(
                    "with hand edits no island or hole is left out, so more than %d vertices are needed", budget));
        }
        return new Result(best.result().layer(), notes);
    }

    private Result with(TraceSettings settings) {
        boolean addsShapes = addsOutlines(layer) || layer.shapes().stream().anyMatch(Shape::isPlainTrace);
        List<Message> notes = new ArrayList<>(addsShapes ? fresh(settings).notes() : List.of());
        List<Shape> plain = addsShapes ? plainShapes(fresh(settings)) : List.of();
        Map<Integer, Shape> shapes = new LinkedHashMap<>();
        layer.shapes().forEach(shape -> shapes.put(shape.id(), shape));
        Set<Integer> plainIds = plain.stream().map(Shape::id).collect(Collectors.toSet());
        shapes.values()
                .removeIf(
                        shape -> shape.isPlainTrace() && !plainIds.contains(shape.id()) && !layer.isCustomised(shape));
        // A name or physics is hand work too, so a shape that has them waits for its island to come back.
        shapes.replaceAll((id, shape) -> shape.isPlainTrace() ? shape.withFlagged(true) : shape);
        plain.forEach(shape -> shapes.put(shape.id(), shape));
        for (EditedShape shape : edited) {
            if (!shape.shape.locked()) {
                Shape result = refitted(shape, settings, shapes.values(), notes).orElse(shape.shape.withFlagged(true));
                shapes.put(result.id(), result);
                if (result.flagged()) {
                    notes.add(Message.of("a hand-edited shape no longer fits the art, and was kept as it was"));
                }
            }
        }
        layer.shapes().stream()
                .filter(shape -> !shapes.containsKey(shape.id()) && isLeftUncovered(shape, shapes.values()))
                .toList()
                .forEach(shape -> shapes.put(shape.id(), shape.withFlagged(true)));
        return new Result(
                layer.withShapes(List.copyOf(shapes.values())),
                notes.stream().distinct().toList());
    }

    /** Its island has joined one with hand work, whose shape did not grow round it. */
    private boolean isLeftUncovered(Shape gone, Collection<Shape> kept) {
        Point seed = gone.contours().get(0).seed();
        return seed != null
                && borders.holding(seed, false).filter(claimed::contains).isPresent()
                && kept.stream()
                        .filter(Shape::traced)
                        .noneMatch(shape -> shape.contours().get(0).ring().contains(seed));
    }

    /** The threshold gives way only where no tighter fit clears the hand-made edges. */
    private Optional<Shape> refitted(
            EditedShape shape, TraceSettings settings, Collection<Shape> others, List<Message> notes) {
        double usual = exact.defaults().threshold();
        double threshold = Objects.requireNonNullElse(settings.threshold(), usual);
        List<Shape> tried = new ArrayList<>();
        for (double share : TIGHTENING) {
            TraceSettings tight = share == 1 ? settings : settings.withThreshold(threshold * share);
            Shape result =
                    shape.refitted(exact, tight, () -> fresh(tight), claimed).orElse(null);
            if (result == null || tried.contains(result)) {
                continue;
            }
            if (result.form().faults().isEmpty()
                    && newlyMet(shape, result, others).isEmpty()) {
                return Optional.of(result);
            }
            tried.add(result);
        }
        for (Shape result : tried) {
            // A neighbour that the artist has not touched may lie under a hand-made edge, which no fit can move.
            Optional<Shape> clear = Untangling.of(result, Math.max(threshold, UNTANGLING_SLACK * usual))
                    .filter(valid -> newlyMet(shape, valid, others).stream().allMatch(Shape::isPlainTrace));
            if (clear.isPresent()) {
                if (!clear.get().equals(result)) {
                    notes.add(Message.of("the outline leaves the art in places, to keep clear of hand-made edges"));
                }
                return clear;
            }
        }
        return Optional.empty();
    }

    private List<Shape> newlyMet(EditedShape shape, Shape result, Collection<Shape> others) {
        return others.stream()
                .filter(other -> other.traced()
                        && other.id() != result.id()
                        && meet(result, other)
                        && !meet(shape.shape, layer.shape(other.id()).orElse(other)))
                .toList();
    }

    private static boolean meet(Shape a, Shape b) {
        return a.contours()
                        .get(0)
                        .ring()
                        .bounds()
                        .intersects(b.contours().get(0).ring().bounds())
                && !Validity.apart(
                        Stream.of(a, b).flatMap(shape -> shape.area().stream()).toList());
    }

    /** The islands that no edited shape stands for. Each takes over the name and physics of the shape that it was. */
    private List<Shape> plainShapes(FreshTrace fresh) {
        Set<Ring> taken = Collections.newSetFromMap(new IdentityHashMap<>());
        claimed.forEach(border -> taken.add(border.island.outline()));
        Map<Border, Shape> before = new HashMap<>();
        layer.shapes().stream()
                .filter(Shape::isPlainTrace)
                .sorted(Comparator.comparing((Shape shape) -> !layer.isCustomised(shape)))
                .forEach(shape -> borders.origin(shape.contours().get(0), false)
                        .ifPresent(border -> before.putIfAbsent(border, shape)));
        List<Shape> shapes = new ArrayList<>();
        int nextId = layer.nextId();
        for (FreshTrace.Island island : fresh.islands()) {
            Border border = island.outline().border();
            if (border != null && (taken.contains(border.ring) || deleted.contains(border))) {
                continue;
            }
            Shape known = before.remove(border);
            if (known != null || addsOutlines(layer)) {
                List<Contour> contours = Stream.concat(Stream.of(island.outline()), island.holes().stream())
                        .map(FreshTrace.Loop::contour)
                        .collect(Collectors.toCollection(ArrayList::new));
                Point seed = known == null ? null : known.contours().get(0).seed();
                // A new seed might lie in a deleted island that has joined this one, and would then keep that alive.
                if (seed != null
                        && border != null
                        && !layer.deletedIslands().isEmpty()
                        && border.island.contains(seed)) {
                    contours.set(0, new Contour(contours.get(0).vertices(), seed));
                }
                shapes.add((known != null ? known : newShape(layer, nextId++))
                        .withContours(contours)
                        .withFlagged(false));
            }
        }
        return shapes;
    }

    private FreshTrace fresh(TraceSettings settings) {
        return fits.computeIfAbsent(settings, unused -> FreshTrace.of(wanted, borders, settings));
    }
}
