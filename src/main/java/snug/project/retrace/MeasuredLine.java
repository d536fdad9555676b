package snug.project.retrace;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import snug.geometry.NearestEdge;
import snug.geometry.Point;
import snug.geometry.Segment;

/** A line through points, measured along its length. A closed one wraps around. */
final class MeasuredLine {
    /** The nearest place to some point: how far along the track it is, and how far from that point. */
    record Foot(double along, double distance) {}

    private final List<Point> points;
    private final boolean closed;
    private final double[] starts;

    MeasuredLine(List<Point> points, boolean closed) {
        this.points = points;
        this.closed = closed;
        starts = new double[closed ? points.size() + 1 : points.size()];
        for (int i = 1; i < starts.length; i++) {
            starts[i] = starts[i - 1] + edge(i - 1).length();
        }
    }

    double length() {
        return starts[starts.length - 1];
    }

    Point at(double along) {
        double inside = closed ? wrapped(along) : Math.max(0, Math.min(length(), along));
        int index = edgeAt(inside);
        double span = starts[index + 1] - starts[index];
        return edge(index).from().towards(edge(index).to(), span == 0 ? 0 : (inside - starts[index]) / span);
    }

    double wrapped(double along) {
        return along - length() * Math.floor(along / length());
    }

    /** The points of a closed track from one place on, for the given length. */
    List<Point> run(double from, double length) {
        double start = wrapped(from);
        List<Point> run = new ArrayList<>(List.of(at(start)));
        int edges = points.size();
        for (int i = edgeAt(start) + 1;
                starts[i % edges] + length() * Math.floorDiv(i, edges) < start + length - 1e-9;
                i++) {
            run.add(points.get(i % edges));
        }
        run.add(at(start + length));
        return run;
    }

    double distanceTo(Point point) {
        return NearestEdge.to(point, starts.length - 1, this::edge).distance();
    }

    /** The nearest places to a point, within reach, that lie apart along the track: both sides of a thin limb, say. */
    List<Foot> feet(Point point, double reach, int most) {
        List<Foot> near = new ArrayList<>();
        for (int i = 0; i < starts.length - 1; i++) {
            double span = starts[i + 1] - starts[i];
            Point from = points.get(i);
            if (Math.abs(from.x() - point.x()) <= reach + span && Math.abs(from.y() - point.y()) <= reach + span) {
                Segment edge = edge(i);
                near.add(new Foot(starts[i] + edge.shareNearest(point) * span, edge.distanceTo(point)));
            }
        }
        near.sort(Comparator.comparingDouble(Foot::distance));
        List<Foot> feet = new ArrayList<>();
        for (Foot foot : near) {
            if (foot.distance() > reach || feet.size() == most) {
                break;
            }
            if (feet.stream()
                    .allMatch(known -> Math.abs(Math.IEEEremainder(known.along() - foot.along(), length()))
                            > 3 * foot.distance() + 1)) {
                feet.add(foot);
            }
        }
        return feet;
    }

    private int edgeAt(double along) {
        int found = Arrays.binarySearch(starts, along);
        return Math.min(starts.length - 2, found >= 0 ? found : -found - 2);
    }

    private Segment edge(int index) {
        return new Segment(points.get(index), points.get((index + 1) % points.size()));
    }
}
