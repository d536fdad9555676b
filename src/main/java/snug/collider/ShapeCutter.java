package snug.collider;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Sprite;

/** Cuts one sprite's shapes to many rectangles. Neighbours share the coarser cuts, so a big sheet is not cut whole for each. */
final class ShapeCutter {
    /** In square pixels. Less than this, left by cutting a shape at a rectangle's edge, is a neighbour's overhang. */
    private static final double LEAST_AREA = 1;
    /** How many times narrower a block is than the one that it is cut from. */
    private static final int STEP = 4;
    /** In pixels. A block's own cut edges stay this far from any rectangle in it. */
    private static final int CLEARANCE = 2;

    private final Sprite sprite;
    private final Map<Bounds, List<Shape>> blocks = new HashMap<>();

    ShapeCutter(Sprite sprite) {
        this.sprite = sprite;
    }

    /** The sprite with what lies of its shapes in the rectangle, which is in sprite pixels. */
    Sprite within(Bounds kept) {
        double reach = 2.0 * Integer.highestOneBit((int) Math.max(1, Math.max(kept.width(), kept.height())));
        int side = Math.max(sprite.art().width(), sprite.art().height());
        List<Shape> shapes = sprite.shapes();
        for (int size = side / STEP; size >= reach; size /= STEP) {
            double x = Math.floor(kept.minX() / size) * size;
            double y = Math.floor(kept.minY() / size) * size;
            List<Shape> around = shapes;
            shapes = blocks.computeIfAbsent(
                    new Bounds(x, y, x + size + reach, y + size + reach).grown(CLEARANCE), block -> cut(around, block));
        }
        return sprite.withLayer(sprite.collider().withShapes(cut(shapes, kept)));
    }

    private static List<Shape> cut(List<Shape> shapes, Bounds kept) {
        return shapes.stream().flatMap(shape -> cut(shape, kept)).toList();
    }

    private static Stream<Shape> cut(Shape shape, Bounds kept) {
        Optional<Polygon> area = shape.area();
        if (area.isEmpty()) {
            return Stream.of(shape)
                    .filter(chain -> chain.contours().get(0).points().stream().anyMatch(kept::contains));
        }
        if (area.get().outline().points().stream().allMatch(kept::contains)) {
            return Stream.of(shape);
        }
        if (!area.get().outline().bounds().intersects(kept)) {
            return Stream.empty();
        }
        Polygon near = new Polygon(
                area.get().outline(),
                area.get().holes().stream()
                        .filter(hole -> hole.bounds().intersects(kept))
                        .toList());
        return Booleans.intersect(List.of(near), List.of(new Polygon(kept.ring()))).stream()
                .filter(part -> part.area() >= LEAST_AREA)
                .map(part -> shape.withForm(Form.PolygonForm.drawn(part)));
    }
}
