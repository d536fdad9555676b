package snug.trace.fit;

import snug.geometry.Point;

/** The level or upright lines that pass some points of a track within their leeway. */
final class Band {
    private final Track track;
    private final Stations stations;
    private final Point direction;
    private final Point normal;
    private double low = Double.NEGATIVE_INFINITY;
    private double high = Double.POSITIVE_INFINITY;

    /** For lines that run in the given direction, a unit along x or y. */
    Band(Track track, Stations stations, Point direction) {
        this.track = track;
        this.stations = stations;
        this.direction = direction;
        normal = new Point(-direction.y(), direction.x());
    }

    /** Keeps the lines that pass this point too. Returns whether any are left on which a vertex may stand. */
    boolean pass(int index) {
        int i = index;
        do {
            double height = normal.x() * track.x[i] + normal.y() * track.y[i];
            low = Math.max(low, height - track.outward[i]);
            high = Math.min(high, height + track.inward[i]);
            i = track.nextShadow[i];
        } while (i != 0);
        return lowest() <= highest();
    }

    double lowest() {
        return stations.snappedUp(low);
    }

    double highest() {
        return stations.snappedDown(high);
    }

    /** The height of the line that is nearest to the one wanted. */
    double nearest(double height) {
        return Math.max(lowest(), Math.min(highest(), stations.snapped(height)));
    }

    /** A line's height is its coordinate, counted towards the solid side. */
    double height(Point point) {
        return normal.dot(point);
    }

    double along(Point point) {
        return direction.dot(point);
    }

    /** The place on a line that is nearest to being so far along it. */
    Point place(double along, double height) {
        return direction.times(stations.snapped(along)).plus(normal.times(height));
    }

    /** The last place on a line within a point's leeway: ahead of the point for a side of 1, and behind it for -1. */
    Point rim(int index, double height, int side) {
        double furthest = Double.POSITIVE_INFINITY;
        int i = index;
        do {
            Point point = track.point(i);
            double off = height(point) - height;
            double half = Math.sqrt(Math.max(0, track.leeway(i) * track.leeway(i) - off * off));
            furthest = Math.min(furthest, side * along(point) + half);
            i = track.nextShadow[i];
        } while (i != 0);
        return place(side * stations.snappedDown(furthest), height);
    }
}
