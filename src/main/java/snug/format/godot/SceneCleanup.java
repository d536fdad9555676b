package snug.format.godot;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import snug.format.Output;
import snug.format.patch.Patch;

/** Takes out of a scene all that Snug put in. A node of Snug's that carries something of the user's stays, as the user's. */
final class SceneCleanup {
    private final GodotDocument document;
    private final Given given;
    private final Patch patch;

    private SceneCleanup(GodotDocument document) {
        this.document = document;
        patch = new Patch(document.file(), unused -> {});
        given = new Given(document, patch);
    }

    static Output of(GodotDocument document) {
        SceneCleanup cleanup = new SceneCleanup(document);
        Node root = SceneTree.of(document);
        // Snug's tracks are known by the nodes that they animate, so they go first.
        root.subtree().filter(SceneCleanup::isPlayer).toList().forEach(cleanup::withdrawPlayer);
        cleanup.withdraw(root);
        return cleanup.patch.output(document.text());
    }

    private static boolean isPlayer(Node node) {
        return node.type().equals(Player.TYPE)
                && node.parent().isPresent()
                && !node.metadata(FileEdit.MARK).isEmpty();
    }

    private void withdrawPlayer(Node player) {
        String owner = player.metadata(FileEdit.MARK);
        boolean keep = player.isInUse() || animationsOf(player) > 1;
        for (Tracks tracks : Tracks.of(document, owner).stream().toList()) {
            Set<String> paths = Tracks.snugsPaths(given, player.parent().orElseThrow(), owner);
            tracks.record(patch, owner, paths, List.of(), "");
            List<Map<String, String>> users = tracks.notOn(paths);
            keep |= !users.isEmpty();
            tracks.write(users);
            List.of(FileEdit.MARK, Player.REPEAT).forEach(name -> document.setMetadata(tracks.animation(), name, ""));
        }
        if (keep) {
            given.handOver(player);
        } else {
            player.remove();
        }
    }

    /** A library in a file of its own counts as the user's work, and the RESET that Godot adds by itself as none. */
    private long animationsOf(Node player) {
        Section section = player.section();
        Stream<String> inLibraries = section.keys().stream()
                .filter(key -> key.startsWith("libraries"))
                .flatMap(key -> section.get(key).stream())
                .flatMap(value -> value.raw().startsWith("{") ? value.entries().values().stream() : Stream.of(value))
                .flatMap(library -> document.resource(library).stream())
                .flatMap(library -> library.get("_data")
                        .map(data -> data.entries().keySet().stream())
                        .orElseGet(() -> Stream.of(library.attribute("path"))));
        return Stream.concat(inLibraries, section.keys().stream().filter(key -> key.startsWith("anims/")))
                .filter(name -> !name.equals("RESET") && !name.equals("anims/RESET"))
                .count();
    }

    private void withdraw(Node node) {
        node.children().forEach(this::withdraw);
        String owner = node.metadata(FileEdit.MARK);
        boolean shape =
                BodyPatch.SHAPE_TYPES.contains(node.type()) || node.type().equals(Blueprint.MESH);
        if (shape && !owner.isEmpty() && node.parent().isPresent()) {
            patch.record(owner, List.of(ShapeNodes.description(new Meanings(document), node)), List.of());
            ShapeNodes.retire(node);
        } else if (Given.madeBySnug(node)) {
            withdrawMade(node);
        } else {
            withdrawOverrides(node);
        }
    }

    /** A sprite node that was given other art is the user's by now. A scene cannot do without its root. */
    private void withdrawMade(Node node) {
        if (node.isInUse() || (BodyNodes.isSprite(node) && !given.isUntouched(node, "texture"))) {
            if (given.isUntouched(node, "visible")) {
                node.section().remove("visible");
            }
            given.handOver(node);
        } else if (node.parent().isPresent()) {
            node.remove();
        } else {
            given.takeBack(node);
            if (node.section().keys().isEmpty()) {
                node.setType("Node2D");
            }
        }
    }

    private void withdrawOverrides(Node node) {
        boolean overrode = !node.section().keys().isEmpty();
        given.takeBack(node);
        if (!node.metadata(ShapeNodes.SWITCHED_OFF).isEmpty()) {
            node.section().remove("disabled");
            node.setMetadata(ShapeNodes.SWITCHED_OFF, "");
        }
        if (node.isInherited()
                && overrode
                && node.section().keys().isEmpty()
                && node.section().attributeValue("groups").isEmpty()) {
            document.remove(node.section());
        }
    }
}
