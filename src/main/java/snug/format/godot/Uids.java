package snug.format.godot;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;

/** Finds a project's files by the names that outlast a move: their uids, and the files that Godot imported them to. */
final class Uids {
    private static final String IMPORT = ".import";
    private static final Pattern NAME = Pattern.compile("(?m)(?:^|\\s)(?:uid|path)=\"([^\"]+)\"");

    private final Path project;
    private @Nullable Map<String, Path> files;

    Uids(Path project) {
        this.project = project;
    }

    /** The project is searched only when the file that is {@code expected} has another name, or is gone. */
    Optional<Path> find(String name, Path expected) {
        if (Files.exists(expected)) {
            List<String> names = namesOf(expected);
            if (names.isEmpty() || names.contains(name)) {
                return Optional.of(expected);
            }
        }
        return find(name);
    }

    Optional<Path> find(String name) {
        if (files == null) {
            files = new HashMap<>();
            for (Path file : filesIn(project)) {
                for (String own : namesOf(file)) {
                    files.putIfAbsent(own, file);
                }
            }
        }
        return Optional.ofNullable(files.get(name));
    }

    /** A text resource has its uid in its first line; an imported file, in the .import file beside it. */
    private static List<String> namesOf(Path file) {
        boolean text = LinkedFiles.isText(file);
        Path holder = text ? file : file.resolveSibling(FileNames.nameOf(file) + IMPORT);
        if (!Files.isRegularFile(holder)) {
            return List.of();
        }
        try (Stream<String> lines = Files.lines(holder)) {
            return lines.limit(text ? 1 : Long.MAX_VALUE)
                    .flatMap(line -> NAME.matcher(line).results())
                    .map(found -> found.group(1))
                    .toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of();
        }
    }

    /** Godot passes over hidden folders, those with a .gdignore, and those that it cannot list. */
    static List<Path> filesIn(Path folder) {
        List<Path> files = new ArrayList<>();
        try (Stream<Path> entries = Files.list(folder)) {
            for (Path entry : entries.sorted().toList()) {
                if (!Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(entry);
                } else if (!FileNames.nameOf(entry).startsWith(".") && !Files.exists(entry.resolve(".gdignore"))) {
                    files.addAll(filesIn(entry));
                }
            }
            return files;
        } catch (IOException | UncheckedIOException closed) {
            return List.of();
        }
    }
}
