package snug.format.godot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import snug.io.FileNames;

/** The files of a Godot project. */
final class ProjectFolder {
    private ProjectFolder() {}

    /** Godot passes over hidden folders, those with a .gdignore, and those that it cannot list. */
    static List<Path> files(Path folder) {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(entry);
                } else if (!FileNames.nameOf(entry).startsWith(".") && !Files.exists(entry.resolve(".gdignore"))) {
                    files.addAll(files(entry));
                }
            }
            return files;
        } catch (IOException | UncheckedIOException closed) {
            return List.of();
        }
    }
}
