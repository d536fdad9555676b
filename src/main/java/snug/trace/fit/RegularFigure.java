package snug.trace.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.NearestEdge;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.trace.outline.ExactRing;

/**
 * The disc, rectangle or regular polygon that a ring is the picture of. It is worked out from the moments of the ring's
 * area, to which every pixel adds, so it is true to a small part of a pixel.
 *
 * @param corners in the direction of an island's ring; none for a disc
 * @param radius that of a disc with the same area
 */
record RegularFigure(Point centre, double radius, List<Point> corners, boolean hole) {
    /** A smaller ring is any of these to within a pixel. */
    private static final int SMALLEST = 12;

    private static final int MOST_CORNERS = 12;
    /** A pixel's corner lies up to 0.71 px from the line that was drawn. */
    private static final double STAIRS = 0.85;
    /** A figure that was scaled or drawn by hand is a little out of true. */
    private static final double ROUGH = 1.1;
    /** How far pixels may stop short of a sharp corner. */
    private static final double BLUNT = 2;
    /** A squarer rectangle has no clear long way, and its corners tell how it is turned. */
    private static final double OBLONG = 1.2;

    /** In pixels, over a side. With less, the side was drawn level. */
    private static final double LEAST_RISE = 0.5;

    static @Nullable RegularFigure of(ExactRing ring) {
        if (Math.min(ring.width(), ring.height()) < SMALLEST || !hasNoDents(ring)) {
            return null;
        }
        double area = (double) ring.area();
        Point centre = ring.corner(0).plus(moment(ring, ring.corner(0), 1).times(1 / area));
        double radius = Math.sqrt(area / Math.PI);
        double furthest = 0;
        double least = 0;
        for (int i = 0; i < ring.size(); i++) {
            furthest = Math.max(furthest, ring.corner(i).distanceTo(centre));
            least = Math.max(least, Math.abs(ring.corner(i).distanceTo(centre) - radius));
        }
        List<Point> best = least <= ROUGH ? List.of() : null;
        least = least <= STAIRS ? 0 : Math.min(least, ROUGH);
        for (int count = 3; count <= MOST_CORNERS + 1 && least > 0; count++) {
            List<Point> corners =
                    count > MOST_CORNERS ? rectangle(ring, centre) : polygon(ring, centre, count, furthest);
            double stray = corners.isEmpty() ? least : stray(ring, corners);
            if (stray < least) {
                least = stray;
                best = corners;
            }
        }
        return best == null ? null : new RegularFigure(centre, radius, best, ring.isHole());
    }

    boolean isDisc() {
        return corners.isEmpty();
    }

    /**
     * Whether a long run is only a stair on a side that slopes a little. A box with a step in its top looks the same as one
     * that is turned, so a rectangle's runs are always floors.
     */
    boolean slopesAlong(Segment run) {
        if (corners.size() == 4 || isDisc()) {
            return false;
        }
        Segment side = side(sideAlong(run));
        return Math.min(
                        Math.abs(side.to().x() - side.from().x()),
                        Math.abs(side.to().y() - side.from().y()))
                >= LEAST_RISE;
    }

    /** With the side along a floor laid on all of it, and its neighbours kept as near as that allows. */
    RegularFigure laidOn(Segment floor) {
        if (isDisc()) {
            return this;
        }
        int first = sideAlong(floor);
        List<Point> moved = new ArrayList<>(corners);
        for (int end = 0; end < 2; end++) {
            Segment neighbour = side(first + 2 * end - 1);
            double from = Clearance.side(floor, neighbour.from());
            Point corner =
                    neighbour.from().towards(neighbour.to(), from / (from - Clearance.side(floor, neighbour.to())));
            double share = floor.shareNearest(corner);
            moved.set(
                    (first + end) % corners.size(),
                    share > 0 && share < 1 ? (share < 0.5 ? floor.from() : floor.to()) : corner);
        }
        return new RegularFigure(centre, radius, moved, hole);
    }

    private Segment side(int index) {
        return new Segment(
                corners.get(Math.floorMod(index, corners.size())),
                corners.get(Math.floorMod(index + 1, corners.size())));
    }

