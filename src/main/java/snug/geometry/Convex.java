package snug.geometry;

/** A shape that a physics engine takes as one piece. */
public sealed interface Convex permits Box, Capsule, Circle, Convex.Corners {
    double area();

    boolean contains(Point point);

    /** A convex polygon, wound positive. */
    record Corners(Ring ring) implements Convex {
        @Override
        public double area() {
            return ring.signedArea();
        }

        @Override
        public boolean contains(Point point) {
            return ring.contains(point);
        }
    }
}
