package snug.format.godot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snug.format.Clip;
import snug.format.Export;
import snug.project.NumberedSeries;
import snug.project.Sharing;
import snug.project.Sprite;

/** What becomes one body in a scene: a sprite, or an animation with its frames. */
record Actor(String name, List<Sprite> sprites, @Nullable Clip animation) {
    /** The animations, and the sprites that are, or may be, in none. No two share a name. */
    static List<Actor> of(Export export) {
        Set<String> loose = new HashSet<>();
        export.sprites().forEach(sprite -> loose.add(sprite.name()));
        export.animations().stream()
                .filter(animation -> export.pathIsFile()
                        || !export.toFiles()
                        || animation.sharing() != Sharing.PER_FRAME
                        || !NumberedSeries.isOne(animation.name(), frames(animation, export)))
                .forEach(animation -> animation.spriteNames().forEach(loose::remove));
        List<Actor> actors = new ArrayList<>();
        export.sprites().stream()
                .filter(sprite -> loose.contains(sprite.name()))
                .forEach(sprite -> actors.add(new Actor(sprite.name(), List.of(sprite), null)));
        Set<String> taken = new HashSet<>(loose);
        for (Clip animation : export.animations()) {
            String name = animation.name();
            while (!taken.add(name)) {
                name += "-animation";
            }
            actors.add(new Actor(name, frames(animation, export), animation));
        }
        return actors;
    }

    private static List<Sprite> frames(Clip animation, Export export) {
        return animation.spriteNames().stream()
                .flatMap(frame -> export.spriteNamed(frame).stream())
                .toList();
    }

    Sprite first() {
        return sprites.get(0);
    }

    /** Its name without its folders. */
    String shortName() {
        return shortName(name);
    }

    static String shortName(String name) {
        return Node.legalName(name.substring(name.lastIndexOf('/') + 1));
    }
}
