package snug.geometry;

import org.locationtech.jts.algorithm.CGAlgorithmsDD;

/** Exact tests of which way points turn, and of what follows from that. */
public final class Turns {
    private Turns() {}

    /** 1 when the path turns as a positive ring does, -1 when it turns the other way, and 0 on a straight line. */
    public static int sign(Point a, Point b, Point c) {
        return CGAlgorithmsDD.orientationIndex(a.x(), a.y(), b.x(), b.y(), c.x(), c.y());
    }

    /** Whether the point lies on the segment from {@code a} to {@code b}, ends included. */
    public static boolean onSegment(Point point, Point a, Point b) {
        return boxesMeet(point, point, a, b) && sign(a, b, point) == 0;
    }

    /** Whether the segments ab and cd share any point. */
    public static boolean meet(Point a, Point b, Point c, Point d) {
        return boxesMeet(a, b, c, d) && sign(a, b, c) * sign(a, b, d) <= 0 && sign(c, d, a) * sign(c, d, b) <= 0;
    }

    /** Where the lines ab and cd meet: 0 at {@code a}, 1 at {@code b}. Not finite when they are parallel. */
    public static double crossingShare(Point a, Point b, Point c, Point d) {
        Point other = d.minus(c);
        return c.minus(a).cross(other) / b.minus(a).cross(other);
    }

    private static boolean boxesMeet(Point a, Point b, Point c, Point d) {
        return Math.min(a.x(), b.x()) <= Math.max(c.x(), d.x())
                && Math.min(c.x(), d.x()) <= Math.max(a.x(), b.x())
                && Math.min(a.y(), b.y()) <= Math.max(c.y(), d.y())
                && Math.min(c.y(), d.y()) <= Math.max(a.y(), b.y());
    }
}
