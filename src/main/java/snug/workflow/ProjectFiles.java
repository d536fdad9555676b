package snug.workflow;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import snug.format.Formats;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.store.ProjectJson;

/** Opens, finds and writes project files. */
public final class ProjectFiles {
    public static final String ENDING = ProjectJson.ENDING;

    private ProjectFiles() {}

    public static boolean isProject(Path file) {
        return FileNames.hasEnding(file, ENDING) && !Files.isDirectory(file);
    }

    /** Never changes a collider, whatever has become of the art. */
    public static Project open(Path file) {
        return ProjectJson.read(file);
    }

    public static void write(Project project, Path file) {
        AtomicFile.write(file, ProjectJson.text(project, file));
    }

    /** Beside the art: named after the only image or atlas, or else after the folder that holds them all. */
    public static Path proposedFile(Project project) {
        List<Path> files = project.sprites().stream()
                .map(sprite -> sprite.art().source())
                .map(source -> Objects.requireNonNullElse(source.atlas(), source.image()))
                .distinct()
                .toList();
        if (files.size() == 1) {
            return files.get(0).resolveSibling(FileNames.withoutExtension(FileNames.nameOf(files.get(0))) + ENDING);
        }
        Path folder = FileNames.folderOf(files.isEmpty() ? Path.of("project") : files.get(0));
        while (folder.getParent() != null && !holdsAll(folder, files)) {
            folder = folder.getParent();
        }
        return folder.resolve((folder.getParent() == null ? "project" : FileNames.nameOf(folder)) + ENDING);
    }

    /** What a project exports until it is told otherwise: {@code NAME.colliders.json} beside it. */
    public static ExportTarget defaultTarget(Path file) {
        return ExportTarget.of(
                Formats.DEFAULT,
                file.resolveSibling(FileNames.withoutExtension(FileNames.nameOf(file))
                        + Formats.named(Formats.DEFAULT).ending()));
    }

    /**
     * The project that already holds this image, atlas or folder, looked for beside it and in the folders above. One
     * with the art's own name that cannot be read is an error: tracing afresh would lead to saving over it.
     */
    public static Optional<Path> holding(Path art) {
        Path wanted = FileNames.absolute(art);
        String ownName = FileNames.withoutExtension(FileNames.nameOf(wanted)) + ENDING;
        for (Path folder = Files.isDirectory(wanted) ? wanted : wanted.getParent();
                folder != null;
                folder = folder.getParent()) {
            for (Path file : projectsIn(folder, ownName)) {
                Optional<Project> project = FileNames.nameOf(file).equals(ownName)
                        ? Optional.of(open(file))
                        : new Report().attempt(file, () -> open(file));
                if (project.isPresent()
                        && project.get().artFiles().stream().anyMatch(held -> held.startsWith(wanted))) {
                    return Optional.of(file);
                }
            }
        }
        return Optional.empty();
    }

    /** The one with the preferred name first, then the newest. */
    private static List<Path> projectsIn(Path folder, String preferred) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(ProjectFiles::isProject)
                    .sorted(Comparator.comparing(
                                    (Path file) -> !FileNames.nameOf(file).equals(preferred))
                            .thenComparing(file -> FileStamp.of(file).modified(), Comparator.reverseOrder()))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static boolean holdsAll(Path folder, List<Path> files) {
        return files.stream().allMatch(file -> file.startsWith(folder));
    }
}
