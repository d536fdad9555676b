package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.trace.fit.Frontier.Candidate;

/** Close to the fewest vertices for a half or a quarter of a symmetric ring. Its ends are free to slide on their axes. */
final class HalfFit implements Simplifier {
    private static final int MOST_STARTS = 16;

    private final Track track;
    private final Moments moments;
    private final VertexSearch search;
    private final Polish polish;
    private final Hinge first;
    private final Hinge last;

    /** The track runs from one axis to the other, which for a half is the same. */
    HalfFit(Track track, FitRules rules, Axis from, Axis to) {
        this.track = track;
        moments = new Moments(track);
        Stations stations = new Stations(track, rules);
        search = new VertexSearch(track, stations, moments);
        first = new Hinge(track, stations, rules.room(), from, 0);
        last = new Hinge(track, stations, rules.room(), to, track.size - 1);
        polish = new Polish(track, moments, stations, rules, List.of(first, last));
    }

    @Override
    public List<Knot> ring() {
        throw new IllegalStateException("A half is never closed");
    }

    @Override
    public List<Knot> chain(Knot from, Knot to, int leastEdges) {
        List<Knot> chain;
        if (from.index() == first.index) {
            chain = fewestFromAxis(to);
        } else {
            search.start(from, to.index() - from.index());
            chain = fewest(from.index(), to);
        }
        polish.settle(chain, false, 2);
        return chain;
    }

    /** The whole ring has a vertex less for starting at an apex, but may get further by starting at a shoulder. */
    private List<Knot> fewestFromAxis(Knot to) {
        if (to.index() != last.index && first.isShoulder(to)) {
            return new ArrayList<>(List.of(first.foot(to), to));
        }
        List<Candidate> apexes = new ArrayList<>();
        for (Knot apex : first.apexes()) {
            apexes.add(candidate(apex, moments.strayError(apex.at(), 0), null));
        }
        List<Candidate> shoulders = new ArrayList<>();
        for (Knot place : first.shoulders(to.index())) {
            if (shoulders.size() < MOST_STARTS && first.isShoulder(place)) {
                Knot foot = first.foot(place);
                shoulders.add(candidate(place, moments.squaredError(foot, place), candidate(foot, 0, null)));
            }
        }
        if (apexes.isEmpty() && shoulders.isEmpty()) {
            apexes.add(candidate(track.vertex(0), 0, null));
        }
        List<Knot> best = List.of();
        for (List<Candidate> starts : List.of(shoulders, apexes)) {
            if (!starts.isEmpty()) {
                search.start(starts, 0, to.index());
                List<Knot> chain = fewest(0, to);
                best = best.isEmpty() || weight(chain) < weight(best) ? chain : best;
            }
        }
        return best;
    }

    private static Candidate candidate(Knot vertex, double cost, @Nullable Candidate before) {
        return new Candidate(vertex.at().x(), vertex.at().y(), vertex.index(), vertex.index(), cost, before);
    }

    private List<Knot> fewest(int origin, Knot to) {
        int steps = to.index() - origin;
        boolean free = to.index() == last.index;
        List<Knot> apexes = free ? last.apexes() : List.of(to);
        List<Knot> shoulders = free ? last.shoulders(origin) : List.of();
        while (true) {
            List<Knot> chain = free ? endedAcross(search.level()) : null;
            chain = chain != null ? chain : endedAt(linked(apexes, origin));
            chain = chain != null ? chain : endedAcross(linked(shoulders, origin));
            if (chain != null) {
                return chain;
            }
            if (search.safest().step() == steps - 1) {
                Knot end = search.safest().vertex();
                chain = search.safest().path();
                chain.add(!free ? to : last.isShoulder(end) ? last.foot(end) : track.vertex(last.index));
                return chain;
            }
            search.advance(steps - 1);
        }
    }

    private List<Candidate> linked(List<Knot> places, int origin) {
        List<Candidate> linked = new ArrayList<>();
        for (Knot place : places) {
            Candidate candidate = search.link(place, place.index() - origin);
            if (candidate != null) {
                linked.add(candidate);
            }
        }
        return linked;
    }

    private @Nullable List<Knot> endedAcross(List<Candidate> candidates) {
        List<Candidate> feet = new ArrayList<>();
        for (Candidate candidate : candidates) {
            Knot vertex = candidate.vertex();
            if (last.isShoulder(vertex)) {
                Knot foot = last.foot(vertex);
                feet.add(candidate(foot, candidate.cost() + moments.squaredError(vertex, foot), candidate));
            }
        }
        return endedAt(feet);
    }

    private @Nullable List<Knot> endedAt(List<Candidate> ends) {
        Candidate best = null;
        for (Candidate end : ends) {
            best = (best == null || end.cost() < best.cost()) && !isFlat(end.path()) ? end : best;
        }
        return best == null ? null : best.path();
    }

    /** Whether a chain from axis to axis encloses nothing with its mirror images. */
    private boolean isFlat(List<Knot> chain) {
        if (chain.get(0).index() != first.index || chain.get(chain.size() - 1).index() != last.index) {
            return false;
        }
        Point centre = first.axis.at(last.axis.position());
        double area = 0;
        for (int i = 1; i < chain.size(); i++) {
            area += chain.get(i - 1).at().minus(centre).cross(chain.get(i).at().minus(centre));
        }
        return Math.abs(area) < Clearance.LIMB * Clearance.LIMB;
    }

    /** The vertices that the chain gives its ring, with a fraction for its error to break ties. */
    private double weight(List<Knot> chain) {
        int end = chain.size() - 1;
        double error = 0;
        for (int i = 0; i < end; i++) {
            error += Math.max(0, moments.squaredError(chain.get(i), chain.get(i + 1)));
        }
        int feet = (first.isFoot(chain.get(0), chain.get(1)) ? 1 : 0)
                + (chain.get(end).index() == last.index && last.isFoot(chain.get(end), chain.get(end - 1)) ? 1 : 0);
        return 2 * end - feet + error / (1 + error);
    }
}
