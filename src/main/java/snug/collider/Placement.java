package snug.collider;

import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Limits;
import snug.project.ExportOptions;
import snug.project.Sprite;

/**
 * The one map from sprite pixels to an engine's coordinates.
 *
 * @param pixelsPerUnit how many of the game's pixels one written unit spans
 */
public record Placement(Transform transform, double pixelsPerUnit) {
    /** {@code origin} is in sprite pixels. A baked pose turns about the pivot. */
    public static Placement of(
            Sprite sprite, Point origin, ExportOptions.YAxis yAxis, double pixelsPerUnit, boolean bake) {
        Transform posed = bake ? sprite.pose().transform().about(sprite.pivot()) : Transform.IDENTITY;
        double ySign = yAxis == ExportOptions.YAxis.UP ? -1 : 1;
        return new Placement(
                posed.then(Transform.translation(origin.times(-1)))
                        .then(Transform.scaling(1 / pixelsPerUnit, ySign / pixelsPerUnit)),
                pixelsPerUnit);
    }

    /**
     * For art that an engine's file has placed already: {@code shown}, in sprite pixels, is drawn with its top-left
     * corner at {@code topLeft} and its bottom-right corner at {@code bottomRight}. Flips and y direction follow from those.
     */
    public static Placement onto(Bounds shown, Point topLeft, Point bottomRight) {
        return new Placement(
                Transform.between(shown, new Bounds(topLeft.x(), topLeft.y(), bottomRight.x(), bottomRight.y())), 1);
    }

    public static Point origin(Sprite sprite, ExportOptions.Origin origin) {
        return switch (origin) {
            case TOP_LEFT -> Point.ORIGIN;
            case BOTTOM_LEFT -> new Point(0, sprite.art().height());
            case CENTRE -> sprite.art().bounds().centre();
            case PIVOT -> sprite.pivot();
        };
    }

    /** The pivot as shares of the sprite's size, from its bottom-left. */
    public static Point anchor(Sprite sprite) {
        return onto(sprite.art().bounds(), new Point(0, 1), new Point(1, 0))
                .transform()
                .apply(sprite.pivot())
                .rounded(Limits.PRECISION);
    }

    /** For colliders that hang elsewhere in the engine's tree than the art does. */
    public Placement then(Transform next) {
        return new Placement(transform.then(next), pixelsPerUnit);
    }
}
