package snug.trace;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;

/** The vertices chosen for one track. Parts of it are chosen again when their leeway shrinks. */
final class Chain {
    private final Track track;
    private final Simplifier simplifier;
    private final BitSet stale = new BitSet();
    private List<Edge> edges = List.of();

    /** The edge that leaves a vertex. It stays the same object for as long as that part of the chain stands. */
    static final class Edge {
        final Chain chain;
        final Vertex from;
        final Vertex to;
        final Segment line;
        boolean checked;

        private Edge(Chain chain, Vertex from, Vertex to) {
            this.chain = chain;
            this.from = from;
            this.to = to;
            line = new Segment(from.at(), to.at());
        }

        Track track() {
            return chain.track;
        }

        /** The number of the track's runs that the edge stands for. */
        int span() {
            return chain.track.span(from, to);
        }

        int index(int step) {
            return chain.track.wrap(from.index() + step);
        }

        void markStale() {
            chain.stale.set(from.index());
        }
    }

    private Chain(Track track, FitRules rules) {
        this.track = track;

        simplifier = rules.searches() ? new BestFit(track, rules) : new ClassicFit(track);
    }

    static Chain closed(Track track, FitRules rules) {
        Chain chain = new Chain(track, rules);
        chain.fitRing();
        return chain;
    }

    static Chain open(Track track, FitRules rules) {
        Chain chain = new Chain(track, rules);
        chain.edges = chain.fitted(track.vertex(0), track.vertex(track.size - 1), 0);
        return chain;
    }

    List<Edge> edges() {
        return edges;
    }

    /** The start of each edge. */
    List<Point> points() {
        List<Point> points = new ArrayList<>(edges.size());
        for (Edge edge : edges) {
            points.add(edge.from.at());
        }
        return points;
    }

    /** The ring from its first vertex along the track, so that a rectangle starts at its top left. */
    Ring ring() {
        int first = 0;
        for (int i = 1; i < edges.size(); i++) {
            first = edges.get(i).from.index() < edges.get(first).from.index() ? i : first;
        }
        List<Point> points = points();
        Collections.rotate(points, -first);
        return new Ring(points);
    }

    private void fitRing() {
        List<Vertex> ring = simplifier.ring();
        edges = joined(ring.get(0), ring.subList(1, ring.size()), ring.get(0));
    }

    private List<Edge> fitted(Vertex from, Vertex to, int otherEdges) {
        boolean loop = track.closed || track.point(0).equals(track.point(track.size - 1));
        return joined(from, simplifier.between(from, to, loop ? 3 - otherEdges : 1), to);
    }

    private List<Edge> joined(Vertex from, List<Vertex> between, Vertex to) {
        List<Edge> joined = new ArrayList<>(between.size() + 1);
        Vertex last = from;
        for (Vertex vertex : between) {
            joined.add(new Edge(this, last, vertex));
            last = vertex;
        }
        joined.add(new Edge(this, last, to));
        return joined;
    }

    /** Chooses every vertex of a stale edge again. Returns whether there were any. */
    boolean refitStale() {
        if (stale.isEmpty()) {
            return false;
        }
        int first = 0;
        while (track.closed && first < edges.size() && isLoose(first)) {
            first++;
        }
        if (first == edges.size()) {
            fitRing();
        } else {
            Collections.rotate(edges, -first);
            refitLooseVertices();
        }
        stale.clear();
        return true;
    }

    private void refitLooseVertices() {
        List<Edge> fresh = new ArrayList<>(edges.size());
        for (int first = 0, end; first < edges.size(); first = end) {
            end = first + 1;
            while (end < edges.size() && isLoose(end)) {
                end++;
            }
            if (end == first + 1 && !isStale(first)) {
                fresh.add(edges.get(first));
            } else {
                fresh.addAll(fitted(edges.get(first).from, edges.get(end - 1).to, fresh.size() + edges.size() - end));
            }
        }
        edges = fresh;
    }

    private boolean isLoose(int vertex) {
        return isStale(vertex) || isStale(vertex == 0 ? edges.size() - 1 : vertex - 1);
    }

    private boolean isStale(int edge) {
        return stale.get(edges.get(edge).from.index());
    }
}
