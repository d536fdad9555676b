package snug.geometry;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Things to be found by place, by the bounds that they had when it was made. */
public final class BoundsIndex<T> {
    private final List<T> items;
    private final STRtree tree = new STRtree();

    public BoundsIndex(List<T> items, Function<T, Bounds> boundsOf) {
        this.items = List.copyOf(items);
        for (int i = 0; i < items.size(); i++) {
            tree.insert(envelope(boundsOf.apply(items.get(i))), i);
        }
    }

    /** Those whose bounds meet the area, in no particular order. */
    public Stream<T> meeting(Bounds area) {
        return ((List<?>) tree.query(envelope(area))).stream().map(index -> items.get((Integer) index));
    }

    private static Envelope envelope(Bounds bounds) {
        return new Envelope(bounds.minX(), bounds.maxX(), bounds.minY(), bounds.maxY());
    }
}
