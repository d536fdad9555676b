package snug.geometry.pieces;

import snug.geometry.Point;
import snug.geometry.Ring;

/**
 * What a physics engine asks of a convex piece, in the units of the polygon that is cut.
 *
 * @param maxVertices the most vertices in a piece, three or more
 * @param weld any two vertices of a piece are further apart than this
 * @param flat each vertex is further than this from the line through its neighbours
 * @param decimals how many decimals the file keeps; the rule holds for the rounded numbers
 */
public record PieceRule(int maxVertices, double weld, double flat, int decimals) {
    private static final double BOX2D_WELD_METRES = 0.02;
    private static final double BOX2D_FLAT_METRES = 0.01;

    public PieceRule {
        if (maxVertices < 3) {
            throw new IllegalArgumentException("A piece needs at least three vertices, not " + maxVertices);
        }
    }

    /** The strictest of Box2D 2.4 and 3, which weld vertices and drop flat corners. */
    public static PieceRule box2d(double unitsPerMetre, int maxVertices, int decimals) {
        return new PieceRule(
                maxVertices, BOX2D_WELD_METRES * unitsPerMetre, BOX2D_FLAT_METRES * unitsPerMetre, decimals);
    }

    /** Whether the ring, as it stands, is convex, wound positive and within the limits. */
    public boolean accepts(Ring ring) {
        if (ring.size() < 3 || ring.size() > maxVertices) {
            return false;
        }
        for (int i = 0; i < ring.size(); i++) {
            Point corner = ring.point(i);
            Point before = ring.point(i - 1);
            Point chord = ring.point(i + 1).minus(before);
            if (corner.minus(before).cross(chord) <= flat * chord.length()) {
                return false;
            }
            for (int other = 0; other < ring.size(); other++) {
                Point offset = ring.point(other).minus(corner);
                // A star turns one way at every corner too, but has vertices behind its edges.
                if (other != i
                        && (offset.length() <= weld || corner.minus(before).cross(offset) < 0)) {
                    return false;
                }
            }
        }
        return true;
    }
}
