package snug.trace;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.trace.TraceSettings.Fit;

/** Checks that rings which do not cross also wind and nest as the exact ones do. */
final class Nesting {
    /** Between two hundredths, so that a ray meets no vertex. */
    private static final double RAY_OFFSET = 0.001;

    private static final double FIRST_RAY = 8;

    private final List<ExactRing> exact;
    private final List<Chain> chains;
    private final List<Edge> edges;
    private final Layout layout;
    private final Map<Track, Integer> ringOf = new HashMap<>();

    /** There is a chain for each ring, in the same order. */
    Nesting(List<ExactRing> exact, List<Chain> chains, List<Edge> edges, Layout layout) {
        this.exact = exact;
        this.chains = chains;
        this.edges = edges;
        this.layout = layout;
        for (int i = 0; i < chains.size(); i++) {
            ringOf.put(chains.get(i).track(), i);
        }
    }

    void tightenMisplaced(FitRules rules) {
        for (int i = 0; i < chains.size(); i++) {
            Cancellation.check();
            Chain chain = chains.get(i);
            boolean hole = exact.get(i).isHole();
            Ring ring = new Ring(chain.points());
            boolean mustEnclose = rules.fit() == (hole ? Fit.INSIDE : Fit.OUTSIDE);
            if (ring.signedArea() < 0 != hole
                    || (mustEnclose && !ring.contains(exact.get(i).firstPixel()))) {
                chain.edges().forEach(edge -> Tightening.shrink(edge, !hole));
            } else if (chains.size() > 1) {
                Point leftmost = Collections.min(ring.points(), Comparator.comparingDouble(Point::x));
                if (ringAround(leftmost, chain.track()) != exact.get(i).parent()) {
                    tightenNear(leftmost, 2 * rules.threshold(), hole);
                }
            }
        }
    }

    /** A hole that fell out of its island was left by an edge that cut inward; an island, by one that bulged out. */
    private void tightenNear(Point place, double distance, boolean inward) {
        for (int index : layout.near(place, place, distance)) {
            if (edges.get(index).line.distanceTo(place) <= distance) {
                Tightening.shrink(edges.get(index), inward);
            }
        }
    }

    /** The innermost ring round a point, told by the first edge to its left. */
    private int ringAround(Point point, Track own) {
        Point end = new Point(point.x(), point.y() + RAY_OFFSET);
        for (double length = FIRST_RAY; length < 2 * (point.x() + FIRST_RAY); length *= 2) {
            Edge edge = lastCrossed(new Point(end.x() - length, end.y()), end, own);
            if (edge != null) {
                int ring = Objects.requireNonNull(ringOf.get(edge.track));
                boolean solid = edge.line.to().y() < edge.line.from().y();
                return solid == exact.get(ring).isHole() ? exact.get(ring).parent() : ring;
            }
        }
        return ExactRing.NONE;
    }

    private @Nullable Edge lastCrossed(Point left, Point right, Track own) {
        double lastX = left.x();
        Edge last = null;
        for (int index : layout.near(left, right, 0)) {
            Edge edge = edges.get(index);
            Point from = edge.line.from();
            Point to = edge.line.to();
            if (edge.track != own && from.y() > left.y() != to.y() > left.y()) {
                double x = from.towards(to, (left.y() - from.y()) / (to.y() - from.y()))
                        .x();
                if (x > lastX && x < right.x()) {
                    lastX = x;
                    last = edge;
                }
            }
        }
        return last;
    }
}
