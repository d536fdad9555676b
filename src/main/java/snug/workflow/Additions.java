package snug.workflow;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import snug.project.Project;

/** Brings newly found sprites into a project that is being edited. */
public final class Additions {
    private Additions() {}

    /** What the paths would add, with each animation that is plainly one moving thing set to share a collider. */
    public static Project find(Project project, List<Path> paths, ArtLibrary library, Report report) {
        Project found = Inputs.gather(project, paths, report);
        return found.withAnimations(Animations.steadied(found, found.animations(), library));
    }

    public static Project merged(Project project, Project found) {
        return project.withSprites(Stream.concat(project.sprites().stream(), found.sprites().stream())
                        .toList())
                .withAnimations(Stream.concat(project.animations().stream(), found.animations().stream())
                        .toList());
    }
}
