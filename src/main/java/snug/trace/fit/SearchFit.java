package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.io.batch.Cancellation;
import snug.trace.fit.Frontier.Candidate;

/**
 * Close to the fewest vertices, as a shortest path (after Imai and Iri) that is searched one edge at a time. Of all
 * the places that so many edges can reach, only a handful of the furthest are kept: the last in each lane, the ends
 * of the edges that graze the leeway, and those in line with a floor.
 */
final class SearchFit implements Simplifier {
    /** The edges that a search takes to forget where it set out. */
    private static final int RUN_UP = 6;
    /** Shared among a track's points: one vertex more or less matters most on a short one, which is also cheap. */
    private static final int GRAZING_EFFORT = 3000;

    private static final int FEWEST_GRAZED = 2;
    private static final int MOST_GRAZED = 4;
    private static final int MISSES_PER_STRIDE = 12;
    private static final int MOST_IN_LINE_WITH_FLOORS = 8;

    private final Track track;
    private final Stations stations;
    private final Frontier frontier;
    private final Polish polish;
    /** How many of the last points in reach get a grazing edge on each side. */
    private final int grazed;

    SearchFit(Track track, FitRules rules) {
        this.track = track;
        grazed = Math.max(FEWEST_GRAZED, Math.min(MOST_GRAZED, GRAZING_EFFORT / track.size));
        Moments moments = new Moments(track);
        stations = new Stations(track, rules);
        frontier = new Frontier(track, moments);
        polish = new Polish(track, moments, stations);
    }

    @Override
    public List<Knot> ring() {
        Knot start = start();
        List<Knot> ring = fewest(start, start, 3);
        Knot last = ring.get(ring.size() - 1);
        if (track.span(last, start) == 1 && !track.is(Track.STOP, start.index())) {
            // A start on the rim of its leeway can be out of sight until the last step, which wastes a vertex.
            List<Knot> again = fewest(last, last, 3);
            ring = again.size() < ring.size() ? again : ring;
        }
        polish.settle(ring, true, 3);
        return ring;
    }

    @Override
    public List<Knot> between(Knot from, Knot to, int leastEdges) {
        List<Knot> chain = fewest(from, to, leastEdges);
        chain.add(to);
        polish.settle(chain, false, leastEdges + 1);
        return chain.subList(1, chain.size() - 1);
    }

    /** Chains of the longest edges run into the same places from wherever they set out, and those are good starts. */
    private Knot start() {
        int stop = track.first(Track.STOP);
        if (stop >= 0) {
            return track.vertex(stop);
        }
        Search search = new Search(track.vertex(track.outermost()), track.size);
        for (int edges = 0; edges < RUN_UP && search.reach < track.size; edges++) {
            search.advance(track.size - 1);
        }
        Candidate leader = Collections.max(search.level, Comparator.comparingInt(Candidate::step));
        return Objects.requireNonNullElse(leader.before(), leader).vertex();
    }

    /** The start of each edge. */
    private List<Knot> fewest(Knot from, Knot to, int leastEdges) {
        int steps = track.span(from, to);
        Search search = new Search(from, steps);
        for (int edges = 1; ; edges++) {
            Cancellation.check();
            Candidate end =
                    search.reach == steps && edges >= leastEdges ? frontier.link(to.at(), to.index(), steps) : null;
            if (end != null || search.safest.step() == steps - 1) {
                return path(end != null ? end.before() : search.safest);
            }
            search.advance(leastEdges - edges > 1 ? steps / 2 : steps - 1);
        }
    }

    private static List<Knot> path(@Nullable Candidate last) {
        List<Knot> path = new ArrayList<>();
        for (Candidate at = last; at != null; at = at.before()) {
            path.add(at.vertex());
        }
        Collections.reverse(path);
        return path;
    }

    private final class Search {
        private final int origin;
        private final int steps;
        private final List<Candidate> level = new ArrayList<>();
        /** The furthest candidate on the outline. Every level gets beyond it, so the search ends. */
        private Candidate safest;

        private int reach;

        Search(Knot from, int steps) {
            origin = from.index();
            this.steps = steps;
            safest = new Candidate(from.at().x(), from.at().y(), origin, 0, 0, null);
            level.add(safest);
            reach = frontier.advanceTo(level, steps);
        }

        /** Goes one edge on, to candidates no further than the given step. */
        void advance(int lastStep) {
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
            safest = level.get(0);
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
}
