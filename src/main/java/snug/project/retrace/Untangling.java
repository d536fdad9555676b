package snug.project.retrace;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.valid.Fault;
import snug.project.Contour;
import snug.project.Shape;
import snug.project.Vertex;

/**
 * Clears crossings by dropping traced vertices. A pin that a coarse fit left lies off the art, so a finer fit often
 * clips the hand-made edge on its way there.
 */
final class Untangling {
    private static final int MOST_DROPS = 100;

    /** A fault lies this near the edges that make it. In pixels. */
    private static final double ON_EDGE = 1e-4;

    /** The shape without one more vertex, which lay {@code detour} from the edge that took its place. */
    private record Drop(Shape shape, List<Fault> faults, Point vertex, double detour) {}

    private Untangling() {}

    /** Valid, with every dropped vertex within {@code slack} of an edge; or else empty. */
    static Optional<Shape> of(Shape tangled, double slack) {
        Shape shape = tangled;
        List<Fault> faults = shape.form().faults();
        List<Point> dropped = new ArrayList<>();
        while (!faults.isEmpty()) {
            Drop best = drops(shape, faults.get(0).at(), slack).stream()
                    .min(Comparator.comparingInt((Drop drop) -> drop.faults().size())
                            .thenComparingDouble(Drop::detour))
                    .orElse(null);
            if (best == null || dropped.size() == MOST_DROPS) {
                return Optional.empty();
            }
            dropped.add(best.vertex());
            shape = best.shape();
            faults = best.faults();
        }
        List<Ring> rings = shape.contours().stream().map(Contour::ring).toList();
        return dropped.stream().allMatch(point -> rings.stream().anyMatch(ring -> ring.distanceTo(point) <= slack))
                ? Optional.of(shape)
                : Optional.empty();
    }

    /** One for each free end of the edges that meet at the fault. */
    private static List<Drop> drops(Shape shape, Point fault, double slack) {
        List<Drop> drops = new ArrayList<>();
        for (int number = 0; number < shape.contours().size(); number++) {
            Contour contour = shape.contours().get(number);
            for (int i = 0; contour.size() > 3 && i < contour.size(); i++) {
                Point before = contour.vertex(i - 1).at();
                Point at = contour.vertex(i).at();
                Point after = contour.vertex(i + 1).at();
                double detour = new Segment(before, after).distanceTo(at);
                boolean involved = new Segment(before, at).distanceTo(fault) <= ON_EDGE
                        || new Segment(at, after).distanceTo(fault) <= ON_EDGE;
                if (involved && detour <= slack && !contour.vertex(i).pinned()) {
                    Shape rest = without(shape, number, i);
                    drops.add(new Drop(rest, rest.form().faults(), at, detour));
                }
            }
        }
        return drops;
    }

    private static Shape without(Shape shape, int contour, int index) {
        List<Contour> contours = new ArrayList<>(shape.contours());
        List<Vertex> vertices = new ArrayList<>(contours.get(contour).vertices());
        vertices.remove(index);
        contours.set(contour, contours.get(contour).withVertices(vertices));
        return shape.withContours(contours);
    }
}
