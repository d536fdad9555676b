package snug.trace.fit;

import snug.geometry.Point;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Landmarks;
import snug.trace.outline.Mask;

/** Tells whether an edge of an outside fit enters a solid pixel, or one of an inside fit a clear pixel. */
final class Trespass {
    private static final double HAIR = 1e-6;
    private static final double HAIRS_AT_ENDS = 1000;

    private final Mask mask;
    private final Landmarks landmarks;
    private final boolean outside;

    Trespass(ExactOutline outline, boolean outside) {
        mask = outline.mask();
        landmarks = outline.landmarks();
        this.outside = outside;
    }

    boolean by(Point from, Point to) {
        return cutsCorner(from) || cutsCorner(to) || entersPixel(from, to);
    }

    /** A ring through the very point where two pixels meet would cut one off, without entering either. */
    private boolean cutsCorner(Point vertex) {
        return vertex.x() % 1 == 0 && vertex.y() % 1 == 0 && landmarks.isContact(vertex);
    }

    private boolean entersPixel(Point start, Point end) {
        // The edge may touch the pixels that it must keep off, so it steps back by a hair and draws in its ends.
        Point along = end.minus(start).times(HAIR / start.distanceTo(end));
        Point back = new Point(along.y(), -along.x()).times(outside ? 1 : -1);
        Point from = start.plus(back).plus(along.times(HAIRS_AT_ENDS));
        Point to = end.plus(back).minus(along.times(HAIRS_AT_ENDS));
        Point top = from.y() < to.y() ? from : to;
        Point bottom = from.y() < to.y() ? to : from;
        double slope = (bottom.x() - top.x()) / (bottom.y() - top.y());
        for (int y = (int) Math.floor(top.y()); y <= bottom.y(); y++) {
            double enters = y <= top.y() ? top.x() : top.x() + slope * (y - top.y());
            double leaves = y + 1 >= bottom.y() ? bottom.x() : top.x() + slope * (y + 1 - top.y());
            for (int x = (int) Math.floor(Math.min(enters, leaves)); x <= Math.max(enters, leaves); x++) {
                if (mask.solid(x, y) == outside) {
                    return true;
                }
            }
        }
        return false;
    }
}
