package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.trace.Stroke;
import snug.trace.TraceSettings;

/**
 * A set of shapes, with all that tracing them again needs. A sprite has one for its collider and one for its mesh.
 *
 * @param tracing whether the tracer may add shapes; off for imported shapes, and after a hull or box replaced the trace
 * @param deletedIslands a point inside each island whose shape the artist deleted
 * @param deletedHoles a point inside each hole that the artist deleted
 * @param physics what new shapes start with
 */
@RecordBuilder
public record Layer(
        TraceSettings settings,
        boolean tracing,
        List<Shape> shapes,
        List<Stroke> brush,
        List<Point> deletedIslands,
        List<Point> deletedHoles,
        Physics physics)
        implements LayerBuilder.With {
    public Layer {
        shapes = List.copyOf(shapes);
        brush = List.copyOf(brush);
        deletedIslands = List.copyOf(deletedIslands);
        deletedHoles = List.copyOf(deletedHoles);
    }

    /** Not traced yet. */
    public static Layer of(TraceSettings settings) {
        return new Layer(settings, true, List.of(), List.of(), List.of(), List.of(), Physics.DEFAULT);
    }

    /** Shapes that were made elsewhere, to be kept as they are. */
    public static Layer handMade(List<Shape> shapes) {
        return of(TraceSettings.DEFAULT).withTracing(false).withShapes(shapes);
    }

    public Optional<Shape> shape(int id) {
        return shapes.stream().filter(shape -> shape.id() == id).findFirst();
    }

    /** Whether it holds nothing yet but its settings. */
    public boolean isUntraced() {
        return equals(of(settings));
    }

    /** Whether the tracer alone made it. */
    public boolean isUntouched() {
        return tracing
                && brush.isEmpty()
                && deletedIslands.isEmpty()
                && deletedHoles.isEmpty()
                && shapes.stream().noneMatch(Shape::hasHandWork);
    }

    /** Whether the artist has named or tagged the shape, or given it physics of its own. */
    public boolean isCustomised(Shape shape) {
        return !shape.name().isEmpty()
                || !shape.tag().isEmpty()
                || !shape.physics().equals(physics);
    }

    public int nextId() {
        return shapes.stream().mapToInt(Shape::id).max().orElse(0) + 1;
    }

    /** With this shape in place of the one that has its id, or at the end. */
    public Layer withShape(Shape changed) {
        return shape(changed.id()).isPresent()
                ? mapShapes(shape -> shape.id() == changed.id() ? changed : shape)
                : withShapes(Stream.concat(shapes.stream(), Stream.of(changed)).toList());
    }

    public Layer mapShapes(UnaryOperator<Shape> change) {
        return withShapes(shapes.stream().map(change).toList());
    }

    public int vertexCount() {
        return shapes.stream().mapToInt(Shape::vertexCount).sum();
    }

    /** The areas of the shapes that have one and are valid. */
    public List<Polygon> validAreas() {
        return shapes.stream()
                .filter(shape -> shape.form().faults().isEmpty())
                .flatMap(shape -> shape.area().stream())
                .map(Polygon::normalised)
                .toList();
    }

    /** Everything moved along with the art, with no edge marked as hand-made by it. */
    public Layer carried(Transform move) {
        UnaryOperator<List<Point>> points = before -> before.stream()
                .map(point -> move.apply(point).rounded(Vertex.DECIMALS))
                .toList();
        return mapShapes(shape -> shape.withForm(shape.form().carried(move)))
                .withBrush(brush.stream()
                        .map(stroke -> new Stroke(
                                points.apply(stroke.path()),
                                Numbers.rounded(stroke.radius() * move.scale(), Vertex.DECIMALS),
                                stroke.solid()))
                        .toList())
                .withDeletedIslands(points.apply(deletedIslands))
                .withDeletedHoles(points.apply(deletedHoles));
    }
}
