package snug.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Reads whole files, within the size limit, failing with a message for the user. */
public final class InputFiles {
    private InputFiles() {}

    public static byte[] bytes(Path file) {
        try {
            requireSize(file);
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }

    /** UTF-8 text, exactly as stored: a byte-order mark and line ends are kept. */
    public static String text(Path file) {
        try {
            requireSize(file);
            return Files.readString(file);
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }

    /** What is wanted of all that lies in the file's folder, in natural order; nothing when the folder cannot be listed. */
    public static List<Path> beside(Path file, Predicate<Path> wanted) {
        return inside(FileNames.folderOf(file), wanted);
    }

    /** As {@link #beside}, given the folder. */
    public static List<Path> inside(Path folder, Predicate<Path> wanted) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(wanted)
                    .sorted(Comparator.comparing(FileNames::nameOf, NaturalOrder::compare))
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    private static void requireSize(Path file) throws IOException {
        if (Files.size(file) > (long) Limits.TEXT_MEGABYTES << 20) {
            throw SnugException.in(file, "is larger than the limit of %d MB", Limits.TEXT_MEGABYTES);
        }
    }
}
