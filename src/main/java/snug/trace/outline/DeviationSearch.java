package snug.trace.outline;

import java.util.ArrayDeque;
import java.util.Deque;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.io.batch.Cancellation;

/** Looks along lines for the place that lies furthest from another border, and keeps the record. */
public final class DeviationSearch {
    private static final double PRECISION = 0.005;

    private Deviation worst = new Deviation(Point.ORIGIN, Point.ORIGIN);
    private double distance;

    /** A point on one border, and the segment of the other that is nearest to it. */
    private record Probe(Point at, Segment nearest) {}

    public Deviation worst() {
        return worst;
    }

    public boolean isRecord(double other) {
        return other > distance + PRECISION;
    }

    /** By halving. The distance to one segment is convex along a line, so its values at the ends bound all between. */
    public void along(Point from, Point to, Layout others) {
        Cancellation.check();
        Deque<Probe> ahead = new ArrayDeque<>();
        ahead.push(probe(to, others));
        Probe last = probe(from, others);
        while (!ahead.isEmpty()) {
            Probe next = ahead.element();
            if (isRecord(last.nearest.distanceTo(next.at)) && isRecord(next.nearest.distanceTo(last.at))) {
                ahead.push(probe(last.at.towards(next.at, 0.5), others));
            } else {
                last = ahead.pop();
            }
        }
    }

    private Probe probe(Point at, Layout others) {
        Segment nearest = others.nearest(at);
        if (nearest.distanceTo(at) > distance) {
            worst = new Deviation(at, nearest.nearest(at));
            distance = worst.distance();
        }
        return new Probe(at, nearest);
    }
}
