package snug.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import snug.geometry.Point;
import snug.geometry.Transform;

/** Keeps one collider on all frames of an animation. Drawn shapes tagged hit or hurt belong to their own frame. */
public final class SteadyColliders {
    private static final Set<String> PER_FRAME_TAGS = Set.of("hit", "hurt");

    private SteadyColliders() {}

    /** The animation whose collider the sprite shares, if any. */
    public static Optional<Animation> animationOf(Project project, String sprite) {
        return project.animations().stream()
                .filter(animation -> animation.steady() && animation.has(sprite))
                .findFirst();
    }

    /** The sprites that share a collider with this one, itself included. */
    public static List<Sprite> framesWith(Project project, Sprite sprite) {
        return animationOf(project, sprite.name())
                .map(animation -> {
                    Map<String, Sprite> sprites = project.spritesByName();
                    return animation.spriteNames().stream()
                            .filter(name -> sprites.containsKey(name)
                                    && animationOf(project, name).equals(Optional.of(animation)))
                            .map(sprites::get)
                            .toList();
                })
                .orElse(List.of(sprite));
    }

    /** From one frame's pixels to another's. Frames line up at their pivots, to the nearest pixel. */
    public static Point offset(Sprite from, Sprite to) {
        return to.pivot().minus(from.pivot()).rounded(0);
    }

    /** The project with the changed sprite in it, and its collider, pivot, pose and body on the frames that share them. */
    public static Project withSprite(Project project, Sprite changed) {
        return changed(project, List.of(changed.name()), before -> changed);
    }

    /** Changes each named sprite. Of frames that share a collider, the first leads in all that they share. */
    public static Project changed(Project project, List<String> names, UnaryOperator<Sprite> change) {
        Map<String, Sprite> sprites = project.spritesByName();
        Map<String, Sprite> updated = new HashMap<>();
        Set<String> chosen = Set.copyOf(names);
        for (String name : names) {
            Sprite before = sprites.get(name);
            if (before != null && !updated.containsKey(name)) {
                Sprite after = change.apply(before);
                for (Sprite frame : framesWith(project, before)) {
                    Sprite own =
                            chosen.contains(frame.name()) && !frame.name().equals(name) ? change.apply(frame) : frame;
                    updated.put(
                            frame.name(),
                            following(
                                    frame.withCollider(own.collider())
                                            .withMesh(own.mesh())
                                            .withMeshFollowsCollider(own.meshFollowsCollider()),
                                    before,
                                    after));
                }
                updated.put(name, after);
            }
        }
        return project.mapSprites(sprite -> updated.getOrDefault(sprite.name(), sprite));
    }

    /** The animation with another mode. When that is a steady one, every frame takes the collider of {@code lead}. */
    public static Project withMode(Project project, Animation animation, Animation.Mode mode, String lead) {
        Project changed = project.withAnimations(project.animations().stream()
                .map(other -> other.equals(animation)
                        ? other.withMode(mode)
                        : mode != Animation.Mode.PER_FRAME
                                        && other.spriteNames().stream().anyMatch(animation::has)
                                ? other.withMode(Animation.Mode.PER_FRAME)
                                : other)
                .toList());
        return changed(changed, List.of(lead), UnaryOperator.identity());
    }

    /** Whether making the animation steady would replace what the artist did on frames other than {@code lead}. */
    public static boolean othersHaveHandWork(Project project, Animation animation, String lead) {
        return project.sprites().stream()
                .filter(sprite -> animation.has(sprite.name()) && !sprite.name().equals(lead))
                .map(Sprite::collider)
                .map(layer -> layer.withShapes(layer.shapes().stream()
                        .filter(shape -> !isPerFrame(shape))
                        .toList()))
                .anyMatch(
                        layer -> !layer.isUntouched() || layer.shapes().stream().anyMatch(layer::isCustomised));
    }

    private static Sprite following(Sprite frame, Sprite before, Sprite lead) {
        Point offset = offset(before, frame);
        Point pivotShift = lead.pivot().minus(before.pivot());
        Layer shared = lead.collider()
                .withShapes(lead.shapes().stream()
                        .filter(shape -> !isPerFrame(shape) || replacesShared(shape, before, lead))
                        .toList());
        Layer layer = offset.equals(Point.ORIGIN) ? shared : shared.carried(Transform.translation(offset));
        for (Shape own : frame.shapes()) {
            if (isPerFrame(own)) {
                layer = layer.withShape(layer.shape(own.id()).isPresent() ? own.withId(layer.nextId()) : own);
            }
        }
        return frame.withCollider(layer)
                .withPivot(frame.pivot().plus(pivotShift))
                .withPose(lead.pose())
                .withBody(lead.body());
    }

    /** A traced outline tagged hurt is shared, so each frame needs a copy of the drawn shape that takes its place. */
    private static boolean replacesShared(Shape shape, Sprite before, Sprite after) {
        return before.collider()
                        .shape(shape.id())
                        .filter(SteadyColliders::isPerFrame)
                        .isEmpty()
                && before.shapes().stream()
                        .anyMatch(old -> old.traced()
                                && old.tag().equals(shape.tag())
                                && after.collider()
                                        .shape(old.id())
                                        .filter(Shape::traced)
                                        .isEmpty());
    }

    /** Whether the shape stays on its own frame. */
    public static boolean isPerFrame(Shape shape) {
        return !shape.traced() && PER_FRAME_TAGS.contains(shape.tag());
    }
}
