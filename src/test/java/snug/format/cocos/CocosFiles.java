package snug.format.cocos;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;

/** Files as Cocos Creator saves them, and a reading of colliders that shares no code with the export. */
final class CocosFiles {
    static final String FRAME = "11111111-2222-4333-8444-555555555555@f9941";
    /** The badge's art, inside its 101 by 70 px. */
    static final Bounds TRIM = new Bounds(4, 6, 96, 62);

    private static final String TRIM_FIELDS = """
            "trimX": 4, "trimY": 6, "width": 92, "height": 56, "rawWidth": 101, "rawHeight": 70,
            "offsetX": -0.5, "offsetY": 1""";

    /** A script that refers to a later node, and a trimmed, stretched badge with its anchor off the centre. */
    static final String SCENE = """
            [
              {"__type__": "cc.SceneAsset", "scene": {"__id__": 1}},
              {"__type__": "cc.Scene", "_children": [{"__id__": 2}, {"__id__": 6}]},
              {"__type__": "cc.Node", "_name": "Hero é", "_parent": {"__id__": 1}, "_id": "hero",
               "_lscale": {"__type__": "cc.Vec3", "x": -1, "y": 1, "z": 1},
               "_components": [{"__id__": 3}, {"__id__": 4}, {"__id__": 5}]},
              {"__type__": "cc.UITransform", "node": {"__id__": 2},
               "_contentSize": {"__type__": "cc.Size", "width": 184, "height": 28.0},
               "_anchorPoint": {"__type__": "cc.Vec2", "x": 0.25, "y": 1e0}},
              {"__type__": "cc.Sprite", "node": {"__id__": 2}, "_sizeMode": 0, "_spriteFrame": {"__uuid__": "FRAME"}},
              {"__type__": "a1b2cScript", "node": {"__id__": 2}, "friend": {"__id__": 6}, "say": "} {\\" \\u00e9"},
              {"__type__": "cc.Node", "_name": "Friend", "_parent": {"__id__": 1}, "_id": "friend", "_components": []}
            ]""".replace("FRAME", FRAME);

    private CocosFiles() {}

    static void writeMeta3(Path image) throws IOException {
        Files.writeString(Path.of(image + ".meta"), """
                {"importer": "image", "uuid": "image", "subMetas": {
                  "6c48a": {"importer": "texture", "uuid": "image@6c48a", "name": "texture", "userData": {}},
                  "f9941": {"importer": "sprite-frame", "uuid": "%s", "name": "spriteFrame", "userData": {%s}}}}
                """.formatted(FRAME, TRIM_FIELDS));
    }

    static void writeMeta2(Path image) throws IOException {
        Files.writeString(
                Path.of(image + ".meta"),
                "{\"uuid\": \"image\", \"subMetas\": {\"badge\": {\"uuid\": \"frame\", " + TRIM_FIELDS + "}}}");
    }

    static List<JsonNode> ofType(Path file, String pattern) {
        return JsonNode.read(file).items().stream()
                .filter(object -> object.get("__type__").text().matches(pattern))
                .toList();
    }

    /** The polygons on a node, in the image's pixels. {@code shown} is the part of the image that the node draws. */
    static List<Ring> polygons(Path file, String nodeName, Bounds shown) {
        List<JsonNode> all = JsonNode.read(file).items();
        JsonNode node = ofType(file, "cc.Node").stream()
                .filter(each -> each.get("_name").text().equals(nodeName))
                .findFirst()
                .orElseThrow();
        List<JsonNode> parts = node.items("_components").stream()
                .map(reference -> all.get(reference.get("__id__").integer()))
                .toList();
        JsonNode layout = parts.stream()
                .filter(part -> part.find("_contentSize").isPresent())
                .findFirst()
                .orElse(node);
        double width = layout.get("_contentSize").get("width").number();
        double height = layout.get("_contentSize").get("height").number();
        Point anchor = XyPoints.read(layout.get("_anchorPoint"));
        return parts.stream()
                .flatMap(part -> part.find("_points").or(() -> part.find("points")).stream()
                        .map(points -> XyPoints.readRing(points).map(XyPoints.read(part.get("_offset"))::plus)))
                .map(ring -> ring.map(point -> new Point(
                        shown.minX() + (point.x() / width + anchor.x()) * shown.width(),
                        shown.maxY() - (point.y() / height + anchor.y()) * shown.height())))
                .toList();
    }

    /** As the editor saves a file again: in another order, with defaults filled in and numbers spelled its own way. */
    static void saveAgain(Path file) throws IOException {
        List<JsonElement> objects =
                new ArrayList<>(JsonNode.read(file).element().getAsJsonArray().asList());
        Collections.reverse(objects.subList(1, objects.size()));
        JsonArray saved = new JsonArray();
        for (JsonElement object : objects) {
            JsonObject copy = object.getAsJsonObject();
            copy.addProperty("_objFlags", 0);
            copy.addProperty("_enabled", true);
            saved.add(copy);
        }
        String renumbered = Pattern.compile("\"__id__\":([1-9]\\d*)")
                .matcher(saved.toString())
                .replaceAll(id -> "\"__id__\":" + (objects.size() - Integer.parseInt(id.group(1))));
        Files.writeString(file, renumbered.replaceAll("(\"[xy]\":-?[1-9]\\d*\\.\\d{1,3})\\b", "$1000000001"));
    }
}
