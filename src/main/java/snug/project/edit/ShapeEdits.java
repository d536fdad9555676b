package snug.project.edit;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Physics;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.VertexId;

/** Adds, moves and describes whole shapes. */
public final class ShapeEdits {
    private ShapeEdits() {}

    public static Layer added(Layer layer, Form form) {
        return layer.withShape(Shape.drawn(layer.nextId(), form).withPhysics(layer.physics()));
    }

    /** Adds copies that no longer follow the art. */
    public static Layer pasted(Layer layer, List<Shape> shapes, Transform move) {
        Layer result = layer;
        for (Shape shape : shapes) {
            result =
                    result.withShape(shape.withId(result.nextId()).carried(move).asDrawn());
        }
        return result;
    }

    /** Moves the selected vertices and shapes. */
    public static Layer transformed(Layer layer, Selection selection, Transform move) {
        return VertexEdits.moved(layer, Selections.vertices(layer, selection).keySet(), move::apply)
                .mapShapes(shape -> shape.contours().isEmpty()
                                && Selections.isEditable(shape)
                                && selection.shapes().contains(shape.id())
                        ? shape.withForm(shape.form().carried(move))
                        : shape);
    }

    /** Scales the selection about its centre to a width or a height. Circles and capsules grow both ways. */
    public static Layer resized(Layer layer, Selection selection, boolean across, double size) {
        Bounds bounds = Selections.bounds(layer, selection).orElse(null);
        double now = bounds == null ? 0 : across ? bounds.width() : bounds.height();
        if (bounds == null || now == 0) {
            return layer;
        }
        boolean round = Selections.touched(layer, selection).stream()
                .anyMatch(shape -> shape.form() instanceof Form.CircleForm || shape.form() instanceof Form.CapsuleForm);
        Transform scaling = Transform.scaling(across || round ? size / now : 1, !across || round ? size / now : 1);
        return transformed(layer, selection, scaling.about(bounds.centre()));
    }

    /** Moves the sides of the selected shapes outwards, or inwards by a negative distance. None shrinks to nothing. */
    public static Layer grown(Layer layer, Selection selection, double distance) {
        Layer result = layer;
        for (Shape shape : distance == 0 ? List.<Shape>of() : Selections.touched(layer, selection)) {
            if (shape.form() instanceof Form.PolygonForm form) {
                List<Polygon> grown = Booleans.grown(form.polygon(), distance);
                result = grown.isEmpty() ? result : Rebuild.of(result, List.of(shape), grown);
            } else {
                result = result.withShape(shape.withForm(Primitives.grown(shape.form(), distance)));
            }
        }
        return result;
    }

    /** Sets the radius of the selected circles and capsules. */
    public static Layer withRadius(Layer layer, Selection selection, double radius) {
        Layer result = layer;
        for (Shape shape : Selections.touched(layer, selection)) {
            Double now = Primitives.radius(shape.form());
            result = now == null
                    ? result
                    : result.withShape(shape.withForm(Primitives.grown(shape.form(), radius - now)));
        }
        return result;
    }

    /** Puts the selected vertices on one level or upright line. Those on whole pixels stay on whole pixels. */
    public static Layer aligned(Layer layer, Selection selection, boolean level) {
        Map<VertexId, Point> places = Selections.vertices(layer, selection);
        Point mean = places.values().stream().reduce(Point.ORIGIN, Point::plus).times(1.0 / places.size());
        Point line =
                places.values().stream().allMatch(point -> point.equals(point.rounded(0))) ? mean.rounded(0) : mean;
        return VertexEdits.moved(
                layer,
                places.keySet(),
                point -> level ? new Point(point.x(), line.y()) : new Point(line.x(), point.y()));
    }

    /** Changes what the shapes with these ids are called, or how they behave. */
    public static Layer described(Layer layer, Set<Integer> ids, UnaryOperator<Shape> change) {
        return layer.mapShapes(shape -> ids.contains(shape.id()) ? change.apply(shape) : shape);
    }

    /** Moves shapes to the sprite's layer for another role. Physics that was their layer's becomes the new layer's. */
    public static Sprite withRole(Sprite sprite, Layer from, Set<Integer> ids, Role role) {
        if (from.role() == role) {
            return sprite;
        }
        List<Shape> moving =
                from.shapes().stream().filter(shape -> ids.contains(shape.id())).toList();
        Layer to = sprite.layer(role);
        for (Shape shape : moving) {
            to = to.withShape(shape.asDrawn()
                    .withId(to.shape(shape.id()).isPresent() ? to.nextId() : shape.id())
                    .withPhysics(shape.physics().equals(from.physics()) ? to.physics() : shape.physics()));
        }
        return sprite.withLayer(Deletions.shapes(from, moving)).withLayer(to);
    }

    /** Changes the physics of every shape, and of those still to come. */
    public static Layer withPhysics(Layer layer, UnaryOperator<Physics> change) {
        UnaryOperator<Shape> changed = shape -> shape.withPhysics(change.apply(shape.physics()));
        return layer.withPhysics(change.apply(layer.physics()))
                .mapShapes(changed)
                .withSetAside(layer.setAside().stream()
                        .map(work -> work.mapShapes(changed))
                        .toList());
    }
}
