package snug.geometry.pieces;

import org.jspecify.annotations.Nullable;

/** Lines of sight inside a face. Doubtful cases count as blocked, so rounding errors never let a cut out. */
final class Sightlines {
    /** As a share of a side or a line of sight. */
    static final double HAIR = 1e-9;

    private Sightlines() {}

    /** Whether the line from the corner to the target starts strictly inside the face. */
    static boolean leavesInward(Corner before, Corner corner, Corner after, Corner target) {
        double reach = HAIR * corner.distanceTo(target);
        boolean clearOfBefore = corner.turn(before, target) > reach * corner.distanceTo(before);
        boolean clearOfAfter = corner.turn(target, after) > reach * corner.distanceTo(after);
        return corner.turn(before, after) > 0 ? clearOfBefore && clearOfAfter : clearOfBefore || clearOfAfter;
    }

    /**
     * Where the ray from {@code eye} through {@code aim} leaves the face by the side ab: 1 at {@code aim}, and
     * infinite if it does not.
     */
    static double exit(Corner eye, Corner aim, Corner a, Corner b) {
        double dx = aim.x - eye.x;
        double dy = aim.y - eye.y;
        double offsetOfA = dx * (a.y - eye.y) - dy * (a.x - eye.x);
        double offsetOfB = dx * (b.y - eye.y) - dy * (b.x - eye.x);
        double across = offsetOfB - offsetOfA;
        if (across <= 0 || offsetOfA > HAIR * across || offsetOfB < -HAIR * across || a.isAt(eye) || b.isAt(eye)) {
            return Double.POSITIVE_INFINITY;
        }
        double share = a.turn(eye, b) / across;
        return share > -HAIR ? Math.max(share, HAIR) : Double.POSITIVE_INFINITY;
    }

    static boolean blocks(Corner eye, Corner target, Corner a, Corner b) {
        return exit(eye, target, a, b) < 1 - HAIR && !a.isAt(target) && !b.isAt(target);
    }

    /** A point in a direction that makes a reflex corner convex: 0 carries on the side before it, 1 the side after. */
    static Corner aim(Corner before, Corner corner, Corner after, double share) {
        double first = (1 - share) / before.distanceTo(corner);
        double second = share / after.distanceTo(corner);
        return corner.movedTo(
                corner.x + first * (corner.x - before.x) + second * (corner.x - after.x),
                corner.y + first * (corner.y - before.y) + second * (corner.y - after.y));
    }

    /** The corner that a ray makes in the side ab, or null if that would be all but one of the side's ends. */
    static @Nullable Corner landing(Corner eye, Corner aim, Corner a, Corner b) {
        double offsetOfA = aim.turn(eye, a);
        double share = offsetOfA / (offsetOfA - aim.turn(eye, b));
        return share > 10 * HAIR && share < 1 - 10 * HAIR
                ? a.movedTo(a.x + share * (b.x - a.x), a.y + share * (b.y - a.y))
                : null;
    }
}
