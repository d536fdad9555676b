package snug.trace.fit;

import java.util.List;
import snug.geometry.Hull;
import snug.geometry.Polygon;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** One convex figure round all the art: the way for an outside fit to meet a budget that its islands cannot. */
final class Wrapping {
    private Wrapping() {}

    /** The outline of the pixels whose centres lie in the art's convex hull. */
    static ExactOutline hull(ExactOutline outline) {
        Mask mask = Mask.filling(outline.width(), outline.height(), List.of(Hull.around(outline.polygons())));
        return ExactOutline.traced(mask, true);
    }

    static Polygon box(ExactOutline outline) {
        return new Polygon(Hull.around(outline.polygons()).bounds().ring());
    }
}
