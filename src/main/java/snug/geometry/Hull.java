package snug.geometry;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.locationtech.jts.algorithm.MinimumAreaRectangle;

/** Convex hulls. JTS has its own, but is too slow for the many tiny ones that mending pieces takes. */
public final class Hull {
    private Hull() {}

    /** Wound positive and without straight corners. Points on one line give fewer than three vertices. */
    public static Ring of(List<Point> points) {
        List<Point> sorted = new ArrayList<>(points);
        sorted.sort((a, b) -> a.x() != b.x() ? Double.compare(a.x(), b.x()) : Double.compare(a.y(), b.y()));
        List<Point> hull = new ArrayList<>(points.size() + 1);
        for (int half = 0; half < 2 && !points.isEmpty(); half++) {
            int first = hull.size();
            for (Point point : sorted) {
                while (hull.size() >= first + 2
                        && Turns.sign(hull.get(hull.size() - 2), hull.get(hull.size() - 1), point) <= 0) {
                    hull.remove(hull.size() - 1);
                }
                hull.add(point);
            }
            hull.remove(hull.size() - 1);
            Collections.reverse(sorted);
        }
        return new Ring(hull);
    }

    public static Ring around(List<Polygon> polygons) {
        return of(polygons.stream()
                .flatMap(polygon -> polygon.outline().points().stream())
                .toList());
    }

    /** The rectangle of least area, at any angle, around a hull that has area. */
    public static Ring smallestRectangle(Ring hull) {
        return Jts.polygons(MinimumAreaRectangle.getMinimumRectangle(Jts.polygon(new Polygon(hull))))
                .get(0)
                .outline();
    }
}
