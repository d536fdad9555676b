package snug.trace;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Segment;
import snug.trace.Chain.Edge;

/** Every edge of some chains as they stand now, to be found by place. */
final class Layout {
    final List<Edge> edges = new ArrayList<>();
    final SegmentGrid grid;

    Layout(List<Chain> chains, FitRules rules) {
        List<Segment> lines = new ArrayList<>();
        for (Chain chain : chains) {
            for (Edge edge : chain.edges()) {
                edges.add(edge);
                lines.add(edge.line);
            }
        }
        grid = new SegmentGrid(lines, rules.width(), rules.height());
    }
}
