package snug.editor;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.project.Id;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Sprite;

/**
 * Everything that undo brings back.
 *
 * @param sprites the chosen ones; the first is on the canvas
 * @param layer the one in hand
 * @param untraced layers whose settings or art are ahead of their shapes
 */
@RecordBuilder
public record Snapshot(Project project, List<Id> sprites, Id layer, Selection selection, Set<LayerRef> untraced)
        implements SnapshotBuilder.With {

    /** One layer of one sprite. */
    public record LayerRef(Id sprite, Id layer) {
        Optional<Layer> in(Project project) {
            return project.sprite(sprite).map(found -> found.editable(layer));
        }
    }

    static Snapshot of(Project project) {
        return new Snapshot(
                project, project.spriteIds().stream().limit(1).toList(), Role.SOLID.layer(), Selection.NONE, Set.of());
    }

    Optional<Sprite> sprite() {
        return sprites.isEmpty() ? Optional.empty() : project.sprite(sprites.get(0));
    }

    LayerRef inHand(Sprite sprite) {
        return new LayerRef(sprite.id(), sprite.editable(layer).id());
    }

    /** What is chosen stays so as far as it still exists. */
    Snapshot changed(UnaryOperator<Project> change) {
        Project next = change.apply(project);
        Predicate<Id> exists = id -> next.sprite(id).isPresent();
        List<Id> chosen = sprites.stream().filter(exists).toList();
        if (chosen.isEmpty() && !next.sprites().isEmpty()) {
            int place = sprite().map(project.sprites()::indexOf).orElse(0);
            chosen = List.of(next.sprites()
                    .get(Math.min(place, next.sprites().size() - 1))
                    .id());
        }
        return new Snapshot(
                next,
                chosen,
                layer,
                chosen.equals(sprites) ? selection : Selection.NONE,
                untraced.stream().filter(due -> exists.test(due.sprite())).collect(Collectors.toUnmodifiableSet()));
    }

    /** The sprite on the canvas, or all the chosen ones. */
    Snapshot spritesChanged(boolean allChosen, UnaryOperator<Sprite> change) {
        return withProject(project.edited(chosen(allChosen), change));
    }

    Snapshot layersChanged(boolean allChosen, UnaryOperator<Layer> change) {
        return spritesChanged(allChosen, sprite -> {
            Layer before = sprite.editable(layer);
            Layer after = change.apply(before);
            return after.equals(before) ? sprite : sprite.withLayer(after);
        });
    }

    /** The same, with the layers that changed due to be traced again. */
    Snapshot retraced(boolean allChosen, UnaryOperator<Layer> change) {
        Snapshot changed = layersChanged(allChosen, change);
        return changed.due(changed.project.sprites(chosen(allChosen)).stream()
                .flatMap(changed::withSameRecipe)
                .map(this::inHand)
                .filter(edited -> !edited.in(changed.project).equals(edited.in(project))));
    }

    Snapshot due(Stream<LayerRef> layers) {
        return withUntraced(Stream.concat(untraced.stream(), layers).collect(Collectors.toUnmodifiableSet()));
    }

    Snapshot collidersDue(Stream<Id> ids) {
        return due(project.sprites(ids.toList()).stream()
                .flatMap(sprite -> sprite.made().stream().map(made -> new LayerRef(sprite.id(), made.id()))));
    }

    /** A character's hit or hurt layer has one recipe, even where each frame has shapes of its own. */
    private Stream<Sprite> withSameRecipe(Sprite sprite) {
        Layer inHand = sprite.editable(layer);
        return project
                .characterOf(sprite.id())
                .filter(character -> inHand.role().isTimed() && !inHand.isSteady())
                .map(project::framesOf)
                .orElse(List.of(sprite))
                .stream();
    }

    private List<Id> chosen(boolean all) {
        return all || sprites.isEmpty() ? sprites : sprites.subList(0, 1);
    }
}
