package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.Message;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.fit.FitRules.Likeness;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.ExactRing;
import snug.trace.outline.Layout;

/**
 * Lays polygons on an exact outline. Their rings are simple and apart, their coordinates have two decimals and lie in
 * the image, and the same input gives the same numbers anywhere. On an interrupted thread, the work ends with a {@link
 * java.util.concurrent.CancellationException}.
 */
public final class Fitter {
    private Fitter() {}

    public static Fitted fit(ExactOutline outline, TraceSettings settings) {
        FitRules rules = FitRules.of(outline, settings);
        // No polygon that avoids every clear pixel can pass between two of them that meet at a corner.
        boolean split = rules.fit() == Fit.INSIDE && outline.landmarks().hasContacts();
        ExactOutline exact = split ? outline.splitAtCorners() : outline;
        Integer budget = settings.maxVertices();
        Fitted fitted = budget == null ? within(exact, rules) : BudgetFit.fit(exact, rules, budget);
        return exact.islandCount() > outline.islandCount()
                ? fitted.withNote(Message.of("The inside fit splits the shape where its pixels meet only at a corner"))
                : fitted;
    }

    /**
     * The vertices strictly between two pinned ones. A pin that lies off the outline joins it at a slant, and the
     * threshold holds from there on. The vertex budget is not read, as it is for a whole sprite.
     *
     * @param stretch a run of one exact ring, in that ring's direction; its first and last points may lie mid-edge
     */
    public static List<Point> fitStretch(
            ExactOutline outline, List<Point> stretch, Point start, Point end, TraceSettings settings) {
        return new StretchFit(outline, FitRules.of(outline, settings)).fit(stretch, start, end);
    }

    static Fitted within(ExactOutline outline, FitRules rules) {
        if (outline.rings().isEmpty()) {
            return new Fitted(List.of(), () -> 0, List.of());
        }
        Orbits planned = rules.looksDrawn() && rules.likeness() != Likeness.NONE ? new Orbits(outline, rules) : null;
        List<Chain> chains = planned != null ? planned.chains() : eachAlone(outline, rules);
        List<Orbit> orbits = planned != null ? planned.all() : List.of();
        Layout layout = Refitting.of(outline, rules, chains, orbits);
        if (layout == null) {

            return within(
                    outline, rules.withLikeness(rules.likeness() == Likeness.NEAR ? Likeness.EXACT : Likeness.NONE));
        }
        List<Polygon> polygons =
                outline.assemble(ring -> new Ring(chains.get(ring).points()));
        return new Fitted(
                polygons,
                () -> orbits.stream().allMatch(Orbit::isExact)
                        ? WorstError.of(Chain.edgesOf(chains), layout, rules.threshold())
                        : WorstError.of(polygons, outline),
                List.of());
    }

    private static List<Chain> eachAlone(ExactOutline outline, FitRules rules) {
        TrackBuilder tracks = new TrackBuilder(outline, rules);
        List<Chain> chains = new ArrayList<>();
        for (ExactRing ring : outline.rings()) {
            chains.add(new Chain(tracks.ring(ring), rules));
        }
        return chains;
    }
}
