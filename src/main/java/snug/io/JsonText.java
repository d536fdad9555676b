package snug.io;

import com.google.gson.FormattingStyle;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes JSON that reads and diffs well: indented, but with each point on one line. */
public final class JsonText {
    private JsonText() {}

    /**
     * The value is a tree of maps, lists, strings, numbers, booleans and enums. A map's null values are left out, and a
     * list of numbers goes on one line.
     */
    public static String of(Object value) {
        return of(value, FormattingStyle.PRETTY);
    }

    /** The same on one line. */
    public static String line(Object value) {
        return of(value, FormattingStyle.COMPACT);
    }

    private static String of(Object value, FormattingStyle style) {
        StringWriter text = new StringWriter();
        try (JsonWriter writer = new JsonWriter(text)) {
            writer.setFormattingStyle(style);
            write(writer, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.append('\n').toString();
    }

    /** An object from names and values in turn, in that order. More can be put in. */
    public static Map<String, @Nullable Object> object(@Nullable Object... namesAndValues) {
        Map<String, @Nullable Object> object = new LinkedHashMap<>();
        for (int i = 0; i < namesAndValues.length; i += 2) {
            object.put(String.valueOf(namesAndValues[i]), namesAndValues[i + 1]);
        }
        return object;
    }

    private static void write(JsonWriter writer, Object value) throws IOException {
        if (value instanceof Number number) {
            writer.jsonValue(Numbers.text(number.doubleValue()));
        } else if (value instanceof List<?> list) {
            writeList(writer, list);
        } else if (value instanceof Map<?, ?> map) {
            writer.beginObject();
            for (Map.Entry<?, ?> member : map.entrySet()) {
                if (member.getValue() != null) {
                    write(writer.name(member.getKey().toString()), member.getValue());
                }
            }
            writer.endObject();
        } else if (value instanceof Boolean flag) {
            writer.value(flag);
        } else {
            writer.value(value instanceof Enum<?> constant ? Words.of(constant) : (String) value);
        }
    }

    private static void writeList(JsonWriter writer, List<?> list) throws IOException {
        if (!list.isEmpty() && list.get(0) instanceof Number) {
            StringJoiner line = new StringJoiner(", ", "[", "]");
            for (Object item : list) {
                line.add(Numbers.text(((Number) item).doubleValue()));
            }
            writer.jsonValue(line.toString());
            return;
        }
        writer.beginArray();
        for (Object item : list) {
            write(writer, item);
        }
        writer.endArray();
    }
}
