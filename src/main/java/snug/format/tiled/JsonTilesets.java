package snug.format.tiled;

import com.google.gson.JsonElement;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.w3c.dom.Element;
import snug.io.JsonNode;
import snug.io.XmlFiles;
import snug.io.XmlText;

/** Respells a tileset that Tiled saved as JSON as the XML that it would have saved, so that one reader serves both. */
final class JsonTilesets {
    private static final List<String> ATTRIBUTES = List.of(
            "id",
            "name",
            "type",
            "class",
            "value",
            "x",
            "y",
            "width",
            "height",
            "rotation",
            "gid",
            "template",
            "tilewidth",
            "tileheight",
            "margin",
            "spacing");
    private static final List<String> PLAIN_SHAPES = List.of(TileObject.ELLIPSE, TileObject.CAPSULE, "point", "text");

    private JsonTilesets() {}

    /** Empty when the JSON is something else. */
    static Optional<Element> read(Path file) {
        JsonNode root = JsonNode.read(file);
        if (!root.element().isJsonObject() || !scalar(root, "type").equals("tileset")) {
            return Optional.empty();
        }
        return Optional.of(XmlFiles.parse(file, element("tileset", root).getBytes(StandardCharsets.UTF_8)));
    }

    private static String element(String tag, JsonNode node) {
        StringBuilder xml = new StringBuilder("<" + tag);
        ATTRIBUTES.forEach(name -> xml.append(XmlText.attributes(name, scalar(node, name))));
        xml.append('>');
        if (node.find("image").isPresent()) {
            xml.append("<image")
                    .append(XmlText.attributes(
                            "source", scalar(node, "image"), "trans", scalar(node, "transparentcolor")))
                    .append("/>");
        }
        xml.append("<properties>")
                .append(elements("property", node, "properties"))
                .append("</properties>");
        xml.append(elements("tile", node, "tiles")).append(elements("object", node, "objects"));
        node.find("objectgroup").ifPresent(group -> xml.append(element("objectgroup", group)));
        PLAIN_SHAPES.stream()
                .filter(shape ->
                        node.find(shape).isPresent() && !scalar(node, shape).equals("false"))
                .forEach(shape -> xml.append('<').append(shape).append("/>"));
        for (String line : List.of(TileObject.POLYGON, TileObject.POLYLINE)) {
            node.find(line)
                    .ifPresent(points -> xml.append('<')
                            .append(line)
                            .append(XmlText.attributes("points", points(points)))
                            .append("/>"));
        }
        return xml.append("</").append(tag).append('>').toString();
    }

    private static String elements(String tag, JsonNode parent, String list) {
        return parent.items(list).stream().map(item -> element(tag, item)).collect(Collectors.joining());
    }

    private static String points(JsonNode list) {
        return list.items().stream()
                .map(point -> point.get("x").number() + "," + point.get("y").number())
                .collect(Collectors.joining(" "));
    }

    private static String scalar(JsonNode node, String name) {
        return node.find(name)
                .map(JsonNode::element)
                .filter(JsonElement::isJsonPrimitive)
                .map(JsonElement::getAsString)
                .orElse("");
    }
}
