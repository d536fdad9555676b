package snug.project;

import snug.geometry.Point;

/**
 * A corner of a contour, in sprite pixels.
 *
 * @param pinned whether a re-trace must keep it
 * @param handMade whether a re-trace must keep the edge to the next vertex; both its ends are then pinned
 */
public record Vertex(Point at, boolean pinned, boolean handMade) {
    /** Positions are kept to this many decimals, in memory as in the project file. */
    public static final int DECIMALS = 3;

    public Vertex {
        at = at.rounded(DECIMALS);
    }

    public static Vertex traced(Point at) {
        return new Vertex(at, false, false);
    }

    public static Vertex drawn(Point at) {
        return new Vertex(at, true, true);
    }

    public Vertex movedTo(Point position) {
        return new Vertex(position, pinned, handMade);
    }
}
