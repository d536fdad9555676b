package snug.format.godot;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import snug.format.Export;
import snug.format.Output;
import snug.format.PageArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/** Puts sprites' colliders into one scene, which is new or the user's. */
final class ScenePatch {
    /** In pixels, between the bodies of a scene with several. */
    private static final int GAP = 16;

    private final Edit edit;
    private final List<Subject> subjects;
    private final Map<String, Subject> byName = new HashMap<>();
    private final Set<String> inAnimations = new HashSet<>();
    private final PageArt art;
    private final Textures textures;
    private final Bodies bodies;
    private final Node root;
    private final List<Shown> shown = new ArrayList<>();
    private final Map<Node, Subject> playing = new LinkedHashMap<>();

    ScenePatch(Export export, Dialect dialect, Path file, List<Subject> subjects) {
        this.subjects = subjects;
        subjects.forEach(subject -> byName.put(subject.name(), subject));
        subjects.stream()
                .filter(subject -> subject.animation() != null)
                .forEach(subject -> subject.sprites().forEach(frame -> inAnimations.add(frame.name())));
        String name = Node.legalName(FileNames.withoutExtension(FileNames.nameOf(file)));
        edit = Edit.open(
                export,
                file,
                "[gd_scene format=" + dialect.pick(2, 3) + "]\n\n[node name=" + Value.quoted(name)
                        + " type=\"Node2D\"]\n");
        art = new PageArt(
                subjects.stream().flatMap(subject -> subject.sprites().stream()).toList());
        textures = new Textures(edit.document(), art);
        bodies = new Bodies(edit);
        root = Node.treeOf(edit.document());
    }

    Output output() {
        spriteNodes().forEach(this::recognise);
        addMissing();
        Map<Node, List<Shown>> byBody = new LinkedHashMap<>();
        for (Shown one : shown) {
            Optional<Node> body = Bodies.of(one.node()).filter(found -> BodyPatch.canCarry(edit, found, one));
            if (body.isPresent() || !one.sprite().shapes().isEmpty()) {
                byBody.computeIfAbsent(body.orElseGet(() -> bodies.addUnder(one.node())), unused -> new ArrayList<>())
                        .add(one);
            }
        }
        Map<Node, Integer> spriteCounts = new HashMap<>();
        spriteNodes().forEach(node -> Bodies.of(node).ifPresent(body -> spriteCounts.merge(body, 1, Integer::sum)));
        Map<Node, List<BodyPatch.Placed>> placed = byBody.entrySet().stream()
                .flatMap(entry -> new BodyPatch(
                                edit, entry.getKey(), entry.getValue(), spriteCounts.getOrDefault(entry.getKey(), 1))
                        .apply().stream())
                .collect(Collectors.groupingBy(BodyPatch.Placed::spriteNode));
        playing.forEach(
                (node, subject) -> new Player(edit, node, subject).update(placed.getOrDefault(node, List.of())));
        return edit.output();
    }

    private List<Node> spriteNodes() {
        return root.subtree().filter(Bodies::isSprite).toList();
    }

    /** A node that Snug made is known by its mark, so it follows a repack. Any other is known by what it draws. */
    private void recognise(Node node) {
        Subject subject = byName.get(node.metadata(Edit.MARK));
        if (subject != null && (subject.animation() != null || stillShows(node, subject.first()))) {
            refresh(node, subject);
        } else {
            textures.picture(node).ifPresent(picture -> recognise(node, picture));
        }
    }

    /** The user may have given a copy of the node other art, or only moved the files. */
    private boolean stillShows(Node node, Sprite sprite) {
        return edit.isUntouched(node, "texture")
                || textures.picture(node)
                        .filter(picture ->
                                picture.image().equals(sprite.art().source().image()))
                        .isPresent();
    }

    private void recognise(Node node, Textures.Picture picture) {
        for (Sprite sprite : art.within(picture.image(), picture.shown())) {
            show(node, sprite.name(), sprite, picture, Transform.IDENTITY);
            if (Textures.hasFrames(node) && !inAnimations.contains(sprite.name())) {
                noteOneFrame(node.name());
            }
        }
    }

