package snug.editor;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import snug.art.ArtLibrary;
import snug.image.ArtSource;
import snug.io.FileNames;
import snug.io.batch.Report;
import snug.project.Project;
import snug.workflow.ProjectFiles;
import snug.workflow.open.Additions;
import snug.workflow.open.Games;
import snug.workflow.open.Inputs;

/**
 * What opening some paths found.
 *
 * @param origin the project's file; null for art that no project holds
 * @param extra art among the paths that the project does not hold
 */
public record Opened(
        List<Path> paths, Project project, @Nullable Origin origin, List<Path> extra, Report report) {
    /** Art that a project holds already opens that project. It may run on any thread. */
    public static Opened from(List<Path> paths, ArtLibrary library) {
        Report report = new Report();
        Optional<Path> file =
                paths.stream().filter(ProjectFiles::isProject).findFirst().or(() -> ProjectFiles.holding(paths));
        if (file.isEmpty()) {
            Project found = Additions.find(Project.EMPTY, paths, library, report);
            return savedFrom(found)
                    .map(saved -> from(List.of(saved), library))
                    .orElse(new Opened(paths, Games.withTarget(found), null, List.of(), report));
        }
        Origin origin = Origin.of(file.get());
        Project project = ProjectFiles.open(origin.file());
        Set<Path> held = project.artFiles();
        List<Path> others = paths.stream()
                .filter(path -> !ProjectFiles.isProject(path) && !held.contains(FileNames.absolute(path)))
                .toList();
        List<Path> extra = Inputs.gather(project, others, report).sprites().stream()
                .map(sprite -> sprite.art().source())
                .map(source -> source.file())
                .filter(art -> !held.contains(art))
                .distinct()
                .toList();
        return new Opened(paths, project, origin, extra, report);
    }

    /** The project that another tool's shapes were saved into: it has hand work on the same art. */
    private static Optional<Path> savedFrom(Project found) {
        Set<ArtSource> imported = found.sprites().stream()
                .filter(sprite -> !sprite.collider().tracing())
                .map(sprite -> sprite.art().source())
                .collect(Collectors.toSet());
        return ProjectFiles.holding(imported.stream()
                        .map(ArtSource::image)
                        .distinct()
                        .sorted()
                        .toList())
                .filter(file -> ProjectFiles.open(file).sprites().stream()
                        .anyMatch(sprite -> imported.contains(sprite.art().source()) && sprite.hasHandWork()));
    }

    public boolean isEmpty() {
        return origin == null && project.sprites().isEmpty();
    }
}
