package snug.trace.fit;

import java.util.List;

/** One way of choosing few vertices for a track, within its leeway. */
interface Simplifier {
    /** At least three vertices for a whole closed track, in its direction. */
    List<Knot> ring();

    /** The vertices from one to another, with both. For a whole lap the two are the same. */
    List<Knot> chain(Knot from, Knot to, int leastEdges);
}
