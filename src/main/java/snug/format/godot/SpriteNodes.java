package snug.format.godot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.collider.PageArt;
import snug.geometry.Transform;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;
import snug.project.Sprite;

/** Works out which sprites a scene's sprite nodes show, and keeps the look of those that Snug made up to date. */
final class SpriteNodes {
    /** An inherited sprite node that overrides one of these no longer fits the colliders that came with it. */
    private static final List<String> PICTURE_KEYS = List.of(
            "texture",
            "sprite_frames",
            "frames",
            "region_enabled",
            "region_rect",
            "hframes",
            "vframes",
            "offset",
            "centered",
            "flip_h",
            "flip_v");

    private static final List<String> PLACE_KEYS = List.of("position", "rotation", "rotation_degrees", "scale", "skew");

    private final FileEdit edit;
    private final List<Actor> actors;
    private final Map<String, Actor> byName = new HashMap<>();
    private final Set<String> inAnimations = new HashSet<>();
    private final PageArt art;
    private final Textures textures;
    private final List<Shown> shown = new ArrayList<>();
    /** The sprites that the scene shows in any way: on any frame, or through another scene. */
    private final Set<String> present = new HashSet<>();
    /** Those that a node of the user's shows. */
    private final Set<String> onUsersNodes = new HashSet<>();

    /** The other scenes in which sprites that this one shows are set up. */
    private final Set<String> elsewhere = new TreeSet<>();

    private final Map<List<Object>, List<String>> names = new HashMap<>();
    private final Map<Node, Player> players = new LinkedHashMap<>();

    SpriteNodes(FileEdit edit, List<Actor> actors) {
        this.edit = edit;
        this.actors = actors;
        actors.forEach(actor -> byName.put(actor.name(), actor));
        actors.stream()
                .filter(actor -> actor.animation() != null)
                .forEach(actor -> actor.sprites().forEach(frame -> inAnimations.add(frame.name())));
        art = new PageArt(
                actors.stream().flatMap(actor -> actor.sprites().stream()).toList());
        textures = new Textures(edit.document(), art);
    }

    /** What gets shapes in this scene. */
    List<Shown> shown() {
        return List.copyOf(shown);
    }

    /** For each sprite node that Snug animates. */
    Map<Node, Player> players() {
        return Collections.unmodifiableMap(players);
    }

    /** What no node shows. The user is told of what is shown, but cannot get all its shapes here. */
    List<Actor> missing() {
        Set<String> playing =
                players.values().stream().map(player -> player.actor().name()).collect(Collectors.toSet());
        Set<String> placed = shown.stream().map(one -> one.sprite().name()).collect(Collectors.toSet());
        List<Actor> missing = new ArrayList<>();
        for (Actor actor : actors) {
            List<String> frames = actor.sprites().stream().map(Sprite::name).toList();
            if (actor.animation() == null ? present.contains(frames.get(0)) : playing.contains(actor.name())) {
                continue;
            }
            if (frames.stream().noneMatch(onUsersNodes::contains)) {
                missing.add(actor);
            } else if (frames.stream().anyMatch(placed::contains)) {
                noteOneFrame(actor.name());
            }
        }
        if (!elsewhere.isEmpty()) {
            edit.note(Message.of(
                    "shows sprites through other scenes, so export to those: %s", String.join(", ", elsewhere)));
        }
        return missing;
    }

    /** With meshes, a sprite node is hidden because its mesh draws it. */
    boolean isSpareLook(Node sprite) {
        return !edit.export().options().mesh() && BodyNodes.isSpareLook(sprite);
    }

    /** A node that Snug made is known by its mark, so it follows a repack. Any other is known by what it draws. */
    void recognise(Node node) {
        Actor actor = byName.get(node.metadata(FileEdit.MARK));
        if (actor != null && (actor.animation() != null || stillShows(node, actor.first()))) {
            refresh(node, actor);
            return;
        }
        List<Textures.Picture> frames = textures.pictures(node)
                .filter(picture -> !namesIn(picture).isEmpty())
                .toList();
        if (frames.isEmpty()) {
            return;
        }
        for (Textures.Picture frame : frames) {
            present.addAll(namesIn(frame));
            if (!Given.madeBySnug(node)) {
                onUsersNodes.addAll(namesIn(frame));
            }
        }
        if (!isSetUpHere(node)) {
            elsewhere.add(FileNames.nameOf(node.origin()));
        } else if (!isSpareLook(node)) {
            recognise(node, frames.get(0));
        }
    }

    private List<String> namesIn(Textures.Picture picture) {
        return names.computeIfAbsent(
                List.of(picture.image(), picture.shown()),
                unused -> art.on(picture.image()).stream()
                        .filter(sprite -> PageArt.area(sprite).overlap(picture.shown()) > 0)
                        .map(Sprite::name)
                        .toList());
    }

    /** A sprite node that comes unchanged from another scene, with its body, gets its shapes in that scene. */
    private static boolean isSetUpHere(Node node) {
        return node.isLocal()
                || Stream.concat(PICTURE_KEYS.stream(), node.isInherited() ? PLACE_KEYS.stream() : Stream.empty())
                        .anyMatch(key -> node.section().get(key).isPresent())
                || BodyNodes.of(node).filter(Node::isLocal).isPresent();
    }

    /** The user may have given a copy of the node other art, or only moved the files. */
    private boolean stillShows(Node node, Sprite sprite) {
        return edit.given().isUntouched(node, "texture")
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

    void refresh(Node node, Actor actor) {
        if (actor.animation() != null) {
            players.put(node, new Player(edit, node, actor));
        }
        Map<String, Map<String, String>> changing = Look.changing(edit, actor);
        Map<String, String> steady = Look.of(edit, actor.first());
        Set<String> animated =
                changing.getOrDefault(actor.first().name(), Map.of()).keySet();
        animated.forEach(steady::remove);
        edit.given().animate(node, animated);
        steady.put("visible", String.valueOf(!edit.export().options().mesh()));
        edit.given().update(node, steady);
        if (actor.animation() == null) {
            textures.picture(node).ifPresent(picture -> {
                if (picture.shown().equals(PageArt.area(actor.first()))) {
                    show(node, actor.name(), actor.first(), picture, Transform.IDENTITY);
                } else {
                    recognise(node, picture);
                }
            });
            return;
        }
        for (Sprite frame : actor.sprites()) {
            Settings onFrame = node.overridden(edit.document().settings(changing.getOrDefault(frame.name(), Map.of())));
            Textures.Picture picture = textures.picture(onFrame)
                    .filter(drawn -> drawn.shown().equals(PageArt.area(frame)))
                    .orElseThrow(() -> SnugException.in(
                            node.file(), "%s no longer shows the frames of %s", node.name(), actor.name()));
            Transform onThisFrame = onFrame.transform().then(node.transform().inverse());
            show(node, actor.name(), frame, picture, onThisFrame);
        }
    }

    private void show(Node node, String owner, Sprite sprite, Textures.Picture picture, Transform onThisFrame) {
        Transform toNode =
                PageArt.onPage(sprite).transform().then(picture.toNode()).then(onThisFrame);
        boolean whole = PageArt.area(sprite).ring().points().stream().allMatch(picture.shown()::contains);
        present.add(sprite.name());
        shown.add(new Shown(node, owner, sprite, toNode, whole));
    }

    private void noteOneFrame(String name) {
        edit.note(Message.of(
                "%s has the shapes of the frame that it shows: they switch only in a scene that Snug made", name));
    }
}
