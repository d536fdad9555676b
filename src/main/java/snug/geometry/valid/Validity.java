package snug.geometry.valid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Polylines;
import snug.geometry.Ring;
import snug.geometry.Turns;

/**
 * The rule that every collider keeps: rings never cross or touch, themselves or each other, and holes lie side by
 * side within the outline. A doubled vertex and either winding are allowed.
 */
public final class Validity {
    /** Enough to mark on a canvas, and few enough that a scribble is checked quickly. */
    static final int MOST_FAULTS = 64;

    /** In square pixels, and as a share of the whole. A loop smaller than both is a slip of the hand. */
    private static final double SPECK_AREA = 0.25;

    private static final double SPECK_SHARE = 0.001;

    private Validity() {}

    /** Empty when the polygon is valid. Misplaced holes are reported only once no rings meet. */
    public static List<Fault> faults(Polygon polygon) {
        List<Fault> faults = new ArrayList<>();
        List<Ring> rings = new ArrayList<>();
        for (Ring ring : polygon.normalised().rings()) {
            if (ring.size() < 3) {
                faults.add(new Fault(Fault.Kind.TOO_FEW_VERTICES, ring.size() == 0 ? Point.ORIGIN : ring.point(0)));
            } else if (isStraight(ring)) {
                faults.add(new Fault(Fault.Kind.NO_AREA, ring.bounds().centre()));
            } else {
                rings.add(ring);
            }
        }
        Edges edges = Edges.ofRings(rings);
        faults.addAll(edges.contacts(MOST_FAULTS));
        if (faults.isEmpty()) {
            addMisplacedHoles(rings, edges, faults);
        }
        return List.copyOf(faults.subList(0, Math.min(MOST_FAULTS, faults.size())));
    }

    /** Empty when the open chain has two or more points and never meets itself, not even at its ends. */
    public static List<Fault> chainFaults(List<Point> openChain) {
        List<Point> chain = Polylines.withoutRepeats(openChain);
        return chain.size() < 2
                ? List.of(new Fault(Fault.Kind.TOO_FEW_VERTICES, chain.isEmpty() ? Point.ORIGIN : chain.get(0)))
                : Edges.ofChain(chain).contacts(MOST_FAULTS);
    }

    /** Whether no two of the polygons share a point. An island in another's hole is apart from it. */
    public static boolean apart(List<Polygon> polygons) {
        if (polygons.size() < 2) {
            return true;
        }
        List<Ring> rings = new ArrayList<>();
        for (Polygon polygon : polygons) {
            rings.addAll(polygon.normalised().rings());
        }
        int[] owner = new int[rings.size()];
        for (int i = 0, ring = 0; i < polygons.size(); i++) {
            int end = ring + 1 + polygons.get(i).holes().size();
            Arrays.fill(owner, ring, end, i);
            ring = end;
        }
        Edges edges = Edges.ofRings(rings);
        if (edges.groupsMeet(owner)) {
            return false;
        }
        for (int i = 0; i < polygons.size(); i++) {
            int self = i;
            Ring outline = polygons.get(i).outline();
            if (outline.size() > 0 && edges.winding(outline.point(0), ring -> owner[ring] != self) != 0) {
                return false;
            }
        }
        return true;
    }

    /**
     * Valid polygons, apart from each other, that fill every loop of the outline less every loop of the holes.
     * Specks are left out, and vertices away from the faults keep their coordinates. Empty when
     * the polygon encloses nothing.
     */
    public static List<Polygon> repair(Polygon polygon) {
        if (faults(polygon).isEmpty()) {
            return List.of(polygon.normalised());
        }
        List<Polygon> loops = Booleans.union(List.of(polygon));
        double speck = Math.min(SPECK_AREA, Mass.of(loops).area() * SPECK_SHARE);
        return loops.stream().filter(loop -> loop.area() >= speck).toList();
    }

    /**
     * The polygon with rounded coordinates, and still valid. Where rounding would make rings meet, or would lose a
     * limb, the shape gains up to about one unit of the last decimal.
     */
    public static List<Polygon> rounded(Polygon valid, int decimals) {
        return Rounding.of(valid, decimals);
    }

    private static void addMisplacedHoles(List<Ring> rings, Edges edges, List<Fault> faults) {
        for (int i = 1; i < rings.size(); i++) {
            int hole = i;
            Point at = rings.get(hole).point(0);
            if (edges.winding(at, ring -> ring != hole) != 1) {
                boolean inside = edges.winding(at, ring -> ring == 0) == 1;
                faults.add(new Fault(inside ? Fault.Kind.NESTED_HOLES : Fault.Kind.HOLE_OUTSIDE, at));
            }
        }
    }

    private static boolean isStraight(Ring ring) {
        for (int i = 2; i < ring.size(); i++) {
            if (Turns.sign(ring.point(0), ring.point(1), ring.point(i)) != 0) {
                return false;
            }
        }
        return true;
    }
}
