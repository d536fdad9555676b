package snug.trace;

import java.util.List;
import snug.geometry.Hull;
import snug.geometry.Polygon;
import snug.geometry.Scanlines;

/** One convex figure round all the art: the way for an outside fit to meet a budget that its islands cannot. */
final class Wrapping {
    private Wrapping() {}

    /** The outline of the pixels whose centres lie in the art's convex hull. */
    static ExactOutline hull(ExactOutline outline) {
        Mask mask = new Mask(outline.width(), outline.height());
        Scanlines.fill(
                List.of(Hull.around(outline.polygons())),
                0,
                outline.height(),
                (y, left, right) -> mask.fill(y, (int) Math.rint(left), (int) Math.rint(right), true));
        return ExactOutline.traced(mask, true);
    }

    static Polygon box(ExactOutline outline) {
        return new Polygon(Hull.around(outline.polygons()).bounds().ring());
    }
}
