package snug.io;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonSyntaxException;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value in a JSON file. Asking it for what it does not hold fails with the file and the place. */
public final class JsonNode {
    private static final Pattern POSITION = Pattern.compile("line (\\d+) column (\\d+)");

    private final Path file;
    private final JsonElement element;
    private final @Nullable JsonNode parent;
    private final Object key;

    private JsonNode(Path file, JsonElement element, @Nullable JsonNode parent, Object key) {
        this.file = file;
        this.element = element;
        this.parent = parent;
        this.key = key;
    }

    public static JsonNode read(Path file) {
        return parse(file, InputFiles.text(file));
    }

    /** For a value that is about to be written to the file. */
    public static JsonNode of(Path file, JsonElement element) {
        return new JsonNode(file, element, null, "");
    }

    /** It overlooks comments and the like. */
    public static JsonNode parse(Path file, String text) {
        return parse(file, text, Strictness.LEGACY_STRICT);
    }

    /** For text that will be changed in place, where a stray quote would be taken another way. */
    public static JsonNode parseStrictly(Path file, String text) {
        return parse(file, text, Strictness.STRICT);
    }

    private static JsonNode parse(Path file, String text, Strictness strictness) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(strictness);
        reader.setNestingLimit(Limits.NESTING);
        try {
            JsonElement root = JsonParser.parseReader(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new JsonSyntaxException(reader.toString());
            }
            return new JsonNode(file, root, null, "");
        } catch (JsonParseException | IOException e) {
            throw new SnugException(describe(String.valueOf(e.getMessage())).about(file), e);
        }
    }

    private static Message describe(String failure) {
        if (failure.contains("Nesting limit")) {
            return Message.of("is nested deeper than the limit of %d levels", Limits.NESTING);
        }
        Matcher at = POSITION.matcher(failure);
        return at.find()
                ? Message.of("is damaged or is not JSON, at line %s, column %s", at.group(1), at.group(2))
                : Message.of("is damaged or is not JSON");
    }

    public Path file() {
        return file;
    }

    public JsonElement element() {
        return element;
    }

    /** The member, when this is an object that has it and it is not null. */
    public Optional<JsonNode> find(String name) {
        JsonElement member = element.isJsonObject() ? element.getAsJsonObject().get(name) : null;
        return member == null || member.isJsonNull()
                ? Optional.empty()
                : Optional.of(new JsonNode(file, member, this, name));
    }

    public JsonNode get(String name) {
        return find(name).orElseThrow(() -> SnugException.in(file, "%s has no \"%s\"", place(), name));
    }

    /** An object's members, in the file's order. */
    public Map<String, JsonNode> members() {
        require(element.isJsonObject(), Message.of("an object"));
        Map<String, JsonNode> members = new LinkedHashMap<>();
        element.getAsJsonObject()
                .asMap()
                .forEach((name, value) -> members.put(name, new JsonNode(file, value, this, name)));
        return members;
    }

    public List<JsonNode> items() {
        require(element.isJsonArray(), Message.of("a list"));
        List<JsonNode> items = new ArrayList<>();
        for (JsonElement item : element.getAsJsonArray()) {
            items.add(new JsonNode(file, item, this, items.size()));
        }
        return items;
    }

    /** The items of a member that may be absent. */
    public List<JsonNode> items(String name) {
        return find(name).map(JsonNode::items).orElse(List.of());
    }

    public String text() {
        require(element.isJsonPrimitive(), Message.of("text"));
        return element.getAsString();
    }

    public String text(String name, String absent) {
        return find(name).map(JsonNode::text).orElse(absent);
    }

    /** A finite number, which may be written as a string. */
    public double number() {
        double value;
        try {
            value = element.isJsonPrimitive() ? element.getAsDouble() : Double.NaN;
        } catch (NumberFormatException e) {
            value = Double.NaN;
        }
        require(Double.isFinite(value), Message.of("a number"));
        return value;
    }

    public double number(String name, double absent) {
        return find(name).map(JsonNode::number).orElse(absent);
    }

    public int integer() {
        double value = number();
        require(value == (int) value, Message.of("a whole number"));
        return (int) value;
    }

    public int integer(String name, int absent) {
        return find(name).map(JsonNode::integer).orElse(absent);
    }

    /** True or false, which may be written as a string. */
    public boolean flag() {
        require(
                element.isJsonPrimitive()
                        && List.of("true", "false")
                                .contains(element.getAsString().toLowerCase(Locale.ROOT)),
                Message.of("true or false"));
        return element.getAsBoolean();
    }

    public boolean flag(String name, boolean absent) {
        return find(name).map(JsonNode::flag).orElse(absent);
    }

    public <E extends Enum<E>> E choice(Class<E> choices) {
        return Words.choice(choices, text()).orElseThrow(() -> expected(Message.of("one of %s", Words.list(choices))));
    }

    /** Fails with "PLACE should be WHAT" unless the condition holds. */
    public void require(boolean condition, Message what) {
        if (!condition) {
            throw expected(what);
        }
    }

    private SnugException expected(Message what) {
        return SnugException.in(file, "%s should be %s", place(), what);
    }

    private Object place() {
        return parent == null ? Message.of("the top level") : path();
    }

    private String path() {
        if (parent == null) {
            return "";
        }
        String above = parent.path();
        return key instanceof Integer ? above + "[" + key + "]" : above + (above.isEmpty() ? "" : ".") + key;
    }
}
