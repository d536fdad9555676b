package snug.project.edit;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.geometry.valid.Validity;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Shape;

/** Joins, cuts and repairs shapes. Chains have no area, and take no part. */
public final class Combining {
    private Combining() {}

    /** Joins those of the shapes that overlap or touch. A single one is joined with all that it meets. */
    public static Layer union(Layer layer, List<Shape> chosen) {
        List<Shape> pool = chosen.size() == 1 ? Selections.editable(layer) : chosen;
        List<Shape> sources = pool.stream()
                .filter(shape -> (chosen.size() == 1 && chosen.contains(shape))
                        ? shape.area().isPresent()
                        : chosen.stream().anyMatch(other -> other.id() != shape.id() && meet(shape, other)))
                .toList();
        return sources.size() < 2 ? layer : Rebuild.of(layer, sources, Booleans.union(areas(sources)));
    }

    /** Cuts the later shapes out of the first. A single one is cut out of all that it meets. The cutters go. */
    public static Layer subtract(Layer layer, List<Shape> chosen) {
        List<Shape> cutters = chosen.size() < 2 ? chosen : chosen.subList(1, chosen.size());
        List<Shape> from = chosen.size() < 2
                ? Selections.editable(layer).stream()
                        .filter(shape -> !chosen.contains(shape))
                        .toList()
                : chosen.subList(0, 1);
        Layer cut = cutOut(layer, from, areas(cutters));
        return cut.equals(layer)
                ? layer
                : Deletions.shapes(
                        cut,
                        cutters.stream()
                                .filter(shape -> shape.area().isPresent())
                                .toList());
    }

    /** Makes holes, or notches where a cutter reaches over the outline. */
    public static Layer cutOut(Layer layer, List<Shape> from, List<Polygon> cutters) {
        Layer result = layer;
        for (Shape shape : from) {
            List<Polygon> area = areas(List.of(shape));
            if (!Booleans.intersect(area, cutters).isEmpty()) {
                result = Rebuild.of(result, List.of(shape), Booleans.subtract(area, cutters));
            }
        }
        return result;
    }

    /** Each knife also cuts the parts that those before it made. */
    public static Layer sliced(Layer layer, List<Shape> shapes, List<Segment> knives) {
        Layer result = layer;
        for (Shape shape : shapes) {
            List<Polygon> parts = areas(List.of(shape));
            for (Segment knife : knives) {
                parts = parts.stream()
                        .flatMap(part -> Booleans.slice(part, knife).stream())
                        .toList();
            }
            if (parts.size() > 1) {
                result = Rebuild.of(result, List.of(shape), parts);
            }
        }
        return result;
    }

    /** Keeps one side of each shape that the axis runs through, and mirrors it. One off the axis gets a twin, which replaces what it lands on. */
    public static Layer symmetric(Layer layer, List<Shape> shapes, Mirror mirror, boolean keepFirst) {
        Layer result = layer;
        List<Shape> farSide = new ArrayList<>();
        List<Shape> nearSide = new ArrayList<>();
        for (Shape shape : shapes) {
            int side = mirror.sideOf(shape.form());
            if (side != 0) {
                ((side < 0) == keepFirst ? nearSide : farSide).add(shape);
            } else if (shape.area().isPresent()) {
                // With no edge left to the tracer, no slider can undo the symmetry.
                List<Polygon> both = Booleans.symmetric(areas(List.of(shape)), mirror.axis(keepFirst));
                result = Rebuild.of(Deletions.noted(result, shape), List.of(shape.withTraced(false)), both);
            }
        }
        List<Shape> twins = nearSide.stream()
                .map(shape -> shape.withForm(shape.form().carried(mirror.reflection())))
                .toList();
        farSide.removeIf(shape -> twins.stream().noneMatch(twin -> twin.bounds().intersects(shape.bounds())));
        return ShapeEdits.pasted(Deletions.shapes(result, farSide), nearSide, mirror.reflection());
    }

    /** Untangles every shape that has a fault. One with nothing left to it goes. */
    public static Layer repaired(Layer layer) {
        Layer result = layer;
        for (Shape shape : layer.shapes()) {
            if (shape.form().faults().isEmpty()) {
                continue;
            }
            if (shape.form() instanceof Form.PolygonForm form) {
                result = Rebuild.of(result, List.of(shape), Validity.repair(form.polygon()));
            } else {
                List<Shape> parts = shape.contours().stream()
                        .flatMap(chain -> untangled(chain.points()).stream())
                        .map(part -> shape.withContours(List.of(Contour.drawn(part))))
                        .toList();
                result = ShapeEdits.pasted(Deletions.shapes(result, List.of(shape)), parts, Transform.IDENTITY);
            }
        }
        return result;
    }

    /** The same line, as chains that each keep clear of themselves. */
    private static List<List<Point>> untangled(List<Point> chain) {
        List<List<Point>> parts = new ArrayList<>();
        for (int from = 0, to = 1; to < chain.size(); to++) {
            if (to == chain.size() - 1
                    || !Validity.chainFaults(chain.subList(from, to + 2)).isEmpty()) {
                parts.add(chain.subList(from, to + 1));
                from = to;
            }
        }
        return parts.stream()
                .filter(part -> Validity.chainFaults(part).isEmpty())
                .toList();
    }

    static boolean meet(Shape a, Shape b) {
        List<Polygon> both = areas(List.of(a, b));
        return both.size() == 2
                && both.get(0)
                        .outline()
                        .bounds()
                        .intersects(both.get(1).outline().bounds())
                && !Validity.apart(both);
    }

    private static List<Polygon> areas(List<Shape> shapes) {
        return shapes.stream().flatMap(shape -> shape.area().stream()).toList();
    }
}
