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
        this(track, rules.searches() ? new SearchFit(track, rules) : new ClassicFit(track));
    }

    /** A closed chain whose vertices were chosen elsewhere, and are {@link #lay laid} again before any repair. */
    Chain(Track track, List<Knot> ring) {
        this.track = track;
        simplifier = new ClassicFit(track);
        edges = round(ring);
    }

    Chain(Track track, Simplifier simplifier) {
        this.track = track;
        this.simplifier = simplifier;
        edges = track.closed ? round(simplifier.ring()) : fitted(track.vertex(0), track.vertex(track.size - 1), 0);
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

    /** Every vertex, with both ends of an open chain. */
    List<Knot> vertices() {
        List<Knot> vertices = new ArrayList<>(edges.size() + 1);
        for (Edge edge : edges) {
            vertices.add(edge.from);
        }
        if (!track.closed) {
            vertices.add(edges.get(edges.size() - 1).to);
        }
        return vertices;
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
        if (!isStale()) {
            return false;
        }
        int first = 0;
        while (track.closed && first < edges.size() && isLoose(first)) {
            first++;
        }
        Collections.rotate(edges, -first);
        edges = first == edges.size() ? round(simplifier.ring()) : withLooseVerticesRefitted();
        return true;
    }

    boolean isStale() {
        for (Edge edge : edges) {
            if (edge.stale) {
                return true;
            }
        }
        return false;
    }

    /** Replaces all the edges of a closed chain. */
    void lay(List<Knot> ring) {
        edges = round(ring);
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

    private List<Edge> round(List<Knot> ring) {
        List<Edge> round = joined(ring);
        round.add(new Edge(track, ring.get(ring.size() - 1), ring.get(0)));
        return round;
    }

    private List<Edge> fitted(Knot from, Knot to, int otherEdges) {
        return joined(simplifier.chain(from, to, track.isLoop() ? 3 - otherEdges : 1));
    }

    private List<Edge> joined(List<Knot> vertices) {
        List<Edge> joined = new ArrayList<>(vertices.size());
        for (int i = 1; i < vertices.size(); i++) {
            joined.add(new Edge(track, vertices.get(i - 1), vertices.get(i)));
        }
        return joined;
    }
}
