package snug.trace.fit;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Scanlines;
import snug.io.batch.Cancellation;
import snug.trace.TraceSettings.Fit;
import snug.trace.outline.ExactRing;
import snug.trace.outline.Layout;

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

    /** Returns whether any ring was misplaced. */
    boolean tightenMisplaced(FitRules rules) {
        boolean sound = true;
        Point[] leftmost = new Point[chains.size()];
        for (int i = 0; i < chains.size(); i++) {
            Ring ring = new Ring(chains.get(i).points());
            boolean hole = exact.get(i).isHole();
            boolean mustEnclose = rules.fit() == (hole ? Fit.INSIDE : Fit.OUTSIDE);
            if (ring.signedArea() < 0 != hole
                    || (mustEnclose && !ring.contains(exact.get(i).firstPixel()))) {
                chains.get(i).edges().forEach(edge -> Tightening.shrink(edge, !hole));
                sound = false;
            }
            leftmost[i] = Collections.min(ring.points(), Comparator.comparingDouble(Point::x));
        }
        return !sound || (chains.size() > 1 && !checkParents(leftmost, rules.threshold()));
    }

    /** From left to right, as a ring shares the parent of the ring that it sees to its left, or lies in that ring. */
    private boolean checkParents(Point[] leftmost, double threshold) {
        Integer[] order = new Integer[leftmost.length];
        Arrays.setAll(order, i -> i);
        Arrays.sort(order, Comparator.comparingDouble(i -> leftmost[i].x()));
        int[] parents = new int[order.length];
        boolean sound = true;
        for (int ring : order) {
            Cancellation.check();
            Edge seen = firstToTheLeft(leftmost[ring], chains.get(ring).track());
            if (seen == null) {
                parents[ring] = ExactRing.NONE;
            } else {
                int other = Objects.requireNonNull(ringOf.get(seen.track));
                boolean solid = seen.line.to().y() < seen.line.from().y();
                parents[ring] = solid == exact.get(other).isHole() ? parents[other] : other;
            }
            if (parents[ring] != exact.get(ring).parent()) {
                tightenCulprits(chains.get(ring), leftmost[ring], threshold);
                sound = false;
            }
        }
        return sound;
    }

    /** Either an edge has cut across the whole ring, or the ring itself has moved across the outline. */
    private void tightenCulprits(Chain misplaced, Point place, double threshold) {
        boolean found = false;
        for (int index : layout.near(place, place, threshold)) {
            Edge edge = edges.get(index);
            if (edge.track != misplaced.track() && edge.strip().contains(place)) {
                found |= Tightening.shrink(edge, Clearance.side(edge.line, place) < 0);
            }
        }
        if (!found) {
            misplaced.edges().forEach(Tightening::shrink);
        }
    }

    private @Nullable Edge firstToTheLeft(Point point, Track own) {
        Point end = new Point(point.x(), point.y() + RAY_OFFSET);
        Edge edge = null;
        for (double length = FIRST_RAY; edge == null && length < 2 * (point.x() + FIRST_RAY); length *= 2) {
            edge = lastCrossed(new Point(end.x() - length, end.y()), end, own);
        }
        return edge;
    }

    private @Nullable Edge lastCrossed(Point left, Point right, Track own) {
        double lastX = left.x();
        Edge last = null;
        for (int index : layout.near(left, right, 0)) {
            Edge edge = edges.get(index);
            double x = Scanlines.crossing(edge.line.from(), edge.line.to(), left.y());
            if (edge.track != own && x > lastX && x < right.x()) {
                lastX = x;
                last = edge;
            }
        }
        return last;
    }
}
