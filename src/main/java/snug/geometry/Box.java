package snug.geometry;

/** A rectangle, turned about its centre as {@link Transform#rotation} does. */
public record Box(Point centre, double width, double height, double degrees) implements Convex {
    public Ring ring() {
        Transform placed = Transform.rotation(degrees).then(Transform.translation(centre));
        return unturned().ring().map(placed::apply);
    }

    @Override
    public boolean contains(Point point) {
        return unturned().contains(Transform.rotation(-degrees).apply(point.minus(centre)));
    }

    @Override
    public double area() {
        return width * height;
    }

    private Bounds unturned() {
        return new Bounds(-width / 2, -height / 2, width / 2, height / 2);
    }
}
