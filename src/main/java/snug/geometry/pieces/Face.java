package snug.geometry.pieces;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of the polygon that has no holes, wound positive. It may touch itself along a cut. */
final class Face {
    /** Small enough never to add up to a piece; it puts clean cuts before those that need mending. */
    static final double FLAW = 0.01;

    final Corner[] corners;
    final Bend[] bends;
    final Tolerance tolerance;

    /** Indices of the corners that no piece can hold. */
    final int[] reflex;

    private int sharpCorners;
    private int flaws;
    private @Nullable Matching matching;

    Face(Corner[] corners, Tolerance tolerance) {
        this.corners = corners;
        this.tolerance = tolerance;
        bends = new Bend[corners.length];
        int[] found = new int[corners.length];
        int count = 0;
        for (int i = 0; i < corners.length; i++) {
            bends[i] = Bend.at(before(i), corners[i], after(i), tolerance);
            if (bends[i] == Bend.REFLEX) {
                found[count++] = i;
            }

            if (bends[i].needsMending()) {
                flaws++;
            } else if (bends[i] != Bend.STRAIGHT) {
                sharpCorners++;
            }
        }
        reflex = Arrays.copyOf(found, count);
    }

    int size() {
        return corners.length;
    }

    Corner before(int index) {
        return corners[index == 0 ? corners.length - 1 : index - 1];
    }

    Corner after(int index) {
        return corners[index + 1 == corners.length ? 0 : index + 1];
    }

    /** The fewest pieces to hope for. */
    double estimate() {
        return Math.max(1 + reflex.length - matching().gain(), piecesForCap()) + FLAW * flaws;
    }

    /** Each cut adds two corners, and a piece holds only so many. */
    int piecesForCap() {
        return Math.max(1, (sharpCorners + tolerance.cap - 5) / (tolerance.cap - 2));
    }

    Matching matching() {
        if (matching == null) {
            matching = new Matching(this);
        }
        return matching;
    }

    int flawsOfCut(int from, Corner target) {
        return Bend.flawsOfCut(before(from), corners[from], after(from), target, tolerance);
    }

    /** Whether the straight line from a corner to the target stays inside the face. */
    boolean sees(int from, Corner target) {
        if (!opensTo(from, target)) {
            return false;
        }
        for (int i = 0; i < corners.length; i++) {
            if (Sightlines.blocks(corners[from], target, corners[i], after(i))) {
                return false;
            }
        }
        return true;
    }

    boolean sees(int from, int to) {
        return opensTo(to, corners[from]) && sees(from, corners[to]);
    }

    private boolean opensTo(int from, Corner target) {
        return Sightlines.leavesInward(before(from), corners[from], after(from), target);
    }

    /** The part that runs from one corner to another, and back along a cut. */
    Face part(int from, int to) {
        return new Face(stretch(from, to, 0), tolerance);
    }

    /** The part that runs from one corner to another, and back along two cuts that meet at {@code hub}. */
    Face part(int from, int to, Corner hub) {
        Corner[] part = stretch(from, to, 1);
        part[part.length - 1] = hub.startingCut();
        return new Face(part, tolerance);
    }

    /** The two parts left by a cut along a ray. Empty if it lands on a vertex, or too far off the file's grid. */
    List<Face> partsAlong(int from, Corner aim) {
        int side = -1;
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.length; i++) {
            double exit = Sightlines.exit(corners[from], aim, corners[i], after(i));
            if (exit < nearest) {
                nearest = exit;
                side = i;
            }
        }
        Corner landing = side < 0 ? null : Sightlines.landing(corners[from], aim, corners[side], after(side));
        if (landing == null || tolerance.movesTooFar(landing)) {
            return List.of();
        }
        Corner[] first = stretch(from, side, 1);
        first[first.length - 2] = corners[side];
        first[first.length - 1] = landing.startingCut();
        Corner[] second = stretch((side + 1) % corners.length, from, 1);
        second[second.length - 1] = landing;
        return List.of(new Face(first, tolerance), new Face(second, tolerance));
    }

    private Corner[] stretch(int from, int to, int spare) {
        int last = Math.floorMod(to - from, corners.length);
        Corner[] part = new Corner[last + 1 + spare];
        for (int i = 0; i < last; i++) {
            part[i] = corners[(from + i) % corners.length];
        }
        part[last] = corners[to].startingCut();
        return part;
    }

    /** The least distance between two parallel lines that hold the face, if it is convex. */
    double width() {
        double width = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.length; i++) {
            double furthest = 0;
            for (Corner corner : corners) {
                furthest = Math.max(furthest, Math.abs(after(i).turn(corners[i], corner)));
            }
            width = Math.min(width, furthest / corners[i].distanceTo(after(i)));
        }
        return width;
    }

    /** Area over perimeter, which is small for slivers. */
    double fatness() {
        double area = 0;
        double perimeter = 0;
        for (int i = 0; i < corners.length; i++) {
            area += corners[i].turn(corners[0], after(i)) / 2;
            perimeter += corners[i].distanceTo(after(i));
        }
        return area / perimeter;
    }

    /** The same for the same sides, whichever corner comes first. */
    long fingerprint() {
        long sum = 0;
        for (int i = 0; i < corners.length; i++) {
            sum += mixed(mixed(mixed(mixed(1, corners[i].x), corners[i].y), after(i).x), after(i).y);
        }
        return sum;
    }

    private static long mixed(long earlier, double coordinate) {
        long bits = earlier + Double.doubleToRawLongBits(coordinate);
        long product = (bits ^ (bits >>> 32)) * 0x9E3779B97F4A7C15L;
        product = (product ^ (product >>> 29)) * 0xBF58476D1CE4E5B9L;
        return product ^ (product >>> 32);
    }
}
