package snug.geometry.pieces;

import snug.geometry.NearestEdge;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;

/** Measures how far a convex ring departs from the nearly convex face that it stands for. */
final class Damage {
    /** The cost, in pieces, of passing a tolerance by any amount. */
    private static final double FAULT = 4;

    /** A gap lets things through, which is far worse than reaching too far. */
    private static final double GAP = 40 * FAULT;

    /** The cost of using all of the tolerance. It only breaks ties. */
    private static final double NICETY = 0.005;

    private static final double LOSS_PER_GAIN = 4;

    private final Face face;
    private final Tolerance tolerance;
    private final Ring ring;
    private final Point[] inward;
    private final double[] offsets;

    private double lost;
    private double lostBeyondTolerance;
    private double gained;
    private double gainedBeyondTolerance;
    private double overlap;

    Damage(Face face, Ring convex) {
        this.face = face;
        tolerance = face.tolerance;
        ring = convex;
        inward = new Point[ring.size()];
        offsets = new double[ring.size()];
        for (int i = 0; i < ring.size(); i++) {
            Point along = ring.point(i + 1).minus(ring.point(i));
            inward[i] = new Point(-along.y(), along.x()).times(1 / along.length());
            offsets[i] = inward[i].dot(ring.point(i));
        }
        measureLoss();
        measureGain();
    }

    double cost(double overlapPerPiece) {
        return overlap / overlapPerPiece
                + NICETY * (gained + LOSS_PER_GAIN * lost) / tolerance.cover
                + (leavesGap() ? GAP * (1 + lostBeyondTolerance / tolerance.cover) : 0)
                + (reachesTooFar() ? FAULT * (1 + gainedBeyondTolerance / tolerance.cover) : 0);
    }

    double overlap() {
        return overlap;
    }

    boolean leavesGap() {
        return lostBeyondTolerance > 0;
    }

    boolean reachesTooFar() {
        return gainedBeyondTolerance > 0;
    }

    private void measureLoss() {
        for (int i = 0; i < face.size(); i++) {
            Corner from = face.corners[i];
            double distance = Math.max(
                    distanceOutside(from.point()), distanceOutside(face.after(i).point()));
            lost = Math.max(lost, distance);
            if (distance > tolerance.crack && (from.cut ? cracksOpen(i) : distance > from.mayLose)) {
                lostBeyondTolerance = Math.max(lostBeyondTolerance, distance - from.mayLose);
            }
            if (from.cut) {
                overlap += areaBeyond(from.point(), face.after(i).point());
            }
        }
    }

    /** The ends of a cut may be left bare, as far as they lie within tolerance of the border beside them. */
    private boolean cracksOpen(int cut) {
        Point from = face.corners[cut].point();
        Point to = face.after(cut).point();
        double enters = 0;
        double leaves = 1;
        for (int i = 0; i < inward.length; i++) {
            double first = depth(i, from) + tolerance.crack;
            double last = depth(i, to) + tolerance.crack;
            if (first < 0) {
                enters = Math.max(enters, last < 0 ? 2 : first / (first - last));
            } else if (last < 0) {
                leaves = Math.min(leaves, first / (first - last));
            }
        }
        if (enters <= leaves) {
            return !bareEndsAreNearBorder(cut, enters, leaves);
        }
        return !(bareEndsAreNearBorder(cut, 0, 0)
                || bareEndsAreNearBorder(cut, 0.5, 0.5)
                || bareEndsAreNearBorder(cut, 1, 1));
    }

    private boolean bareEndsAreNearBorder(int cut, double enters, double leaves) {
        Point from = face.corners[cut].point();
        Point to = face.after(cut).point();
        return (enters == 0 || isNearBorder(from.towards(to, enters), (cut + face.size() - 1) % face.size()))
                && (leaves == 1 || isNearBorder(from.towards(to, leaves), (cut + 1) % face.size()));
    }

    private boolean isNearBorder(Point point, int side) {
        return !face.corners[side].cut && side(side).distanceTo(point) <= face.corners[side].mayLose;
    }

    private double areaBeyond(Point from, Point to) {
        Point outward = outward(from, to);
        return (reach(from.towards(to, 0.1), outward)
                        + 2 * reach(from.towards(to, 0.5), outward)
                        + reach(from.towards(to, 0.9), outward))
                / 4
                * outward.dot(outward);
    }

    /** How many steps it takes to leave the ring, or 0 from outside it. */
    private double reach(Point from, Point step) {
        double steps = Double.POSITIVE_INFINITY;
        for (int i = 0; i < inward.length; i++) {
            double approach = -inward[i].dot(step);
            if (approach > 0) {
                steps = Math.min(steps, Math.max(0, depth(i, from)) / approach);
            }
        }
        return steps == Double.POSITIVE_INFINITY ? 0 : steps;
    }

    private void measureGain() {
        for (int i = 0; i < face.size(); i++) {
            Segment side = side(i);
            Point outward = outward(side.from(), side.to());
            gain(Math.max(reach(side.from(), outward), reach(side.to(), outward)) * side.length(), i);
        }
        for (Point vertex : ring.points()) {
            NearestEdge nearest = NearestEdge.to(vertex, face.size(), this::side);
            gain(nearest.distance(), nearest.index());
        }
    }

    private void gain(double distance, int side) {
        gained = Math.max(gained, distance);
        double allowed = Math.max(face.corners[side].mayGain, tolerance.rounding);
        gainedBeyondTolerance = Math.max(gainedBeyondTolerance, distance - allowed);
    }

    /** As long as the side. */
    private static Point outward(Point from, Point to) {
        return new Point(to.y() - from.y(), from.x() - to.x());
    }

    private Segment side(int index) {
        return new Segment(face.corners[index].point(), face.after(index).point());
    }

    private double distanceOutside(Point point) {
        if (depth(point) >= 0) {
            return 0;
        }
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < inward.length; i++) {
            if (depth(i, point) < 0) {
                nearest = Math.min(nearest, ring.edge(i).distanceTo(point));
            }
        }
        return nearest;
    }

    private double depth(Point point) {
        double depth = Double.POSITIVE_INFINITY;
        for (int i = 0; i < inward.length; i++) {
            depth = Math.min(depth, depth(i, point));
        }
        return depth;
    }

    private double depth(int edge, Point point) {
        return inward[edge].dot(point) - offsets[edge];
    }
}
