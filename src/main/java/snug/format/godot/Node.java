package snug.format.godot;

import java.nio.file.Path;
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
import snug.io.FileNames;
import snug.io.SnugException;

/** One node of a scene's tree. One that comes from another scene has that scene's settings, unless this one overrides them. */
final class Node implements Settings {
    private static final Pattern NOT_IN_NAMES = Pattern.compile("[.:@/\"%,\\[\\p{Cntrl}]");
    private static final Set<String> OTHERS_PLACED =
            Set.of("Sprite", "AnimatedSprite", "YSort", "CanvasGroup", "TileMap", "TileMapLayer");

    private final GodotDocument document;
    private final @Nullable Node parent;
    /** The same node in the scene that it comes from. */
    private final @Nullable Node base;
    /** Whether it came with an instance further up, so that this scene can neither remove it nor change its type. */
    private final boolean inherited;

    private final Map<String, Node> children = new LinkedHashMap<>();
    private final Map<String, Integer> copies = new HashMap<>();
    private Section section;
    /** An inherited node has no section in the file until something about it is overridden. */
    private boolean inFile;
    /** The last section of its subtree, after which a new child goes. */
    private @Nullable Section end;

    private Node(
            GodotDocument document, Section section, @Nullable Node parent, @Nullable Node base, boolean inherited) {
        this.document = document;
        this.section = section;
        this.parent = parent;
        this.base = base;
        this.inherited = inherited;
        if (base != null) {
            base.children.forEach((name, child) -> children.put(name, inherit(name, child)));
        }
    }

    static Node root(GodotDocument document, Section section, @Nullable Node instanced) {
        Node root = new Node(document, section, null, instanced, false);
        root.readFrom(section);
        return root;
    }

    /** A node inside a scene that cannot be read gets a stand-in of no type. */
    Node childOrStandIn(String name) {
        return children.computeIfAbsent(name, unused -> inherit(name, null));
    }

    /** Takes in a child's section of the file: a new node, or what is overridden on an inherited one. */
    void declare(Section child, @Nullable Node instanced) {
        String name = child.attribute("name");
        if (children.containsKey(name) && childOrStandIn(name).inFile) {
            throw SnugException.in(document.file(), "has two nodes named \"%s\" in one place", name);
        }
        if (!child.type().isEmpty() || child.attributeValue("instance").isPresent()) {
            children.put(name, new Node(document, child, this, instanced, false));
        }
        childOrStandIn(name).readFrom(child);
    }

    /** With the characters replaced that Godot forbids in the names of nodes and animations. */
    static String legalName(String name) {
        return name.isBlank() ? "_" : NOT_IN_NAMES.matcher(name).replaceAll("_");
    }

    Path file() {
        return document.file();
    }

    Section section() {
        return section;
    }

    String name() {
        return section.attribute("name");
    }

    String type() {
        return base == null ? section.type() : base.type();
    }

    void setType(String type) {
        section.withAttribute("type", Value.quoted(type));
    }

    @Override
    public Optional<Value> get(String key) {
        return section.get(key).or(() -> base().flatMap(original -> original.get(key)));
    }

    Optional<Node> base() {
        return Optional.ofNullable(base);
    }

    boolean isInherited() {
        return inherited;
    }

    /** Whether this scene made it, and no other has a say in it. */
    boolean isLocal() {
        return !section.type().isEmpty();
    }

    /** The file of the scene that made it. */
    Path origin() {
        return base == null ? document.file() : base.origin();
    }

    /** Metadata of its own, or else of the scene that it comes from. */
    String inheritedMetadata(String name) {
        return base == null || !metadata(name).isEmpty() ? metadata(name) : base.inheritedMetadata(name);
    }

    String metadata(String name) {
        return document.metadata(section, name);
    }

    void setMetadata(String name, String text) {
        document.setMetadata(section, name, text);
    }

    /** Its parent, and so on up to the root. */
    Stream<Node> ancestors() {
        return parent == null ? Stream.empty() : parent.lineage().stream();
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
        return (type().endsWith("2D") || OTHERS_PLACED.contains(type())) && !flag("top_level", false);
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
        // The scene that it comes from may later gain a child of the plain name, and the two would clash.
        String stem = legalName(isLocal() ? wantedName : wantedName + "_" + FileNames.stemOf(document.file()));
        String name = stem;
        while (children.containsKey(name)) {
            name = stem + copies.merge(stem, 2, (last, unused) -> last + 1);
        }
        Section added = document.create("node")
                .withAttribute("name", Value.quoted(name))
                .withAttribute("type", Value.quoted(type));
        Node child = new Node(document, added, this, null, false);
        children.put(name, child);
        child.write();
        return child;
    }

    /** Gives each inherited node under it that has come to override something a section in the file. */
    void writeOverrides() {
        subtree().filter(node -> !node.inFile && !node.section.keys().isEmpty()).forEach(Node::write);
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

    private Node inherit(String name, @Nullable Node original) {
        return new Node(
                document, document.create("node").withAttribute("name", Value.quoted(name)), this, original, true);
    }

    private void readFrom(Section own) {
        section = own;
        inFile = true;
        lineage().forEach(node -> node.end = own);
    }

    private void write() {
        List<Node> lineage = lineage();
        Node root = lineage.get(0);
        Section after = lineage.stream()
                .flatMap(node -> Stream.ofNullable(node.end))
                .reduce((outer, inner) -> inner)
                .orElseThrow();
        document.insert(
                after, section.withAttribute("parent", Value.quoted(root.pathTo(Objects.requireNonNull(parent)))));
        inFile = true;
        lineage.stream()
                .filter(node -> node.end == null || node.end.equals(after))
                .forEach(node -> node.end = section);
        for (int i = 1; i + 1 < lineage.size(); i++) {
            if (lineage.get(i).isInstance() && lineage.get(i + 1).inherited) {
                document.makeEditable(root.pathTo(lineage.get(i)));
            }
        }
    }

    private boolean isInstance() {
        return base != null && (!inherited || base.isInstance());
    }
}
