package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import snug.geometry.Point;

/** The edges chosen for one track. Parts of it are chosen again when their leeway shrinks. */
final class Chain {
    private final Track track;
    private final Simplifier simplifier;
    private List<Edge> edges;

    Chain(Track track, FitRules rules) {
        this.track = track;
        simplifier = rules.searches() ? new SearchFit(track, rules) : new ClassicFit(track);
        edges = track.closed ? fittedRing() : fitted(track.vertex(0), track.vertex(track.size - 1), 0);
    }

    static List<Edge> edgesOf(List<Chain> chains) {
        List<Edge> edges = new ArrayList<>();
        for (Chain chain : chains) {
            edges.addAll(chain.edges);
        }
        return edges;
    }

    Track track() {
        return track;
    }

    List<Edge> edges() {
        return edges;
    }

    /** The start of each edge, from the first along the track, so that a rectangle starts at its top left. */
    List<Point> points() {
        List<Point> points = new ArrayList<>(edges.size());
        int first = 0;
        for (Edge edge : edges) {
            first = edge.from.index() < edges.get(first).from.index() ? points.size() : first;
            points.add(edge.from.at());
        }
        Collections.rotate(points, -first);
        return points;
    }

    /** Chooses both vertices of each stale edge again. Returns whether there were any. */
    boolean refitStale() {
        if (edges.stream().noneMatch(edge -> edge.stale)) {
            return false;
        }
        int first = 0;
        while (track.closed && first < edges.size() && isLoose(first)) {
            first++;
        }
        Collections.rotate(edges, -first);
        edges = first == edges.size() ? fittedRing() : withLooseVerticesRefitted();
        return true;
    }

    private List<Edge> withLooseVerticesRefitted() {
        List<Edge> fresh = new ArrayList<>(edges.size());
        int first = 0;
        while (first < edges.size()) {
            int end = first + 1;
            while (end < edges.size() && isLoose(end)) {
                end++;
            }
            if (end == first + 1 && !edges.get(first).stale) {
                fresh.add(edges.get(first));
            } else {
                fresh.addAll(fitted(edges.get(first).from, edges.get(end - 1).to, fresh.size() + edges.size() - end));
            }
            first = end;
        }
        return fresh;
    }

    private boolean isLoose(int vertex) {
        return edges.get(vertex).stale || edges.get(vertex == 0 ? edges.size() - 1 : vertex - 1).stale;
    }

    private List<Edge> fittedRing() {
        List<Knot> ring = simplifier.ring();
        return joined(ring.get(0), ring.subList(1, ring.size()), ring.get(0));
    }

    private List<Edge> fitted(Knot from, Knot to, int otherEdges) {
        return joined(from, simplifier.between(from, to, track.isLoop() ? 3 - otherEdges : 1), to);
    }

    private List<Edge> joined(Knot from, List<Knot> between, Knot to) {
        List<Edge> joined = new ArrayList<>(between.size() + 1);
        Knot last = from;
        for (Knot vertex : between) {
            joined.add(new Edge(track, last, vertex));
            last = vertex;
        }
        joined.add(new Edge(track, last, to));
        return joined;
    }
}
