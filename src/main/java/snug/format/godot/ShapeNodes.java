package snug.format.godot;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import snug.io.Message;

/** Turns the collision or mesh nodes that a parent has into those that it should have, disturbing as few as it can. */
record ShapeNodes(FileEdit edit) {
    /** The metadata on an inherited collider that Snug switched off. */
    static final String SWITCHED_OFF = "snug_off";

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
        Set<Node> spare = new LinkedHashSet<>();
        oldOwners.forEach((node, owner) -> {
            String description = description(edit.meanings(), node);
            if (node.isLocal() || node.inheritedMetadata(FileEdit.MARK).isEmpty()) {
                edit.patch().record(owner, List.of(description), List.of());
            }
            if (node.isLocal()) {
                unchanged
                        .computeIfAbsent(description, unused -> new ArrayDeque<>())
                        .add(node);
                spare.add(node);
            } else {
                switchOff(node);
            }
        });
        boolean wereOff = !spare.isEmpty() && spare.stream().allMatch(node -> node.flag("disabled", false));
        List<Node> users = spare.stream()
                .filter(node -> node.metadata(FileEdit.MARK).isEmpty())
                .toList();
        Map<Wanted, Node> nodes = new LinkedHashMap<>();
        Map<Wanted, Settings> pending = new LinkedHashMap<>();
        for (Wanted one : wanted) {
            Blueprint blueprint = one.blueprint();
            Settings settings = settings(blueprint);
            String description =
                    description(edit.meanings(), blueprint.type(), blueprint.name(), blueprint.tag(), settings);
            edit.patch().record(one.owner(), List.of(), List.of(description));
            Node same = unchanged.getOrDefault(description, new ArrayDeque<>()).poll();
            if (same == null) {
                pending.put(one, settings);
            } else {
                spare.remove(same);
                nodes.put(one, same);
            }
        }
        pending.forEach((one, settings) -> nodes.put(one, build(parent, one, settings, spare)));
        // A hit box that the game switches on must not gain a part that is always on.
        pending.keySet().stream()
                .filter(one -> wereOff && !Given.madeBySnug(one.spriteNode()))
                .forEach(one -> Objects.requireNonNull(nodes.get(one)).section().set("disabled", "true"));
        if (!users.isEmpty() && nodes.size() != oldOwners.size()) {
            edit.note(Message.of(
                    "%s now has %d collision nodes in place of %d: check code that switches or frees %s",
                    parent.name(), nodes.size(), oldOwners.size(), users.get(0).name()));
        }
        nodes.forEach((one, node) -> node.setMetadata(FileEdit.MARK, one.owner()));
        if (!pending.isEmpty() || !spare.isEmpty()) {
            edit.patch().changed();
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

    /** One that comes from another scene cannot be removed in this one. */
    private void switchOff(Node node) {
        node.section().set("disabled", "true");
        node.setMetadata(SWITCHED_OFF, "yes");
        edit.patch().changed();
    }

    /** One that carries something of the user's stays, as a plain node. */
    static void retire(Node node) {
        if (node.isInUse()) {
            node.setType("Node2D");
            SHAPE.forEach(node.section()::remove);
            node.section().remove("disabled");
            node.setMetadata(FileEdit.MARK, "");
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

    /** The same for nodes that collide or draw alike. */
    static String description(Meanings meanings, Node node) {
        return description(meanings, node.type(), node.metadata(NAME), node.metadata(TAG), node);
    }

    private static String description(Meanings meanings, String type, String name, String tag, Settings settings) {
        return List.of(type, name, tag, meanings.of(settings, KEYS)).toString();
    }
}
