package snug.format.godot;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Transform;
import snug.io.Limits;
import snug.io.SnugException;

/** One node of a scene's tree. */
final class Node implements Settings {
    private static final Pattern NOT_IN_NAMES = Pattern.compile("[.:@/\"%,\\[\\p{Cntrl}]");
    private static final Set<String> GODOT_3_PLACED = Set.of("Sprite", "AnimatedSprite", "YSort", "CanvasGroup");

    private final Document document;
    private final Section section;
    private final @Nullable Node parent;
    private final Map<String, Node> children = new LinkedHashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();
    /** The last section of its subtree, after which a new child goes. */
    private Section end;

    private Node(Document document, Section section, @Nullable Node parent) {
        this.document = document;
        this.section = section;
        this.parent = parent;
        end = section;
    }

    /** The scene's root. Nodes inside instanced scenes are not in the file, so those hung on them get stand-ins of no type. */
    static Node treeOf(Document document) {
        List<Section> sections = document.sections("node").toList();
        if (sections.isEmpty() || !sections.get(0).attribute("parent").isEmpty()) {
            throw SnugException.in(document.file(), "is a scene without a root node");
        }
        Node root = new Node(document, sections.get(0), null);
        for (Section section : sections.subList(1, sections.size())) {
            Node parent = root.reach(section.attribute("parent"));
            if (parent.children.putIfAbsent(section.attribute("name"), new Node(document, section, parent)) != null) {
                throw SnugException.in(
                        document.file(), "has two nodes named \"%s\" in one place", section.attribute("name"));
            }
            parent.lineage().forEach(node -> node.end = section);
        }
        return root;
    }

    /** With the characters replaced that Godot forbids in the names of nodes and animations. */
    static String legalName(String name) {
        return name.isBlank() ? "_" : NOT_IN_NAMES.matcher(name).replaceAll("_");
    }

    Section section() {
        return section;
    }

    String name() {
        return section.attribute("name");
    }

    String type() {
        return section.type();
    }

    void setType(String type) {
        section.withAttribute("type", Value.quoted(type));
    }

    @Override
    public Optional<Value> get(String key) {
        return section.get(key);
    }

    String metadata(String name) {
        return document.metadata(section, name);
    }

    void setMetadata(String name, String text) {
        document.setMetadata(section, name, text);
    }

    Optional<Node> parent() {
        return Optional.ofNullable(parent);
    }

    List<Node> children() {
        return List.copyOf(children.values());
    }

    /** Itself and everything under it. */
    Stream<Node> subtree() {
        return Stream.concat(Stream.of(this), children().stream().flatMap(Node::subtree));
    }

    /** Whether it has a position, and moves with its parent. */
    boolean followsParent() {
        return (type().endsWith("2D") || GODOT_3_PLACED.contains(type())) && !flag("top_level", false);
    }

    /** Whether the user has hung nodes, a script or a signal on it, which would go with it. */
    boolean isInUse() {
        return !children.isEmpty()
                || hasScript()
                || document.hasSignalAt(lineage().get(0).pathTo(this));
    }

    boolean hasScript() {
        return get("script").filter(script -> !script.raw().equals("null")).isPresent();
    }

    Node add(String wantedName, String type) {
        String stem = legalName(wantedName);
        String name = stem;
        while (children.containsKey(name)) {
            name = stem + copies.merge(stem, 2, (last, unused) -> last + 1);
        }
        Section after = end;
        Section added = document.insert(
                after,
                document.create("node")
                        .withAttribute("name", Value.quoted(name))
                        .withAttribute("type", Value.quoted(type))
                        .withAttribute("parent", Value.quoted(lineage().get(0).pathTo(this))));
        lineage().stream().filter(node -> node.end.equals(after)).forEach(node -> node.end = added);
        Node child = new Node(document, added, this);
        children.put(name, child);
        return child;
    }

    void remove() {
        document.remove(section);
        Objects.requireNonNull(parent).children.remove(name());
    }

    String pathTo(Node other) {
        List<Node> mine = lineage();
        List<Node> theirs = other.lineage();
        int shared = (int) mine.stream().filter(theirs::contains).count();
        String path = Stream.concat(
                        mine.stream().skip(shared).map(node -> ".."),
                        theirs.stream().skip(shared).map(Node::name))
                .collect(Collectors.joining("/"));
        return path.isEmpty() ? "." : path;
    }

    Optional<Node> find(String path) {
        Optional<Node> found = Optional.of(this);
        for (String name : path.split("/", -1)) {
            found = found.flatMap(node -> name.equals("..")
                    ? node.parent()
                    : Optional.ofNullable(name.equals(".") ? node : node.children.get(name)));
        }
        return found;
    }

    /** From its coordinates to the other's. */
    Transform transformTo(Node other) {
        return upToSharedParent(other).then(other.upToSharedParent(this).inverse());
    }

    private Transform upToSharedParent(Node other) {
        List<Node> theirs = other.lineage();
        return lineage().stream()
                .filter(node -> !theirs.contains(node))
                .map(Node::transform)
                .reduce(Transform.IDENTITY, (outer, inner) -> inner.then(outer));
    }

    /** From the root down to itself. */
    private List<Node> lineage() {
        List<Node> lineage = parent == null ? new ArrayList<>() : parent.lineage();
        lineage.add(this);
        return lineage;
    }

    private Node reach(String path) {
        String[] names = path.split("/", -1);
        if (path.isEmpty() || names.length > Limits.NESTING) {
            throw SnugException.in(document.file(), "has a node whose parent cannot be found");
        }
        Node node = this;
        for (String name : names) {
            Node above = node;
            node = name.equals(".")
                    ? node
                    : node.children.computeIfAbsent(
                            name,
                            unused -> new Node(
                                    document,
                                    document.create("node").withAttribute("name", Value.quoted(name)),
                                    above));
        }
        return node;
    }
}
