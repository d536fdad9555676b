package snug.project.follow;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.image.Silhouette;
import snug.project.Shape;
import snug.project.Sprite;

/** The old art's outline as its mask gives it, to be laid on new art. */
public record OldOutline(List<Segment> crossings, double spacing) {
    /** The share of the outline that a crop must leave, for a full fit. */
    private static final double LEAST_LEFT = 1 / 3.0;

    /** In a project that kept no mask, the traced shapes stand in for it, or else the drawn ones. */
    public static OldOutline of(Sprite sprite) {
        Silhouette mask = sprite.art().mask();
        if (mask == null) {
            boolean traced = sprite.shapes().stream().anyMatch(Shape::traced);
            List<Polygon> areas = sprite.shapes().stream()
                    .filter(shape -> shape.traced() == traced)
                    .flatMap(shape -> shape.area().stream())
                    .toList();
            mask = Silhouette.of(sprite.art().visible(), at -> areas.stream().anyMatch(area -> area.contains(at)));
        }
        return new OldOutline(mask.crossings(), mask.spacing());
    }

    /** The share of the old outline that the move does not lay on the new one. What is cropped does not count. */
    public double misfit(Transform move, Predicate<Point> solid, Predicate<Point> cropped) {
        // Shrinking merges neighbouring pixels, so each side of the outline may be found a little further from it.
        double give = Math.min(1, 2 * (1 - Math.min(move.xx(), move.yy())));
        int left = 0;
        int met = 0;
        for (Segment crossing : crossings) {
            Point in = move.apply(crossing.from());
            Point out = move.apply(crossing.to());
            double beyond = give > 0 ? -give / in.distanceTo(out) : 0;
            if (!cropped.test(in)) {
                left++;
                if ((solid.test(in) || solid.test(in.towards(out, beyond)))
                        && !(solid.test(out) && solid.test(out.towards(in, beyond)))) {
                    met++;
                }
            }
        }
        return met == 0 ? 1 : 1 - met / Math.max(left, LEAST_LEFT * crossings.size());
    }

    /** Where the outline has moved by more than resampling explains, in the old art's pixels.  */
    Stream<Circle> changes(Transform move, AlphaMap alpha) {
        Predicate<Point> faint = alpha.above(0.25);
        Predicate<Point> strong = alpha.above(0.75);
        double blur = Math.max(1, move.scale());
        List<Point> around =
                List.of(Point.ORIGIN, new Point(-blur, 0), new Point(blur, 0), new Point(0, -blur), new Point(0, blur));
        return crossings.stream()
                .filter(crossing -> around.stream()
                                .map(move.apply(crossing.from())::plus)
                                .noneMatch(faint)
                        || around.stream().map(move.apply(crossing.to())::plus).allMatch(strong))
                .map(crossing -> new Circle(crossing.from().towards(crossing.to(), 0.5), Math.max(2, spacing)));
    }
}
