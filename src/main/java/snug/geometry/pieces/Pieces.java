package snug.geometry.pieces;

import java.util.List;
import snug.geometry.Ring;

/**
 * The convex pieces of a polygon.
 *
 * @param thickened whether some part was too thin for any legal piece, so that the pieces reach beyond the polygon
 */
public record Pieces(List<Ring> rings, boolean thickened) {
    public Pieces {
        rings = List.copyOf(rings);
    }
}
