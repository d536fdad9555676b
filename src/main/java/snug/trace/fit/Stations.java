package snug.trace.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;

/** The places where a vertex may stand: on each point of a track, in lanes beside it, and on the lines of floors. */
final class Stations {
    /** Where each lane lies, from the inner rim of the leeway at -1 to the outer at 1. The first is the outline. */
    private static final double[] OUTWARD = {0, 1, -1, 0.5, -0.5};

    static final int LANES = OUTWARD.length;

    private static final int NO_FLOOR = -1;

    private final Track track;
    private final Bounds room;
    private final double perPixel;
    private final double[] tangents;
    private final int[] floorBehind;
    private final int[] floorAhead;

    Stations(Track track, FitRules rules) {
        this.track = track;
        room = rules.room();
        perPixel = rules.perPixel();
        tangents = new double[2 * track.size];
        int firstFloor = track.first(Track.FLOOR);
        floorBehind = floorsInLine(firstFloor, 1);
        floorAhead = floorsInLine(firstFloor, -1);
    }

    /** To the two decimals that every coordinate has. */
    static double rounded(double value) {
        return Math.rint(value * 100) / 100;
    }

    static Point rounded(Point point) {
        return new Point(rounded(point.x()), rounded(point.y()));
    }

    /** For each point, the floor whose line the outline has stayed near since it left that floor in this direction. */
    private int[] floorsInLine(int firstFloor, int direction) {
        int[] floors = new int[track.size];
        Arrays.fill(floors, NO_FLOOR);
        for (int floor = firstFloor; floor >= 0 && floor < track.size; floor++) {
            if (track.is(Track.FLOOR, floor)) {
                int i = direction > 0 ? track.wrap(floor + 2) : track.wrap(floor - 1);
                while (!track.isOnFloor(i) && Math.abs(offLine(floor, i)) <= track.leeway(i)) {
                    floors[i] = floor;
                    i = track.wrap(i + direction);
                }
            }
        }
        return floors;
    }

    private boolean isLevel(int floor) {
        return Math.abs(track.y[floor] - track.y[track.wrap(floor + 1)]) < 0.5;
    }

    private double offLine(int floor, int index) {
        return isLevel(floor) ? track.y[index] - track.y[floor] : track.x[index] - track.x[floor];
    }

    /** Null where the lane has no place of its own beside this point. */
    @Nullable
    Point inLane(int lane, int index) {
        if (lane == 0) {
            return track.point(index);
        }
        double out = track.outward[index];
        double in = track.inward[index];
        double offset = (out - in + OUTWARD[lane] * (out + in)) / 2;
        // Where all the leeway is to one side, one of the rims is the outline, and its lane moves to the middle.
        offset = offset == 0 ? (out - in) / 2 : offset;
        if (offset == 0) {
            return null;
        }
        findTangent(index);
        return near(
                index,
                track.x[index] + offset * tangents[2 * index + 1],
                track.y[index] - offset * tangents[2 * index]);
    }

    /** The allowed place that lies furthest on the way from the point to the one wanted. */
    Point towards(int index, Point wanted) {
        Point offset = wanted.minus(track.point(index));
        double share = Math.min(1, track.leeway(index) / Math.max(offset.length(), Track.ROUNDING));
        Point place = near(index, track.x[index] + share * offset.x(), track.y[index] + share * offset.y());
        return place != null ? place : track.point(index);
    }

