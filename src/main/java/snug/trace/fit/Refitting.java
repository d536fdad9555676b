package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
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
    private final Clearance clearance;

    private Refitting(ExactOutline outline, FitRules rules, List<Chain> chains) {
        this.outline = outline;
        this.rules = rules;
        this.chains = chains;
        clearance = new Clearance(outline.landmarks());
    }

    /** Takes a chain for each ring of the outline, or one open chain. Returns the layout of their final edges. */
    static Layout of(ExactOutline outline, FitRules rules, List<Chain> chains) {
        return new Refitting(outline, rules, chains).run();
    }

    private Layout run() {
        while (true) {
            List<Edge> edges = Chain.edgesOf(chains);
            List<Segment> lines = new ArrayList<>(edges.size());
            for (Edge edge : edges) {
                lines.add(edge.line);
            }
            Layout layout = new Layout(lines);
            for (Edge edge : edges) {
                if (!edge.checked) {
                    check(edge, edges, layout);
                }
            }
            if (!refit() && !mendNesting(edges, layout)) {
                return layout;
            }
        }
    }

    private void check(Edge edge, List<Edge> edges, Layout layout) {
        Cancellation.check();
        if (edge.track.trespasses(edge.from, edge.to)) {
            Tightening.shrink(edge);
        }
        for (int index : layout.near(edge.line.from(), edge.line.to(), Clearance.LIMB)) {
            Edge other = edges.get(index);
            Point clash = other.checked ? clearance.clash(edge, other) : null;
            if (clash != null) {
                Tightening.part(edge, other, clash);
            }
        }
        edge.checked = true;
    }

    private boolean mendNesting(List<Edge> edges, Layout layout) {
        if (chains.get(0).track().closed) {
            new Nesting(outline.rings(), chains, edges, layout).tightenMisplaced(rules);
        }
        return refit();
    }

    private boolean refit() {
        boolean any = false;
        for (Chain chain : chains) {
            any |= chain.refitStale();
        }
        return any;
    }
}
