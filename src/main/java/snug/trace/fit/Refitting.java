package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.io.batch.Cancellation;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Layout;

/** Makes fitted chains valid, by tightening and refitting only the edges at fault until none is. */
final class Refitting {
    private final ExactOutline outline;
    private final FitRules rules;
    private final List<Chain> chains;
    private final List<Orbit> orbits;
    private final Clearance clearance;
    /** This round has met a fault that no tightening could answer. */
    private boolean unanswered;

    private Refitting(ExactOutline outline, FitRules rules, List<Chain> chains, List<Orbit> orbits) {
        this.orbits = orbits;
        this.outline = outline;
        this.rules = rules;
        this.chains = chains;
        clearance = new Clearance(outline.landmarks());
    }

    /**
     * Takes a chain for each ring of the outline, or one open chain. Returns the layout of their final edges, or null
     * when a fault cannot be mended in the copies of an orbit, which need not end on the exact outline.
     */
    static @Nullable Layout of(ExactOutline outline, FitRules rules, List<Chain> chains, List<Orbit> orbits) {
        return new Refitting(outline, rules, chains, orbits).run();
    }

    private @Nullable Layout run() {
        while (true) {
            List<Edge> edges = Chain.edgesOf(chains);
            List<Segment> lines = new ArrayList<>(edges.size());
            for (Edge edge : edges) {
                lines.add(edge.line);
            }
            Layout layout = new Layout(lines);
            unanswered = false;
            for (Edge edge : edges) {
                if (!edge.checked) {
                    check(edge, edges, layout);
                }
            }
            if (!isStale() && chains.get(0).track().closed) {
                unanswered |= new Nesting(outline.rings(), chains, edges, layout).tightenMisplaced(rules);
            }
            if (!isStale()) {
                return unanswered && !orbits.isEmpty() ? null : layout;
            }
            for (Orbit orbit : orbits) {
                if (orbit.isStale() && !orbit.refit()) {
                    return null;
                }
            }
            for (Chain chain : chains) {
                chain.refitStale();
            }
        }
    }

    private void check(Edge edge, List<Edge> edges, Layout layout) {
        Cancellation.check();
        boolean answered = true;
        if (edge.track.trespasses(edge.from, edge.to)) {
            Tightening.shrink(edge);
        }
        for (int index : layout.near(edge.line.from(), edge.line.to(), Clearance.LIMB)) {
            Edge other = edges.get(index);
            Point clash = other.checked ? clearance.clash(edge, other) : null;
            if (clash != null) {
                Tightening.part(edge, other, clash);
                answered &= edge.stale || other.stale;
            }
        }
        // A neighbour may have taken the leeway already, and its refit may part the two. The next round tells.
        edge.checked = answered;
        unanswered |= !answered;
    }

    private boolean isStale() {
        for (Chain chain : chains) {
            if (chain.isStale()) {
                return true;
            }
        }
        return false;
    }
}
