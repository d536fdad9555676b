package snug.geometry.valid;

import snug.geometry.Point;

/** Why a polygon is not valid, and where. */
public record Fault(Kind kind, Point at) {
    public enum Kind {
        /** Two edges pass through each other. */
        CROSSING,
        /** A vertex lies on another edge or vertex. */
        TOUCHING,
        TOO_FEW_VERTICES,
        /** All of a ring's vertices lie on one line. */
        NO_AREA,
        HOLE_OUTSIDE,
        NESTED_HOLES
    }
}
