package snug.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32;
import snug.io.InputFiles;

/**
 * A file that an export wants written. Colliders are told apart by digests, keyed by sprite or by their place in the
 * file, so that those which someone else made or changed are not replaced without a question.
 *
 * @param found digests of the colliders now in the file that this text replaces, or would double
 * @param written digests of the colliders in this text, under the same keys
 */
public record Output(Path file, String text, Map<String, String> found, Map<String, String> written) {
    /** The key of a digest that stands for all of a file. */
    public static final String WHOLE = "";

    /** A file that is Snug's from end to end. */
    public static Output whole(Export export, Path file, String text) {
        Optional<String> found = export.toFiles() ? digest(file) : Optional.empty();
        return new Output(
                file, text, found.map(digest -> Map.of(WHOLE, digest)).orElse(Map.of()), Map.of(WHOLE, digest(text)));
    }

    /** Of all that the file holds; empty when that is nothing. */
    public static Optional<String> digest(Path file) {
        return file.toFile().length() > 0 && !Files.isDirectory(file)
                ? Optional.of(digest(new String(InputFiles.bytes(file), StandardCharsets.UTF_8)))
                : Optional.empty();
    }

    /** Line ends make no difference, as version control may change them. */
    public static String digest(String text) {
        byte[] bytes = text.replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8);
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return HexFormat.of().toHexDigits((long) bytes.length << 32 | sum.getValue());
    }
}
