package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.format.patch.Digests;
import snug.geometry.Point;
import snug.io.Limits;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.io.XmlText;

/**
 * One collision object of a tile, as Tiled keeps it.
 *
 * @param kind the element that gives its shape, or {@link #RECTANGLE}
 * @param at the corner or point about which it is turned, and from which its points count
 */
record TileObject(
        String kind,
        String name,
        String tag,
        Point at,
        Point size,
        double degrees,
        List<Point> points,
        Map<String, Property> properties) {
    static final String RECTANGLE = "rectangle";
    static final String ELLIPSE = "ellipse";
    static final String CAPSULE = "capsule";
    static final String POLYGON = "polygon";
    static final String POLYLINE = "polyline";
    /** The property that tells Snug's objects from the user's. */
    static final String MARK = "snug";

    private static final List<String> SHAPES = List.of(ELLIPSE, CAPSULE, POLYGON, POLYLINE);
    private static final List<String> OTHERS = List.of("point", "text");

    /** A custom property. Tiled gives text no type. */
    record Property(String type, String value) {
        static List<String> lines(Map<String, Property> properties) {
            List<String> lines = new ArrayList<>();
            new TreeMap<>(properties)
                    .forEach((name, one) -> lines.add("<property"
                            + XmlText.attributes("name", name, "type", one.type, "value", one.value) + "/>"));
            return XmlPatch.element("properties", "", lines);
        }
    }

    /**
     * Empty for points, texts and tiles, which are no colliders.
     *
     * @param template gives all that the object does not, except its place; an object without one is its own
     */
    static Optional<TileObject> read(Item object, Item template) {
        Item shaped = kind(object).equals(RECTANGLE) ? template : object;
        String kind = kind(shaped);
        if (OTHERS.contains(kind) || object.number("gid", template.number("gid", 0)) != 0) {
            return Optional.empty();
        }
        Item sized = object.number("width", 0) > 0 && object.number("height", 0) > 0 ? object : template;
        Map<String, Property> properties = template.properties();
        properties.remove(MARK);
        properties.putAll(object.properties());
        return Optional.of(new TileObject(
                kind,
                firstOf(object.text("name"), template.text("name")),
                firstOf(object.text("class"), object.text("type"), template.text("class"), template.text("type")),
                point(object.file(), object.number("x", 0), object.number("y", 0)),
                point(sized.file(), sized.number("width", 0), sized.number("height", 0)),
                object.number("rotation", template.number("rotation", 0)) % 360,
                kind.equals(POLYGON) || kind.equals(POLYLINE)
                        ? points(shaped.part(kind).orElseThrow())
                        : List.of(),
                properties));
    }

    boolean isSnugs() {
        return properties.containsKey(MARK);
    }

    boolean isCurved() {
        return kind.equals(ELLIPSE) || kind.equals(CAPSULE);
    }

    /** The same for objects that mean the same. */
    String description(Path file) {
        StringJoiner text = new StringJoiner(" ");
        text.add(List.of(kind, name, tag, Digests.number(degrees)).toString());
        Stream.concat(Stream.of(at, size), points.stream())
                .forEach(point -> text.add(Digests.number(point.x()) + "," + Digests.number(point.y())));
        new TreeMap<>(properties)
                .forEach((key, one) -> text.add(key + "="
                        + (one.type.equals("float")
                                ? Digests.number(Numbers.parse(file, key, one.value))
                                : one.value)));
        return text.toString();
    }

    List<String> lines(int id) {
        List<String> inside = new ArrayList<>(Property.lines(properties));
        if (!kind.equals(RECTANGLE)) {
            String list = points.stream()
                    .map(point -> Numbers.text(point.x()) + "," + Numbers.text(point.y()))
                    .collect(Collectors.joining(" "));
            inside.add("<" + kind + XmlText.attributes("points", list) + "/>");
        }
        return XmlPatch.element(
                "object",
                XmlText.attributes("id", id, "name", name, "type", tag, "x", at.x(), "y", at.y())
                        + (points.isEmpty() ? XmlText.attributes("width", size.x(), "height", size.y()) : "")
                        + XmlText.attributes("rotation", degrees == 0 ? null : degrees),
                inside);
    }

    private static String kind(Item object) {
        return Stream.concat(SHAPES.stream(), OTHERS.stream())
                .filter(kind -> object.part(kind).isPresent())
                .findFirst()
                .orElse(RECTANGLE);
    }

    private static String firstOf(String... texts) {
        return Stream.of(texts).filter(text -> !text.isEmpty()).findFirst().orElse("");
    }

    private static List<Point> points(Item line) {
        double[] numbers = line.coordinates();
        Limits.requireVertexCount(line.file(), numbers.length / 2);
        if (numbers.length % 2 != 0) {
            throw SnugException.in(line.file(), "holds a polygon with half a point");
        }
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> point(line.file(), numbers[2 * i], numbers[2 * i + 1]))
                .toList();
    }

    private static Point point(Path file, double x, double y) {
        if (Math.max(Math.abs(x), Math.abs(y)) > Limits.COORDINATE) {
            throw SnugException.in(file, "holds a shape that lies too far from its tile");
        }
        return new Point(x, y);
    }
}
