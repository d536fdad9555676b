package snug.geometry.pieces;

/** How a face turns at a corner, as the piece rule sees it. */
enum Bend {
    CONVEX,
    /** Not a vertex of the piece at all. */
    STRAIGHT,
    /** Convex, but too flat for the rule. */
    SHALLOW,
    /** Reflex, but so slightly that one piece may do all the same. */
    DENT,
    REFLEX;

    private static final double STRAIGHT_SINE = 1e-7;

    /** A sharp turn beside a very short side has little depth, but is no dent. */
    private static final double DENT_SINE = 0.3;

    static Bend at(Corner before, Corner corner, Corner after, Tolerance tolerance) {
        double turn = corner.turn(before, after);
        double chord = before.distanceTo(after);
        if (turn > tolerance.flat * chord) {
            return CONVEX;
        }
        if (turn < -tolerance.cover * chord) {
            return REFLEX;
        }
        double onward = (corner.x - before.x) * (after.x - corner.x) + (corner.y - before.y) * (after.y - corner.y);
        if (Math.abs(turn) < STRAIGHT_SINE * onward) {
            return STRAIGHT;
        }
        if (turn > 0) {
            return SHALLOW;
        }
        return -turn < DENT_SINE * onward ? DENT : REFLEX;
    }

    /**
     * How many of the two corners left by a cut to {@code target} will need mending, or -1 if it leaves one reflex.
     */
    static int flawsOfCut(Corner before, Corner corner, Corner after, Corner target, Tolerance tolerance) {
        Bend first = at(before, corner, target, tolerance);
        if (first == REFLEX) {
            return -1;
        }
        Bend second = at(target, corner, after, tolerance);
        if (second == REFLEX || !Sightlines.leavesInward(before, corner, after, target)) {
            return -1;
        }
        return (first.needsMending() ? 1 : 0) + (second.needsMending() ? 1 : 0);
    }

    boolean needsMending() {
        return this == SHALLOW || this == DENT;
    }

    boolean isConcave() {
        return this == DENT || this == REFLEX;
    }
}
