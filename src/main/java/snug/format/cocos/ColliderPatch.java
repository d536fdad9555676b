package snug.format.cocos;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.collider.Collider;
import snug.format.Export;
import snug.format.patch.Patch;
import snug.geometry.Bounds;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.project.Body;
import snug.project.Sprite;

/** Replaces the colliders of nodes in one document. */
final class ColliderPatch {
    private final Patch patch;
    private final CocosDocument document;
    private final Dialect dialect;
    private final Nodes nodes;
    private final Components components;
    private final Set<Integer> usedElsewhere;
    private final Set<String> keys = new HashSet<>();

    ColliderPatch(Export export, Patch patch, CocosDocument document, Dialect dialect) {
        this.patch = patch;
        this.document = document;
        this.dialect = dialect;
        nodes = new Nodes(document, dialect);
        components = new Components(export, dialect);
        usedElsewhere = document.used();
    }

    void put(SpriteNode node, Collider collider) {
        int host = node.host();
        String own = document.keyOf(node.isGuest() ? node.node() : host);
        String key = keys.add(own) ? own : own + "#" + host;
        List<JsonObject> wanted = components.of(collider);
        List<Integer> old = replaceable(node, wanted);
        settle(node, old, wanted);
        List<String> before = meanings(node, old);
        putBody(node, collider.sprite());
        patch.record(key, before, meanings(node, replace(node, host, old, wanted)));
    }

    /** A sensor beside solid colliders, such as a foot, has a job that solid shapes do not take over. */
    private List<Integer> replaceable(SpriteNode node, List<JsonObject> wanted) {
        List<Integer> all = node.colliders();
        boolean sensorsStay = !Settings.COLLIDER.setIn(wanted).contains("_sensor")
                && all.stream().anyMatch(id -> isOfWrittenKind(id) && !isSensor(id));
        return Patch.replaced(all, this::isSnugs, id -> isOfWrittenKind(id) && !(sensorsStay && isSensor(id)));
    }

    private boolean isOfWrittenKind(int collider) {
        String type = document.type(collider);
        return type.equals(dialect.colliderType(dialect.outlineOf(type), components.isPhysics()));
    }

    /** Marks the new colliders, and gives each the user's settings of the old one that lay most where it does. */
    private void settle(SpriteNode node, List<Integer> old, List<JsonObject> wanted) {
        List<String> own = Settings.COLLIDER.setIn(wanted);
        String picture = node.isGuest() ? document.keyOf(node.node()) : "";
        List<JsonNode> before = old.stream().map(document::get).toList();
        boolean anyToKeep = before.stream().anyMatch(each -> !own.containsAll(Settings.COLLIDER.usersIn(each)));
        for (JsonObject component : wanted) {
            JsonNode fresh = JsonNode.of(document.file(), component);
            component.addProperty(
                    "_name",
                    new NameMark(picture, own, NameMark.of(fresh).orElseThrow().name()).text());
            if (anyToKeep) {
                Bounds place = Components.bounds(fresh, dialect);
                JsonNode from = Collections.max(
                        before,
                        Comparator.comparingDouble(
                                each -> Components.bounds(each, dialect).overlap(place)));
                Settings.COLLIDER.usersIn(from).stream()
                        .filter(member -> !own.contains(member))
                        .forEach(member -> component.add(
                                member, from.element().getAsJsonObject().get(member)));
            }
        }
        if (anyToKeep) {
            patch.note(Message.of(
                    "the colliders of the node \"%s\" keep the settings that they have in Cocos", node.name()));
        }
    }

    /** Components stay in their places as far as they can, so that scripts and prefab instances still find them. */
    private List<Integer> replace(SpriteNode node, int host, List<Integer> old, List<JsonObject> wanted) {
        Set<Integer> kept = kept(old, wanted);
        Map<String, Deque<Integer>> placesByType = old.stream()
                .filter(kept::contains)
                .collect(Collectors.groupingBy(document::type, Collectors.toCollection(ArrayDeque::new)));
        List<Integer> now = new ArrayList<>();
        List<JsonObject> added = new ArrayList<>();
        for (JsonObject component : wanted) {
            Integer place = placesByType
                    .getOrDefault(typeOf(component), new ArrayDeque<>())
                    .poll();
            if (place == null) {
                added.add(component);
            } else {
                component.asMap().forEach(document.object(place)::add);
                now.add(place);
            }
        }
        remove(node, host, old.stream().filter(id -> !kept.contains(id)).toList());
        now.addAll(nodes.addComponents(host, added));
        return now;
    }

