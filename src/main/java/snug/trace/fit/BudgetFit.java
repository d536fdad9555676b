package snug.trace.fit;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import snug.geometry.Polygon;
import snug.io.Message;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Snap;
import snug.trace.fit.FitRules.Likeness;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;

/** Fits an outline within a number of vertices, and decides what gives way where no threshold is enough. */
final class BudgetFit {

    private static final int BOX_VERTICES = 4;
    /** A symmetric fit gives way to a lopsided one that needs only this share of its error, less half a pixel. */
    private static final double LOPSIDED_ERROR = 0.75;

    private final int budget;
    private final FitRules rules;

    private BudgetFit(int budget, FitRules rules) {
        this.budget = budget;
        this.rules = rules;
    }

    static Fitted fit(ExactOutline outline, FitRules rules, int budget) {
        BudgetFit search = new BudgetFit(budget, rules);
        Fitted fitted = search.withFewEnoughRings(outline);
        if (count(fitted) > budget && rules.fit() == Fit.CLASSIC) {
            // The triangle on a thin figure's own corners may be inside out. One beside them need not be.
            return fit(outline, rules.withFit(Fit.BEST).withSnap(Snap.PIXEL), budget);
        }
        if (count(fitted) > Math.max(budget, BOX_VERTICES) && rules.fit() == Fit.OUTSIDE) {
            fitted = search.wrapped(outline);
        }
        return count(fitted) <= budget
                ? fitted
                : fitted.withNote(
                        Message.of("This fit needs %d vertices, which is over the limit of %d", count(fitted), budget));
    }

    /** Each ring takes three vertices, and more where triangles would be in each other's way. */
    private Fitted withFewEnoughRings(ExactOutline outline) {
        int all = outline.rings().size();
        ExactOutline kept = withAtMost(Math.max(1, budget / 3), outline);
        Fitted fitted = withFloorsIfPossible(kept);
        while (count(fitted) > budget) {
            ExactOutline fewer = withAtMost((int) ((long) kept.rings().size() * budget / count(fitted)), kept);
            if (fewer.rings().size() == kept.rings().size()) {
                break;
            }
            kept = fewer;
            fitted = withFloorsIfPossible(kept);
        }
        int left = kept.rings().size();
        return left == all
                ? fitted
                : fitted.withNote(Message.of(
                        "Left out the smallest islands and holes, %d of %d, to stay within %d vertices",
                        all - left, all, budget));
    }

    private Fitted wrapped(ExactOutline outline) {
        Fitted hull = withFloorsIfPossible(Wrapping.hull(outline));
        List<Polygon> polygons = count(hull) <= budget ? hull.polygons() : List.of(Wrapping.box(outline));
        return new Fitted(
                polygons,
                () -> WorstError.of(polygons, outline),
                List.of(Message.of("One shape wraps all the art, to cover it within %d vertices", budget)));
    }

    private Fitted withFloorsIfPossible(ExactOutline outline) {
        Fitted fitted = tightest(outline, rules);
        Fitted free = count(fitted) > budget
                        && (rules.grid() != null || outline.landmarks().hasFloors(outline.rings()))
                ? tightest(outline, rules.withFloors(false).withGrid(null))
                : fitted;
        return count(free) < count(fitted)
                ? free.withNote(Message.of("Flat floors and tile edges gave way to the limit of %d vertices", budget))
                : fitted;
    }

    private Fitted tightest(ExactOutline outline, FitRules rules) {
        FitRules lopsided = rules.withLikeness(Likeness.NONE);
        int rings = outline.rings().size();
        // Among many triangles, no vertex is to spare for symmetry.
        if (!rules.withThreshold(1).looksDrawn() || (rings > 2 && budget < BOX_VERTICES * rings)) {
            return searched(outline, lopsided);
        }
        Fitted drawn = searched(outline, rules);
        double tighter = LOPSIDED_ERROR * drawn.error() - 0.5;
        boolean dear = count(drawn) > budget
                || (tighter > 0 && count(Fitter.within(outline, lopsided.withThreshold(tighter))) <= budget);
        return dear ? searched(outline, lopsided) : drawn;
    }

    private Fitted searched(ExactOutline outline, FitRules rules) {
        return BudgetSearch.tightest(outline, budget, threshold -> {
                    Fitted fitted = Fitter.within(outline, rules.withThreshold(threshold));
                    return new BudgetSearch.Trial<>(fitted, count(fitted), fitted::error);
                })
                .result();
    }

    /** The largest island always stays. An outside fit may lose no island, and an inside fit no hole. */
    private ExactOutline withAtMost(int most, ExactOutline outline) {
        List<ExactRing> rings = outline.rings();
        if (rings.size() <= most) {
            return outline;
        }
        List<Integer> smallestFirst = IntStream.range(0, rings.size())
                .boxed()
                .sorted(Comparator.comparingLong(ring -> rings.get(ring).area()))
                .limit(rings.size() - 1)
                .filter(ring -> rules.fit() != (rings.get(ring).isHole() ? Fit.INSIDE : Fit.OUTSIDE))
                .toList();
        int tooFew = 0;
        int enough = smallestFirst.size();
        while (enough - tooFew > 1) {
            int middle = (tooFew + enough) >>> 1;
            if (dropping(outline, smallestFirst.subList(0, middle)).rings().size() > most) {
                tooFew = middle;
            } else {
                enough = middle;
            }
        }
        return dropping(outline, smallestFirst.subList(0, enough));
    }

    private static ExactOutline dropping(ExactOutline outline, List<Integer> rings) {
        Set<Integer> dropped = new HashSet<>(rings);
        return outline.keeping(ring -> !dropped.contains(ring));
    }

    private static int count(Fitted fitted) {
        return fitted.polygons().stream().mapToInt(Polygon::vertexCount).sum();
    }
}
