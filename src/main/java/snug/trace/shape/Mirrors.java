package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;

/** Which of the two axes through the origin something is mirrored in: {@code x} negates x, and {@code y} negates y. */
record Mirrors(boolean x, boolean y) {
    static final Mirrors NONE = new Mirrors(false, false);

    /** How many images a point in no special place has, itself included. */
    int count() {
        return (x ? 2 : 1) * (y ? 2 : 1);
    }

    Mirrors without(Mirrors other) {
        return new Mirrors(x && !other.x, y && !other.y);
    }

    /** Every choice among these mirrors, from none to all. */
    List<Mirrors> choices() {
        if (x && y) {
            return List.of(NONE, new Mirrors(true, false), new Mirrors(false, true), this);
        }
        return x || y ? List.of(NONE, this) : List.of(NONE);
    }

    Point apply(Point point) {
        return new Point(x ? -point.x() : point.x(), y ? -point.y() : point.y());
    }

    /** The convex hull of the points and all their images. */
    Ring hull(List<Point> points) {
        List<Point> all = new ArrayList<>(points.size() * count());
        for (Mirrors choice : choices()) {
            for (Point point : points) {
                all.add(choice.apply(point));
            }
        }
        return Hull.of(all);
    }

    /** Whether one point is the other, or an image of it. */
    boolean twins(Point a, Point b) {
        return (a.x() == b.x() || (x && a.x() == -b.x())) && (a.y() == b.y() || (y && a.y() == -b.y()));
    }
}
