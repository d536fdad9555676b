package snug.stage;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import snug.geometry.Bounds;
import snug.geometry.Figure;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Pose;
import snug.project.Shape;
import snug.trace.outline.Mask;

/**
 * Where two props meet, by their pixels and by their colliders.
 *
 * @param shared the pixels that are solid in both, which are also those of the back one that the front one hides
 * @param collidersMeet whether the colliders touch
 */
public record Overlap(Actor one, Actor other, Patch shared, boolean collidersMeet) {
    /** Beyond this many cells, they grow. */
    private static final double MOST_CELLS = 1 << 20;

    /** How the colliders' answer compares with the pixels'. */
    public enum Verdict {
        APART,
        AGREE,
        FALSE_HIT,
        MISS
    }

    /** Square cells laid over a part of the stage. Cell x, y is bit {@code y * columns + x}. */
    public record Patch(Point corner, double cell, int columns, int rows, BitSet solid) {
        /** The first solid cell, or else the corner. */
        public Point first() {
            int bit = solid.nextSetBit(0);
            return bit < 0 ? corner : corner.plus(new Point(bit % columns, Math.floorDiv(bit, columns)).times(cell));
        }

        public Bounds bounds() {
            return new Bounds(corner.x(), corner.y(), corner.x() + columns * cell, corner.y() + rows * cell);
        }
    }

    public static Overlap of(Actor one, Mask oneMask, Actor other, Mask otherMask) {
        boolean meet = colliders(one).meets(colliders(other));
        return new Overlap(one, other, shared(one, oneMask, other, otherMask), meet);
    }

    public Verdict verdict() {
        if (shared.solid().isEmpty()) {
            return collidersMeet ? Verdict.FALSE_HIT : Verdict.APART;
        }
        return collidersMeet ? Verdict.AGREE : Verdict.MISS;
    }

    /** The areas inside both colliders. */
    public List<Polygon> sharedColliders() {
        return collidersMeet ? Booleans.intersect(areas(one), areas(other)) : List.of();
    }

    /** The rectangle around the actor's image and its shapes, which may reach beyond that. */
    static Bounds reach(Actor actor) {
        return Bounds.around(Stream.concat(
                        actor.sprite().art().bounds().ring().points().stream(),
                        actor.sprite().shapes().stream().flatMap(shape -> border(shape).stream()))
                .map(actor.placed()::apply)
                .toList());
    }

    private static List<Point> border(Shape shape) {
        return shape.area()
                .map(area -> area.outline().points())
                .orElseGet(() -> shape.contours().get(0).points());
    }

    private static List<Polygon> areas(Actor actor) {
        Transform placed = actor.placed();
        return actor.sprite().collider().validAreas().stream()
                .map(area -> area.map(placed::apply))
                .toList();
    }

    private static Figure colliders(Actor actor) {
        List<List<Point>> chains = actor.sprite().shapes().stream()
                .filter(shape -> shape.form() instanceof Form.ChainForm && shape.vertexCount() > 1)
                .map(shape -> border(shape).stream().map(actor.placed()::apply).toList())
                .toList();
        return new Figure(areas(actor), chains);
    }

    private static Patch shared(Actor one, Mask oneMask, Actor other, Mask otherMask) {
        Bounds a = one.bounds();
        Bounds b = other.bounds();
        Point corner = new Point(Math.floor(Math.max(a.minX(), b.minX())), Math.floor(Math.max(a.minY(), b.minY())));
        double width = Math.max(0, Math.min(a.maxX(), b.maxX()) - corner.x());
        double height = Math.max(0, Math.min(a.maxY(), b.maxY()) - corner.y());
        double finest = Math.min(1, Math.min(pixelSize(one), pixelSize(other)));
        double cell = Math.max(finest, Math.max(width, height) / Math.sqrt(MOST_CELLS));
        Patch patch =
                new Patch(corner, cell, (int) Math.ceil(width / cell), (int) Math.ceil(height / cell), new BitSet());
        Transform toStage = Transform.translation(new Point(0.5, 0.5))
                .then(Transform.scaling(cell, cell))
                .then(Transform.translation(corner));
        Transform toOne = toStage.then(one.placed().inverse());
        Transform toOther = toStage.then(other.placed().inverse());
        for (int y = 0; y < patch.rows(); y++) {
            for (int x = 0; x < patch.columns(); x++) {
                Point at = new Point(x, y);
                if (oneMask.solid(toOne.apply(at)) && otherMask.solid(toOther.apply(at))) {
                    patch.solid().set(y * patch.columns() + x);
                }
            }
        }
        return patch;
    }

    private static double pixelSize(Actor actor) {
        Pose pose = actor.prop().pose();
        return Math.min(Math.abs(pose.scaleX()), Math.abs(pose.scaleY()));
    }
}
