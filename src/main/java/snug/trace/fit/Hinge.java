package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.geometry.Point;

/**
 * An end of an open track that lies on an axis, where a chain meets its mirror image. The chain ends there in an
 * <em>apex</em>, a vertex on the axis, or in an edge straight across it from a <em>shoulder</em>. The <em>foot</em> of
 * that edge, on the axis, is no vertex of the finished ring.
 */
final class Hinge {
    /** Shares of the leeway, along the axis. */
    private static final double[] APEXES = {0, 1, -1, 0.5, -0.5, 0.75, -0.75, 0.25, -0.25};

    final Axis axis;
    final int index;
    private final Track track;
    private final Stations stations;
    private final Bounds room;
    /** 1 at the track's start, and -1 at its end. */
    private final int onward;

    Hinge(Track track, Stations stations, Bounds room, Axis axis, int index) {
        this.track = track;
        this.stations = stations;
        this.room = room;
        this.axis = axis;
        this.index = index;
        onward = index == 0 ? 1 : -1;
    }

    Knot foot(Knot shoulder) {
        return new Knot(axis.at(axis.along(shoulder.at())), index);
    }

    /** Whether the edge from this end of a chain runs straight across the axis, so that the end is only a foot. */
    boolean isFoot(Knot end, Knot neighbour) {
        return isFoot(track, axis, end, neighbour);
    }

    static boolean isFoot(Track track, Axis axis, Knot end, Knot neighbour) {
        return axis.along(end.at()) == axis.along(neighbour.at()) && !track.is(Track.STOP, end.index());
    }

    /** Whether an edge may run from the vertex to its mirror image. */
    boolean isShoulder(Knot vertex) {
        Knot foot = foot(vertex);
        if (!track.holds(index, foot.at().x(), foot.at().y())
                || 2 * Math.abs(axis.depth(vertex.at())) < Clearance.LIMB - Track.ROUNDING) {
            return false;
        }
        for (int i = index; i != vertex.index(); i += onward) {
            if (track.is(Track.STOP, i)) {
                return false;
            }
        }
        return onward > 0 ? track.allows(foot, vertex) : track.allows(vertex, foot);
    }

    /** Null where no vertex may stand, as on an axis that runs through the middle of pixels when snapping to them. */
    @Nullable
    Knot apex(double along) {
        Knot apex = new Knot(axis.at(stations.snapped(along)), index);
        Point inRoom = Axis.through(room.centre(), axis.upright()).at(axis.along(apex.at()));
        return stations.snapped(axis.position()) == axis.position()
                        && room.contains(inRoom)
                        && track.holds(index, apex.at().x(), apex.at().y())
                ? apex
                : null;
    }

    List<Knot> apexes() {
        List<Knot> apexes = new ArrayList<>();

        for (double share : APEXES) {
            double offset = Math.signum(share) * stations.snappedDown(Math.abs(share) * track.leeway(index));
            Knot apex = offset == 0 && share != 0 ? null : apex(axis.along(track.point(index)) + offset);

            if (apex != null) {
                apexes.add(apex);
            }
        }
        return apexes;
    }

    /** Places that are likely to be shoulders, short of the given index. The furthest from the axis come first. */
    List<Knot> shoulders(int limit) {
        double side = Math.signum(axis.depth(room.centre())) * onward;
        Band band = new Band(track, stations, axis.upright() ? new Point(side, 0) : new Point(0, side));
        List<Knot> places = new ArrayList<>();
        band.pass(index);
        if (index + onward != limit) {
            // Even where it was moved off the pixel grid to open a neck.
            places.add(track.vertex(index + onward));
        }
        for (int i = index + onward; i != limit && band.pass(i); i += onward) {
            double height = band.height(track.point(i));
            if (i != index + onward && height >= band.lowest() && height <= band.highest()) {
                places.add(track.vertex(i));
            }
            for (int rim = band.lowest() < band.highest() ? 0 : 1; rim < 2 && track.leeway(i) > 0; rim++) {
                double line = rim == 0 ? band.lowest() : band.highest();
                add(places, band.rim(i, line, -onward), i);
                add(places, band.rim(i, line, onward), i);
            }
            if (stations.isInLineWithFloor(i)) {
                for (Point place : stations.onFloorLines(i)) {
                    add(places, place, i);
                }
            }
        }
        Collections.reverse(places);
        return places;
    }

    private void add(List<Knot> places, Point place, int at) {
        if (stations.mayStand(at, place)) {
            places.add(new Knot(place, at));
        }
    }
}
