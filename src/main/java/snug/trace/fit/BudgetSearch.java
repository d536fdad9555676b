package snug.trace.fit;

import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import snug.trace.outline.ExactOutline;

/** Finds the smallest threshold at which a fit needs no more than a given number of vertices. */
public final class BudgetSearch {
    /** The search ends when the threshold is known to this share of itself. */
    private static final double PRECISION = 0.02;

    private static final int FEW_RINGS = 8;

    /** What one threshold gave. {@code error} is the distance that it strays, or a bound on that. */
    public record Trial<T>(T result, int vertices, DoubleSupplier error) {}

    private BudgetSearch() {}

    /** When no threshold meets the budget, the fit that comes nearest. */
    public static <T> Trial<T> tightest(ExactOutline outline, int budget, DoubleFunction<Trial<T>> fit) {
        double low = 0;
        double high = outline.cornerCount() <= budget ? 0 : 1;
        Trial<T> best = fit.apply(high);
        // Past some threshold, rings get in each other's way and take more vertices again.
        int patience = outline.rings().size() > FEW_RINGS ? 2 : Integer.MAX_VALUE;
        while (best.vertices > budget && high < Math.max(outline.width(), outline.height()) && patience > 0) {
            low = high;
            high = Math.max(1, high * Math.max(2, Math.floor(Math.sqrt((double) best.vertices / budget))));
            Trial<T> looser = fit.apply(high);
            patience -= looser.vertices > best.vertices ? 1 : 0;
            best = looser.vertices < best.vertices ? looser : best;
        }
        while (best.vertices <= budget && high - low > PRECISION * Math.max(1, high)) {
            double middle = (low + high) / 2;
            Trial<T> tried = fit.apply(middle);
            if (tried.vertices > budget) {
                low = middle;
            } else {
                best = tried.error.getAsDouble() <= best.error.getAsDouble() ? tried : best;
                high = Math.min(middle, best.error.getAsDouble() + PRECISION / 2);
            }
        }
        return best;
    }
}
