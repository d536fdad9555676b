package snug.collider;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.pieces.PieceRule;
import snug.project.Shape;

/** A shape as an engine will get it: placed, rounded, valid, and of a kind that the engine has. */
public sealed interface Part {
    /** For its name, tag and physics. Parts that overlap have a lower density than the sprite's own shape. */
    Shape shape();

    /**
     * The outline and the pieces have a positive shoelace sum as written, and holes a negative one.
     *
     * @param cutter gives the convex pieces when they are asked for; see {@link #pieces(UnaryOperator)}
     */
    record Solid(
            @Override Shape shape,
            Polygon polygon,
            List<Point> pinned,
            Function<UnaryOperator<PieceRule>, List<Ring>> cutter)
            implements Part {
        /** Convex pieces that the engine accepts. They surround the holes. */
        public List<Ring> pieces() {
            return pieces(rule -> rule);
        }

        /** The same, for a format that asks more of them than the project's scale does. */
        public List<Ring> pieces(UnaryOperator<PieceRule> stricter) {
            return cutter.apply(stricter);
        }

        /** For engines that take concave outlines but no holes: the outline, or the pieces when it has holes. */
        public List<Ring> ringsWithoutHoles() {
            return polygon.holes().isEmpty() ? List.of(polygon.outline()) : pieces();
        }
    }

    /** A line with no inside. A closed one is wound as a polygon's ring is. */
    record Chain(@Override Shape shape, List<Point> points, boolean closed) implements Part {}

    /** A true circle. */
    record Disc(@Override Shape shape, Circle circle) implements Part {}

    /** A rectangle. Its angle turns the x axis toward the y axis, as they are written. */
    record Rectangle(@Override Shape shape, Box box) implements Part {}

    /** A true capsule. */
    record Pill(@Override Shape shape, Capsule capsule) implements Part {}
}
