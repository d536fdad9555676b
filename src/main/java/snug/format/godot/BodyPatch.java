package snug.format.godot;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.Collider;
import snug.collider.Mesh;
import snug.collider.Part;
import snug.format.Clip;
import snug.format.godot.ShapeNodes.Wanted;
import snug.format.patch.Patch;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.ExportOptions;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Sprite;

/** Gives one body the colliders and meshes of the sprites that it carries. */
final class BodyPatch {
    /** How far, as a share of its size, a collider may reach past a sprite and still count as made for it. */
    private static final double OVERHANG = 0.25;

    static final Set<String> SHAPE_TYPES = Set.of(Blueprint.POLYGON, Blueprint.SHAPE);

    private final FileEdit edit;
    private final BodyNodes bodies;
    private final BodySettings settings;
    private final Node body;
    private final List<Shown> shown;
    private final int spriteNodes;
    /** For each parent, the nodes that it should have, and the sprites that need each. */
    private final Map<Node, Map<Wanted, Set<String>>> shapes = new LinkedHashMap<>();

    private final Map<Node, Map<Wanted, Set<String>>> meshes = new LinkedHashMap<>();

    /** A node that was written, and the sprites on whose frames it is on. */
    record Placed(Node spriteNode, Node node, Set<String> frames) {}

    /** {@code spriteNodes} counts all on this body, also those that show other art. */
    BodyPatch(FileEdit edit, BodySettings settings, Node body, List<Shown> shown, int spriteNodes) {
        this.edit = edit;
        this.settings = settings;
        this.body = body;
        this.shown = shown;
        this.spriteNodes = spriteNodes;
        bodies = new BodyNodes(edit);
    }

    /** A body beside a sprite is a level's walls or floor when all its shapes lie elsewhere. */
    static boolean canCarry(Node body, Shown one) {
        List<Node> shapes = body.children().stream()
                .filter(node -> SHAPE_TYPES.contains(node.type()))
                .toList();
        return !BodyNodes.isBeside(body, one.node())
                || shapes.isEmpty()
                || shapes.stream()
                        .anyMatch(node -> !node.inheritedMetadata(FileEdit.MARK).isEmpty() || liesOn(node, body, one));
    }

    /** {@code playing} holds the animation of each sprite node that Snug animates. */
    List<Placed> apply(Map<Node, Clip> playing) {
        bodies.retype(body, shown.get(0));
        List<Node> areas = BodyNodes.areas(body);
        Stream.concat(Stream.of(body), areas.stream()).forEach(holder -> shapes.put(holder, new LinkedHashMap<>()));
        Map<Node, List<Part>> parts = planShapes();
        shown.stream()
                .map(Shown::node)
                .distinct()
                .forEach(node ->
                        Optional.ofNullable(playing.get(node)).ifPresent(animation -> planBridges(node, animation)));
        shown.forEach(this::planMesh);
        List<Placed> placed = new ArrayList<>();
        shapes.forEach((holder, wanted) -> placed.addAll(replace(holder, oldShapes(holder, wanted.keySet()), wanted)));
        meshes.forEach((parent, wanted) ->
                placed.addAll(replace(parent, marked(parent, Set.of(Blueprint.MESH)), wanted)));
        parts.forEach(settings::setSurface);
        Set<Node> own = placed.stream().map(Placed::node).collect(Collectors.toSet());
        settings.setWeight(
                body,
                parts.getOrDefault(body, List.of()),
                body.children().stream().filter(BodyPatch::isActiveShape).allMatch(own::contains));
        settings.setMotion(body, shown.get(0).sprite().body());
        areas.stream().filter(area -> Given.madeBySnug(area) && !area.isInUse()).forEach(Node::remove);
        return placed;
    }

    /** The parts on each holder. */
    private Map<Node, List<Part>> planShapes() {
        Map<Node, List<Part>> parts = new LinkedHashMap<>();
        Set<List<Object>> weighed = new HashSet<>();
        for (Shown one : shown) {
            Sprite sprite = one.sprite();
            Map<Node, List<Shape>> byHolder = sprite.shapes().stream()
                    .collect(Collectors.groupingBy(
                            shape -> bodies.holder(body, shape), LinkedHashMap::new, Collectors.toList()));
            byHolder.forEach((holder, own) -> {
                List<Part> made = plan(holder, one, own, one);
                // An animated body weighs what one frame does.
                if (weighed.add(List.of(holder, one.node(), one.owner()))) {
                    parts.computeIfAbsent(holder, unused -> new ArrayList<>()).addAll(made);
                }
            });
        }
        return parts;
    }

    /** Hollow outlines have no inside to share. */
    private void planBridges(Node spriteNode, Clip animation) {
        if (edit.export().options().style() != ExportOptions.Style.CHAIN) {
            List<Shown> frames =
                    shown.stream().filter(one -> one.node().equals(spriteNode)).toList();
            for (FrameBridges.Bridge bridge : FrameBridges.of(animation, frames)) {
                Node holder = bodies.holder(body, bridge.shape());
                plan(holder, bridge.frame(), List.of(bridge.shape()), bridge.frame(), bridge.other());
            }
        }
    }

