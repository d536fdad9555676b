package snug.format.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snug.io.Message;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Shape;
import snug.project.Sprite;

/** Finds the body or area that holds a sprite node's colliders, or makes one. */
record BodyNodes(FileEdit edit) {
    static final String AREA = "Area2D";
    static final String STATIC = "StaticBody2D";
    static final String RIGID = "RigidBody2D";

    static final String TAG = "tag";
    private static final Set<String> SPRITES = Set.of("Sprite2D", "Sprite", "AnimatedSprite2D", "AnimatedSprite");

    static boolean isSprite(Node node) {
        return SPRITES.contains(node.type());
    }

    /** A body under the sprite, else what it hangs in, else a body beside it; else an area under or beside it. */
    static Optional<Node> of(Node sprite) {
        return near(sprite.children().stream(), BodyNodes::isBody)
                .or(() -> above(sprite))
                .or(() -> near(beside(sprite), BodyNodes::isBody))
                .or(() -> near(Stream.concat(sprite.children().stream(), beside(sprite)), BodyNodes::isArea));
    }

    static boolean moves(Node node) {
        return isBody(node) && !node.type().equals(STATIC);
    }

    /** A hidden sprite node beside a visible one on the same body is another look for it, such as being hurt. */
    static boolean isSpareLook(Node sprite) {
        if (sprite.flag("visible", true) || Given.madeBySnug(sprite)) {
            return false;
        }
        Optional<Node> body = of(sprite);
        return body.stream()
                .flatMap(Node::subtree)
                .anyMatch(other -> isSprite(other)
                        && other.flag("visible", true)
                        && of(other).equals(body));
    }

    static boolean isBeside(Node body, Node sprite) {
        return body.parent().equals(sprite.parent());
    }

    String type(Sprite sprite) {
        if (clicks()) {
            return AREA;
        }
        return switch (sprite.body().type()) {
            case STATIC -> STATIC;
            case KINEMATIC -> edit.dialect().pick("KinematicBody2D", "CharacterBody2D");
            case DYNAMIC -> RIGID;
        };
    }

    Node addUnder(Node spriteNode) {
        String type = clicks() ? AREA : STATIC;
        edit.note(Message.of("%s had no body, so it got a %s", spriteNode.name(), type));
        return edit.given().adopt(spriteNode.add(type, type));
    }

    /** Only the type of a body that Snug made follows the sprite's. */
    void retype(Node body, Shown shown) {
        // A body that moved by itself would leave the sprite above it behind.
        boolean underSprite = body.parent().equals(Optional.of(shown.node()));
        if (Given.madeBySnug(body)) {
            edit.given().update(body, Map.of(Given.TYPE, underSprite && !clicks() ? STATIC : type(shown.sprite())));
        }
        if ((underSprite || !Given.madeBySnug(body))
                && shown.sprite().body().type() != Body.Type.STATIC
                && !body.type().equals(type(shown.sprite()))) {
            edit.note(Message.of("%s stays a %s", body.name(), body.type()));
        }
    }

    /** The body itself, or the area under it for a sensor's tag, which is made if need be. */
    Node holder(Node body, Shape shape) {
        if (clicks() ? isArea(body) : !shape.physics().sensor()) {
            return body;
        }
        String plain = shape.tag().isEmpty() ? "Sensor" : shape.tag();
        String name = clicks() ? "ClickArea" : plain;
        return near(
                        areas(body).stream(),
                        area -> !area.inheritedMetadata(TAG).isEmpty()
                                ? area.inheritedMetadata(TAG).equals(name)
                                : area.name().equalsIgnoreCase(name))
                .orElseGet(() -> {
                    Node area = edit.given().adopt(body.add(name, AREA));
                    area.setMetadata(TAG, name);
                    return area;
                });
    }

    /** The areas that move with a body, also where the user has grouped them under other nodes. */
    static List<Node> areas(Node body) {
        List<Node> areas = new ArrayList<>();
        for (Node child : body.children()) {
            if (child.followsParent() && isArea(child) && child.subtree().noneMatch(BodyNodes::isSprite)) {
                areas.add(child);
            } else if (child.followsParent() && !isArea(child) && !isBody(child)) {
                areas.addAll(areas(child));
            }
        }
        return areas;
    }

    private static boolean isArea(Node node) {
        return node.type().equals(AREA);
    }

    boolean clicks() {
        return edit.export().options().style() == ExportOptions.Style.CLICK_AREA;
    }

    private static boolean isBody(Node node) {
        return node.type().endsWith("Body2D");
    }

    private static Optional<Node> above(Node node) {
        return node.parent()
                .filter(parent -> node.followsParent())
                .flatMap(parent -> isBody(parent) || isArea(parent) ? Optional.of(parent) : above(parent));
    }

    /** Only when it is the one sprite there can a body beside it be its own. */
    private static Stream<Node> beside(Node sprite) {
        List<Node> family = sprite.parent()
                .filter(parent -> sprite.followsParent())
                .map(Node::children)
                .orElse(List.of());
        return family.stream().filter(BodyNodes::isSprite).limit(2).count() == 1 ? family.stream() : Stream.empty();
    }

    /** One with a sprite of its own is that sprite's. */
    private static Optional<Node> near(Stream<Node> nodes, Predicate<Node> kind) {
        return nodes.filter(kind)
                .filter(node -> node.followsParent() && node.subtree().noneMatch(BodyNodes::isSprite))
                .findFirst();
    }
}
