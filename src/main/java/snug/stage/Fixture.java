package snug.stage;

import java.util.List;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.project.Shape;

/**
 * One thing that the physics engine collides with, in pixels from its prop's pivot: scaled, but not rotated.
 *
 * @param shape the shape that it is, or is a piece of
 * @param radius for {@link Kind#ROUND}
 */
public record Fixture(Shape shape, Kind kind, List<Point> points, double radius) {
    /** What the points stand for. */
    public enum Kind {
        /** A convex polygon, wound positive. */
        PIECE,
        CHAIN,
        LOOP,
        /** The centres of a capsule's two ends, which are the same for a circle. */
        ROUND
    }

    /** The line to draw for it. */
    public List<Point> border() {
        return kind == Kind.ROUND
                ? new Capsule(points.get(0), points.get(1), radius)
                        .ring(Shape.CURVE_TOLERANCE)
                        .points()
                : points;
    }

    public boolean hasInside() {
        return kind == Kind.PIECE || kind == Kind.ROUND;
    }
}
