package snug.trace.fit;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;

/** An edge of a chain. It stays the same object for as long as that part of the chain stands. */
final class Edge {
    final Track track;
    final Knot from;
    final Knot to;
    final Segment line;
    /** It has been compared with every other edge that has this set. */
    boolean checked;
    /** Its leeway has shrunk since it was chosen. */
    boolean stale;

    public Edge(Track track, Knot from, Knot to) {
        this.track = track;
        this.from = from;
        this.to = to;
        line = new Segment(from.at(), to.at());
    }

    /** The number of the track's runs that the edge stands for. */
    int span() {
        return track.span(from, to);
    }

    /** The loop round what lies between the edge and its part of the outline. */
    Ring strip() {
        List<Point> loop = new ArrayList<>(List.of(to.at(), from.at()));
        for (int step = 0; step <= span(); step++) {
            loop.add(track.point(index(step)));
        }
        return new Ring(loop);
    }

    /** The index in the track that lies so many steps after the edge's start. */
    int index(int step) {
        return track.wrap(from.index() + step);
    }
}
