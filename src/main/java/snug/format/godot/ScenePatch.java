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
import java.util.stream.Collectors;
import snug.format.Clip;
import snug.format.Export;
import snug.format.Output;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/** Puts sprites' colliders into one scene, which is new or the user's. */
final class ScenePatch {
    /** In pixels, between the bodies of a scene with several. */
    private static final int GAP = 16;

    /** What hangs in these is not drawn where its collider would be. */
    private static final Set<String> OFF_STAGE =
            Set.of("CanvasLayer", "ParallaxBackground", "ParallaxLayer", "Parallax2D");

    private final FileEdit edit;
    private final SpriteNodes sprites;
    private final BodyNodes bodies;
    private final Carriers carriers;
    private final Node root;

    ScenePatch(Export export, Dialect dialect, Path file, List<Actor> actors) {
        String name = Node.legalName(FileNames.stemOf(file));
        String node = "[node name=" + Value.quoted(name) + " type=\"Node2D\"]\n";
        edit = FileEdit.open(export, file, "[gd_scene format=" + dialect.pick(2, 3) + "]\n\n" + node);
        sprites = new SpriteNodes(edit, actors);
        bodies = new BodyNodes(edit);
        carriers = new Carriers(edit.document());
        root = SceneTree.of(edit.document());
    }

    Output output() {
        spriteNodes().forEach(sprites::recognise);
        addMissing();
        Map<Node, List<Shown>> byBody = new LinkedHashMap<>();
        for (Shown one : sprites.shown()) {
            Optional<Node> body = BodyNodes.of(one.node()).filter(found -> BodyPatch.canCarry(found, one));
            if (body.isPresent() || (!one.sprite().shapes().isEmpty() && mayGetBody(one.node()))) {
                byBody.computeIfAbsent(body.orElseGet(() -> bodies.addUnder(one.node())), unused -> new ArrayList<>())
                        .add(one);
            }
        }
        Map<Node, Integer> spriteCounts = new HashMap<>();
        spriteNodes().stream()
                .filter(node -> !sprites.isSpareLook(node))
                .forEach(node -> BodyNodes.of(node).ifPresent(body -> spriteCounts.merge(body, 1, Integer::sum)));
        BodySettings settings = new BodySettings(edit, root);
        Map<Node, Clip> playing = new HashMap<>();
        sprites.players()
                .forEach((node, player) ->
                        playing.put(node, Objects.requireNonNull(player.actor().animation())));
        List<BodyPatch.Placed> all = new ArrayList<>();
        byBody.forEach((body, shown) -> all.addAll(
                new BodyPatch(edit, settings, body, shown, spriteCounts.getOrDefault(body, 1)).apply(playing)));
        Map<Node, List<BodyPatch.Placed>> placed =
                all.stream().collect(Collectors.groupingBy(BodyPatch.Placed::spriteNode));
        sprites.players().forEach((node, player) -> player.update(placed.getOrDefault(node, List.of())));
        root.writeOverrides();
        return edit.output();
    }

    /** A static body inside a character would push it away. */
    private boolean mayGetBody(Node sprite) {
        if (sprite.ancestors().anyMatch(node -> node.type().isEmpty())) {
            edit.note(Message.of("%s gets no shapes, as it hangs in a scene that Snug cannot read", sprite.name()));
            return false;
        }
        if (!bodies.clicks() && sprite.ancestors().anyMatch(node -> OFF_STAGE.contains(node.type()))) {
            edit.note(Message.of("%s gets no body, as it is a backdrop or a part of the interface", sprite.name()));
            return false;
        }
        if (!bodies.clicks() && !carriers.all().isEmpty()) {
            edit.note(Message.of(
                    "has no body, and hangs in that of another scene, so export to that one: %s",
                    carriers.all().stream().map(FileNames::nameOf).collect(Collectors.joining(", "))));
            return false;
        }
        return true;
    }

    private List<Node> spriteNodes() {
        return root.subtree().filter(BodyNodes::isSprite).toList();
    }

    /** Only a scene that is Snug's from end to end gains sprites unasked. */
    private void addMissing() {
        List<Actor> missing = sprites.missing();
        if (missing.isEmpty()) {
            return;
        }
        if (edit.export().options().addMissing() || isSnugsOwn()) {
            add(missing);
        } else if (edit.export().pathIsFile()) {
            edit.noteLeftOut(missing.stream().map(Actor::name).toList());
        } else {
            throw SnugException.in(
                    edit.document().file(),
                    "has no sprite node that shows %s",
                    missing.get(0).name());
        }
    }

    /** An empty scene is Snug's to fill when it is new, or has its sprite's name. */
    private boolean isSnugsOwn() {
        if (isBlank()) {
            return edit.isNew() || !edit.export().pathIsFile();
        }
        return edit.export().pathIsFile()
                && root.subtree()
                        .allMatch(node -> Given.madeBySnug(node)
                                || !node.metadata(FileEdit.MARK).isEmpty()
                                || (node.equals(root) && isPlain(root)));
    }

    private boolean isBlank() {
        return root.children().isEmpty() && isPlain(root);
    }

    private static boolean isPlain(Node node) {
        return node.section().type().equals("Node2D") && node.section().keys().isEmpty();
    }

    private void add(List<Actor> missing) {
        if (isBlank() && missing.size() == 1 && isSnugsOwn()) {
            root.setType(bodies.type(missing.get(0).first()));
            addSprite(edit.given().adopt(root), missing.get(0));
            return;
        }
        double x = Math.ceil(sprites.shown().stream()
                .map(one -> one.sprite().art().bounds().map(one.in(root).transform()))
                .mapToDouble(extent -> extent.maxX() + GAP)
                .max()
                .orElse(0));
        for (Actor actor : missing) {
            Sprite sprite = actor.first();
            Bounds extent =
                    sprite.art().bounds().map(edit.export().placement(sprite).transform());
            Node body = root.add(actor.shortName(), bodies.type(sprite));
            edit.meanings().put(body.section(), "position", Value.vector(new Point(Math.ceil(x - extent.minX()), 0)));
            addSprite(edit.given().adopt(body), actor);
            x += Math.ceil(extent.width()) + GAP;
        }
    }

    private void addSprite(Node body, Actor actor) {
        String type = edit.dialect().pick("Sprite", "Sprite2D");
        Node node = body.add(type, type);
        node.setMetadata(FileEdit.MARK, actor.name());
        sprites.refresh(edit.given().adopt(node), actor);
    }
}
