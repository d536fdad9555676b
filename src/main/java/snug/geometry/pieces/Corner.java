package snug.geometry.pieces;

import snug.geometry.Point;

/** A vertex of a face, with what is known of the side that leaves it. The face lies to the side's positive hand. */
final class Corner {
    final double x;
    final double y;

    /** Whether another face lies across the side. Otherwise it is part of the polygon's border. */
    final boolean cut;

    /** How far a piece may fall short of the side. */
    final double mayLose;

    /** How far a piece may reach beyond the side. */
    final double mayGain;

    Corner(double x, double y, boolean cut, double mayLose, double mayGain) {
        this.x = x;
        this.y = y;
        this.cut = cut;
        this.mayLose = mayLose;
        this.mayGain = mayGain;
    }

    /** The same place, where a cut begins. */
    Corner startingCut() {
        return new Corner(x, y, true, 0, mayGain);
    }

    /** A place on this corner's side, which goes on from there. */
    Corner movedTo(double newX, double newY) {
        return new Corner(newX, newY, cut, mayLose, mayGain);
    }

    Point point() {
        return new Point(x, y);
    }

    boolean isAt(Corner other) {
        return x == other.x && y == other.y;
    }

    double distanceTo(Corner other) {
        double dx = other.x - x;
        double dy = other.y - y;
        return Math.sqrt(dx * dx + dy * dy);
    }

    /** Twice the area of the triangle through this corner: positive when the path is convex here. */
    double turn(Corner before, Corner after) {
        return (x - before.x) * (after.y - y) - (y - before.y) * (after.x - x);
    }
}
