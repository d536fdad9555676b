package snug.format.physicseditor;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.InputFiles;
import snug.io.Limits;
import snug.io.SnugException;

/** The big-endian values of a {@code .pes} file. Reading past the end fails as any damage does. */
final class PesStream {
    private final Path file;
    private final ByteBuffer bytes;

    PesStream(Path file) {
        this.file = file;
        bytes = ByteBuffer.wrap(InputFiles.bytes(file));
    }

    /** Four letters that say what follows. */
    String tag() {
        return new String(take(4), StandardCharsets.US_ASCII);
    }

    /** A tag, and the version of what follows. */
    void expect(String tag, int oldest, int newest) {
        require(tag().equals(tag));
        version(oldest, newest);
    }

    void version(int oldest, int newest) {
        int version = integer();
        require(version >= oldest && version <= newest);
    }

    int integer() {
        return next(Integer.BYTES).getInt();
    }

    char letter() {
        return next(Character.BYTES).getChar();
    }

    /** How many things follow, each of at least a byte. */
    int count() {
        int count = integer();
        require(count >= 0 && count <= bytes.remaining());
        return count;
    }

    double coordinate() {
        double value = next(Double.BYTES).getDouble();
        require(Math.abs(value) <= Limits.COORDINATE);
        return value;
    }

    Point point() {
        return new Point(coordinate(), coordinate());
    }

    Ring ring() {
        int count = count();
        Limits.requireVertexCount(file, count);
        return new Ring(Stream.generate(this::point).limit(count).toList());
    }

    String text() {
        int length = integer();
        return length == -1 ? "" : new String(take(length), StandardCharsets.UTF_16BE);
    }

    /** Named values: booleans, numbers, text, lists of text, and points. */
    Map<String, Object> settings() {
        Map<String, Object> settings = new HashMap<>();
        for (int left = count(); left > 0; left--) {
            String key = text();
            int type = integer();
            take(1);
            settings.put(key, value(type));
        }
        return settings;
    }

    void require(boolean condition) {
        if (!condition) {
            throw damaged();
        }
    }

    private SnugException damaged() {
        return SnugException.in(
                file,
                "is damaged, cut short, or from an unknown version of PhysicsEditor, at byte %d",
                bytes.position());
    }

    private Object value(int type) {
        return switch (type) {
            case 1 -> next(1).get() != 0;
            case 2, 3 -> integer();
            // Floats, 38 and 135, are stored as doubles too.
            case 6, 38, 135 -> next(Double.BYTES).getDouble();
            case 10 -> text();
            case 11 -> Stream.generate(this::text).limit(count()).toList();
            case 21 -> new Point(integer(), integer());
            case 26 -> point();
            default -> throw damaged();
        };
    }

    private byte[] take(int length) {
        ByteBuffer next = next(length);
        byte[] taken = new byte[length];
        next.get(taken);
        return taken;
    }

    private ByteBuffer next(int length) {
        require(length >= 0 && length <= bytes.remaining());
        return bytes;
    }
}
