package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;
import snug.trace.outline.Deviation;
import snug.trace.outline.DeviationSearch;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Layout;

/**
 * Measures the largest distance between fitted rings and the exact outline, either way. How far an edge lies from the
 * points that it stands for is an upper bound, so only the few edges that could set the record are searched closely.
 */
final class WorstError {
    private final List<Edge> edges;
    private final DeviationSearch search = new DeviationSearch();

    private WorstError(List<Edge> edges) {
        this.edges = edges;
    }

    static double of(List<Edge> edges, Layout fitted, double threshold) {
        WorstError error = new WorstError(edges);
        error.measure(fitted, Math.max(threshold, TrackBuilder.NECK));
        return Stations.rounded(error.search.worst().distance());
    }

    /** The long way, for polygons whose edges do not stand for points of the outline. */
    static double of(List<Polygon> polygons, ExactOutline outline) {
        return Stations.rounded(
                Deviation.between(polygons, outline.polygons()).orElseThrow().distance());
    }

    /** Most fits use their whole leeway somewhere, and then nothing is left to look for. */
    private void measure(Layout fitted, double most) {
        double[] bounds = new double[edges.size()];
        for (int i = 0; i < bounds.length && search.isRecord(most); i++) {
            bounds[i] = measureFromOutline(edges.get(i), fitted);
        }
        Layout exact = null;
        for (int i = 0; i < bounds.length && search.isRecord(most); i++) {
            if (search.isRecord(bounds[i])) {
                exact = exact != null ? exact : exactRuns();
                search.along(edges.get(i).line.from(), edges.get(i).line.to(), exact);
            }
        }
    }

    /** Returns a bound on the distance the other way, from the edge to the outline. */
    private double measureFromOutline(Edge edge, Layout fitted) {
        Point last = exactPoint(edge, 0);
        double lastDistance = edge.line.distanceTo(last);
        double bound = last.distanceTo(edge.line.from());
        for (int step = 1; step <= edge.span(); step++) {
            Point point = exactPoint(edge, step);
            double distance = edge.line.distanceTo(point);
            if (search.isRecord(Math.max(distance, lastDistance))) {
                search.along(last, point, fitted);
            }
            bound = Math.max(bound, distance);
            last = point;
            lastDistance = distance;
        }
        return Math.max(bound, last.distanceTo(edge.line.to()));
    }

    private Layout exactRuns() {
        List<Segment> runs = new ArrayList<>();
        for (Edge edge : edges) {
            for (int step = 0; step < edge.span(); step++) {
                runs.add(new Segment(exactPoint(edge, step), exactPoint(edge, step + 1)));
            }
        }
        return new Layout(runs);
    }

    /** Rounding puts an opened corner back. */
    private static Point exactPoint(Edge edge, int step) {
        return new Point(Math.rint(edge.track.x[edge.index(step)]), Math.rint(edge.track.y[edge.index(step)]));
    }
}
