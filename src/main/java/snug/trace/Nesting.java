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
import snug.geometry.Segment;
import snug.trace.Chain.Edge;
import snug.trace.TraceSettings.Fit;

/** Checks that rings which do not cross also wind and nest as the exact ones do. */
final class Nesting {
    /** Between two hundredths, so that a ray meets no vertex. */
    private static final double RAY_OFFSET = 0.001;

    private final List<ExactRing> exact;
    private final List<Chain> chains;
    private final Layout layout;
    private final Map<Chain, Integer> indexOf = new HashMap<>();

    /** There is a chain for each ring, in the same order. */
    Nesting(List<ExactRing> exact, List<Chain> chains, Layout layout) {
        this.exact = exact;
        this.chains = chains;
        this.layout = layout;
        for (int i = 0; i < chains.size(); i++) {
            indexOf.put(chains.get(i), i);
        }
    }

    void tightenMisplaced(FitRules rules) {
        for (int i = 0; i < chains.size(); i++) {
            Cancellation.check();
            Chain chain = chains.get(i);
            boolean hole = exact.get(i).isHole();
            List<Point> points = chain.points();
            Point leftmost = Collections.min(points, Comparator.comparingDouble(Point::x));
            Ring ring = new Ring(points);
            boolean mustEnclose = rules.fit() == (hole ? Fit.INSIDE : Fit.OUTSIDE);
            if (ring.signedArea() < 0 != hole
                    || (mustEnclose && !ring.contains(exact.get(i).firstPixel()))) {
                chain.edges().forEach(edge -> Tightening.shrink(edge, !hole));
            } else if (chains.size() > 1
                    && ringAround(leftmost, chain) != exact.get(i).parent()) {
                tightenNear(leftmost, 2 * rules.threshold(), hole);
            }
        }
    }

    /** A hole that fell out of its island was left by an edge that cut inward; an island, by one that bulged out. */
    private void tightenNear(Point place, double distance, boolean inward) {
        layout.grid.forEachNear(new Segment(place, place), distance, index -> {
            Edge edge = layout.edges.get(index);
            if (edge.line.distanceTo(place) <= distance) {
                Tightening.shrink(edge, inward);
            }
        });
    }

    /** The innermost ring round a point, told by the first edge to its left. */
    private int ringAround(Point point, Chain own) {
        double y = point.y() + RAY_OFFSET;
        for (double reach = 8; reach < 2 * point.x() + 16; reach *= 2) {
            Edge edge = lastCrossed(new Segment(new Point(point.x() - reach, y), new Point(point.x(), y)), own);
            if (edge != null) {
                int ring = Objects.requireNonNull(indexOf.get(edge.chain));
                boolean solid = edge.line.to().y() < edge.line.from().y();
                return solid == exact.get(ring).isHole() ? exact.get(ring).parent() : ring;
            }
        }
        return ExactRing.NONE;
    }

    private @Nullable Edge lastCrossed(Segment ray, Chain own) {
        double y = ray.from().y();
        double[] lastX = {ray.from().x()};
        int[] last = {-1};
        layout.grid.forEachNear(ray, 0, index -> {
            Edge edge = layout.edges.get(index);
            Point from = edge.line.from();
            Point to = edge.line.to();
            if (edge.chain != own && from.y() > y != to.y() > y) {
                double x =
                        from.towards(to, (y - from.y()) / (to.y() - from.y())).x();
                if (x > lastX[0] && x < ray.to().x()) {
                    lastX[0] = x;
                    last[0] = index;
                }
            }
        });
        return last[0] < 0 ? null : layout.edges.get(last[0]);
    }
}
