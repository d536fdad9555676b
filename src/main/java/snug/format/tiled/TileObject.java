package snug.format.tiled;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import snug.format.Digests;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Limits;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.io.XmlFiles;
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

    private static final Set<String> SHAPES = Set.of(ELLIPSE, CAPSULE, POLYGON, POLYLINE);

    /** A custom property. Tiled gives text no type. */
    record Property(String type, String value) {
        static Map<String, Property> of(Element owner) {
            Map<String, Property> properties = new TreeMap<>();
            for (Element list : XmlFiles.children(owner, "properties")) {
                for (Element property : XmlFiles.children(list, "property")) {
                    String value =
                            property.hasAttribute("value") ? property.getAttribute("value") : property.getTextContent();
                    properties.put(property.getAttribute("name"), new Property(property.getAttribute("type"), value));
                }
            }
            return properties;
        }

        static List<String> lines(Map<String, Property> properties) {
            return XmlLines.element(
                    "properties",
                    "",
                    new TreeMap<>(properties)
                            .entrySet().stream()
                                    .map(entry -> "<property"
                                            + XmlText.attributes(
                                                    "name",
                                                    entry.getKey(),
                                                    "type",
                                                    entry.getValue().type,
                                                    "value",
                                                    entry.getValue().value)
                                            + "/>")
                                    .toList());
        }
    }

    /** Empty for points, texts, tiles and instances of templates, which are no colliders of their own. */
    static Optional<TileObject> read(Path file, Element object) {
        Optional<Element> shape = XmlFiles.children(object).stream()
                .filter(child -> !child.getTagName().equals("properties"))
                .findFirst();
        String kind = shape.map(Element::getTagName).orElse(RECTANGLE);
        if ((shape.isPresent() && !SHAPES.contains(kind))
                || object.hasAttribute("gid")
                || object.hasAttribute("template")) {
            return Optional.empty();
        }
        return Optional.of(new TileObject(
                kind,
                object.getAttribute("name"),
                object.getAttribute(object.hasAttribute("class") ? "class" : "type"),
                point(file, XmlFiles.number(file, object, "x", 0), XmlFiles.number(file, object, "y", 0)),
                point(file, XmlFiles.number(file, object, "width", 0), XmlFiles.number(file, object, "height", 0)),
                XmlFiles.number(file, object, "rotation", 0) % 360,
                points(
                        file,
                        shape.map(element -> element.getAttribute("points")).orElse("")),
                Property.of(object)));
    }

    boolean isSnugs() {
        return properties.containsKey(MARK);
    }

    /** From its own coordinates to the tile's. */
    Transform toTile() {
        return Transform.rotation(degrees).then(Transform.translation(at));
    }

    /** The same for objects that mean the same. */
    String description(Path file) {
        StringBuilder text = new StringBuilder(
                List.of(kind, name, tag, Digests.number(degrees)).toString());
        Stream.concat(Stream.of(at, size), points.stream())
                .forEach(point -> text.append(' ')
                        .append(Digests.number(point.x()))
                        .append(',')
                        .append(Digests.number(point.y())));
        new TreeMap<>(properties)
                .forEach((key, property) -> text.append(' ')
                        .append(key)
                        .append('=')
                        .append(
                                property.type.equals("float")
                                        ? Digests.number(Numbers.parse(file, key, property.value))
                                        : property.value));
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
        return XmlLines.element(
                "object",
                XmlText.attributes("id", id, "name", name, "type", tag, "x", at.x(), "y", at.y())
                        + (points.isEmpty() ? XmlText.attributes("width", size.x(), "height", size.y()) : "")
                        + XmlText.attributes("rotation", degrees == 0 ? null : degrees),
                inside);
    }

    private static List<Point> points(Path file, String list) {
        String[] numbers = list.isBlank() ? new String[0] : list.strip().split("[\\s,]+", -1);
        Limits.requireVertexCount(file, numbers.length / 2);
        if (numbers.length % 2 != 0) {
            throw SnugException.in(file, "holds a polygon with half a point");
        }
        return IntStream.range(0, numbers.length / 2)
                .mapToObj(i -> point(
                        file, Numbers.parse(file, "x", numbers[2 * i]), Numbers.parse(file, "y", numbers[2 * i + 1])))
                .toList();
    }

    private static Point point(Path file, double x, double y) {
        if (Math.max(Math.abs(x), Math.abs(y)) > Limits.COORDINATE) {
            throw SnugException.in(file, "holds a shape that lies too far from its tile");
        }
        return new Point(x, y);
    }
}
