package snug.format.tiled;

import java.util.function.UnaryOperator;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Sprite;

/**
 * How Tiled lays objects on a tile's picture. On an isometric grid they count along the edges of a diamond at the
 * picture's bottom-left.
 *
 * @param toTile from the objects' coordinates to the picture's pixels
 * @param curveScale how much larger Tiled draws ellipses and capsules, about the diamond's top, when that is not 2:1
 */
record TileGrid(Transform toTile, double curveScale) {
    static final TileGrid ORTHOGONAL = new TileGrid(Transform.IDENTITY, 1);

    static TileGrid isometric(int width, int height, double pictureHeight) {
        double across = width / (2.0 * height);
        return new TileGrid(
                new Transform(across, -across, Math.floorDiv(width, 2), 0.5, 0.5, pictureHeight - height),
                2.0 * height / Math.max(width, height));
    }

    /** From an object's own coordinates to the picture's. It is turned after it is laid on the grid. */
    Transform toTile(TileObject object) {
        double scale = object.isCurved() ? curveScale : 1;
        Point pin = toTile.apply(object.at());
        return Transform.translation(object.at())
                .then(Transform.scaling(scale, scale))
                .then(toTile)
                .then(Transform.rotation(object.degrees()).about(pin));
    }

    /** With polygons for the curves that Tiled would draw in another size. */
    Sprite drawable(Sprite sprite) {
        UnaryOperator<Shape> outlined = shape -> shape.contours().isEmpty()
                ? shape.withForm(Form.PolygonForm.drawn(shape.area().orElseThrow()))
                : shape;
        return curveScale == 1 ? sprite : sprite.withLayer(sprite.collider().mapShapes(outlined));
    }
}
