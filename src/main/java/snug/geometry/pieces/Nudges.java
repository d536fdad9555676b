package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Turns;

/** The small changes that may rid a nearly convex ring of what the rule refuses in it. */
final class Nudges {
    private final Ring ring;
    private final Tolerance tolerance;
    private final List<List<Point>> options = new ArrayList<>();

    private Nudges(Ring ring, Tolerance tolerance) {
        this.ring = ring;
        this.tolerance = tolerance;
    }

    /** Changed copies of the ring's points, for its first defect. They are neither rounded nor sure to be convex. */
    static List<List<Point>> of(Ring ring, Tolerance tolerance) {
        Nudges repairs = new Nudges(ring, tolerance);
        if (!repairs.partClosePair() && !repairs.mendFlatCorner()) {
            repairs.shedVertex();
        }
        return repairs.options;
    }

    static int defects(Ring ring, Tolerance tolerance) {
        int defects = Math.max(0, ring.size() - tolerance.cap);
        for (int i = 0; i < ring.size(); i++) {
            defects += bulge(ring, i) <= tolerance.flat ? 1 : 0;
            defects += ring.edge(i).length() <= tolerance.weld ? 1 : 0;
        }
        return defects;
    }

    private boolean partClosePair() {
        for (int apart = 1; apart <= ring.size() / 2; apart++) {
            for (int i = 0; i < ring.size(); i++) {
                if (ring.point(i).distanceTo(ring.point(i + apart)) <= tolerance.weld) {
                    spread(i, i + apart);
                    drop(i);
                    drop(i + apart);
                    if (apart == 1) {
                        replaceEdge(i, ring.point(i).towards(ring.point(i + 1), 0.5));
                        extendNeighboursOver(i, Double.POSITIVE_INFINITY);
                    }
                    return true;
                }
            }
        }
        return false;
    }

    private boolean mendFlatCorner() {
        int flattest = 0;
        for (int i = 1; i < ring.size(); i++) {
            flattest = bulge(ring, i) < bulge(ring, flattest) ? i : flattest;
        }
        if (bulge(ring, flattest) > tolerance.flat) {
            return false;
        }
        drop(flattest);
        sharpen(flattest);
        extendNeighboursOver(flattest - 1, Double.POSITIVE_INFINITY);
        extendNeighboursOver(flattest, Double.POSITIVE_INFINITY);
        return true;
    }

    private void shedVertex() {
        for (int i = 0; i < ring.size(); i++) {
            if (bulge(ring, i) <= tolerance.cover) {
                drop(i);
            }
            extendNeighboursOver(i, tolerance.cover);
        }
    }

    private void drop(int index) {
        if (ring.size() > 3) {
            option().remove(wrapped(index));
        }
    }

    /** Moves the corner outward, or, for a triangle, the opposite side. */
    private void sharpen(int index) {
        Point chord = ring.point(index + 1).minus(ring.point(index - 1));
        double missing = tolerance.flat + tolerance.rounding - bulge(ring, index);
        Point outward = new Point(chord.y(), -chord.x()).times(missing / chord.length());
        option().set(index, ring.point(index).plus(outward));
        List<Point> points = option();
        points.set(wrapped(index - 1), ring.point(index - 1).minus(outward));
        points.set(wrapped(index + 1), ring.point(index + 1).minus(outward));
    }

    private void spread(int first, int second) {
        Point span = ring.point(second).minus(ring.point(first));
        Point missing = span.times((tolerance.weld + 2 * tolerance.rounding) / span.length() - 1);
        for (double share : new double[] {0.5, 0, 1}) {
            List<Point> points = option();
            points.set(wrapped(first), ring.point(first).minus(missing.times(share)));
            points.set(wrapped(second), ring.point(second).plus(missing.times(1 - share)));
        }
    }

    /** Removes an edge by carrying on the two beside it until they meet. */
    private void extendNeighboursOver(int edge, double furthest) {
        Point before = ring.point(edge - 1);
        double share = Turns.crossingShare(before, ring.point(edge), ring.point(edge + 1), ring.point(edge + 2));
        if (share > 0 && share < 1 / Sightlines.HAIR) {
            Point meeting = before.towards(ring.point(edge), share);
            if (ring.edge(edge).distanceTo(meeting) <= Math.min(furthest, 4 * (tolerance.weld + tolerance.cover))) {
                replaceEdge(edge, meeting);
            }
        }
    }

    private void replaceEdge(int edge, Point point) {
        if (ring.size() > 3) {
            List<Point> points = option();
            points.set(wrapped(edge), point);
            points.remove(wrapped(edge + 1));
        }
    }

    private List<Point> option() {
        List<Point> points = new ArrayList<>(ring.points());
        options.add(points);
        return points;
    }

    private int wrapped(int index) {
        return Math.floorMod(index, ring.size());
    }

    private static double bulge(Ring ring, int index) {
        Point chord = ring.point(index + 1).minus(ring.point(index - 1));
        return ring.point(index).minus(ring.point(index - 1)).cross(chord) / chord.length();
    }
}
