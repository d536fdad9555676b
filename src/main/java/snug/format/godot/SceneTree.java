package snug.format.godot;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.io.Limits;
import snug.io.SnugException;

/** Builds the tree of a scene's nodes, with those of the scenes that it inherits from or instances. */
final class SceneTree {
    /** Empty while a scene is being built, so that one which holds itself comes to an end. */
    private final Map<Path, Optional<Node>> scenes = new HashMap<>();

    private SceneTree() {}

    /** The scene's root. */
    static Node of(GodotDocument document) {
        return new SceneTree().build(document);
    }

    private Node build(GodotDocument document) {
        scenes.put(document.file(), Optional.empty());
        List<Section> sections = document.sections("node").toList();
        if (sections.isEmpty() || !sections.get(0).attribute("parent").isEmpty()) {
            throw SnugException.in(document.file(), "is a scene without a root node");
        }
        Node root = Node.root(document, sections.get(0), instanced(document, sections.get(0)));
        for (Section section : sections.subList(1, sections.size())) {
            String path = section.attribute("parent");
            String[] names = path.split("/", -1);
            if (path.isEmpty() || names.length > Limits.NESTING) {
                throw SnugException.in(document.file(), "has a node whose parent cannot be found");
            }
            Node parent = root;
            for (String name : names) {
                parent = name.equals(".") ? parent : parent.childOrStandIn(name);
            }
            parent.declare(section, instanced(document, section));
        }
        scenes.put(document.file(), Optional.of(root));
        return root;
    }

    private @Nullable Node instanced(GodotDocument document, Section node) {
        return node.attributeValue("instance")
                .flatMap(document::resource)
                .filter(resource -> resource.tag().equals("ext_resource"))
                .map(document::fileOf)
                .flatMap(file -> scenes.containsKey(file)
                        ? scenes.get(file)
                        : document.linked().open(file).map(this::build))
                .orElse(null);
    }
}
