package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import snug.format.tiled.TileObject.Property;
import snug.io.JsonNode;

/**
 * A value in a .tsj, .tj or .json file. Before Tiled 1.2, tiles and properties were not lists but members of an object.
 *
 * @param key its name as such a member, which is then a tile's id
 */
record JsonItem(JsonNode node, String key) implements Item {
    @Override
    public Path file() {
        return node.file();
    }

    /** The oldest files do not say. */
    @Override
    public String kind() {
        if (!text("type").isEmpty() || text("tilewidth").isEmpty()) {
            return text("type");
        }
        return part("layers").isPresent() ? "map" : part("tiles").isPresent() || image().isPresent() ? "tileset" : "";
    }

    @Override
    public String text(String name) {
        return node.find(name)
                .filter(value -> value.element().isJsonPrimitive())
                .map(JsonNode::text)
                .orElse(name.equals("id") ? key : "");
    }

    @Override
    public Optional<Item> part(String name) {
        return node.find(name).filter(part -> !text(name).equals("false")).map(part -> new JsonItem(part, ""));
    }

    @Override
    public List<Item> parts(String name) {
        if (isKeyed(name + "s")) {
            return node.get(name + "s").members().entrySet().stream()
                    .<Item>map(member -> new JsonItem(member.getValue(), member.getKey()))
                    .toList();
        }
        return node.items(name + "s").stream()
                .<Item>map(part -> new JsonItem(part, ""))
                .toList();
    }

    @Override
    public Optional<Image> image() {
        return part("image")
                .map(image -> new Image(
                        text("image"), text("transparentcolor"), number("imagewidth", 0), number("imageheight", 0)));
    }

    @Override
    public Map<String, Property> properties() {
        Map<String, Property> properties = new TreeMap<>();
        if (isKeyed("properties")) {
            JsonItem values = new JsonItem(node.get("properties"), "");
            for (String name : values.node.members().keySet()) {
                String type =
                        part("propertytypes").map(types -> types.text(name)).orElse("");
                properties.put(name, new Property(type, values.text(name)));
            }
        } else {
            for (JsonNode entry : node.items("properties")) {
                Item property = new JsonItem(entry, "");
                properties.put(property.text("name"), new Property(property.text("type"), property.text("value")));
            }
        }
        return properties;
    }

    @Override
    public double[] coordinates() {
        return node.items().stream()
                .flatMapToDouble(point ->
                        DoubleStream.of(point.get("x").number(), point.get("y").number()))
                .toArray();
    }

    private boolean isKeyed(String name) {
        return node.find(name).filter(list -> list.element().isJsonObject()).isPresent();
    }
}
