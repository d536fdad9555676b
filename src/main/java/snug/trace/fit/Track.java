package snug.trace.fit;

import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Segment;

/**
 * The points of an exact ring, or of a stretch of one, and how far an edge may pass from each.
 *
 * <p>An edge stands for the points from its first vertex's index to its second's. When all of those lie within their
 * leeway of the edge, and each vertex lies within that of its own point, the threshold holds both ways: the outline
 * stays in the capsule round the edge, and runs from one end of it to the other.
 *
 * <p>A track that stands for several mirrored parts of the outline has <em>shadows</em> where they differ: points of
 * the other parts, which bind an edge or a vertex just as the point that they belong to does.
 */
final class Track {
    /** The run that leaves this point must lie on an edge. */
    static final int FLOOR = 1;
    /** This point must be a vertex. */
    static final int STOP = 2;
    /** This corner was moved, to open a neck. */
    static final int OPENED = 4;

    static final double ROUNDING = 1e-7;

    final int size;
    final boolean closed;
    final double[] x;
    final double[] y;
    /** How far an edge may pass each point on its clear side. */
    final double[] outward;
    /** How far an edge may cut into the solid at each point. */
    final double[] inward;

    /** For a point or a shadow, the index of its next shadow, or 0. Shadows come after all the points. */
    final int[] nextShadow;

    /** The larger of the two, which inner loops ask for. */
    private final double[] leeway;

    private final byte[] marks;
    private final @Nullable Trespass trespass;
    private boolean lopsided;

    /** Takes the arrays over. The leeway starts at zero. */
    Track(double[] x, double[] y, byte[] marks, boolean closed, @Nullable Trespass trespass) {
        this.trespass = trespass;
        this.size = marks.length;
        this.closed = closed;
        this.x = x;
        this.y = y;
        this.marks = marks;
        outward = new double[x.length];
        inward = new double[x.length];
        leeway = new double[x.length];
        nextShadow = new int[x.length];
    }

    /** An index that is at most one lap out, brought into range. */
    int wrap(int index) {
        return index >= size ? index - size : index < 0 ? index + size : index;
    }

    /** The steps from one vertex on to another: a whole lap when they are the same. */
    int span(Knot from, Knot to) {
        return to.index() > from.index() ? to.index() - from.index() : to.index() - from.index() + size;
    }

    /** Closed, or open with both ends at one pin. */
    boolean isLoop() {
        return closed || (x[0] == x[size - 1] && y[0] == y[size - 1]);
    }

    /** The first point with the mark, or -1. */
    int first(int mark) {
        for (int i = 0; i < size; i++) {
            if (is(mark, i)) {
                return i;
            }
        }
        return -1;
    }

    /** A point on the convex hull, which is likely to be a corner. */
    int outermost() {
        return furthest(0, size - 1, point(0), point(0));
    }

    Point point(int index) {
        return new Point(x[index], y[index]);
    }

    Knot vertex(int index) {
        return new Knot(point(index), index);
    }

    Segment run(int index) {
        return new Segment(point(index), point(wrap(index + 1)));
    }

    boolean is(int mark, int index) {
        return (marks[index] & mark) != 0;
    }

    boolean isOnFloor(int index) {
        return is(FLOOR, index) || is(FLOOR, wrap(index - 1));
    }

    double leeway(int index) {
        return leeway[index];
    }

    void setLeeway(int index, double out, double in) {
        outward[index] = out;
        inward[index] = in;
        leeway[index] = out > in ? out : in;
        lopsided |= out != in;
    }

    boolean hasShadows() {
        return x.length > size;
    }

    /** Whether any point has more leeway to one side than to the other. */
    boolean isLopsided() {
        return lopsided;
    }

    /** Whether the edge passes each point that it stands for within its leeway, and keeps to its side. */
    boolean allows(Knot from, Knot to) {
        double startX = from.at().x();
        double startY = from.at().y();
        double length = from.at().distanceTo(to.at());
        double dirX = (to.at().x() - startX) / length;
        double dirY = (to.at().y() - startY) / length;
        for (int left = span(from, to), i = from.index(); left >= 0; left--, i = wrap(i + 1)) {
            int j = i;
            do {
                double along = dirX * (x[j] - startX) + dirY * (y[j] - startY);
                double side = dirX * (y[j] - startY) - dirY * (x[j] - startX);
                double beyond = along < 0 ? along : along > length ? along - length : 0;
                double reach = leeway[j] + 2 * ROUNDING;
                if (side > outward[j] + 2 * ROUNDING
                        || -side > inward[j] + 2 * ROUNDING
                        || side * side + beyond * beyond > reach * reach) {
                    return false;
                }
                j = nextShadow[j];
            } while (j != 0);
        }
        return length > 0 && !trespasses(from, to);
    }

    /** Whether an edge breaks the promise of an outside or inside fit, where no pin has broken it already. */
    boolean trespasses(Knot from, Knot to) {
        if (trespass == null || !trespass.by(from.at(), to.at())) {
            return false;
        }
        boolean byStart = from.index() == 0 && trespass.by(point(0), point(1));
        boolean byEnd = to.index() == size - 1 && trespass.by(point(size - 2), point(size - 1));
        return closed || !(byStart || byEnd);
    }

    /** Whether a vertex at this place may stand for the point. */
    boolean holds(int index, double atX, double atY) {
        int i = index;
        do {
            double reach = leeway[i] + ROUNDING;
            if ((atX - x[i]) * (atX - x[i]) + (atY - y[i]) * (atY - y[i]) > reach * reach) {
                return false;
            }
            i = nextShadow[i];
        } while (i != 0);
        return true;
    }

    /** How many points, from this one back, have the place within their leeway. */
    int heldInARow(int index, double atX, double atY) {
        int count = 0;
        while (count < size && holds(wrap(index - count), atX, atY)) {
            count++;
        }
        return count;
    }

    /**
     * Of the points {@code first} to {@code last}, which may run on into a second lap, the one furthest from a
     * chord. Of equals it is the nearest to the middle.
     */
    int furthest(int first, int last, Point chordStart, Point chordEnd) {
        double startX = chordStart.x();
        double startY = chordStart.y();
        double spanX = chordEnd.x() - startX;
        double spanY = chordEnd.y() - startY;
        double scale = 1 / Math.max(spanX * spanX + spanY * spanY, ROUNDING);
        int best = first;
        double most = -1;
        for (int i = first; i <= last; i++) {
            double dx = x[wrap(i)] - startX;
            double dy = y[wrap(i)] - startY;
            double share = (dx * spanX + dy * spanY) * scale;
            share = share < 0 ? 0 : share > 1 ? 1 : share;
            double squared = (dx - share * spanX) * (dx - share * spanX) + (dy - share * spanY) * (dy - share * spanY);
            if (squared > most + (2 * i <= first + last ? -ROUNDING : ROUNDING)) {
                most = squared;
                best = i;
            }
        }
        return best;
    }
}