    /** Plans nodes for shapes in the pixels of one sprite, to be on while any of the frames shows. */
    private List<Part> plan(Node holder, Shown one, List<Shape> own, Shown... frames) {
        Sprite sprite = one.sprite().withLayer(one.sprite().collider().withShapes(own));
        List<Part> parts = edit.export().collider(sprite, one.in(holder)).parts();
        parts.stream()
                .flatMap(part -> Blueprint.of(edit.dialect(), part).stream())
                .forEach(blueprint -> Stream.of(frames).forEach(frame -> want(shapes, holder, frame, blueprint)));
        return parts;
    }

    private void planMesh(Shown one) {
        Node parent =
                one.node().parent().filter(above -> one.node().followsParent()).orElse(one.node());
        meshes.computeIfAbsent(parent, unused -> new LinkedHashMap<>());
        if (!edit.export().options().mesh()) {
            return;
        }
        if (!one.whole()) {
            edit.note(Message.of(
                    "%s shows only a part of a sprite, so it gets no mesh",
                    one.node().name()));
            return;
        }
        Mesh mesh = edit.export().art().mesh(one.sprite());
        if (!mesh.indices().isEmpty()) {
            Collider bare = edit.export().collider(one.sprite().withLayer(Layer.handMade(List.of())), one.in(parent));
            want(meshes, parent, one, Blueprint.mesh(edit, bare, mesh));
        }
    }

    private static void want(Map<Node, Map<Wanted, Set<String>>> plan, Node parent, Shown one, Blueprint blueprint) {
        plan.computeIfAbsent(parent, unused -> new LinkedHashMap<>())
                .computeIfAbsent(new Wanted(one.node(), one.owner(), blueprint), unused -> new HashSet<>())
                .add(one.sprite().name());
    }

    private List<Placed> replace(Node parent, Map<Node, String> old, Map<Wanted, Set<String>> wanted) {
        Map<Wanted, Node> nodes = new ShapeNodes(edit).replace(parent, old, wanted.keySet());
        List<Placed> placed = new ArrayList<>();
        wanted.forEach((one, frames) ->
                placed.add(new Placed(one.spriteNode(), Objects.requireNonNull(nodes.get(one)), frames)));
        return placed;
    }

    /** New nodes do not double a shape that is switched off while another is on, such as one for crouching. */
    private Map<Node, String> oldShapes(Node holder, Set<Wanted> wanted) {
        Set<String> owners = wanted.stream().map(Wanted::owner).collect(Collectors.toSet());
        boolean anyActive = holder.children().stream().anyMatch(BodyPatch::isActiveShape);
        List<Node> others = holder.children().stream()
                .filter(node -> anyActive ? isActiveShape(node) : SHAPE_TYPES.contains(node.type()) && node.isLocal())
                .filter(node -> node.metadata(FileEdit.MARK).isEmpty())
                .toList();
        return Patch.replaced(marked(holder, SHAPE_TYPES), others, owners, (node, newcomers) -> {
            // The scene that it comes from may have gained it since the last export.
            Set<String> takers = node.inheritedMetadata(FileEdit.MARK).isEmpty() ? newcomers : owners;
            return shown.stream()
                    .filter(one -> takers.contains(one.owner()))
                    .filter(one ->
                            (spriteNodes == 1 && !BodyNodes.isBeside(body, one.node())) || liesOn(node, holder, one))
                    .findFirst()
                    .map(Shown::owner);
        });
    }

    private static boolean isActiveShape(Node node) {
        return SHAPE_TYPES.contains(node.type()) && !node.flag("disabled", false);
    }

    /** When every sprite on the body is in this export, a mark with another name is from before a renaming. */
    private Map<Node, String> marked(Node parent, Set<String> types) {
        Set<String> owners = shown.stream().map(Shown::owner).collect(Collectors.toSet());
        boolean complete = shown.stream().map(Shown::node).distinct().count() == spriteNodes
                && (parent.equals(body) || shapes.containsKey(parent));
        Map<Node, String> marked = new LinkedHashMap<>();
        for (Node node : parent.children()) {
            String owner = types.contains(node.type()) ? node.metadata(FileEdit.MARK) : "";
            if (owners.contains(owner) || (complete && !owner.isEmpty())) {
                marked.put(node, owner);
            }
        }
        return marked;
    }

    private static boolean liesOn(Node collider, Node holder, Shown one) {
        Transform toSprite =
                collider.transform().then(one.in(holder).transform().inverse());
        Bounds art = one.sprite().art().bounds();
        return collider.get("polygon").map(Value::points).orElse(List.of(Point.ORIGIN)).stream()
                .map(toSprite::apply)
                .allMatch(art.grown(OVERHANG * Math.max(art.width(), art.height()))::contains);
    }
}
