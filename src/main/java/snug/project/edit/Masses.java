package snug.project.edit;

import java.util.List;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.io.Numbers;
import snug.project.Layer;
import snug.project.Shape;

/** Weighs shapes. */
public final class Masses {
    /** Curves are followed this closely, in pixels, so that a circle's area reads true. */
    private static final double TOLERANCE = 0.001;

    private static final double OVERLAP_TOLERANCE = 0.02;

    private Masses() {}

    /** The pieces of a recipe may overlap, and an engine weighs each in full. At this density they weigh as their union. */
    public static Layer withOverlapsOnce(Layer layer) {
        double share = shareOfPieces(layer.shapes());
        return share == 1
                ? layer
                : layer.mapShapes(shape -> shape.fitted() == null
                        ? shape
                        : shape.withPhysics(
                                shape.physics().withDensity(shape.physics().density() * share)));
    }

    /** Their area, and their centre of mass, to which a denser shape draws nearer. */
    public static Mass of(List<Shape> shapes) {
        boolean weightless = shapes.stream().allMatch(shape -> shape.physics().density() == 0);
        double ofPieces = shareOfPieces(shapes);
        double area = 0;
        double weight = 0;
        Point moment = Point.ORIGIN;
        for (Shape shape : shapes) {
            Mass own = Mass.of(shape.form().area(TOLERANCE).stream().toList());
            double counted = own.area() * (shape.fitted() == null ? 1 : ofPieces);
            double share = counted * (weightless ? 1 : shape.physics().density());
            area += counted;
            weight += share;
            moment = moment.plus(own.centre().times(share));
        }
        return new Mass(area, weight == 0 ? Point.ORIGIN : moment.times(1 / weight));
    }

    /** Rounded, so that pieces which only touch keep their density. */
    private static double shareOfPieces(List<Shape> shapes) {
        List<Polygon> pieces = shapes.stream()
                .filter(shape -> shape.fitted() != null)
                .flatMap(shape -> shape.form().area(OVERLAP_TOLERANCE).stream())
                .toList();
        return pieces.size() < 2
                ? 1
                : Numbers.rounded(
                        Mass.of(Booleans.union(pieces)).area() / Mass.of(pieces).area(), 4);
    }
}
