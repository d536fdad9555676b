package snug.trace;

import java.util.List;

/** One way of choosing few vertices for a track, within its leeway. */
interface Simplifier {
    /** At least three vertices for a whole closed track, in its direction. */
    List<Vertex> ring();

    /** The vertices strictly between two given ones, which for a whole lap are the same. */
    List<Vertex> between(Vertex from, Vertex to, int leastEdges);
}
