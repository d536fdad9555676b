package snug.editor;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.SteadyColliders;

/**
 * Everything that undo brings back.
 *
 * @param sprites the names of the chosen sprites; the first is the one on the canvas
 * @param meshView whether the mesh is being worked on, rather than the collider
 * @param untraced layers whose settings or art are ahead of their shapes
 */
@RecordBuilder
public record Snapshot(
        Project project, List<String> sprites, boolean meshView, Selection selection, Set<LayerRef> untraced)
        implements SnapshotBuilder.With {
    /** One layer of one sprite. */
    public record LayerRef(String sprite, LayerKind kind) {}

    static Snapshot of(Project project) {
        return new Snapshot(
                project,
                project.sprites().stream().limit(1).map(Sprite::name).toList(),
                false,
                Selection.NONE,
                Set.of());
    }

    Optional<Sprite> sprite() {
        return sprites.isEmpty() ? Optional.empty() : project.sprite(sprites.get(0));
    }

    LayerKind kindOf(Sprite sprite) {
        return meshView && !sprite.meshFollowsCollider() ? LayerKind.MESH : LayerKind.COLLIDER;
    }

    /** What is chosen stays so as far as it still exists. */
    Snapshot changed(UnaryOperator<Project> change) {
        Project next = change.apply(project);
        Set<String> names = next.spritesByName().keySet();
        List<String> chosen = sprites.stream().filter(names::contains).toList();
        if (chosen.isEmpty() && !names.isEmpty()) {
            int place = sprite().map(project.sprites()::indexOf).orElse(0);
            chosen = List.of(
                    next.sprites().get(Math.min(place, names.size() - 1)).name());
        }
        return new Snapshot(
                next,
                chosen,
                meshView,
                chosen.equals(sprites) ? selection : Selection.NONE,
                untraced.stream()
                        .filter(layer -> names.contains(layer.sprite()))
                        .collect(Collectors.toUnmodifiableSet()));
    }

    Snapshot spriteChanged(UnaryOperator<Sprite> change) {
        return sprite().map(sprite -> withProject(SteadyColliders.withSprite(project, change.apply(sprite))))
                .orElse(this);
    }

    Snapshot chosenSpritesChanged(UnaryOperator<Sprite> change) {
        return withProject(SteadyColliders.changed(project, sprites, change));
    }

    Snapshot layerChanged(UnaryOperator<Layer> change) {
        return spriteChanged(sprite -> onLayer(sprite, change));
    }

    /** The edited layer of the sprite on the canvas, or of all chosen sprites, changed and due to be traced again. */
    Snapshot retraced(boolean allChosen, UnaryOperator<Layer> change) {
        Snapshot changed = allChosen ? chosenSpritesChanged(sprite -> onLayer(sprite, change)) : layerChanged(change);
        Map<String, Sprite> before = project.spritesByName();
        Set<String> names = Set.copyOf(allChosen || sprites.isEmpty() ? sprites : sprites.subList(0, 1));
        return changed.due(changed.project.sprites().stream()
                .filter(sprite -> names.contains(sprite.name()) && !sprite.equals(before.get(sprite.name())))
                .map(sprite -> new LayerRef(sprite.name(), kindOf(sprite))));
    }

    Snapshot due(Stream<LayerRef> layers) {
        return withUntraced(Stream.concat(untraced.stream(), layers).collect(Collectors.toUnmodifiableSet()));
    }

    private Sprite onLayer(Sprite sprite, UnaryOperator<Layer> change) {
        LayerKind kind = kindOf(sprite);
        return kind.with(sprite, change.apply(kind.of(sprite)));
    }
}
