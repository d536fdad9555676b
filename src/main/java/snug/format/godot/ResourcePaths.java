package snug.format.godot;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import snug.io.FileNames;

/** Between files and the paths by which a Godot file names them. */
final class ResourcePaths {
    private static final String RES = "res://";

    private final Path file;
    private final Optional<Path> project;
    private final Optional<Uids> uids;
    private final Map<List<String>, Path> resolved = new HashMap<>();

    /** A file that lies in no project is taken to be meant for the one that holds the art. */
    ResourcePaths(Path file, Path art) {
        this.file = file;
        project = projectOf(file).or(() -> projectOf(art));
        uids = project.map(Uids::new);
    }

    private ResourcePaths(Path file, ResourcePaths sameProject) {
        this.file = file;
        project = sameProject.project;
        uids = sameProject.uids;
    }

    /** For another file of the same project. */
    ResourcePaths from(Path other) {
        return new ResourcePaths(other, this);
    }

    /** Every text scene of the project. */
    Stream<Path> scenes() {
        return project.stream()
                .flatMap(folder -> Uids.filesIn(folder).stream())
                .filter(other -> FileNames.hasEnding(other, ".tscn"));
    }

    boolean hasProject() {
        return project.isPresent();
    }

    /** As in Godot, a uid counts for more than the path beside it. It is empty where there is none. */
    Path resolve(String written, String uid) {
        return resolved.computeIfAbsent(List.of(written, uid), unused -> {
            Path byPath = byPath(written);
            return uids.filter(known -> !uid.isEmpty())
                    .flatMap(known -> known.find(uid, byPath))
                    .orElse(byPath);
        });
    }

    /** The image that Godot imported to this file of its cache. */
    Optional<Path> sourceOf(String imported) {
        return uids.flatMap(known -> known.find(imported));
    }

    /** Without a project.godot, the project is taken to be the nearest folder from which the path leads to a file. */
    private Path byPath(String written) {
        if (!written.startsWith(RES)) {
            return FileNames.resolve(file, written);
        }
        List<Path> places = Stream.concat(
                        project.stream(),
                        project.filter(file::startsWith).isPresent() ? Stream.empty() : FileNames.foldersAbove(file))
                .map(folder -> FileNames.resolve(folder.resolve("project.godot"), written.substring(RES.length())))
                .toList();
        return places.stream().filter(Files::exists).findFirst().orElse(places.get(0));
    }

    /** Outside a project the path is relative, which Godot takes too, wherever both files are then moved. */
    String written(Path other) {
        return project.filter(other::startsWith)
                .map(folder -> RES + FileNames.relative(folder, other))
                .orElseGet(() -> FileNames.relative(FileNames.folderOf(file), other));
    }

    /** Whether the file is in a project and the other is not in it, so that a game would lack it. */
    boolean isOutside(Path other) {
        return project.isPresent() && !other.startsWith(project.get());
    }

    private static Optional<Path> projectOf(Path file) {
        return GodotProject.around(file).map(GodotProject::folder);
    }
}
