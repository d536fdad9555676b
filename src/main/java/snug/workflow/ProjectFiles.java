package snug.workflow;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.Traits;
import snug.format.Format;
import snug.format.Formats;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.FileStamp;
import snug.io.InputFiles;
import snug.io.Limits;
import snug.io.SnugException;
import snug.io.batch.Report;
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
        Path named = itself(file);
        Project project = ProjectJson.read(named);
        Path folder = FileNames.folderOf(named);
        // Paths keep the spelling of a linked folder only if all can, so that the ways between them stay right.
        boolean allKeepIt = FileNames.real(folder).equals(folder)
                || Stream.concat(
                                project.artFiles().stream(),
                                project.targets().stream().map(ExportTarget::path))
                        .allMatch(path -> FileNames.relative(folder, path).equals(FileNames.way(named, path)));
        return allKeepIt ? project : ProjectJson.read(FileNames.real(named));
    }

    public static void write(Project project, Path file) {
        // A project past the limit could be saved, but never opened again.
        Limits.requireFrameCount(file, project.sprites().size());
        AtomicFile.write(file, ProjectJson.text(project, itself(file)));
    }

    /** The file that a link stands for, as a project's paths count from there. */
    public static Path itself(Path file) {
        return Files.isSymbolicLink(file) ? FileNames.real(file) : file;
    }

    /**
     * The missing folder that says that a target of the project has lost its game: the first on the way out of the project's
     * folder, or the first inside it when all the art is missing too. Any other is simply made.
     */
    public static Optional<Path> goneFolder(Project project, Path file, Path output) {
        Optional<ExportTarget> target = project.targets().stream()
                .filter(stored -> stored.path().equals(output))
                .findFirst();
        Path home = FileNames.folderOf(itself(file));
        if (target.isEmpty()
                || Files.exists(output)
                || (output.startsWith(home) && project.artFiles().stream().anyMatch(Files::exists))) {
            return Optional.empty();
        }
        boolean isFolder = !Formats.named(target.get().format()).isNamedBy(output)
                && target.get().options().template() == null;
        Path real = FileNames.real(home);
        return FileNames.upFrom(isFolder ? output : FileNames.folderOf(output))
                .takeWhile(folder -> !home.startsWith(folder) && !real.startsWith(folder))
                .reduce((inner, outer) -> outer)
                .filter(folder -> !Files.exists(folder));
    }

    /** Beside the art: named after the only image or atlas, or else after the folder that holds them all. */
    public static Path proposedFile(Project project) {
        List<Path> files = project.sprites().stream()
                .map(sprite -> sprite.art().source())
                .map(source -> source.file())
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
        return proposedTarget(Project.EMPTY, file, Formats.named(Formats.DEFAULT));
    }

    /** A new target beside the project's file, at a path that none of its other targets has. */
    public static ExportTarget proposedTarget(Project project, Path file, Format format) {
        Path folder = FileNames.folderOf(file);
        String stem = FileNames.withoutExtension(FileNames.nameOf(file));
        Set<Path> taken =
                project.targets().stream().map(ExportTarget::path).collect(Collectors.toCollection(HashSet::new));
        taken.addAll(project.artFiles());
        boolean perSprite = format.traits().has(Traits.Feature.FILE_PER_SPRITE);
        // A .meta stays beside its image; other files for each sprite would bury the art.
        Path path = perSprite
                ? folder.resolve(format.ending().equals(".meta") ? "" : format.name())
                : folder.resolve(stem + format.ending());
        for (int copy = 2; taken.contains(path); copy++) {
            path = folder.resolve(perSprite ? format.name() + "-" + copy : stem + "-" + copy + format.ending());
        }
        return ExportTarget.of(format.name(), path);
    }

    /**
     * The project that already holds any of these images, atlases or folders, looked for beside them and in the folders
     * above. One that cannot be read, and has the art's name or names the art, is an error: tracing afresh would lose it.
     */
    public static Optional<Path> holding(List<Path> art) {
        Set<Path> wanted = art.stream().map(FileNames::absolute).collect(Collectors.toCollection(LinkedHashSet::new));
        Set<Path> linked = wanted.stream().map(FileNames::real).collect(Collectors.toSet());
        Set<String> ownNames = wanted.stream()
                .map(path -> FileNames.withoutExtension(FileNames.nameOf(path)) + ENDING)
                .collect(Collectors.toSet());
        List<Path> folders = wanted.stream()
                .flatMap(path -> FileNames.upFrom(Files.isDirectory(path) ? path : FileNames.folderOf(path)))
                .distinct()
                .toList();
        return folders.stream()
                .flatMap(folder -> projectsIn(folder, ownNames).stream())
                .filter(file -> {
                    Report unread = new Report();
                    Optional<Project> project = unread.attempt(file, () -> open(file));
                    if (project.isEmpty() && (ownNames.contains(FileNames.nameOf(file)) || mentions(file, wanted))) {
                        throw new SnugException(unread.failures().get(0));
                    }
                    return project.stream()
                            .flatMap(held -> held.artFiles().stream())
                            .flatMap(FileNames::upFrom)
                            .anyMatch(path -> wanted.contains(path) || linked.contains(path));
                })
                .findFirst();
    }

    private static boolean mentions(Path project, Set<Path> art) {
        String text =
                new Report().attempt(project, () -> InputFiles.text(project)).orElse("");
        return art.stream()
                .anyMatch(path -> FileNames.absolute(project).startsWith(path)
                        || text.contains('"' + FileNames.way(project, path) + (Files.isDirectory(path) ? '/' : '"')));
    }

    /** Those with a preferred name first, then the newest. */
    private static List<Path> projectsIn(Path folder, Set<String> preferred) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(ProjectFiles::isProject)
                    .sorted(Comparator.comparing((Path file) -> !preferred.contains(FileNames.nameOf(file)))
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
