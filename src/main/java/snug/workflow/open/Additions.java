package snug.workflow.open;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snug.art.ArtLibrary;
import snug.image.ArtSource;
import snug.io.NaturalOrder;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.edit.Characters;

/** Brings newly found sprites into a project that is being edited. */
public final class Additions {
    private Additions() {}

    /** What the paths would add. */
    public static Project find(Project project, List<Path> paths, ArtLibrary library, Report report) {
        return Animations.guessed(Animations.taggedSteady(Inputs.gather(project, paths, report)), library);
    }

    /** A found sprite with the id of one in the project gives that its shapes, pivot and body. */
    public static Project merged(Project project, Project found) {
        Map<Id, Sprite> sprites = project.spritesById();
        found.sprites()
                .forEach(sprite -> sprites.merge(
                        sprite.id(),
                        sprite,
                        (known, imported) -> known.withLayer(imported.collider())
                                .withPivot(imported.pivot())
                                .withBody(imported.body())));
        Set<Id> ids = new HashSet<>(
                project.characters().stream().map(GameCharacter::id).toList());
        return project.regrouped(
                List.copyOf(sprites.values()),
                Stream.concat(
                                project.characters().stream(),
                                found.characters().stream()
                                        .map(character -> character.withId(Id.claim(character.name(), ids))))
                        .toList(),
                found.spriteIds());
    }

    /** The project with frames that an atlas or a numbered series has gained, each in its place in its animation. */
    public static Project withNewFrames(Project project, List<Sprite> frames) {
        List<Sprite> added = project.adopted(frames);
        Project all = project.withMore(added);
        Map<ArtSource, Id> ids = new HashMap<>();
        all.sprites().forEach(sprite -> ids.putIfAbsent(sprite.art().source().withBackground(null), sprite.id()));
        List<Path> files = ids.keySet().stream()
                .map(source -> source.file())
                .distinct()
                .sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                .toList();
        Project fresh = Inputs.gather(Project.EMPTY, files, new Report());
        for (GameCharacter read : Stream.concat(
                        fresh.characters().stream(),
                        Animations.ungrouped(fresh).stream().map(GameCharacter::of))
                .toList()) {
            GameCharacter listed = read.mapped(id ->
                    fresh.sprite(id).map(frame -> ids.get(frame.art().source())).orElse(null));
            if (added.stream().map(Sprite::id).anyMatch(listed.frames()::contains)) {
                all = lengthened(all, listed, added)
                        .orElse(fresh.characters().contains(read) ? Characters.joined(all, List.of(listed)) : all);
            }
        }
        return all;
    }

    /** Empty when none of its frames plays yet. */
    private static Optional<Project> lengthened(Project project, GameCharacter listed, List<Sprite> added) {
        return project.characters().stream()
                .filter(known -> !Collections.disjoint(known.frames(), listed.frames()))
                .findFirst()
                .map(known -> {
                    List<Animation> animations = new ArrayList<>(known.animations());
                    for (Animation longer : listed.animations()) {
                        if (added.stream().anyMatch(frame -> longer.has(frame.id()))) {
                            animations.stream()
                                    .filter(old -> old.sprites().stream().anyMatch(longer::has))
                                    .min(Comparator.comparing(old -> !old.name().equals(longer.name())))
                                    .ifPresentOrElse(
                                            old -> animations.set(
                                                    animations.indexOf(old), old.withFrames(longer.frames())),
                                            () -> animations.add(longer));
                        }
                    }
                    return Characters.withAnimations(project, known, animations);
                });
    }
}
