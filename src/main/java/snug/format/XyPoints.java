package snug.format;

import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Limits;

/** Points as JSON objects with an {@code x} and a {@code y}, as several engines have them. */
public final class XyPoints {
    private XyPoints() {}

    public static Object of(Point point) {
        return JsonText.object("x", point.x(), "y", point.y());
    }

    public static Object of(Ring ring) {
        return ring.points().stream().map(XyPoints::of).toList();
    }

    public static Point read(JsonNode point) {
        return new Point(point.get("x").number(), point.get("y").number());
    }

    public static Ring readRing(JsonNode list) {
        List<JsonNode> points = list.items();
        Limits.requireVertexCount(list.file(), points.size());
        return new Ring(points.stream().map(XyPoints::read).toList());
    }
}
