package snug;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.Subject;
import snug.project.edit.Characters;

/** Speaks of a project's sprites by their names. */
public final class Projects {
    private Projects() {}

    public static Map<String, Sprite> byName(Project project) {
        return project.sprites().stream()
                .collect(Collectors.toMap(Sprite::name, sprite -> sprite, (one, other) -> one, LinkedHashMap::new));
    }

    public static List<Id> ids(Project project, String... names) {
        return Stream.of(names)
                .map(name -> project.spriteNamed(name).orElseThrow().id())
                .toList();
    }

    public static List<String> frameNames(Project project, Animation animation) {
        return animation.unrolled().frames().stream()
                .map(step -> project.sprite(step.sprite()).orElseThrow().name())
                .toList();
    }

    public static Project renamed(Project project, UnaryOperator<String> names) {
        return project.mapSprites(sprite -> sprite.withName(names.apply(sprite.name())));
    }

    public static Project without(Project project, String... names) {
        return project.without(ids(project, names));
    }

    /** With just these animations, and a collider for each frame. */
    public static Project playing(Project project, Animation... animations) {
        return Characters.added(project.regrouped(project.sprites(), List.of(), List.of()), List.of(animations));
    }

    /** With one animation of all its sprites. */
    public static Project playingAll(Project project, String name) {
        return playing(project, Animation.of(name, project.spriteIds()));
    }

    /** With every character sharing the collider of its first frame. */
    public static Project steady(Project project) {
        return Characters.shared(
                project,
                project.characters().stream()
                        .collect(Collectors.toMap(
                                GameCharacter::id,
                                character -> character.frames().get(0))),
                Sharing.UNION);
    }

    public static Sprite meshFollowing(Sprite sprite) {
        return sprite.withLayer(sprite.mesh().withSubject(Subject.SOLID_SHAPES));
    }

    /** For a sprite that still has its first name. */
    public static Animation.Step step(String sprite, int millis) {
        return new Animation.Step(Id.of(sprite), millis);
    }

    public static Animation looping(String name, List<Animation.Step> steps) {
        return Animation.of(name, List.of()).withFrames(steps);
    }

    /** With just these sprites. Copies of one get ids of their own. */
    public static Project holding(Project project, List<Sprite> sprites) {
        Set<Id> ids = new HashSet<>();
        return project.withSprites(sprites.stream()
                .map(sprite -> ids.add(sprite.id()) ? sprite : sprite.withId(Id.claim(sprite.name(), ids)))
                .toList());
    }
}
