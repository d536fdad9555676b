package snug.format.cocos;

import com.google.gson.JsonObject;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.format.Collider;
import snug.format.Digests;
import snug.format.Export;
import snug.format.Output;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Body;
import snug.project.Sprite;

/** Replaces the colliders of nodes in one document, and keeps digests of what was there and what is there now. */
final class ColliderPatch {
    private final Export export;
    private final CocosDocument document;
    private final Dialect dialect;
    private final Nodes nodes;
    private final Components components;
    private final Set<Integer> usedElsewhere;
    private final Set<String> keys = new HashSet<>();
    private final Digests found = new Digests();
    private final Digests written = new Digests();

    ColliderPatch(Export export, CocosDocument document, Dialect dialect) {
        this.export = export;
        this.document = document;
        this.dialect = dialect;
        nodes = new Nodes(document, dialect);
        components = new Components(export, dialect);
        usedElsewhere = document.used();
    }

    void put(SpriteNode node, Collider collider) {
        int host = node.host();
        String own = nodes.keyOf(host);
        String key = keys.add(own) ? own : own + "#" + host;
        List<Integer> old = replaceable(node);
        meanings(node, old).forEach(meaning -> found.add(key, meaning));
        putBody(node, collider.sprite());
        List<Integer> now = replace(node, host, old, components.of(collider));
        meanings(node, now).forEach(meaning -> written.add(key, meaning));
    }

    Output output() {
        return new Output(document.file(), document.text(), found.byKey(), written.byKey());
    }

    /** Snug's colliders. Where it has none yet, those of the user's that the new ones would double. */
    private List<Integer> replaceable(SpriteNode node) {
        List<Integer> snugs = node.colliders().stream()
                .filter(id -> Components.isSnugs(document.get(id)))
                .toList();
        if (!snugs.isEmpty()) {
            return snugs;
        }
        return node.colliders().stream()
                .filter(id -> {
                    String type = document.type(id);
                    return type.equals(dialect.colliderType(dialect.outlineOf(type), components.isPhysics()));
                })
                .toList();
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
        int type = Components.BODY_TYPES.indexOf(sprite.body().type());
        Integer body = node.body().orElse(null);
        if (body == null) {
            boolean didWithout = dialect == Dialect.V3
                    && sprite.body().type() == Body.Type.STATIC
                    && node.colliders().stream().anyMatch(id -> !isSnugsSensor(id));
            if (components.isPhysics() && !didWithout && !sprite.shapes().isEmpty()) {
                // Cocos reports no contacts unless the body asks, and a sensor is for nothing else.
                boolean listens = sprite.shapes().stream()
                        .anyMatch(shape -> shape.physics().sensor());
                nodes.addComponent(
                        host,
                        CocosDocument.typed(
                                dialect.bodyType(),
                                "_name",
                                Components.MARK,
                                "_type",
                                type,
                                "enabledContactListener",
                                listens));
            }
        } else if (!Components.isSnugs(document.get(body))) {
            if (sprite.body().type() != Body.Type.STATIC
                    && Components.BODY_TYPES.get(bodyType(body))
                            != sprite.body().type()) {
                export.note(Message.of("the node \"%s\" keeps its own body type", node.name())
                        .about(document.file()));
            }
        } else if (components.isPhysics()) {
            document.object(body).addProperty("_type", type);
        } else if (host == node.node()
                && node.colliders().stream().allMatch(id -> Components.isSnugs(document.get(id)))) {
            remove(node, host, List.of(body));
        }
    }

    private boolean isSnugsSensor(int collider) {
        return Components.isSnugs(document.get(collider))
                && document.get(collider).flag("_sensor", false);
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

    private Stream<String> meanings(SpriteNode node, List<Integer> colliders) {
        Stream<String> body = node.body().filter(id -> Components.isSnugs(document.get(id))).stream()
                .map(id -> "body " + bodyType(id));
        return Stream.concat(body, colliders.stream().map(id -> Components.meaning(document.get(id), dialect)));
    }

    private int bodyType(int body) {
        return Components.bodyType(document.get(body));
    }

    private static String typeOf(JsonObject component) {
        return component.get("__type__").getAsString();
    }
}
