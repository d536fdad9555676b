package snug.trace.outline;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.NearestEdge;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.geometry.SegmentGrid;

/** Segments, at least one, to be found by place. */
public final class Layout {
    private final List<Segment> segments;
    private final SegmentGrid grid;

    /** The segments mostly follow on from each other. */
    public Layout(List<Segment> segments) {
        this.segments = segments;
        List<Point> path = new ArrayList<>(segments.size());
        for (Segment segment : segments) {
            path.add(segment.from());
        }
        grid = new SegmentGrid(path);
        for (int i = 0; i < segments.size(); i++) {
            grid.add(i, segments.get(i).from(), segments.get(i).to());
        }
    }

    /** The index of every segment within the margin of the one between two points, and of some others. */
    public int[] near(Point from, Point to, double margin) {
        return grid.within(new Bounds(
                Math.min(from.x(), to.x()) - margin,
                Math.min(from.y(), to.y()) - margin,
                Math.max(from.x(), to.x()) + margin,
                Math.max(from.y(), to.y()) + margin));
    }

    Segment nearest(Point point) {
        Segment nearest = segments.get(0);
        double least = nearest.distanceTo(point);
        for (double searched = 0; least > searched; ) {
            searched = Math.min(least, 2 * searched + 2);
            int[] near = near(point, point, searched);
            NearestEdge found = NearestEdge.to(point, near.length, i -> segments.get(near[i]));
            if (found.distance() < least) {
                least = found.distance();
                nearest = segments.get(near[found.index()]);
            }
        }
        return nearest;
    }
}