    private int sideAlong(Segment run) {
        return NearestEdge.to(run.from().towards(run.to(), 0.5), corners.size(), this::side)
                .index();
    }

    /** The corners of a regular polygon, with the first at an angle in radians. */
    static List<Point> corners(Point centre, double radius, int count, double angle) {
        List<Point> corners = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            corners.add(centre.plus(direction(angle + 2 * Math.PI * i / count).times(radius)));
        }
        return corners;
    }

    /** The staircase round anything convex is just as long as the way round its bounds. */
    private static boolean hasNoDents(ExactRing ring) {
        int left = 2 * (ring.width() + ring.height());
        for (int i = 0; i < ring.size() && left >= 0; i++) {
            left -= ring.runLength(i);
        }
        return left == 0;
    }

    /** Empty when the ring does not reach as far as the corners would. */
    private static List<Point> polygon(ExactRing ring, Point centre, int count, double furthest) {
        double radius = Math.sqrt(2.0 * ring.area() / (count * StrictMath.sin(2 * Math.PI / count)));
        return furthest > radius + ROUGH || furthest < radius - BLUNT
                ? List.of()
                : corners(centre, radius, count, angle(moment(ring, centre, count)) / count);
    }

    /** The second moment of a rectangle is its area times (length² − width²) / 12, at twice its angle. */
    private static List<Point> rectangle(ExactRing ring, Point centre) {
        double area = (double) ring.area();
        Point second = moment(ring, centre, 2).times(12 / area);
        double angle = second.length() > (OBLONG - 1 / OBLONG) * area
                ? angle(second) / 2
                : (angle(moment(ring, centre, 4)) + Math.PI) / 4;
        double difference = second.dot(direction(2 * angle));
        double length = Math.sqrt((difference + Math.sqrt(difference * difference + 4 * area * area)) / 2);
        Point along = direction(angle).times(length / 2);
        Point across = direction(angle + Math.PI / 2).times(area / length / 2);
        return List.of(
                centre.plus(along).plus(across),
                centre.minus(along).plus(across),
                centre.minus(along).minus(across),
                centre.plus(along).minus(across));
    }

    /** How far any corner of the ring lies outside a convex polygon, or inside it. */
    private static double stray(ExactRing ring, List<Point> corners) {
        double[] depths = new double[ring.size()];
        Arrays.fill(depths, Double.POSITIVE_INFINITY);
        for (int side = 0; side < corners.size(); side++) {
            Segment line = new Segment(corners.get(side), corners.get((side + 1) % corners.size()));
            double length = line.length();
            for (int i = 0; i < depths.length; i++) {
                depths[i] = Math.min(depths[i], Clearance.side(line, ring.corner(i)) / length);
            }
        }
        double most = 0;
        for (double depth : depths) {
            most = Math.max(most, Math.abs(depth));
        }
        return most;
    }

    /** The integral of zⁿ over the ring's area, where z is the place as a complex number, from the origin given. */
    private static Point moment(ExactRing ring, Point origin, int n) {
        Point sum = Point.ORIGIN;
        for (int i = 0; i < ring.size(); i++) {
            // Over the triangle from the origin to a run from a to b, it goes with aⁿ + aⁿ⁻¹b + … + bⁿ.
            Point a = ring.corner(i).minus(origin);
            Point b = ring.corner(i + 1).minus(origin);
            Point power = a;
            Point terms = a.plus(b);
            for (int k = 2; k <= n; k++) {
                power = product(power, a);
                terms = product(terms, b).plus(power);
            }
            sum = sum.plus(terms.times(a.cross(b)));
        }
        return sum.times((ring.isHole() ? -1.0 : 1.0) / ((n + 1) * (n + 2)));
    }

    private static Point product(Point a, Point b) {
        return new Point(a.x() * b.x() - a.y() * b.y(), a.x() * b.y() + a.y() * b.x());
    }

    private static double angle(Point direction) {
        return StrictMath.atan2(direction.y(), direction.x());
    }

    private static Point direction(double angle) {
        return new Point(StrictMath.cos(angle), StrictMath.sin(angle));
    }
}
