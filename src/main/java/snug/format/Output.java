package snug.format;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Map;
import java.util.zip.CRC32;

/**
 * A file that an export wants written. Colliders are told apart by digests, keyed by sprite or by their place in the
 * file, so that those which someone else made or changed are not replaced without a question.
 *
 * @param found digests of the colliders now in the file that this text replaces, or would double
 * @param written digests of the colliders in this text, under the same keys
 */
public record Output(Path file, String text, Map<String, String> found, Map<String, String> written) {
    /** A file that is Snug's from end to end. */
    public static Output whole(Export export, Path file, String text) {
        return new Output(
                file,
                text,
                export.existingDigest(file).map(digest -> Map.of("", digest)).orElse(Map.of()),
                Map.of("", digest(text)));
    }

    /** Line ends make no difference, as version control may change them. */
    public static String digest(String text) {
        byte[] bytes = text.replace("\r\n", "\n").getBytes(StandardCharsets.UTF_8);
        CRC32 sum = new CRC32();
        sum.update(bytes);
        return HexFormat.of().toHexDigits((long) bytes.length << 32 | sum.getValue());
    }
}
