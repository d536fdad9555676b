package snug.store;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Id;

/** Points and numbers as the project file has them. */
final class JsonParts {
    private JsonParts() {}

    static Object write(Point point) {
        return List.of(point.x(), point.y());
    }

    static List<Object> write(List<Point> points) {
        return points.stream().map(JsonParts::write).toList();
    }

    /** Null, which is left out of the file, when the value is the usual one. */
    static <T> @Nullable T unless(@Nullable T usual, @Nullable T value) {
        return Objects.equals(usual, value) ? null : value;
    }

    static <T> @Nullable List<Object> each(List<T> items, Function<T, Object> write) {
        return items.isEmpty() ? null : items.stream().map(write).toList();
    }

    static Point point(JsonNode node) {
        List<JsonNode> pair = node.items();
        node.require(pair.size() == 2, Message.of("a point, as [x, y]"));
        return new Point(coordinate(pair.get(0)), coordinate(pair.get(1)));
    }

    static List<Point> points(List<JsonNode> nodes) {
        return nodes.stream().map(JsonParts::point).toList();
    }

    static double coordinate(JsonNode node) {
        return within(node, -Limits.COORDINATE, Limits.COORDINATE);
    }

    static double within(JsonNode node, double least, double most) {
        double value = node.number();
        if (value < least || value > most) {
            node.require(false, Message.of("from %s to %s", Numbers.text(least), Numbers.text(most)));
        }
        return value;
    }

    static int wholeWithin(JsonNode node, int least, int most) {
        within(node, least, most);
        return node.integer();
    }

    static <T> @Nullable T optional(JsonNode node, String name, Function<JsonNode, T> read) {
        return node.find(name).map(read).orElse(null);
    }

    static <E extends Enum<E>> E choice(JsonNode node, String name, E absent) {
        return node.find(name)
                .map(word -> word.choice(absent.getDeclaringClass()))
                .orElse(absent);
    }

    static Id id(JsonNode node) {
        return new Id(node.text());
    }

    static List<Id> ids(JsonNode list) {
        return list.items().stream().map(JsonParts::id).toList();
    }

    static void requireDistinct(JsonNode list, Stream<?> ids) {
        Set<Object> seen = new HashSet<>();
        list.require(ids.allMatch(seen::add), Message.of("a list in which no id comes twice"));
    }

    static Bounds bounds(JsonNode node) {
        List<JsonNode> sides = node.items();
        node.require(sides.size() == 4, Message.of("a list of %d", 4));
        return new Bounds(
                coordinate(sides.get(0)), coordinate(sides.get(1)), coordinate(sides.get(2)), coordinate(sides.get(3)));
    }

    static Object write(Bounds bounds) {
        return List.of(bounds.minX(), bounds.minY(), bounds.maxX(), bounds.maxY());
    }
}
