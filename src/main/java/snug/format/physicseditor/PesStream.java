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

/** The big-endian values of a {@code .pes} file. Reading past the end throws {@code BufferUnderflowException}. */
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
    void expect(String tag, int version) {
        require(tag().equals(tag) && integer() == version);
    }

    int integer() {
        return bytes.getInt();
    }

    char letter() {
        return bytes.getChar();
    }

    /** How many things follow, each of at least a byte. */
    int count() {
        int count = integer();
        require(count >= 0 && count <= bytes.remaining());
        return count;
    }

    double coordinate() {
        double value = bytes.getDouble();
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

    SnugException damaged() {
        return SnugException.in(
                file,
                "is damaged, cut short, or from an unknown version of PhysicsEditor, at byte %d",
                bytes.position());
    }

    private Object value(int type) {
        return switch (type) {
            case 1 -> bytes.get() != 0;
            case 2, 3 -> integer();
            case 6 -> bytes.getDouble();
            case 10 -> text();
            case 11 -> Stream.generate(this::text).limit(count()).toList();
            case 21 -> new Point(integer(), integer());
            case 26 -> point();
            default -> throw damaged();
        };
    }

    private byte[] take(int length) {
        require(length >= 0 && length <= bytes.remaining());
        byte[] taken = new byte[length];
        bytes.get(taken);
        return taken;
    }
}
