package snug.project.edit;

import java.util.List;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.project.Shape;

/** Weighs shapes. */
public final class Masses {
    /** Curves are followed this closely, in pixels, so that a circle's area reads true. */
    private static final double TOLERANCE = 0.001;

    private Masses() {}

    /** Their area, and their centre of mass, to which a denser shape draws nearer. */
    public static Mass of(List<Shape> shapes) {
        boolean weightless = shapes.stream().allMatch(shape -> shape.physics().density() == 0);
        double area = 0;
        double weight = 0;
        Point moment = Point.ORIGIN;
        for (Shape shape : shapes) {
            Mass own = Mass.of(shape.form().area(TOLERANCE).stream().toList());
            double share = own.area() * (weightless ? 1 : shape.physics().density());
            area += own.area();
            weight += share;
            moment = moment.plus(own.centre().times(share));
        }
        return new Mass(area, weight == 0 ? Point.ORIGIN : moment.times(1 / weight));
    }
}
