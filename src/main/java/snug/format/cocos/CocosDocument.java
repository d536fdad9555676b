package snug.format.cocos;

import com.google.gson.FormattingStyle;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.format.patch.Splice;
import snug.format.patch.Splice.Span;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.SnugException;

/**
 * A prefab or scene: a list of objects that refer to each other by their place in it. No object ever moves, and one
 * that is not changed keeps its text.
 */
final class CocosDocument {
    private static final String TYPE = "__type__";
    private static final String ID = "__id__";
    /** Stands where an object was removed. Nothing refers to it, so Cocos leaves it out when it next saves. */
    private static final JsonObject FILLER = typed("cc.Vec2", "x", 0, "y", 0);

    private final Path file;
    private final String source;
    private final List<JsonNode> objects;
    /** Where each of the source's objects starts and ends in it. */
    private final List<Span> spans;

    private final List<JsonElement> originals;
    private final NavigableSet<Integer> free = new TreeSet<>();

    CocosDocument(Path file, String source) {
        this.file = file;
        this.source = source;
        JsonNode root = JsonNode.parseStrictly(file, source);
        objects = new ArrayList<>(root.element().isJsonArray() ? root.items() : List.of());
        spans = spans(source);
        if (objects.isEmpty() || !type(0).matches("cc\\.(Prefab|SceneAsset)")) {
            throw SnugException.in(file, "is not a Cocos Creator prefab or scene");
        }
        originals = objects.stream().map(object -> object.element().deepCopy()).toList();
        if (!originals.stream().allMatch(JsonElement::isJsonObject)) {
            throw SnugException.in(file, "is not as Cocos Creator saves it");
        }
        IntStream.range(0, size()).filter(id -> object(id).equals(FILLER)).forEach(free::add);
        if (!free.isEmpty()) {
            free.removeAll(referred());
        }
    }

    /** An object from its type, then names and values in turn. Null values are left out. */
    static JsonObject typed(String type, @Nullable Object... namesAndValues) {
        return with(members(TYPE, type), namesAndValues);
    }

    static JsonObject members(@Nullable Object... namesAndValues) {
        return with(new JsonObject(), namesAndValues);
    }

    /** Adds to the object itself. */
    static JsonObject with(JsonObject object, @Nullable Object... namesAndValues) {
        JsonText.object(namesAndValues).forEach((name, value) -> {
            if (value != null) {
                object.add(name, json(value));
            }
        });
        return object;
    }

    static JsonObject reference(int id) {
        return members(ID, id);
    }

    static JsonObject vector(Point point) {
        return typed("cc.Vec2", "x", point.x(), "y", point.y());
    }

    private static JsonElement json(Object value) {
        if (value instanceof List<?> list) {
            JsonArray array = new JsonArray();
            list.forEach(item -> array.add(json(item)));
            return array;
        }
        if (value instanceof Number number) {
            return JsonParser.parseString(Numbers.text(number.doubleValue()));
        }
        if (value instanceof Boolean flag) {
            return new JsonPrimitive(flag);
        }
        return value instanceof JsonElement element ? element : new JsonPrimitive((String) value);
    }

    Path file() {
        return file;
    }

    int size() {
        return objects.size();
    }

    boolean isPrefab() {
        return type(0).equals("cc.Prefab");
    }

    /** Empty when the file has no node that tells. */
    Optional<Dialect> dialect() {
        for (int id = 0; id < size(); id++) {
            JsonObject object = object(id);
            if (type(id).equals("cc.UITransform") || object.has("_lpos")) {
                return Optional.of(Dialect.V3);
            }
            if (type(id).equals("cc.Node") && object.has("_contentSize")) {
                return Optional.of(Dialect.V2);
            }
        }
        return Optional.empty();
    }

    /** For reading. */
    JsonNode get(int id) {
        return objects.get(id);
    }

    /** For changing. */
    JsonObject object(int id) {
        return get(id).element().getAsJsonObject();
    }

    String type(int id) {
        return get(id).text(TYPE, "");
    }

    /** The object that a member refers to. */
    Optional<Integer> follow(int id, String member) {
        return get(id).find(member).map(this::target);
    }

    /** The objects that a list refers to. A script that Cocos could not find leaves a null among them. */
    List<Integer> followAll(int id, String member) {
        return get(id).items(member).stream()
                .filter(item -> !item.element().isJsonNull())
                .map(this::target)
                .toList();
    }

    /** What tells a node from the others, even after Cocos has saved the file in another order. */
    String keyOf(int node) {
        String key = keyOf(node, "_prefab");
        return key.isEmpty() ? "#" + node : key;
    }

