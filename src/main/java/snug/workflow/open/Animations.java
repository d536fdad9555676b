package snug.workflow.open;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import snug.art.ArtLibrary;
import snug.art.Likeness;
import snug.io.batch.Batch;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.NumberedSeries;
import snug.project.Project;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.project.edit.Characters;

/** Decides which new sprites play as animations, and which of those start with one collider for all their frames. */
public final class Animations {
    private Animations() {}

    /** The numbered series that are in no animation. Only the artist knows whether they play. */
    public static List<Animation> ungrouped(Project project) {
        return NumberedSeries.among(project.sprites().stream()
                .filter(sprite -> project.characterOf(sprite.id()).isEmpty())
                .toList());
    }

    /** With an animation for each series whose pictures are plainly one moving thing. A guess changes no collider. */
    public static Project guessed(Project project, ArtLibrary library) {
        List<Animation> series = ungrouped(project);
        return series.isEmpty()
                ? project
                : Characters.added(
                        project,
                        Batch.run(
                                        series,
                                        one -> project.sprites(one.sprites())
                                                .get(0)
                                                .art()
                                                .source()
                                                .image(),
                                        new Report(),
                                        Progress.NONE,
                                        (one, report) -> Optional.of(one)
                                                .filter(unused ->
                                                        Likeness.isOneThing(project.sprites(one.sprites()), library)))
                                .stream()
                                .flatMap(Optional::stream)
                                .toList());
    }

    /** With these animations, on the artist's word. Each is steady, unless that would replace hand work. */
    public static Project grouped(Project project, List<Animation> animations) {
        Project grouped = Characters.added(project, animations);
        return steadied(
                grouped,
                grouped.characters().stream()
                        .skip(project.characters().size())
                        .filter(character ->
                                !Characters.othersHaveHandWork(grouped, character, lead(grouped, character))));
    }

    /** With a steady collider for each animation that its file names, and that brings no shapes. */
    static Project taggedSteady(Project found) {
        return steadied(found, found.characters().stream().filter(character -> {
            List<Sprite> frames = found.sprites(character.frames());
            return !NumberedSeries.isOne(character.name(), frames)
                    && frames.stream().noneMatch(frame -> frame.collider().hasHandWork());
        }));
    }

    /** The frame whose collider the others take: the one with hand work, if there is one. */
    private static Id lead(Project project, GameCharacter character) {
        List<Sprite> frames = project.sprites(character.frames());
        return frames.stream()
                .filter(frame -> frame.collider().hasHandWork())
                .findFirst()
                .orElse(frames.get(0))
                .id();
    }

    /** Where animations overlap the shortest wins: a long one tends to span several moves. */
    private static Project steadied(Project project, Stream<GameCharacter> candidates) {
        Set<Id> taken = new HashSet<>();
        Map<Id, Id> leads = new LinkedHashMap<>();
        for (GameCharacter character : candidates
                .sorted(Comparator.comparingInt(one -> one.frames().size()))
                .toList()) {
            List<Id> frames = character.frames();
            if (frames.size() > 1 && Collections.disjoint(taken, frames)) {
                taken.addAll(frames);
                leads.put(character.id(), lead(project, character));
            }
        }
        return Characters.shared(project, leads, Sharing.UNION);
    }
}
