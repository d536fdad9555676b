package snug.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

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

    /** UTF-8 text, or UTF-16 after a byte-order mark. The mark is left out. */
    public static String text(Path file) {
        try (BOMInputStream in = pastMark(bytes(file))) {
            return Charset.forName(Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"))
                    .newDecoder()
                    .decode(ByteBuffer.wrap(in.readAllBytes()))
                    .toString();
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }

    static BOMInputStream pastMark(byte[] content) throws IOException {
        return BOMInputStream.builder()
                .setByteArray(content)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get();
    }

    /** For text that will be changed and written back: UTF-8 exactly as stored, with its mark and its line ends. */
    public static String textToPatch(Path file) {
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