    String keyOf(int id, String infoMember) {
        String inScene = get(id).text("_id", "");
        return !isPrefab() && !inScene.isEmpty()
                ? inScene
                : follow(id, infoMember)
                        .map(info -> get(info).text("fileId", ""))
                        .orElse(inScene);
    }

    private int target(JsonNode reference) {
        int id = reference.get(ID).integer();
        reference.require(id >= 0 && id < size(), Message.of("the number of an object in the file"));
        return id;
    }

    int add(JsonObject object) {
        Integer gap = free.pollFirst();
        if (gap != null) {
            set(gap, object);
            return gap;
        }
        objects.add(JsonNode.of(file, object));
        return size() - 1;
    }

    void set(int id, JsonObject object) {
        objects.set(id, JsonNode.of(file, object));
    }

    /** Adds a reference to the end of a list. */
    void link(int id, String list, int to) {
        if (!(object(id).get(list) instanceof JsonArray) && get(id).items(list).isEmpty()) {
            object(id).add(list, new JsonArray());
        }
        object(id).getAsJsonArray(list).add(reference(to));
    }

    void unlink(int id, String list, Collection<Integer> targets) {
        Set<Integer> gone = Set.copyOf(targets);
        object(id)
                .getAsJsonArray(list)
                .asList()
                .removeIf(item -> references(Stream.of(item)).anyMatch(gone::contains));
    }

    void remove(int id) {
        set(id, FILLER.deepCopy());
        free.add(id);
    }

    /** Every object that some other refers to. */
    Set<Integer> referred() {
        return references(IntStream.range(0, size()).mapToObj(this::object).map(JsonElement.class::cast))
                .collect(Collectors.toSet());
    }

    /** The objects that a script or any other member refers to, apart from the nodes' lists of components. */
    Set<Integer> used() {
        return references(IntStream.range(0, size())
                        .mapToObj(this::object)
                        .flatMap(object -> object.entrySet().stream())
                        .filter(member -> !member.getKey().equals("_components"))
                        .map(Map.Entry::getValue))
                .collect(Collectors.toSet());
    }

    private static Stream<Integer> references(Stream<JsonElement> values) {
        return values.flatMap(value -> {
            if (value instanceof JsonArray array) {
                return references(array.asList().stream());
            }
            if (!(value instanceof JsonObject object)) {
                return Stream.empty();
            }
            return object.get(ID) instanceof JsonPrimitive id && id.isNumber()
                    ? Stream.of((int) id.getAsDouble())
                    : references(object.asMap().values().stream());
        });
    }

    /** New and changed objects are laid out as the file's first is. */
    String text() {
        int count = size();
        while (free.contains(count - 1)) {
            count--;
        }
        String before = source.substring(source.indexOf('[') + 1, spans.get(0).start());
        String indent = before.substring(before.lastIndexOf('\n') + 1);
        FormattingStyle style = before.contains("\n")
                ? FormattingStyle.PRETTY.withIndent(indent).withNewline(before.contains("\r\n") ? "\r\n" : "\n")
                : FormattingStyle.COMPACT;
        Gson gson = new GsonBuilder()
                .serializeNulls()
                .disableHtmlEscaping()
                .setFormattingStyle(style)
                .create();
        IntFunction<String> json = id -> gson.toJson(object(id)).replace("\n", "\n" + indent);
        Splice splice = new Splice(source);
        int kept = Math.min(count, spans.size());
        IntStream.range(0, kept)
                .filter(id -> !object(id).equals(originals.get(id)))
                .forEach(id ->
                        splice.replace(spans.get(id).start(), spans.get(id).end(), json.apply(id)));
        String added = IntStream.range(kept, count)
                .mapToObj(id -> "," + before + json.apply(id))
                .collect(Collectors.joining());
        splice.replace(spans.get(kept - 1).end(), spans.get(spans.size() - 1).end(), added);
        return splice.result();
    }

    private static List<Span> spans(String json) {
        List<Span> spans = new ArrayList<>();
        int depth = 0;
        int start = 0;
        boolean quoted = false;
        for (int at = 0; at < json.length(); at++) {
            char next = json.charAt(at);
            if (quoted) {
                quoted = next != '"';
                at += next == '\\' ? 1 : 0;
            } else if (next == '"') {
                quoted = true;
            } else if (next == '{' && depth++ == 0) {
                start = at;
            } else if (next == '}' && --depth == 0) {
                spans.add(new Span(start, at + 1));
            }
        }
        return spans;
    }
}
