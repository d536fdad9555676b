package snug.editor.tool;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.VertexId;
import snug.project.edit.Selections;

/** Finds what lies under the pointer. Locked and hidden shapes are passed over. */
final class Picker {
    /** How near the pointer must come, in screen units. */
    static final double HANDLE_REACH = 8;

    private static final double EDGE_REACH = 6;

    private Picker() {}

    static Optional<VertexId> vertex(Layer layer, Pointer pointer, Predicate<VertexId> wanted) {
        return nearest(
                layer,
                HANDLE_REACH,
                wanted,
                (shape, contour, index) ->
                        pointer.distanceTo(contour.vertex(index).at()));
    }

    /** An edge is named by the vertex that it leaves. */
    static Optional<VertexId> edge(Layer layer, Pointer pointer) {
        return nearest(
                layer,
                EDGE_REACH,
                id -> true,
                (shape, contour, index) -> index < Selections.edgeCount(shape, contour)
                        ? distance(
                                pointer,
                                contour.vertex(index).at(),
                                contour.vertex(index + 1).at())
                        : Double.POSITIVE_INFINITY);
    }

    /** The circle, box or capsule whose outline is under the pointer. */
    static Optional<Shape> rim(Layer layer, Pointer pointer) {
        return Selections.editable(layer).stream()
                .filter(shape -> shape.contours().isEmpty())
                .filter(shape -> pointer.distanceTo(shape.form()
                                .area(1 / pointer.view().scale())
                                .orElseThrow()
                                .outline())
                        <= EDGE_REACH)
                .reduce((earlier, later) -> later);
    }

    /** The smallest shape round the pointer, so that one within another can be reached. */
    static Optional<Shape> shape(Layer layer, Pointer pointer) {
        Point at = pointer.at();
        return Selections.editable(layer).stream()
                .filter(shape -> shape.area().filter(area -> area.contains(at)).isPresent())
                .min(Comparator.comparingDouble(
                        shape -> shape.area().orElseThrow().area()));
    }

    private interface Distance {
        double to(Shape shape, Contour contour, int index);
    }

    private static Optional<VertexId> nearest(
            Layer layer, double reach, Predicate<VertexId> wanted, Distance distance) {
        VertexId best = null;
        double least = reach;
        for (Shape shape : Selections.editable(layer)) {
            for (int number = 0; number < shape.contours().size(); number++) {
                Contour contour = shape.contours().get(number);
                for (int index = 0; index < contour.size(); index++) {
                    double away = distance.to(shape, contour, index);
                    if (away <= least && wanted.test(new VertexId(shape.id(), number, index))) {
                        least = away;
                        best = new VertexId(shape.id(), number, index);
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private static double distance(Pointer pointer, Point from, Point to) {
        return new Segment(pointer.view().apply(from), pointer.view().apply(to)).distanceTo(pointer.screen());
    }
}
