package snug.trace.fit;

import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.trace.outline.Landmarks;

/** The room that two edges must leave each other. */
final class Clearance {
    /** The least thickness of solid that survives as a convex piece. */
    static final double LIMB = 0.7;
    /** The least width of a clear gap, and of a neck where the art meets at a corner. */
    private static final double GAP = 0.09;
    /** A neck may be thin for this far from its corner. */
    private static final double NECK_LENGTH = 1.5;

    private final Landmarks landmarks;

    Clearance(Landmarks landmarks) {
        this.landmarks = landmarks;
    }

    /** Where two different edges cross or come too near. Null when they do not. */
    @Nullable
    Point clash(Edge a, Edge b) {
        if (apart(a.line, b.line) || apart(b.line, a.line)) {
            return null;
        }
        double from = side(a.line, b.line.from());
        double to = side(a.line, b.line.to());
        if (from * to < 0 && side(b.line, a.line.from()) * side(b.line, a.line.to()) < 0) {
            return b.line.from().towards(b.line.to(), from / (from - to));
        }
        Point end = endTooNear(a, b);
        return end != null ? end : endTooNear(b, a);
    }

    private static boolean apart(Segment a, Segment b) {
        return Math.max(a.from().x(), a.to().x()) + LIMB <= Math.min(b.from().x(), b.to().x())
                || Math.max(a.from().y(), a.to().y()) + LIMB
                        <= Math.min(b.from().y(), b.to().y());
    }

    private @Nullable Point endTooNear(Edge edge, Edge other) {
        boolean same = edge.track == other.track;
        Point from = edge.line.from();
        Point to = edge.line.to();
        if (!(same && shared(edge, edge.from, other.to)) && isTooNear(from, to, other.line)) {
            return from;
        }
        return !(same && shared(edge, edge.to, other.from)) && isTooNear(to, from, other.line) ? to : null;
    }

    private static boolean shared(Edge edge, Knot end, Knot other) {
        int apart = Math.abs(end.index() - other.index());
        return apart == 0 || (apart == edge.track.size - 1 && !edge.track.closed && edge.track.isLoop());
    }

    private boolean isTooNear(Point end, Point otherEnd, Segment line) {
        double distance = line.distanceTo(end);
        if (distance >= LIMB || distance < GAP) {
            return distance < GAP;
        }
        return side(line, end) > 0 && !isNeck(end, otherEnd, line);
    }

    private boolean isNeck(Point end, Point otherEnd, Segment line) {
        Point beyond = end.towards(otherEnd, Math.min(1, NECK_LENGTH / end.distanceTo(otherEnd)));
        return landmarks.isContact(end) && line.distanceTo(beyond) >= LIMB;
    }

    /** Positive on the solid side. */
    static double side(Segment line, Point point) {
        return (line.to().x() - line.from().x()) * (point.y() - line.from().y())
                - (line.to().y() - line.from().y()) * (point.x() - line.from().x());
    }
}
