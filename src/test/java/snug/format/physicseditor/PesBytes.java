package snug.format.physicseditor;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import snug.geometry.Point;

/** Makes {@code .pes} files. */
final class PesBytes {
    private PesBytes() {}

    /** Bodies of 24 by 16 px, each with a triangle. */
    static byte[] project(
            String exporter, int bodyVersion, Map<String, Object> body, Map<String, Object> fixture, String... names)
            throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        write(out, "PYED", 5, exporter, exporter, 0, names.length);
        for (String name : names) {
            Map<String, Object> all = new HashMap<>(body);
            all.putAll(Map.of("name", name, "size", new Point(24, 16)));
            write(out, "BODY", bodyVersion);
            settings(out, all);
            write(out, 1, "FIXT", 4, 'P');
            settings(out, fixture);
            write(out, "POLY", 1, 3, 0.0, 0.0, 24.0, 0.0, 0.0, 16.0);
        }
        return bytes.toByteArray();
    }

    private static void settings(DataOutputStream out, Map<String, Object> settings) throws IOException {
        write(out, settings.size());
        for (Map.Entry<String, Object> setting : settings.entrySet()) {
            Object value = setting.getValue();
            if (value instanceof Point size) {
                write(out, setting.getKey(), 21, false, (int) size.x(), (int) size.y());
            } else {
                int type = Map.of(Boolean.class, 1, Integer.class, 2, Double.class, 6, String.class, 10)
                        .get(value.getClass());
                write(out, setting.getKey(), type, false, value);
            }
        }
    }

    static void write(DataOutputStream out, Object... values) throws IOException {
        for (Object value : values) {
            if (value instanceof String text && text.matches("[A-Z]{4}")) {
                out.writeBytes(text);
            } else if (value instanceof String text) {
                out.writeInt(2 * text.length());
                out.writeChars(text);
            } else if (value instanceof Integer whole) {
                out.writeInt(whole);
            } else if (value instanceof Double number) {
                out.writeDouble(number);
            } else if (value instanceof Character letter) {
                out.writeChar(letter);
            } else {
                out.writeBoolean((Boolean) value);
            }
        }
    }
}
