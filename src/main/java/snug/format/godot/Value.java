package snug.format.godot;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.Limits;
import snug.io.Numbers;
import snug.io.SnugException;

/** One value of a Godot file, as it is spelled there. It is taken apart only when asked. */
record Value(Path file, String raw) {
    private static final Pattern NUMBER = Pattern.compile("-?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d{1,2})?");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(u\\p{XDigit}{4}|.)");

    static String quoted(String text) {
        return "\""
                + text.replace("\\", "\\\\")
                        .replace("\"", "\\\"")
                        .replace("\n", "\\n")
                        .replace("\r", "\\r")
                        .replace("\0", "\uFFFD")
                + "\"";
    }

    /** With a decimal point, as Godot tells floats from integers by it. */
    static String real(double number) {
        String text = Numbers.text(number);
        return text.contains(".") ? text : text + ".0";
    }

    static String call(String name, double... numbers) {
        return Arrays.stream(numbers).mapToObj(Numbers::text).collect(Collectors.joining(", ", name + "(", ")"));
    }

    static String vector(Point point) {
        return call("Vector2", point.x(), point.y());
    }

    /** From keys, as plain text, and values as they are spelled. */
    static String dictionary(Map<String, String> entries) {
        return new TreeMap<>(entries)
                .entrySet().stream()
                        .map(entry -> quoted(entry.getKey()) + ": " + entry.getValue())
                        .collect(Collectors.joining(",\n", "{\n", "\n}"));
    }

    /** The name before the brackets, if any: {@code Vector2}, {@code SubResource}. */
    String head() {
        return new Scanner(file, raw).word();
    }

    boolean isText() {
        return raw.endsWith("\"");
    }

    boolean isNumber() {
        return NUMBER.matcher(raw).matches();
    }

    /** A string's content; for anything else, its spelling. */
    String text() {
        if (!isText()) {
            return raw;
        }
        return ESCAPE.matcher(raw.substring(raw.indexOf('"') + 1, raw.length() - 1))
                .replaceAll(escape -> Matcher.quoteReplacement(unescaped(escape.group(1))));
    }

    double number() {
        double number = Numbers.parse(file, "a position or size", raw);
        if (Math.abs(number) > Limits.COORDINATE) {
            throw SnugException.in(file, "%s is too large: %s", "a position or size", raw);
        }
        return number;
    }

    List<Value> items() {
        return new Scanner(file, raw).items();
    }

    /** A dictionary's values, by their keys as plain text. */
    Map<String, Value> entries() {
        List<Value> items = items();
        Map<String, Value> entries = new TreeMap<>();
        for (int i = 0; i + 1 < items.size(); i += 2) {
            entries.put(items.get(i).text(), items.get(i + 1));
        }
        return entries;
    }

    List<Point> points() {
        List<Value> items = items();
        Limits.requireVertexCount(file, items.size() / 2);
        return IntStream.range(0, items.size() / 2)
                .mapToObj(i -> new Point(
                        items.get(2 * i).number(), items.get(2 * i + 1).number()))
                .toList();
    }

    Point point() {
        return points(1).get(0);
    }

    Bounds rectangle() {
        List<Point> points = points(2);
        Point end = points.get(0).plus(points.get(1));
        return new Bounds(points.get(0).x(), points.get(0).y(), end.x(), end.y());
    }

    private List<Point> points(int count) {
        List<Point> points = points();
        if (points.size() != count) {
            throw SnugException.in(file, "has \"%s\" where %d numbers belong", raw, 2 * count);
        }
        return points;
    }

    private static String unescaped(String escape) {
        if (escape.length() == 5) {
            return String.valueOf((char) Integer.parseInt(escape.substring(1), 16));
        }
        int known = "btnfr".indexOf(escape);
        return known < 0 ? escape : "\b\t\n\f\r".substring(known, known + 1);
    }
}
