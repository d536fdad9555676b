package snug.geometry;

import java.util.function.IntFunction;

/** Which of some numbered edges lies nearest to a point, and how far from it. */
public record NearestEdge(int index, double distance) {
    /** Of equals it is the first. With no edges, the distance is infinite. */
    public static NearestEdge to(Point point, int count, IntFunction<Segment> edges) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double distance = edges.apply(i).distanceTo(point);
            if (distance < least) {
                least = distance;
                nearest = i;
            }
        }
        return new NearestEdge(nearest, least);
    }
}
