package snug.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.io.SnugException;

/** A heading in square brackets and the properties under it. What is not changed keeps its exact text. */
final class Section implements Settings {
    private static final Pattern PLAIN_KEY = Pattern.compile("[\\w/:]+");

    /** One property: {@code before}, its value and {@code after} are its text. */
    private static final class Line {
        private final String key;
        private final String before;
        private final String after;
        private Value value;

        Line(String key, String before, Value value, String after) {
            this.key = key;
            this.before = before;
            this.value = value;
            this.after = after;
        }
    }

    private final Path file;
    private final String lineEnd;
    private final String lead;
    private final String tag;
    private final Map<String, Value> attributes = new LinkedHashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final Map<String, Line> byKey = new HashMap<>();
    private String heading;
    private String afterHeading = "";

    /** {@code lead} is the space before it. */
    Section(Path file, String lineEnd, String lead, String tag) {
        this.file = file;
        this.lineEnd = lineEnd;
        this.lead = lead;
        this.tag = tag;
        heading = "[" + tag + "]";
    }

    static Section read(Path file, String lineEnd, String lead, Scanner scanner) {
        int start = scanner.position();
        scanner.expect("[");
        Section section = new Section(file, lineEnd, lead, scanner.word());
        for (scanner.space(); !scanner.takes("]"); scanner.space()) {
            section.attributes.put(scanner.key(), scanner.value());
        }
        section.heading = scanner.since(start);
        section.afterHeading = scanner.restOfLine();
        return section;
    }

    void readProperty(String space, Scanner scanner) {
        int start = scanner.position();
        String key = scanner.key();
        Line line = new Line(key, space + scanner.since(start), scanner.value(), scanner.restOfLine());
        if (byKey.put(key, line) != null) {
            throw SnugException.in(file, "sets %s twice in one place", key);
        }
        lines.add(line);
    }

    Path file() {
        return file;
    }

    String tag() {
        return tag;
    }

    /** Empty when the heading has none. */
    String attribute(String name) {
        Value value = attributes.get(name);
        return value == null ? "" : value.text();
    }

    /** An attribute that is no text, such as a reference. */
    Optional<Value> attributeValue(String name) {
        return Optional.ofNullable(attributes.get(name));
    }

    String type() {
        return attribute("type");
    }

    Section withAttribute(String name, String raw) {
        Value value = new Value(file, raw);
        if (!value.equals(attributes.put(name, value))) {
            heading = attributes.entrySet().stream()
                    .map(entry -> " " + entry.getKey() + "=" + entry.getValue().raw())
                    .collect(Collectors.joining("", "[" + tag, "]"));
        }
        return this;
    }

    @Override
    public Optional<Value> get(String key) {
        return Optional.ofNullable(byKey.get(key)).map(line -> line.value);
    }

    List<String> keys() {
        return lines.stream().map(line -> line.key).toList();
    }

    /** Every value in it, those of the heading too. */
    Stream<Value> values() {
        return Stream.concat(attributes.values().stream(), lines.stream().map(line -> line.value));
    }

    /** A new property goes last, but before the metadata, as Godot has it. */
    void set(String key, String raw) {
        int end = lines.size();
        while (end > 0 && !isMetadata(key) && isMetadata(lines.get(end - 1).key)) {
            end--;
        }
        set(key, raw, end);
    }

    /** Godot sets properties in the file's order, so one that others depend on must come before the first of those. */
    void moveBefore(String key, Pattern dependents) {
        Line line = byKey.get(key);
        int index = lines.indexOf(line);
        for (int first = 0; first < index; first++) {
            if (dependents.matcher(lines.get(first).key).matches()) {
                lines.add(first, lines.remove(index));
                return;
            }
        }
    }

    /** A new property goes after the one named. */
    void setAfter(String previous, String key, String raw) {
        set(key, raw, lines.lastIndexOf(byKey.get(previous)) + 1);
    }

    void remove(String key) {
        Line line = byKey.remove(key);
        if (line != null) {
            lines.remove(line);
        }
    }

    void appendTo(StringBuilder text) {
        text.append(lead).append(heading).append(afterHeading);
        lines.forEach(line -> text.append(line.before).append(line.value.raw()).append(line.after));
    }

    private void set(String key, String raw, int index) {
        Value value = new Value(file, raw.replace("\r\n", "\n").replace("\n", lineEnd));
        Line line = byKey.get(key);
        if (line == null) {
            line = new Line(
                    key, lineEnd + (PLAIN_KEY.matcher(key).matches() ? key : Value.quoted(key)) + " = ", value, "");
            lines.add(index, line);
            byKey.put(key, line);
        }
        line.value = value;
    }

    static boolean isMetadata(String key) {
        return key.startsWith("metadata/") || key.equals(Dialect.OLD_METADATA);
    }
}