    /** Where there are more of a type than needed, those that something refers to are the last to go. */
    private Set<Integer> kept(List<Integer> old, List<JsonObject> wanted) {
        Map<String, Integer> needed = new HashMap<>();
        wanted.forEach(component -> needed.merge(typeOf(component), 1, Integer::sum));
        Set<Integer> kept = new HashSet<>();
        for (int id : old.stream()
                .sorted(Comparator.comparing(each -> !usedElsewhere.contains(each)))
                .toList()) {
            if (needed.merge(document.type(id), -1, Integer::sum) >= 0) {
                kept.add(id);
            }
        }
        return kept;
    }

    /** A body that the user made is theirs. */
    private void putBody(SpriteNode node, Sprite sprite) {
        int host = node.host();
        Integer body = node.body().orElse(null);
        if (body == null) {
            boolean didWithout = dialect == Dialect.V3
                    && sprite.body().type() == Body.Type.STATIC
                    && node.colliders().stream().anyMatch(id -> !isSnugs(id) || !isSensor(id));
            if (components.isPhysics() && !didWithout && !sprite.shapes().isEmpty()) {
                // Cocos reports no contacts unless the body asks, and a sensor is for nothing else.
                boolean listens = sprite.shapes().stream()
                        .anyMatch(shape -> shape.physics().sensor());
                int added = nodes.addComponent(
                        host,
                        CocosDocument.typed(
                                dialect.bodyType(), "_name", "", "_type", 0, "enabledContactListener", listens));
                set(added, sprite.body());
            }
        } else if (!isSnugs(body)) {
            noteOwnBody(node, body, sprite.body());
        } else if (components.isPhysics()) {
            set(body, sprite.body());
        } else if (host == node.node() && node.colliders().stream().allMatch(this::isSnugs)) {
            remove(node, host, List.of(body));
        }
    }

    private void set(int id, Body body) {
        JsonObject wanted = Settings.of(body);
        List<String> own = Settings.BODY.setIn(List.of(wanted));
        JsonObject component = document.object(id);
        Stream.concat(snugsSettings(id).stream(), own.stream())
                .filter(wanted::has)
                .forEach(member -> component.add(member, wanted.get(member)));
        component.addProperty("_name", new NameMark("", own, "").text());
        component.addProperty("_type", Components.BODY_TYPES.indexOf(body.type()));
    }

    private void noteOwnBody(SpriteNode node, int id, Body body) {
        if (body.type() != Body.Type.STATIC && Components.BODY_TYPES.get(bodyType(id)) != body.type()) {
            patch.note(Message.of("the node \"%s\" keeps its own body type", node.name()));
        }
        JsonObject wanted = Settings.of(body);
        if (Settings.BODY.setIn(List.of(wanted)).stream()
                .anyMatch(member -> !wanted.get(member).equals(Settings.BODY.value(document.object(id), member)))) {
            patch.note(Message.of("the node \"%s\" keeps its own body settings", node.name()));
        }
    }

    private List<String> snugsSettings(int id) {
        return NameMark.of(document.get(id)).map(NameMark::settings).orElse(List.of());
    }

    private boolean isSensor(int collider) {
        return document.get(collider).flag("_sensor", false);
    }

    private boolean isSnugs(int component) {
        return Components.isSnugs(document.get(component));
    }

    private void remove(SpriteNode node, int host, List<Integer> unwanted) {
        for (int component : unwanted) {
            if (usedElsewhere.contains(component)) {
                throw SnugException.in(
                        document.file(),
                        "a script refers to a %s of the node \"%s\", which this export would remove",
                        document.type(component),
                        node.name());
            }
        }
        nodes.removeComponents(host, unwanted);
    }

    private List<String> meanings(SpriteNode node, List<Integer> colliders) {
        Stream<String> body = node.body().filter(this::isSnugs).stream()
                .map(id -> "body " + bodyType(id)
                        + snugsSettings(id).stream()
                                .map(member -> " " + spelling(Settings.BODY.value(document.object(id), member)))
                                .collect(Collectors.joining()));
        return Stream.concat(body, colliders.stream().map(id -> Components.meaning(document.get(id), dialect)))
                .toList();
    }

    private static String spelling(@Nullable JsonElement value) {
        return value instanceof JsonPrimitive plain && plain.isNumber()
                ? Double.toString(Numbers.rounded(plain.getAsDouble(), Limits.PRECISION))
                : String.valueOf(value);
    }

    private int bodyType(int body) {
        return Components.bodyType(document.get(body));
    }

    private static String typeOf(JsonObject component) {
        return component.get("__type__").getAsString();
    }
}
