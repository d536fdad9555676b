package snug.format.godot;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import snug.collider.Part;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.valid.Booleans;

/**
 * How a body's mass is spread. Where shapes overlap, the densest alone counts.
 *
 * @param mass in square pixels times density
 * @param spread the moment of inertia about the centre, for each unit of mass
 */
record Weight(double mass, Point centre, double spread) {
    /** As a share of its radius: how far from a curve the polygon that is weighed for it may lie. */
    private static final double CURVE_ERROR = 1e-4;

    static Weight of(List<Part> parts) {
        Map<Double, List<Polygon>> byDensity = new TreeMap<>(Comparator.reverseOrder());
        parts.forEach(part -> area(part)
                .ifPresent(
                        byDensity.computeIfAbsent(part.shape().physics().density(), unused -> new ArrayList<>())::add));
        List<Polygon> covered = new ArrayList<>();
        double mass = 0;
        Point moment = Point.ORIGIN;
        double inertia = 0;
        for (Map.Entry<Double, List<Polygon>> layer : byDensity.entrySet()) {
            List<Polygon> own = Booleans.subtract(layer.getValue(), covered);
            covered.addAll(layer.getValue());
            Mass area = Mass.of(own);
            mass += layer.getKey() * area.area();
            moment = moment.plus(area.centre().times(layer.getKey() * area.area()));
            inertia +=
                    layer.getKey() * own.stream().mapToDouble(Weight::inertia).sum();
        }
        if (mass <= 0) {
            return new Weight(0, Mass.of(covered).centre(), 0);
        }
        Point centre = moment.times(1 / mass);
        return new Weight(mass, centre, Math.max(0, inertia / mass - centre.dot(centre)));
    }

    /** About the origin. */
    private static double inertia(Polygon polygon) {
        double sum = 0;
        for (Ring ring : polygon.normalised().rings()) {
            for (int i = 0; i < ring.size(); i++) {
                Point a = ring.point(i);
                Point b = ring.point(i + 1);
                sum += a.cross(b) * (a.dot(a) + a.dot(b) + b.dot(b)) / 12;
            }
        }
        return sum;
    }

    private static Optional<Polygon> area(Part part) {
        if (part instanceof Part.Solid solid) {
            return Optional.of(solid.polygon());
        }
        if (part instanceof Part.Disc disc) {
            return Optional.of(
                    new Polygon(disc.circle().ring(CURVE_ERROR * disc.circle().radius())));
        }
        if (part instanceof Part.Rectangle rectangle) {
            return Optional.of(new Polygon(rectangle.box().ring()));
        }
        return part instanceof Part.Pill pill
                ? Optional.of(new Polygon(
                        pill.capsule().ring(CURVE_ERROR * pill.capsule().radius())))
                : Optional.empty();
    }
}
