package snug.project;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snug.geometry.Transform;

/** Copies shapes from one frame of an animation to others, lined up at their pivots. */
public final class FrameCopies {
    private FrameCopies() {}

    /**
     * The given shapes join those of each frame, in place of an earlier copy. With none given, the whole collider replaces
     * each frame's. Copies no longer follow the art, as they were not made for it.
     */
    public static Project copied(Project project, Sprite from, Set<Integer> shapeIds, Collection<String> frames) {
        Set<String> names = new HashSet<>(frames);
        names.remove(from.name());
        Set<String> sharing = SteadyColliders.framesWith(project, from).stream()
                .map(Sprite::name)
                .collect(Collectors.toSet());
        return project.mapSprites(frame -> {
            if (!names.contains(frame.name())) {
                return frame;
            }
            // Frames with a steady collider have all but the hit and hurt shapes already.
            boolean steady = sharing.contains(frame.name());
            Transform move = Transform.translation(SteadyColliders.offset(from, frame));
            Layer layer = shapeIds.isEmpty() && !steady
                    ? frame.collider().withShapes(List.of()).withTracing(false)
                    : frame.collider();
            for (Shape shape : from.shapes()) {
                if ((shapeIds.isEmpty() || shapeIds.contains(shape.id()))
                        && (!steady || SteadyColliders.isPerFrame(shape))) {
                    layer = withCopy(layer, asDrawn(shape.withForm(shape.form().carried(move))));
                }
            }
            return frame.withCollider(layer);
        });
    }

    private static Shape asDrawn(Shape shape) {
        Shape loose = shape.withTraced(false).withFlagged(false);
        return shape.contours().isEmpty() || !shape.traced()
                ? loose
                : loose.withContours(shape.contours().stream()
                        .map(contour -> Contour.drawn(contour.points()))
                        .toList());
    }

    private static Layer withCopy(Layer layer, Shape copy) {
        Optional<Shape> earlier = layer.shapes().stream()
                .filter(shape -> !shape.traced()
                        && shape.tag().equals(copy.tag())
                        && shape.name().equals(copy.name())
                        && (shape.form().equals(copy.form())
                                || (shape.id() == copy.id()
                                        && shape.form().getClass()
                                                == copy.form().getClass())))
                .findFirst();
        return layer.withShape(copy.withId(
                earlier.map(Shape::id).orElse(layer.shape(copy.id()).isPresent() ? layer.nextId() : copy.id())));
    }
}
