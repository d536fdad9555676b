package snug.trace.fit;

import java.util.List;

/** One way of choosing few vertices for a track, within its leeway. */
interface Simplifier {
    /** At least three vertices for a whole closed track, in its direction. */
    List<Knot> ring();

    /** The vertices strictly between two given ones, which for a whole lap are the same. */
    List<Knot> between(Knot from, Knot to, int leastEdges);
}
