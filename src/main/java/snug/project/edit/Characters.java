package snug.project.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Role;
import snug.project.Sharing;
import snug.project.UniqueNames;

/** Makes characters of animations, and changes what their frames share. */
public final class Characters {
    private Characters() {}

    /** With a character for each animation. Its frames keep their own colliders. */
    public static Project added(Project project, List<Animation> animations) {
        return joined(project, animations.stream().map(GameCharacter::of).toList());
    }

    /** With more characters, each under a name and an id that no other has, lined up at its first frame. */
    public static Project joined(Project project, List<GameCharacter> added) {
        Set<String> names = new HashSet<>(
                project.characters().stream().map(GameCharacter::name).toList());
        Set<Id> ids = new HashSet<>(
                project.characters().stream().map(GameCharacter::id).toList());
        List<GameCharacter> characters = new ArrayList<>(project.characters());
        for (GameCharacter character : added) {
            project.sprites(character.frames()).stream().findFirst().ifPresent(first -> {
                String name = UniqueNames.claim(character.name(), names);
                characters.add(
                        character.renamed(name).withId(Id.claim(name, ids)).withPivot(first.pivot()));
            });
        }
        return project.regrouped(project.sprites(), characters, List.of());
    }

    /** Each frame keeps what it shows. */
    public static Project removed(Project project, GameCharacter character) {
        return project.regrouped(
                project.sprites(),
                project.characters().stream()
                        .filter(other -> !other.id().equals(character.id()))
                        .toList(),
                List.of());
    }

    /** With other animations. A new frame takes the steady collider from an old one, and never the reverse. */
    public static Project withAnimations(Project project, GameCharacter character, List<Animation> animations) {
        return project.regrouped(
                project.sprites(),
                project.characters().stream()
                        .map(other -> other.id().equals(character.id()) ? other.withAnimations(animations) : other)
                        .toList(),
                character.frames());
    }

    /**
     * With the characters sharing their colliders another way; {@code leads} has the frame whose collider each then keeps, by
     * its id. Any other that is steady on one of their frames stops being so.
     */
    public static Project shared(Project project, Map<Id, Id> leads, Sharing sharing) {
        Set<Id> frames = project.characters().stream()
                .filter(character -> sharing != Sharing.PER_FRAME && leads.containsKey(character.id()))
                .flatMap(character -> character.frames().stream())
                .collect(Collectors.toSet());
        List<GameCharacter> characters = project.characters().stream()
                .map(character -> Stream.ofNullable(leads.get(character.id()))
                        .flatMap(id -> project.sprite(id).stream())
                        .findFirst()
                        .map(lead -> character.sharing(sharing, lead))
                        .orElse(Collections.disjoint(frames, character.frames()) ? character : withoutSolid(character)))
                .toList();
        return project.regrouped(project.sprites(), characters, List.copyOf(leads.values()));
    }

    /** Whether a steady collider would replace what the artist did on frames other than {@code lead}. */
    public static boolean othersHaveHandWork(Project project, GameCharacter character, Id lead) {
        return project.sprites(character.frames()).stream()
                .anyMatch(frame -> !frame.id().equals(lead) && frame.collider().hasHandWork());
    }

    private static GameCharacter withoutSolid(GameCharacter character) {
        return character.withLayers(character.layers().stream()
                .filter(layer -> layer.role() != Role.SOLID)
                .toList());
    }
}
