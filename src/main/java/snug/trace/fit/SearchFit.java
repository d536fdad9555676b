package snug.trace.fit;

import java.util.List;
import java.util.Objects;
import snug.trace.fit.Frontier.Candidate;

/** Close to the fewest vertices: a {@link VertexSearch} for them, and then a {@link Polish}. */
final class SearchFit implements Simplifier {
    /** The edges that a search takes to forget where it set out. */
    private static final int RUN_UP = 4;

    private final Track track;
    private final VertexSearch search;
    private final Polish polish;

    SearchFit(Track track, FitRules rules) {
        this.track = track;
        Moments moments = new Moments(track);
        Stations stations = new Stations(track, rules);
        search = new VertexSearch(track, stations, moments);
        polish = new Polish(track, moments, stations, rules, List.of());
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
    public List<Knot> chain(Knot from, Knot to, int leastEdges) {
        List<Knot> chain = fewest(from, to, leastEdges);
        chain.add(to);
        polish.settle(chain, false, leastEdges + 1);
        return chain;
    }

    /** Chains of the longest edges run into the same places from wherever they set out, and those are good starts. */
    private Knot start() {
        int stop = track.first(Track.STOP);
        if (stop >= 0) {
            return track.vertex(stop);
        }
        search.start(track.vertex(track.outermost()), track.size);
        for (int edges = 0; edges < RUN_UP && !search.reaches(track.size); edges++) {
            search.advance(track.size - 1);
        }
        Candidate leader = search.safest();
        for (Candidate candidate : search.level()) {
            leader = candidate.step() > leader.step() ? candidate : leader;
        }
        return Objects.requireNonNullElse(leader.before(), leader).vertex();
    }

    /** The start of each edge. */
    private List<Knot> fewest(Knot from, Knot to, int leastEdges) {
        int steps = track.span(from, to);
        search.start(from, steps);
        for (int edges = 1; ; edges++) {
            Candidate end = edges >= leastEdges ? search.link(to, steps) : null;
            if (end != null || search.safest().step() == steps - 1) {
                return (end != null ? Objects.requireNonNull(end.before()) : search.safest()).path();
            }
            search.advance(leastEdges - edges > 1 ? steps / 2 : steps - 1);
        }
    }
}
