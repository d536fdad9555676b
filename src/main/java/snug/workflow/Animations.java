package snug.workflow;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.project.Animation;
import snug.project.AnimationGroups;
import snug.project.Project;
import snug.project.Sprite;

/** Decides which animations start with one collider for all their frames. */
public final class Animations {
    private Animations() {}

    /**
     * The same animations, with mode {@code UNION} where that is a safe start.
     *
     * @param project holds their sprites
     */
    public static List<Animation> steadied(Project project, List<Animation> animations, ArtLibrary library) {
        Map<String, Sprite> sprites = project.spritesByName();
        Set<String> taken = Stream.concat(project.animations().stream(), animations.stream())
                .filter(Animation::steady)
                .flatMap(animation -> animation.spriteNames().stream())
                .collect(Collectors.toCollection(HashSet::new));
        // Where tags overlap the shortest wins: a long one tends to span several moves.
        List<Animation> candidates = animations.stream()
                .filter(animation -> animation.spriteNames().size() > 1 && !animation.steady())
                .filter(animation -> animation.spriteNames().stream()
                        .allMatch(name -> sprites.containsKey(name)
                                && sprites.get(name).collider().isUntouched()))
                .sorted(Comparator.comparingInt(
                        animation -> animation.spriteNames().size()))
                .toList();
        List<Optional<Animation>> safe = Batch.run(
                candidates,
                animation -> frames(animation, sprites).get(0).art().source().image(),
                new Report(),
                Progress.NONE,
                (animation, report) ->
                        Optional.of(animation).filter(one -> isSafe(one, frames(one, sprites), library)));
        Set<Animation> steady = new HashSet<>();
        for (Animation animation : safe.stream().flatMap(Optional::stream).toList()) {
            if (Collections.disjoint(taken, animation.spriteNames())) {
                taken.addAll(animation.spriteNames());
                steady.add(animation);
            }
        }
        return animations.stream()
                .map(animation -> steady.contains(animation) ? animation.withMode(Animation.Mode.UNION) : animation)
                .toList();
    }

    private static boolean isSafe(Animation animation, List<Sprite> frames, ArtLibrary library) {
        return !AnimationGroups.isNumbered(animation, frames)
                || Likeness.isOneThing(frames, AnimationGroups.namesMotion(animation.name()), library);
    }

    private static List<Sprite> frames(Animation animation, Map<String, Sprite> sprites) {
        return animation.spriteNames().stream().map(sprites::get).toList();
    }
}
