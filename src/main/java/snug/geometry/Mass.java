package snug.geometry;

import java.util.List;

/** The area of some polygons and their centre of mass. */
public record Mass(double area, Point centre) {
    /** Rings may be wound either way. Polygons without area have their centre at the origin. */
    public static Mass of(List<Polygon> polygons) {
        double area = 0;
        Point moment = Point.ORIGIN;
        for (Polygon polygon : polygons) {
            for (Ring ring : polygon.normalised().rings()) {
                // A fan from the ring's own first point keeps small shapes exact far from the origin.
                for (int i = 2; i < ring.size(); i++) {
                    Point first = ring.point(0);
                    Point b = ring.point(i - 1);
                    Point c = ring.point(i);
                    double part = b.minus(first).cross(c.minus(first)) / 2;
                    area += part;
                    moment = moment.plus(first.plus(b).plus(c).times(part));
                }
            }
        }
        return new Mass(area, area == 0 ? Point.ORIGIN : new Point(moment.x() / (3 * area), moment.y() / (3 * area)));
    }
}
