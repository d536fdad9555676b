package snug.format.cocos;

import static snug.format.cocos.CocosDocument.members;
import static snug.format.cocos.CocosDocument.reference;
import static snug.format.cocos.CocosDocument.typed;
import static snug.format.cocos.CocosDocument.with;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.collider.Placement;
import snug.format.patch.Digests;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.project.Sprite;

/** Adds nodes and components to a document, with ids that are the same in every export. */
record Nodes(CocosDocument document, Dialect dialect) {
    private static final String EMPTY_PREFAB =
            "[\n  {\n    \"__type__\": \"cc.Prefab\",\n    \"data\": {\n      \"__id__\": 1\n    }\n  }\n]\n";

    private static final int UI_LAYER = 1 << 25;
    private static final int RAW_SIZE = 2;
    private static final String COMPONENTS = "_components";
    /** The id of a root that Snug made to hold several sprites. */
    private static final String HOLDER = id("holder");

    /** A prefab that has no root yet. */
    static CocosDocument emptyPrefab(Path file) {
        CocosDocument document = new CocosDocument(file, EMPTY_PREFAB);
        document.object(0).addProperty("_name", FileNames.stemOf(file));
        return document;
    }

    /** To Cocos, a slash in a name is a step down the tree. */
    static String nameFor(Sprite sprite) {
        return sprite.name().replace('/', '-');
    }

    void addHolder() {
        addNode(document.get(0).text("_name", ""), HOLDER, null, new Point(0, 0), new Point(0.5, 0.5));
    }

    /** The root, if Snug made it to hold several sprites. Any other file gets no new nodes. */
    Optional<Integer> holder() {
        return document.follow(0, "data").filter(root -> document.keyOf(root).equals(HOLDER));
    }

    /** Untrimmed and at its own size, so that its colliders fit however Cocos trims the frame. */
    SpriteNode addSprite(Sprite sprite, @Nullable Integer parent) {
        Point size = new Point(sprite.art().width(), sprite.art().height());
        Point anchor = Placement.anchor(sprite);
        int node = addNode(nameFor(sprite), id("node " + sprite.name()), parent, size, anchor);
        JsonObject component =
                typed("cc.Sprite", "_name", mark(anchor), "_sizeMode", RAW_SIZE, "_isTrimmedMode", false);
        return new SpriteNode(document, dialect, node, addComponent(node, component));
    }

    /**
     * A node that Snug made follows the art's size and the pivot, until the user sets a size or an anchor of their own. Its
     * Sprite's name remembers the anchor that Snug gave it.
     */
    void follow(SpriteNode node, Sprite sprite) {
        JsonNode component = document.get(node.sprite());
        if (!Components.isSnugs(component) || node.trims() || component.integer("_sizeMode", 0) != RAW_SIZE) {
            return;
        }
        JsonObject layout = node.layout().element().getAsJsonObject();
        layout.add(
                "_contentSize",
                size(new Point(sprite.art().width(), sprite.art().height())));
        if (component.text("_name", "").equals(mark(node.anchor()))) {
            layout.add("_anchorPoint", CocosDocument.vector(Placement.anchor(sprite)));
            document.object(node.sprite()).addProperty("_name", mark(node.anchor()));
        }
    }

    void show(SpriteNode node, SpriteFrame frame) {
        JsonObject sprite = document.object(node.sprite());
        sprite.add("_spriteFrame", asset(frame.uuid(), "cc.SpriteFrame"));
        if (!frame.atlasUuid().isEmpty()) {
            sprite.add("_atlas", asset(frame.atlasUuid(), "cc.SpriteAtlas"));
        }
    }

    int addComponent(int node, JsonObject component) {
        return addComponents(node, List.of(component)).get(0);
    }

    List<Integer> addComponents(int node, List<JsonObject> components) {
        Set<String> taken = document.followAll(node, COMPONENTS).stream()
                .map(other -> document.keyOf(other, "__prefab"))
                .collect(Collectors.toSet());
        String seed = document.keyOf(node) + " component ";
        Iterator<String> freeIds = IntStream.iterate(taken.size(), number -> number + 1)
                .mapToObj(number -> id(seed + number))
                .filter(candidate -> !taken.contains(candidate))
                .iterator();
        List<Integer> added = new ArrayList<>();
        components.forEach(component -> added.add(attach(node, component, freeIds.next())));
        return added;
    }

    private int attach(int node, JsonObject component, String own) {
        component.add("node", reference(node));
        int added = document.add(component);
        document.link(node, COMPONENTS, added);
        if (!document.isPrefab()) {
            component.addProperty("_id", own);
        } else if (dialect == Dialect.V3) {
            component.add("__prefab", reference(document.add(typed("cc.CompPrefabInfo", "fileId", own))));
        }
        return added;
    }

    void removeComponents(int node, List<Integer> components) {
        if (!components.isEmpty()) {
            document.unlink(node, COMPONENTS, components);
        }
        for (int component : components) {
            document.follow(component, "__prefab")
                    .filter(info -> document.type(info).equals("cc.CompPrefabInfo"))
                    .ifPresent(document::remove);
            document.remove(component);
        }
    }

    private int addNode(String name, String fileId, @Nullable Integer parent, Point size, Point anchor) {
        Object[] layout = {"_contentSize", size(size), "_anchorPoint", CocosDocument.vector(anchor)};
        JsonElement above = parent == null ? JsonNull.INSTANCE : reference(parent);
        JsonObject own = typed("cc.Node", "_name", name, "_parent", above);
        with(own, "_children", List.of(), "_active", true, COMPONENTS, List.of());
        int node = document.add(own);
        JsonObject root = reference(parent == null ? node : parent);
        JsonObject info = typed("cc.PrefabInfo", "root", root, "asset", reference(0), "fileId", fileId);
        own.add("_prefab", reference(document.add(info)));
        if (parent != null) {
            document.link(parent, "_children", node);
        }
        if (dialect == Dialect.V3) {
            own.addProperty("_layer", UI_LAYER);
            addComponent(node, typed("cc.UITransform", layout));
        } else {
            with(own, layout);
            List<Integer> unmoved = List.of(0, 0, 0, 0, 0, 0, 1, 1, 1, 1);
            own.add("_trs", typed("TypedArray", "ctor", "Float64Array", "array", unmoved));
            info.addProperty("sync", false);
        }
        return node;
    }

    private static JsonObject size(Point size) {
        return typed("cc.Size", "width", size.x(), "height", size.y());
    }

    private static String mark(Point anchor) {
        return NameMark.named(Digests.floats(List.of(anchor))).text();
    }

    private JsonObject asset(String uuid, String type) {
        return members("__uuid__", uuid, "__expectedType__", dialect == Dialect.V3 ? type : null);
    }

    /** As Cocos spells a uuid in 22 characters: its first byte in hex, and the rest in base64. */
    private static String id(String seed) {
        UUID uuid = UUID.nameUUIDFromBytes(seed.getBytes(StandardCharsets.UTF_8));
        byte[] bytes = ByteBuffer.allocate(16)
                .putLong(uuid.getMostSignificantBits())
                .putLong(uuid.getLeastSignificantBits())
                .array();
        return HexFormat.of().toHexDigits(bytes[0])
                + Base64.getEncoder().encodeToString(Arrays.copyOfRange(bytes, 1, bytes.length));
    }
}
