package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.io.batch.Cancellation;
import snug.trace.fit.Frontier.Candidate;

/**
 * A shortest path (after Imai and Iri) that is searched one edge at a time. Of all the places that so many edges can
 * reach, only a handful of the furthest are kept: the last in each lane, the ends of the edges that graze the leeway,
 * and those in line with a floor.
 */
final class VertexSearch {
    /** Shared among a track's points: one vertex more or less matters most on a short one, which is also cheap. */
    private static final int GRAZING_EFFORT = 3000;

    private static final int FEWEST_GRAZED = 2;
    private static final int MOST_GRAZED = 4;
    private static final int MISSES_PER_STRIDE = 12;
    private static final int MOST_IN_LINE_WITH_FLOORS = 8;

    private final Track track;
    private final Stations stations;
    private final Frontier frontier;
    /** How many of the last points in reach get a grazing edge on each side. */
    private final int grazed;

    private final List<Candidate> level = new ArrayList<>();
    private int origin;
    private int steps;
    private int reach;

    VertexSearch(Track track, Stations stations, Moments moments) {
        this.track = track;
        this.stations = stations;
        frontier = new Frontier(track, moments);
        grazed = Math.max(FEWEST_GRAZED, Math.min(MOST_GRAZED, GRAZING_EFFORT / track.size));
    }

    /** Sets out from a vertex, for so many steps along the track. */
    void start(Knot from, int length) {
        start(List.of(new Candidate(from.at().x(), from.at().y(), from.index(), 0, 0, null)), from.index(), length);
    }

    /** Sets out from any of several candidates, whose steps count from the given index. */
    void start(List<Candidate> from, int index, int length) {
        origin = index;
        steps = length;
        level.clear();
        level.addAll(from);
        reach = frontier.advanceTo(level, steps);
    }

    /** The candidates that the edges so far lead to. */
    List<Candidate> level() {
        return level;
    }

    /** The furthest candidate on the outline. Every level gets beyond it, so the search ends. */
    Candidate safest() {
        return level.get(0);
    }

    /** Whether one more edge might get to that step. */
    boolean reaches(int step) {
        return reach >= step;
    }

    /** The vertex, by the cheapest edge from this level. Null when there is no such edge. */
    @Nullable
    Candidate link(Knot to, int step) {
        return reaches(step) ? frontier.link(to.at(), to.index(), step) : null;
    }

    /** Goes one edge on, to candidates no further than the given step. */
    void advance(int lastStep) {
        Cancellation.check();
        Candidate safest = safest();
        int first = safest.step() + 1;
        int last = Math.max(first, Math.min(reach, lastStep));
        level.clear();
        for (int lane = 0; lane < Stations.LANES; lane++) {
            addFurthest(lane, first, last);
            if (level.isEmpty()) {
                // Only a start off the outline can fail to see the next point. The repair checks that edge.
                int index = index(first);
                level.add(new Candidate(track.x[index], track.y[index], index, first, safest.cost(), safest));
            }
        }
        addGrazing(Math.max(first, last + 1 - grazed), last);
        addFloors(first, last);
        reach = frontier.advanceTo(level, steps);
    }
    /** The stride grows with each miss, so that a lane which is out of reach costs little. */
    private void addFurthest(int lane, int first, int last) {
        int step = last;
        while (!offer(stations.inLane(lane, index(step)), step) && step > first) {
            step = Math.max(first, step - 1 - (last - step) / MISSES_PER_STRIDE);
        }
    }

    private void addGrazing(int first, int last) {
        for (int step = last; step >= first; step--) {
            for (int side = -1; side <= 1; side += 2) {
                Point end = frontier.grazingEnd(index(step), step, side);
                offer(end == null ? null : stations.near(index(step), end.x(), end.y()), step);
            }
        }
    }

    private void addFloors(int first, int last) {
        int most = level.size() + MOST_IN_LINE_WITH_FLOORS;
        for (int step = last; step >= first; step--) {
            int index = index(step);
            if (track.isOnFloor(index)) {
                offer(track.point(index), step);
            } else if (stations.isInLineWithFloor(index) && level.size() < most) {
                for (Point place : stations.onFloorLines(index)) {
                    offer(place, step);
                }
            }
        }
    }

    private boolean offer(@Nullable Point place, int step) {
        Candidate candidate = place == null ? null : frontier.link(place, index(step), step);
        return candidate != null && level.add(candidate);
    }

    private int index(int step) {
        return track.wrap(origin + step);
    }
}
