package snug.trace.fit;

import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.geometry.Transform;

/**
 * A place on a {@link Trail}.
 *
 * @param marks those of a {@link Track}, and {@link #KEPT}
 * @param shadow the first in a list of the other places that this one stands for
 */
record Step(Point at, double leeway, int marks, @Nullable Step shadow) {
    /** On a floor or at either end of one, so that it stays true when the trail is turned round. */
    static final int ON_FLOOR = Track.FLOOR;
    /** A point of some track, and not just a pixel corner on the way to the next. */
    static final int KEPT = 8;

    static final double SAME = 1e-6;

    Step moved(Transform move) {
        return new Step(Stations.rounded(move.apply(at)), leeway, marks, shadow == null ? null : shadow.moved(move));
    }

    /** Whether one of the two lies within the leeway of the other and of its shadows, and so can stand for both. */
    boolean pairsWith(Step other) {
        if (splitsFloorOf(other) || other.splitsFloorOf(this)) {
            return false;
        }
        Point lead = yieldsTo(other) ? other.at : at;
        for (Step next = yieldsTo(other) ? this : other; next != null; next = next.shadow) {
            if (lead.distanceTo(next.at) > next.leeway + SAME) {
                return false;
            }
        }
        return true;
    }

    Step pairedWith(Step other) {
        return yieldsTo(other) ? other.standingFor(this) : standingFor(other);
    }

    /** Where a tile's side ends, its mirror image must not run on. */
    private boolean splitsFloorOf(Step other) {
        return (marks & Track.STOP) != 0 && other.marks == ON_FLOOR;
    }

    /** The one with less leeway leads, so that a floor of either stays a floor. */
    private boolean yieldsTo(Step other) {
        return other.leeway < leeway - TrackBuilder.NECK - SAME;
    }

    Step standingFor(Step other) {
        Step shadows = shadow;
        double least = leeway;
        for (Step next = other; next != null; next = next.shadow) {
            if (at.distanceTo(next.at) < SAME) {
                least = Math.min(least, next.leeway);
            } else if (shadows == null || !shadows.covers(next)) {
                shadows = new Step(next.at, next.leeway, 0, shadows);
            }
        }
        return new Step(at, least, marks | other.marks, shadows);
    }

    private boolean covers(Step other) {
        return (at.distanceTo(other.at) < SAME && leeway <= other.leeway) || (shadow != null && shadow.covers(other));
    }

    /** For an axis that runs between this step and the next. The shadows lie half way too. */
    Step halfWayTo(Step next, Axis axis) {
        Step shadows = null;
        for (Step from = this; from != null; from = from.shadow) {
            for (Step to = next; to != null; to = to.shadow) {
                if (!(from.equals(this) && to.equals(next)) && from.at.distanceTo(to.at) < 1 + 2 * TrackBuilder.NECK) {
                    shadows = new Step(from.at.towards(to.at, 0.5), Math.max(from.leeway, to.leeway), 0, shadows);
                }
            }
        }
        Point place = axis.at(Stations.rounded(axis.along(at.towards(next.at, 0.5))));
        return new Step(place, Math.max(leeway, next.leeway), marks & next.marks & ON_FLOOR, shadows);
    }
}
