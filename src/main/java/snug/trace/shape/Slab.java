package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Convex;
import snug.geometry.Point;

/**
 * A convex shape on a {@link CentredArt}. On symmetric art it is its own image in some of the mirrors, and stands for its
 * copies in the others.
 */
sealed interface Slab permits Facets, Pill {
    /** The mirrors in which the piece is its own image. */
    Mirrors own();

    double area();

    /** Of this piece alone, without its copies. */
    double worth(Worth worth);

    /** Its left and right end on each row, equal where it misses the row. */
    double[] spans(Worth worth);

    Slab mirrored(Mirrors mirror);

    /** Moved to where it is worth more, in steps that halve from the first size to the last. */
    Slab improved(CentredArt art, Worth worth, double firstStep, double lastStep);

    /** In sprite pixels, rounded. */
    Convex placed(Point origin);

    /** This piece and its copies. */
    default List<Slab> copies(Mirrors all) {
        List<Slab> copies = new ArrayList<>(4);
        for (Mirrors mirror : all.without(own()).choices()) {
            copies.add(mirror.count() == 1 ? this : mirrored(mirror));
        }
        return copies;
    }
}
