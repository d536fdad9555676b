package snug.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.trace.Chain.Edge;
import snug.trace.TraceSettings.Fit;

/** Makes fitted chains valid, by tightening and refitting only the edges at fault until none is. */
final class Repair {
    private final ExactOutline outline;
    private final FitRules rules;
    private final Clearance clearance;
    private final @Nullable Trespass trespass;

    Repair(ExactOutline outline, FitRules rules) {
        this.outline = outline;
        this.rules = rules;
        clearance = new Clearance(outline.landmarks());
        trespass = rules.oneSided() ? new Trespass(outline, rules.fit() == Fit.OUTSIDE) : null;
    }

    /** Takes a chain for each ring of the outline, and returns their final layout. */
    Layout ofRings(List<Chain> chains) {
        Layout layout;
        do {
            layout = ofEdges(chains);
            new Nesting(outline.rings(), chains, layout).tightenMisplaced(rules);
        } while (refit(chains));
        return layout;
    }

    /** Leaves aside how the chains nest. */
    Layout ofEdges(List<Chain> chains) {
        Layout layout;
        do {

            layout = new Layout(chains, rules);
            for (Edge edge : layout.edges) {
                if (!edge.checked) {
                    check(edge, layout);
                }
            }
        } while (refit(chains));
        return layout;
    }

    private void check(Edge edge, Layout layout) {
        Cancellation.check();
        if (trespass != null && trespass.by(edge.line)) {
            Tightening.shrink(edge);
        }
        layout.grid.forEachNear(edge.line, Clearance.LIMB, index -> {
            Edge other = layout.edges.get(index);
            Point clash = other.checked ? clearance.clash(edge, other) : null;
            if (clash != null) {

                Tightening.part(edge, other, clash);
            }
        });
        edge.checked = true;
    }

    private static boolean refit(List<Chain> chains) {
        boolean any = false;
        for (Chain chain : chains) {
            any |= chain.refitStale();
        }
        return any;
    }
}
