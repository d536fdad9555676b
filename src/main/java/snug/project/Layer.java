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
import snug.io.Words;
import snug.trace.ShapeKind;
import snug.trace.Stroke;
import snug.trace.TraceSettings;

/**
 * A set of shapes with one purpose, and all that making them again needs.
 *
 * @param id unique among the layers of a sprite; it starts with its role
 * @param deletedIslands a point inside each island whose shape the artist deleted
 * @param deletedHoles a point inside each hole that the artist deleted
 * @param deletedPieces the pieces that the artist deleted, as the recipe made them
 * @param setAside hand work on the shapes of other recipes
 * @param physics what new shapes start with
 */
@RecordBuilder
public record Layer(
        Id id,
        String name,
        Role role,
        Recipe recipe,
        Subject subject,
        List<Shape> shapes,
        List<Stroke> brush,
        List<Point> deletedIslands,
        List<Point> deletedHoles,
        List<Form> deletedPieces,
        List<SetAside> setAside,
        Physics physics)
        implements LayerBuilder.With {
    public Layer {
        shapes = List.copyOf(shapes);
        brush = List.copyOf(brush);
        deletedIslands = List.copyOf(deletedIslands);
        deletedHoles = List.copyOf(deletedHoles);
        deletedPieces = List.copyOf(deletedPieces);
        setAside = List.copyOf(setAside);
    }

    /** A role's usual layer, with no shapes yet. A solid one is traced, a mesh covers every visible pixel, and the others are drawn. */
    public static Layer of(Role role) {
        TraceSettings settings = role == Role.MESH
                ? TraceSettings.DEFAULT
                        .withFit(TraceSettings.Fit.OUTSIDE)
                        .withAlpha(0)
                        .withMinArea(0.0)
                : TraceSettings.DEFAULT;
        Recipe recipe = new Recipe(
                role == Role.SOLID || role == Role.MESH ? ShapeKind.OUTLINE : ShapeKind.NONE,
                Recipe.DEFAULT.maxPieces(),
                settings);
        return new Layer(
                role.layer(),
                "",
                role,
                recipe,
                Subject.PICTURE,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                role.physics());
    }

    /** The usual layer of the role that the id starts with. */
    public static Layer of(Id id) {
        return of(Words.choice(Role.class, id.text().split("-", -1)[0]).orElse(Role.SOLID))
                .withId(id);
    }

    /** A solid one that is not traced yet. */
    public static Layer of(TraceSettings settings) {
        return of(Role.SOLID).withSettings(settings);
    }

    /** Shapes that were made elsewhere, to be kept as they are. */
    public static Layer handMade(List<Shape> shapes) {
        return of(TraceSettings.DEFAULT).withTracing(false).withShapes(shapes);
    }

    public Optional<Shape> shape(int id) {
        return shapes.stream().filter(shape -> shape.id() == id).findFirst();
    }

    public TraceSettings settings() {
        return recipe.settings();
    }

    public Layer withSettings(TraceSettings settings) {
        return withRecipe(recipe.withSettings(settings));
    }

    /** Whether it has a recipe that makes shapes. */
    public boolean tracing() {
        return recipe.kind() != ShapeKind.NONE;
    }

    public Layer withTracing(boolean tracing) {
        return tracing == tracing() ? this : withRecipe(recipe.withKind(tracing ? ShapeKind.OUTLINE : ShapeKind.NONE));
    }

    public Optional<SetAside> setAside(ShapeKind kind) {
        return setAside.stream().filter(work -> work.kind() == kind).findFirst();
    }

    /** Whether a shape that is set aside has this name, tag and physics. */
    public boolean remembers(Shape.Description description) {
        return setAside.stream()
                .flatMap(work -> work.shapes().stream())
                .anyMatch(shape -> shape.description().equals(description));
    }

    /** Whether it is one collider for all the frames of a character. */
    public boolean isSteady() {
        return subject instanceof Subject.Frames;
    }

    public Sharing sharing() {
        return subject instanceof Subject.Frames frames ? frames.sharing() : Sharing.PER_FRAME;
    }

    /** Whether it holds nothing yet but how it is to be made. */
    public boolean isUntraced() {
        return shapes.isEmpty() && tracing() && !hasHandWork();
    }

    /** Hand work is all that making the layer afresh from its recipe would lose. */
    public boolean hasHandWork() {
        return (!tracing() && role == Role.SOLID)
                || !brush.isEmpty()
                || !deletedIslands.isEmpty()
                || !deletedHoles.isEmpty()
                || !deletedPieces.isEmpty()
                || !setAside.isEmpty()
                || shapes.stream().anyMatch(this::isHandWork);
    }

    public boolean isHandWork(Shape shape) {
        return !(shape.isPlainTrace() || shape.isPlainFit()) || isCustomised(shape);
    }

    /** Whether the artist has named or tagged the shape, or given it physics of its own. */
    public boolean isCustomised(Shape shape) {
        return !shape.name().isEmpty()
                || !shape.tag().isEmpty()
                || !shape.physics().equals(physics);
    }

    /** As one frame of its character shows it. */
    Layer on(Id frame) {
        return role.isTimed()
                ? withShapes(shapes.stream()
                        .filter(shape ->
                                shape.frames().isEmpty() || shape.frames().contains(frame))
                        .map(shape -> shape.withFrames(List.of()))
                        .toList())
                : this;
    }

    /** Whether its shapes are known not to overlap, as the tracer alone made them from one outline. */
    public boolean isApart() {
        return !(settings().grow() > 0 && shapes.stream().anyMatch(this::isCustomised))
                && shapes.stream().allMatch(Shape::isPlainTrace);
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

    public Layer shifted(Point offset) {
        return offset.length() == 0 ? this : carried(Transform.translation(offset));
    }

    /** Everything moved along with the art, with no edge marked as hand-made by it. */
    public Layer carried(Transform move) {
        UnaryOperator<List<Point>> points = before -> before.stream()
                .map(point -> move.apply(point).rounded(Vertex.DECIMALS))
                .toList();
        UnaryOperator<List<Form>> forms =
                before -> before.stream().map(form -> form.carried(move)).toList();
        return mapShapes(shape -> shape.carried(move))
                .withDeletedPieces(forms.apply(deletedPieces))
                .withSetAside(setAside.stream()
                        .map(work -> new SetAside(
                                work.kind(),
                                work.mapShapes(shape -> shape.carried(move)).shapes(),
                                forms.apply(work.deletedPieces())))
                        .toList())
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
