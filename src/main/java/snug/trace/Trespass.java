package snug.trace;

import snug.geometry.Point;
import snug.geometry.Segment;

/** Tells whether an edge of an outside fit enters a solid pixel, or one of an inside fit a clear pixel. */
final class Trespass {
    private static final double HAIR = 1e-6;

    private final Mask mask;
    private final Landmarks landmarks;
    private final boolean outside;

    Trespass(ExactOutline outline, boolean outside) {
        mask = outline.mask();
        landmarks = outline.landmarks();
        this.outside = outside;
    }

    boolean by(Segment edge) {
        // A ring through the very point where two pixels meet would cut one off, without entering either.
        Point start = edge.from();
        return (landmarks.isContact(start) && start.equals(start.rounded(0))) || entersPixel(edge);
    }

    private boolean entersPixel(Segment edge) {
        // The edge may touch the pixels that it must keep off, so it steps back by a hair and draws in its ends.
        Point along = edge.to().minus(edge.from()).times(HAIR / edge.length());
        Point back = new Point(along.y(), -along.x()).times(outside ? 1 : -1);
        Point from = edge.from().plus(back).plus(along.times(1000));
        Point to = edge.to().plus(back).minus(along.times(1000));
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
