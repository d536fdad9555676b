package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.batch.Cancellation;

/** Lays a regular figure on its track: by its true corners, or a disc by the regular polygon with the fewest sides. */
final class RegularFit {
    /** Radii to try, in pixels from the one at which corners and sides stray alike. */
    private static final double[] NUDGES = {0, 0.1, -0.1, 0.2, 0.3, -0.25, 0.5, 1};
    /** A polygon that comes this near to its circle strays by the stairs alone, which more sides do not help. */
    private static final double NEAREST = 0.05;
    /** The stairs that a search for the nearest point of the track has to see past. In pixels. */
    private static final double STAIRS = 3;

    private final RegularFigure figure;
    private final boolean mayBeOdd;

    private final double perPixel;

    RegularFit(RegularFigure figure, double perPixel, boolean mayBeOdd) {
        this.perPixel = perPixel;
        this.figure = figure;
        this.mayBeOdd = mayBeOdd;
    }

    /** Empty when no such ring keeps within the leeway and the room. */
    List<Knot> ring(Track track, Bounds room) {
        if (!figure.isDisc()) {
            return laid(figure.corners(), track, room);
        }
        double leeway = 0;
        for (int i = 0; i < track.size; i++) {
            leeway = Math.max(leeway, track.leeway(i));
        }
        // On half pixels, like the axes of other symmetric art.
        Point centre = figure.centre().times(2).rounded(0).times(0.5);
        for (int sides = mayBeOdd ? 3 : 4; ; sides += mayBeOdd ? 1 : 2) {
            double radius = 2 * figure.radius() / (1 + StrictMath.cos(Math.PI / sides));
            double stray = radius - figure.radius();
            List<Knot> ring = stray > leeway ? List.of() : polygon(centre, radius, sides, track, room);
            if (!ring.isEmpty() || stray < NEAREST) {
                return ring;
            }
        }
    }

    /** It stands on a side if it can, and otherwise on a corner. */
    private List<Knot> polygon(Point centre, double radius, int sides, Track track, Bounds room) {
        for (double angle : new double[] {Math.PI / 2 + Math.PI / sides, Math.PI / 2}) {
            Bounds unit = Bounds.around(RegularFigure.corners(Point.ORIGIN, 1, sides, angle));
            double largest = Math.min(
                    Math.min((room.minX() - centre.x()) / unit.minX(), (room.maxX() - centre.x()) / unit.maxX()),
                    Math.min((room.minY() - centre.y()) / unit.minY(), (room.maxY() - centre.y()) / unit.maxY()));
            for (double nudge : NUDGES) {
                List<Knot> ring = laid(
                        RegularFigure.corners(centre, Math.min(largest, radius + nudge), sides, angle), track, room);
                if (!ring.isEmpty()) {
                    return ring;
                }
            }
        }
        return List.of();
    }

    private List<Knot> laid(List<Point> corners, Track track, Bounds room) {
        Cancellation.check();
        List<Knot> ring = new ArrayList<>(corners.size());
        int lap = 0;
        for (int i = 0; i <= corners.size(); i++) {
            Point corner = corners.get((figure.hole() ? corners.size() - i : i) % corners.size());
            Point at = corner.rounded(perPixel == 1 ? 0 : 2);
            Knot last = i == 0 ? null : ring.get(i - 1);
            Knot vertex = i == corners.size() ? ring.get(0) : new Knot(at, nearest(track, at, last));
            if (!room.contains(at)
                    || isMidway(corner.x())
                    || isMidway(corner.y())
                    || !track.holds(vertex.index(), at.x(), at.y())
                    || (last != null && !Polish.isAllowed(track, last, vertex))) {
                return List.of();
            }
            lap += last == null ? 0 : track.span(last, vertex);
            ring.add(vertex);
        }
        return lap == track.size && track.first(Track.STOP) < 0 ? ring.subList(0, corners.size()) : List.of();
    }

    /** Snapping a corner that lies on an axis through the middle of pixels would make the figure lopsided. */
    private boolean isMidway(double coordinate) {
        return Math.abs(coordinate * perPixel % 1 - 0.5) < Track.ROUNDING;
    }

    /** Of the points that the place may stand for, the nearest of all, or the nearest on the way on from a vertex. */
    private static int nearest(Track track, Point place, @Nullable Knot after) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int step = 1; step <= track.size; step++) {
            int i = track.wrap((after == null ? -1 : after.index()) + step);
            double distance = place.distanceTo(track.point(i));
            if (distance < least && track.holds(i, place.x(), place.y())) {
                least = distance;
                nearest = i;
            } else if (after != null && distance > least + STAIRS) {
                break;
            }
        }
        return nearest;
    }
}
