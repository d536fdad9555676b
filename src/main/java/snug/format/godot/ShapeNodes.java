package snug.format.godot;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import snug.io.Message;

/** Turns the collision or mesh nodes that a parent has into those that it should have, disturbing as few as it can. */
record ShapeNodes(Edit edit) {
    private static final String TAG = "tag";
    private static final String NAME = "shape_name";
    private static final List<String> PLACE = List.of("position", "rotation", "scale", "skew");
    private static final List<String> SHAPE =
            List.of("build_mode", "polygon", "shape", "one_way_collision", "texture", "uv", "polygons");
    private static final List<String> KEYS =
            Stream.concat(PLACE.stream(), SHAPE.stream()).toList();

    /** A node that a sprite node needs. In an animation, frames with the same shape share one. */
    record Wanted(Node spriteNode, String owner, Blueprint blueprint) {}

    /** The node for each that is wanted. Old nodes are used again, so that their names, ids and scripts stay. */
    Map<Wanted, Node> replace(Node parent, Map<Node, String> oldOwners, Collection<Wanted> wanted) {
        Map<String, Deque<Node>> unchanged = new HashMap<>();
        oldOwners.forEach((node, owner) -> {
            edit.found().add(owner, description(node));
            unchanged
                    .computeIfAbsent(description(node), unused -> new ArrayDeque<>())
                    .add(node);
        });
        Set<Node> spare = new LinkedHashSet<>(oldOwners.keySet());
        Map<Wanted, Node> nodes = new LinkedHashMap<>();
        Map<Wanted, Settings> pending = new LinkedHashMap<>();
        for (Wanted one : wanted) {
            Blueprint blueprint = one.blueprint();
            Settings settings = settings(blueprint);
            String description = description(blueprint.type(), blueprint.name(), blueprint.tag(), settings);
            edit.written().add(one.owner(), description);
            Node same = unchanged.getOrDefault(description, new ArrayDeque<>()).poll();
            if (same == null) {
                pending.put(one, settings);
            } else {
                spare.remove(same);
                nodes.put(one, same);
            }
        }
        pending.forEach((one, settings) -> nodes.put(one, build(parent, one, settings, spare)));
        nodes.forEach((one, node) -> node.setMetadata(Edit.MARK, one.owner()));
        if (!pending.isEmpty() || !spare.isEmpty()) {
            edit.changed();
        }
        spare.forEach(ShapeNodes::retire);
        return nodes;
    }

    private Node build(Node parent, Wanted wanted, Settings settings, Set<Node> spare) {
        Blueprint blueprint = wanted.blueprint();
        Node node = spare.stream()
                .filter(old -> old.metadata(NAME).equals(blueprint.name())
                        && old.children().isEmpty())
                .filter(old -> old.type().equals(blueprint.type()) || !old.hasScript())
                .findFirst()
                .orElseGet(() -> add(parent, wanted));
        spare.remove(node);
        node.setType(blueprint.type());
        node.section().remove("rotation_degrees");
        KEYS.forEach(key -> edit.meanings().put(node.section(), key, settings));
        node.setMetadata(NAME, blueprint.name());
        node.setMetadata(TAG, blueprint.tag());
        return node;
    }

    private Node add(Node parent, Wanted wanted) {
        Blueprint blueprint = wanted.blueprint();
        Node node = parent.add(blueprint.name().isEmpty() ? blueprint.type() : blueprint.name(), blueprint.type());
        if (blueprint.type().equals(Blueprint.MESH) && wanted.spriteNode().flag("visible", true)) {
            node.section().set("visible", "false");
            edit.note(Message.of(
                    "the mesh starts hidden, as %s draws the same art",
                    wanted.spriteNode().name()));
        }
        return node;
    }

    /** One that carries something of the user's stays, as a plain node. */
    private static void retire(Node node) {
        if (node.isInUse()) {
            node.setType("Node2D");
            SHAPE.forEach(node.section()::remove);
            node.section().remove("disabled");
            node.setMetadata(Edit.MARK, "");
        } else {
            node.remove();
        }
    }

    private Settings settings(Blueprint blueprint) {
        Map<String, String> properties = new HashMap<>(blueprint.properties());
        if (!blueprint.resource().isEmpty()) {
            properties.put("shape", edit.meanings().resource(blueprint.resource(), blueprint.resourceProperties()));
        }
        return edit.document().settings(properties);
    }

    private String description(Node node) {
        return description(node.type(), node.metadata(NAME), node.metadata(TAG), node);
    }

    private String description(String type, String name, String tag, Settings settings) {
        return List.of(type, name, tag, edit.meanings().of(settings, KEYS)).toString();
    }
}
