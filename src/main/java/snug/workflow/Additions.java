package snug.workflow;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snug.image.ArtSource;
import snug.io.NaturalOrder;
import snug.project.Animation;
import snug.project.Project;
import snug.project.Sprite;
import snug.project.SteadyColliders;

/** Brings newly found sprites into a project that is being edited. */
public final class Additions {
    private Additions() {}

    /** What the paths would add, with each animation that is plainly one moving thing set to share a collider. */
    public static Project find(Project project, List<Path> paths, ArtLibrary library, Report report) {
        Project found = Inputs.gather(project, paths, report);
        return found.withAnimations(Animations.steadied(found, found.animations(), library));
    }

    /** A found sprite with the name of one in the project gives that its shapes, pivot and body. */
    public static Project merged(Project project, Project found) {
        Map<String, Sprite> sprites = project.spritesByName();
        found.sprites()
                .forEach(sprite -> sprites.merge(
                        sprite.name(),
                        sprite,
                        (known, imported) -> known.withCollider(imported.collider())
                                .withPivot(imported.pivot())
                                .withBody(imported.body())));
        return project.withSprites(List.copyOf(sprites.values()))
                .withAnimations(Stream.concat(project.animations().stream(), found.animations().stream())
                        .toList());
    }

    /** The project with frames that an atlas or a numbered series has gained, each in its place in its animation. */
    public static Project withNewFrames(Project project, List<Sprite> frames) {
        Project all = merged(project, Project.EMPTY.withSprites(frames));
        Map<ArtSource, String> names = new HashMap<>();
        all.sprites().forEach(sprite -> names.putIfAbsent(sprite.art().source().withBackground(null), sprite.name()));
        List<Path> files = names.keySet().stream()
                .map(source -> Objects.requireNonNullElse(source.atlas(), source.image()))
                .distinct()
                .sorted(Comparator.comparing(Path::toString, NaturalOrder::compare))
                .toList();
        Project fresh = Inputs.gather(Project.EMPTY, files, new Report());
        Map<String, Sprite> found = fresh.spritesByName();
        for (Animation listed : fresh.renamed(name -> found.containsKey(name)
                        ? names.get(found.get(name).art().source())
                        : null)
                .animations()) {
            if (frames.stream().anyMatch(frame -> listed.has(frame.name()))) {
                all = withFrames(all, listed);
            }
        }
        return all;
    }

    private static Project withFrames(Project project, Animation listed) {
        return project.animations().stream()
                .filter(known -> known.spriteNames().stream().anyMatch(listed::has))
                .findFirst()
                .map(known -> {
                    Project longer = project.withAnimations(project.animations().stream()
                            .map(other -> other.equals(known) ? known.withFrames(listed.frames()) : other)
                            .toList());
                    // A new frame takes the steady collider from an old one, and never the reverse.
                    return SteadyColliders.changed(
                            longer,
                            known.spriteNames().stream()
                                    .filter(listed::has)
                                    .limit(1)
                                    .toList(),
                            UnaryOperator.identity());
                })
                .orElseGet(() -> project.withAnimation(listed));
    }
}