    private void refresh(Node node, Subject subject) {
        Map<String, Map<String, String>> changing = Look.changing(edit, subject);
        Map<String, String> steady = Look.of(edit, subject.first());
        Set<String> animated =
                changing.getOrDefault(subject.first().name(), Map.of()).keySet();
        animated.forEach(steady::remove);
        edit.animate(node, animated);
        steady.put("visible", String.valueOf(!edit.export().options().mesh()));
        edit.update(node, steady);
        if (subject.animation() == null) {
            textures.picture(node).ifPresent(picture -> {
                if (picture.shown().equals(PageArt.area(subject.first()))) {
                    show(node, subject.name(), subject.first(), picture, Transform.IDENTITY);
                } else {
                    recognise(node, picture);
                }
            });
            return;
        }
        playing.put(node, subject);
        for (Sprite frame : subject.sprites()) {
            Settings onFrame = node.overridden(edit.document().settings(changing.getOrDefault(frame.name(), Map.of())));
            Textures.Picture picture = textures.picture(onFrame)
                    .filter(drawn -> drawn.shown().equals(PageArt.area(frame)))
                    .orElseThrow(() -> SnugException.in(
                            edit.document().file(),
                            "%s no longer shows the frames of %s",
                            node.name(),
                            subject.name()));
            show(
                    node,
                    subject.name(),
                    frame,
                    picture,
                    onFrame.transform().then(node.transform().inverse()));
        }
    }

    private void show(Node node, String owner, Sprite sprite, Textures.Picture picture, Transform onThisFrame) {
        Transform toNode =
                PageArt.onPage(sprite).transform().then(picture.toNode()).then(onThisFrame);
        boolean whole = PageArt.area(sprite).ring().points().stream().allMatch(picture.shown()::contains);
        shown.add(new Shown(node, owner, sprite, toNode, whole));
    }

    /** A scene in which the user has set up this art gains no more of it. Any other gets a body for each sprite. */
    private void addMissing() {
        Set<String> present = shown.stream().map(one -> one.sprite().name()).collect(Collectors.toSet());
        boolean usersOwn = shown.stream().anyMatch(one -> !Edit.madeBySnug(one.node()));
        List<Subject> missing = new ArrayList<>();
        for (Subject subject : subjects) {
            boolean visible = subject.sprites().stream().anyMatch(sprite -> present.contains(sprite.name()));
            if (subject.animation() != null && visible && usersOwn && !playing.containsValue(subject)) {
                noteOneFrame(subject.name());
            } else if (subject.animation() == null ? !visible : !playing.containsValue(subject)) {
                missing.add(subject);
            }
        }
        if (usersOwn) {
            if (!missing.isEmpty()) {
                edit.note(Message.of(
                        "does not show %d of the sprites, such as %s",
                        missing.size(), missing.get(0).name()));
            }
        } else if (!missing.isEmpty()) {
            add(missing);
        }
    }

    private void noteOneFrame(String name) {
        edit.note(Message.of(
                "%s has the shapes of the frame that it shows: they switch only in a scene that Snug made", name));
    }

    private void add(List<Subject> missing) {
        boolean blank = root.children().isEmpty()
                && root.type().equals("Node2D")
                && root.section().keys().isEmpty();
        if (blank && missing.size() == 1) {
            root.setType(bodies.type(missing.get(0).first()));
            addSprite(edit.adopt(root), missing.get(0));
            return;
        }
        if (!blank && !edit.export().pathIsFile()) {
            throw SnugException.in(
                    edit.document().file(),
                    "has no sprite node that shows %s",
                    missing.get(0).name());
        }
        if (shown.isEmpty()) {
            // They may be meant for this art, in a way that Snug cannot see.
            root.subtree()
                    .filter(node -> node.type().startsWith("Collision")
                            && node.metadata(Edit.MARK).isEmpty())
                    .forEach(node -> edit.found().add("/others", node.name()));
        }
        double x = Math.ceil(shown.stream()
                .mapToDouble(one -> one.sprite()
                                .art()
                                .bounds()
                                .ring()
                                .map(one.in(root, edit.document().file()).transform()::apply)
                                .bounds()
                                .maxX()
                        + GAP)
                .max()
                .orElse(0));
        for (Subject subject : missing) {
            Sprite sprite = subject.first();
            Bounds extent = sprite.art()
                    .bounds()
                    .ring()
                    .map(edit.export().placement(sprite).transform()::apply)
                    .bounds();
            Node body = root.add(subject.shortName(), bodies.type(sprite));
            edit.meanings().put(body.section(), "position", Value.vector(new Point(Math.ceil(x - extent.minX()), 0)));
            addSprite(edit.adopt(body), subject);
            x += Math.ceil(extent.width()) + GAP;
        }
    }

    private void addSprite(Node body, Subject subject) {
        String type = edit.dialect().pick("Sprite", "Sprite2D");
        Node node = body.add(type, type);
        node.setMetadata(Edit.MARK, subject.name());
        refresh(edit.adopt(node), subject);
    }
}
