package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that an artist saves. Each edit makes a new one, which shares what did not change. */
@RecordBuilder
public record Project(
        List<Sprite> sprites,
        List<Animation> animations,
        List<ExportTarget> targets,
        SpriteDefaults defaults,
        PieceSettings pieces,
        Stage stage)
        implements ProjectBuilder.With {
    public static final Project EMPTY =
            new Project(List.of(), List.of(), List.of(), SpriteDefaults.DEFAULT, PieceSettings.DEFAULT, Stage.EMPTY);

    public Project {
        sprites = List.copyOf(sprites);
        animations = List.copyOf(animations);
        targets = List.copyOf(targets);
    }

    public Optional<Sprite> sprite(String name) {
        return sprites.stream().filter(sprite -> sprite.name().equals(name)).findFirst();
    }

    public Map<String, Sprite> spritesByName() {
        Map<String, Sprite> byName = new LinkedHashMap<>();
        sprites.forEach(sprite -> byName.put(sprite.name(), sprite));
        return byName;
    }

    /** With this sprite in place of the one that has its name. */
    public Project withSprite(Sprite changed) {
        return mapSprites(sprite -> sprite.name().equals(changed.name()) ? changed : sprite);
    }

    /** With one more animation, under a name that no other has. */
    public Project withAnimation(Animation added) {
        Set<String> taken = animations.stream().map(Animation::name).collect(Collectors.toCollection(HashSet::new));
        return withAnimations(Stream.concat(
                        animations.stream(), Stream.of(added.withName(UniqueNames.claim(added.name(), taken))))
                .toList());
    }

    public Project mapSprites(UnaryOperator<Sprite> change) {
        return withSprites(sprites.stream().map(change).toList());
    }

    /** The images and atlas descriptors that the sprites come from. */
    public Set<Path> artFiles() {
        Set<Path> files = new LinkedHashSet<>();
        sprites.forEach(sprite -> files.addAll(sprite.art().source().files()));
        return files;
    }

    public Project without(Set<String> names) {
        return renamed(name -> names.contains(name) ? null : name);
    }

    /** With each sprite under a new name, wherever it is referred to. One whose name maps to null is removed. */
    public Project renamed(Function<String, @Nullable String> names) {
        return new Project(
                each(sprites, Sprite::name, names, Sprite::withName),
                animations.stream()
                        .map(animation -> animation.renamed(names))
                        .filter(animation -> !animation.frames().isEmpty())
                        .toList(),
                targets.stream()
                        .map(target -> target.sprites() == null
                                ? target
                                : target.withSprites(each(target.sprites(), name -> name, names, (old, name) -> name)))
                        .toList(),
                defaults,
                pieces,
                stage.withProps(each(
                        stage.props(),
                        Stage.Prop::sprite,
                        names,
                        (prop, name) -> new Stage.Prop(prop.id(), name, prop.position(), prop.pose()))));
    }

    private static <T> List<T> each(
            List<T> items,
            Function<T, String> nameOf,
            Function<String, @Nullable String> names,
            BiFunction<T, String, T> rename) {
        List<T> kept = new ArrayList<>();
        for (T item : items) {
            String name = names.apply(nameOf.apply(item));
            if (name != null) {
                kept.add(name.equals(nameOf.apply(item)) ? item : rename.apply(item, name));
            }
        }
        return kept;
    }
}
