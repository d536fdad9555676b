package snug.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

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

    private static void requireSize(Path file) throws IOException {
        if (Files.size(file) > (long) Limits.TEXT_MEGABYTES << 20) {
            throw SnugException.in(file, "is larger than the limit of %d MB", Limits.TEXT_MEGABYTES);
        }
    }
}
