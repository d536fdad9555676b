package snug.project.edit;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import snug.geometry.Transform;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Copies shapes from one frame of an animation to others, lined up at their pivots. */
public final class FrameCopies {
    private FrameCopies() {}

    /**
     * The given shapes of a layer join those of each frame, in place of an earlier copy. With none given, the frame's whole
     * collider replaces each other's. Copies no longer follow the art, as they were not made for it.
     */
    public static Project copied(
            Project project, Sprite from, Id layerId, Set<Integer> shapeIds, Collection<Id> frames) {
        List<Id> others = frames.stream().filter(id -> !id.equals(from.id())).toList();
        Project result = project;
        for (Layer layer : from.colliding()) {
            // A steady collider is on every frame already.
            if (layer.isSteady() || !(shapeIds.isEmpty() || layer.id().equals(layerId))) {
                continue;
            }
            if (shapeIds.isEmpty()) {
                result = result.edited(
                        others,
                        frame -> frame.withLayer(
                                on(frame, layer).withShapes(List.of()).withTracing(false)));
            }
            for (Shape shape : layer.shapes()) {
                if (shapeIds.isEmpty() || shapeIds.contains(shape.id())) {
                    result = copied(result, from.id(), layer, shape, others);
                }
            }
        }
        return result;
    }

    /** The shape and its copies get one id, by which the next copy finds them. */
    private static Project copied(Project project, Id source, Layer layer, Shape shape, List<Id> others) {
        Sprite from = project.sprite(source).orElseThrow();
        List<Layer> targets =
                project.sprites(others).stream().map(frame -> on(frame, layer)).toList();
        boolean taken = targets.stream()
                .flatMap(target -> target.shape(shape.id()).stream())
                .anyMatch(there -> !isCopy(there, shape));
        Shape own = taken
                ? shape.withId(Stream.concat(targets.stream(), Stream.of(on(from, layer)))
                        .mapToInt(Layer::nextId)
                        .max()
                        .orElseThrow())
                : shape;
        return project.withSprite(from.withLayer(on(from, layer).mapShapes(old -> old.id() == shape.id() ? own : old)))
                .edited(others, frame -> {
                    Shape copy = own.carried(Transform.translation(
                                    frame.pivot().minus(from.pivot()).rounded(0)))
                            .asDrawn();
                    Layer target = on(frame, layer);
                    return frame.withLayer(target.withShapes(target.shapes().stream()
                                    .filter(there -> !(isCopy(there, copy)
                                            && there.form().equals(copy.form())))
                                    .toList())
                            .withShape(copy));
                });
    }

    private static boolean isCopy(Shape there, Shape of) {
        return !there.traced()
                && there.tag().equals(of.tag())
                && there.name().equals(of.name())
                && there.form().getClass() == of.form().getClass();
    }

    private static Layer on(Sprite frame, Layer like) {
        return frame.layer(like.id()).orElseGet(() -> like.withShapes(List.of()));
    }
}
