package snug.format.godot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.format.Clip;
import snug.format.Export;
import snug.project.NumberedSeries;
import snug.project.Sharing;
import snug.project.Sprite;

/** What becomes one body in a scene: a sprite, or an animation with its frames. */
record Subject(String name, List<Sprite> sprites, @Nullable Clip animation) {
    /** The animations, and the sprites that are, or may be, in none. No two share a name. */
    static List<Subject> of(Export export) {
        Map<String, Sprite> byName = new LinkedHashMap<>();
        export.sprites().forEach(sprite -> byName.put(sprite.name(), sprite));
        Set<String> loose = new LinkedHashSet<>(byName.keySet());
        export.animations().stream()
                .filter(animation -> export.pathIsFile()
                        || !export.toFiles()
                        || animation.sharing() != Sharing.PER_FRAME
                        || !NumberedSeries.isOne(animation.name(), frames(animation, byName)))
                .forEach(animation -> animation.spriteNames().forEach(loose::remove));
        List<Subject> subjects = new ArrayList<>();
        export.sprites().stream()
                .filter(sprite -> loose.contains(sprite.name()))
                .forEach(sprite -> subjects.add(new Subject(sprite.name(), List.of(sprite), null)));
        Set<String> taken = new HashSet<>(loose);
        for (Clip animation : export.animations()) {
            String name = animation.name();
            while (!taken.add(name)) {
                name += "-animation";
            }
            subjects.add(new Subject(name, frames(animation, byName), animation));
        }
        return subjects;
    }

    private static List<Sprite> frames(Clip animation, Map<String, Sprite> byName) {
        return animation.spriteNames().stream()
                .flatMap(frame -> Stream.ofNullable(byName.get(frame)))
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
