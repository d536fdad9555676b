package snug.trace;

import snug.geometry.BestFit;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** One convex figure round all the art: the way for an outside fit to meet a budget that its islands cannot. */
final class Wrapping {
    private Wrapping() {}

    /** The outline of the pixels whose centres lie in the art's convex hull. */
    static ExactOutline hull(ExactOutline outline) {
        Ring hull = BestFit.hull(outline.polygons());
        Mask mask = new Mask(outline.width(), outline.height());
        for (int i = 0; i < hull.size(); i++) {
            Point from = hull.point(i);
            Point to = hull.point(i + 1);
            for (int y = (int) Math.min(from.y(), to.y()); y < Math.max(from.y(), to.y()); y++) {
                mask.flip(y, 0, (int) Math.rint(from.towards(to, (y + 0.5 - from.y()) / (to.y() - from.y()))
                        .x()));
            }
        }
        return ExactOutline.traced(mask, true);
    }

    static Polygon box(ExactOutline outline) {
        return new Polygon(BestFit.hull(outline.polygons()).bounds().ring());
    }
}
