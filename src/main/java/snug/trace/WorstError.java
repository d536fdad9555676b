package snug.trace;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.trace.Chain.Edge;

/**
 * Measures the largest distance between fitted rings and the exact outline, either way. How far an edge lies from the
 * points that it stands for is an upper bound, so only the few edges that could set the record are searched closely.
 */
final class WorstError {
    private static final double PRECISION = 0.005;

    private double worst;

    private WorstError() {}

    static double of(Layout layout, FitRules rules) {
        WorstError error = new WorstError();
        double[] bounds = new double[layout.edges.size()];
        for (int i = 0; i < bounds.length; i++) {
            Cancellation.check();
            bounds[i] = error.fromOutline(layout.edges.get(i), layout.grid);
        }
        SegmentGrid exact = null;
        for (int i = 0; i < bounds.length; i++) {
            if (bounds[i] > error.worst + PRECISION) {
                Cancellation.check();
                exact = exact != null ? exact : exactRuns(layout, rules);
                error.search(layout.edges.get(i).line, exact);
            }
        }
        return Stations.rounded(error.worst);
    }

    /** Returns a bound on the distance the other way, from the edge to the outline. */
    private double fromOutline(Edge edge, SegmentGrid fitted) {
        Point last = exactPoint(edge, 0);
        double lastDistance = edge.line.distanceTo(last);
        double bound = last.distanceTo(edge.line.from());
        for (int step = 1, span = edge.span(); step <= span; step++) {
            Point point = exactPoint(edge, step);
            double distance = edge.line.distanceTo(point);
            if (distance > worst + PRECISION || lastDistance > worst + PRECISION) {
                search(new Segment(last, point), fitted);
            }
            bound = Math.max(bound, distance);
            last = point;
            lastDistance = distance;
        }
        return Math.max(bound, last.distanceTo(edge.line.to()));
    }

    private static SegmentGrid exactRuns(Layout layout, FitRules rules) {
        List<Segment> runs = new ArrayList<>();
        for (Edge edge : layout.edges) {
            for (int step = 0; step < edge.span(); step++) {
                runs.add(new Segment(exactPoint(edge, step), exactPoint(edge, step + 1)));
            }
        }
        return new SegmentGrid(runs, rules.width(), rules.height());
    }

    /** Rounding puts an opened corner back. */
    private static Point exactPoint(Edge edge, int step) {
        return new Point(Math.rint(edge.track().x[edge.index(step)]), Math.rint(edge.track().y[edge.index(step)]));
    }

    private void search(Segment line, SegmentGrid others) {
        search(line.from(), others.nearest(line.from()), line.to(), others.nearest(line.to()), others);
    }

    /** The distance to one segment is convex along a line, so its values at the ends bound all between. */
    private void search(Point from, Segment nearFrom, Point to, Segment nearTo, SegmentGrid others) {
        worst = Math.max(worst, Math.max(nearFrom.distanceTo(from), nearTo.distanceTo(to)));
        if (Math.min(nearFrom.distanceTo(to), nearTo.distanceTo(from)) > worst + PRECISION) {
            Point middle = from.towards(to, 0.5);
            Segment nearMiddle = others.nearest(middle);
            search(from, nearFrom, middle, nearMiddle, others);
            search(middle, nearMiddle, to, nearTo, others);
        }
    }
}