    /** An allowed place next to one in the point's leeway. Null when there is none but the point itself. */
    @Nullable
    Point near(int index, double wantedX, double wantedY) {
        double x = wantedX;
        double y = wantedY;
        for (int shadow = track.nextShadow[index]; shadow != 0; shadow = track.nextShadow[shadow]) {
            Point centre = track.point(shadow);
            double share = Math.min(1, track.leeway(shadow) / (centre.distanceTo(new Point(x, y)) + Track.ROUNDING));
            x = centre.x() + share * (x - centre.x());
            y = centre.y() + share * (y - centre.y());
        }
        x = Math.rint(Math.max(room.minX(), Math.min(room.maxX(), x)) * perPixel);
        y = Math.rint(Math.max(room.minY(), Math.min(room.maxY(), y)) * perPixel);
        for (int tries = 0; !track.holds(index, x / perPixel, y / perPixel); tries++) {
            double dx = x - track.x[index] * perPixel;
            double dy = y - track.y[index] * perPixel;
            if (tries == 2) {
                return null;
            } else if (Math.abs(dx) > Math.abs(dy) == (perPixel > 1 || tries > 0)) {
                x -= Math.signum(dx);
            } else {
                y -= Math.signum(dy);
            }
        }
        return x / perPixel == track.x[index] && y / perPixel == track.y[index]
                ? null
                : new Point(x / perPixel, y / perPixel);
    }

    /** Over a few pixels, so that single stairs do not count. */
    private void findTangent(int index) {
        if (tangents[2 * index] != 0 || tangents[2 * index + 1] != 0) {
            return;
        }
        double reach = Math.max(2, track.leeway(index) / 2);
        Point span = along(index, 1, reach).minus(along(index, -1, reach));
        double length = span.length();
        tangents[2 * index] = length == 0 ? 1 : span.x() / length;
        tangents[2 * index + 1] = length == 0 ? 0 : span.y() / length;
    }

    private Point along(int index, int direction, double distance) {
        int i = index;
        double left = distance;
        for (int steps = 0;
                4 * steps < track.size && (track.closed || track.wrap(i + direction) == i + direction);
                steps++) {
            int next = track.wrap(i + direction);
            double length = Math.abs(track.x[next] - track.x[i]) + Math.abs(track.y[next] - track.y[i]);
            if (length >= left) {
                return track.point(i).towards(track.point(next), left / length);
            }
            left -= length;
            i = next;
        }
        return track.point(i);
    }

    boolean isInLineWithFloor(int index) {
        return floorBehind[index] != NO_FLOOR || floorAhead[index] != NO_FLOOR;
    }

    /** Places beside the point where a floor's edge could end or begin, if it were made longer than the floor. */
    List<Point> onFloorLines(int index) {
        List<Point> places = new ArrayList<>();
        int behind = floorBehind[index];
        int ahead = floorAhead[index];
        if (behind != NO_FLOOR && ahead != NO_FLOOR && isLevel(behind) != isLevel(ahead)) {
            addIfHeld(
                    places, index, track.x[isLevel(ahead) ? behind : ahead], track.y[isLevel(ahead) ? ahead : behind]);
        }
        addChord(places, index, behind);
        addChord(places, index, ahead);
        return places;
    }

    private void addChord(List<Point> places, int index, int floor) {
        if (floor == NO_FLOOR) {
            return;
        }
        double off = offLine(floor, index);
        double half = Math.sqrt(Math.max(0, track.leeway(index) * track.leeway(index) - off * off));
        double reach = Math.floor(half * perPixel) / perPixel;
        for (int side = reach > 0 ? -1 : 1; side <= 1; side++) {
            if (isLevel(floor)) {
                addIfHeld(places, index, rounded(Math.rint(track.x[index]) + side * reach), track.y[floor]);
            } else {
                addIfHeld(places, index, track.x[floor], rounded(Math.rint(track.y[index]) + side * reach));
            }
        }
    }

    /** Whether a vertex at this place may stand for the point. */
    boolean mayStand(int index, Point place) {
        return room.contains(place) && track.holds(index, place.x(), place.y());
    }

    /** The nearest coordinate that a vertex may have. */
    double snapped(double coordinate) {
        return Math.rint(coordinate * perPixel) / perPixel;
    }

    double snappedDown(double coordinate) {
        return Math.floor((coordinate + Track.ROUNDING) * perPixel) / perPixel;
    }

    double snappedUp(double coordinate) {
        return -snappedDown(-coordinate);
    }

    private void addIfHeld(List<Point> places, int index, double x, double y) {
        Point place = new Point(x, y);
        if (mayStand(index, place)) {
            places.add(place);
        }
    }
}
