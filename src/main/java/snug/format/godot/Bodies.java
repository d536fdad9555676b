package snug.format.godot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import snug.format.Part;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;

/** Finds the body or area that holds a sprite node's colliders, and keeps the settings of those that Snug made. */
record Bodies(Edit edit) {
    static final String AREA = "Area2D";

    private static final String STATIC = "StaticBody2D";
    private static final String RIGID = "RigidBody2D";
    private static final String TAG = "tag";
    private static final double LEAST_MASS = 0.01;
    private static final Set<String> SPRITES = Set.of("Sprite2D", "Sprite", "AnimatedSprite2D", "AnimatedSprite");

    static boolean isSprite(Node node) {
        return SPRITES.contains(node.type());
    }

    /** A body under the sprite, else what it hangs in, else a body beside it; else an area under or beside it. */
    static Optional<Node> of(Node sprite) {
        return near(sprite.children().stream(), Bodies::isBody)
                .or(() -> above(sprite))
                .or(() -> near(beside(sprite), Bodies::isBody))
                .or(() -> near(Stream.concat(sprite.children().stream(), beside(sprite)), Bodies::isArea));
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
        return edit.adopt(spriteNode.add(type, type));
    }

    /** Only the type of a body that Snug made follows the sprite's. */
    void retype(Node body, Shown shown) {
        // A body that moved by itself would leave the sprite above it behind.
        boolean underSprite = body.parent().equals(Optional.of(shown.node()));
        if (Edit.madeBySnug(body)) {
            edit.update(body, Map.of(Edit.TYPE, underSprite && !clicks() ? STATIC : type(shown.sprite())));
        }
        if ((underSprite || !Edit.madeBySnug(body))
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
                        area -> Edit.madeBySnug(area)
                                ? area.metadata(TAG).equals(name)
                                : area.name().equalsIgnoreCase(name))
                .orElseGet(() -> {
                    Node area = edit.adopt(body.add(name, AREA));
                    area.setMetadata(TAG, name);
                    return area;
                });
    }

    /** Godot has layers and a material for a whole body, not for each shape, so the first shape's count. */
    void configure(Node holder, List<Part> parts) {
        List<Physics> all = parts.stream()
                .map(part -> part.shape()
                        .physics()
                        .withSensor(false)
                        .withOneWay(false)
                        .withDensity(1))
                .distinct()
                .toList();
        Physics physics = all.get(0);
        if (!Edit.madeBySnug(holder)) {
            if (!all.equals(List.of(Physics.DEFAULT))) {
                edit.note(Message.of("%s keeps its own layers and material", holder.name()));
            }
            return;
        }
        if (all.size() > 1) {
            edit.note(Message.of(
                    "Godot has one set of layers and one material for all of %s, so those of its first shape count",
                    holder.name()));
        }
        boolean rigid = holder.type().equals(RIGID);
        boolean hasMaterial = rigid || holder.type().equals(STATIC);
        if (!hasMaterial && (physics.friction() != Physics.DEFAULT.friction() || physics.restitution() != 0)) {
            edit.note(Message.of("a %s has no friction or restitution", holder.type()));
        }
        if (rigid && parts.stream().anyMatch(Part.Chain.class::isInstance)) {
            edit.note(Message.of(
                    "chains are hollow, and hardly collide on a body that falls, as %s does", holder.name()));
        }
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("collision_layer", Integer.toUnsignedString(physics.category()));
        settings.put("collision_mask", Integer.toUnsignedString(physics.mask()));
        settings.put("mass", rigid ? Value.real(mass(parts)) : "");
        settings.put("physics_material_override", hasMaterial ? material(edit, physics) : "");
        edit.update(holder, settings);
    }

    static String material(Edit edit, Physics physics) {
        return edit.meanings()
                .resource(
                        "PhysicsMaterial",
                        Map.of(
                                "friction",
                                Value.real(physics.friction()),
                                "bounce",
                                Value.real(physics.restitution())));
    }

    /** The areas that move with a body, also where the user has grouped them under other nodes. */
    static List<Node> areas(Node body) {
        List<Node> areas = new ArrayList<>();
        for (Node child : body.children()) {
            if (child.followsParent() && isArea(child) && child.subtree().noneMatch(Bodies::isSprite)) {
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

    private double mass(List<Part> parts) {
        double perSquarePixel =
                1 / (edit.export().pixelsPerMetre() * edit.export().pixelsPerMetre());
        double mass = parts.stream()
                .mapToDouble(part -> area(part) * part.shape().physics().density())
                .sum();
        return Math.max(LEAST_MASS, Numbers.rounded(mass * perSquarePixel, 3));
    }

    private static double area(Part part) {
        if (part instanceof Part.Solid solid) {
            return solid.polygon().area();
        }
        if (part instanceof Part.Disc disc) {
            return disc.circle().area();
        }
        if (part instanceof Part.Rectangle rectangle) {
            return rectangle.box().area();
        }
        return part instanceof Part.Pill pill ? pill.capsule().area() : 0;
    }

    private boolean clicks() {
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
        return family.stream().filter(Bodies::isSprite).limit(2).count() == 1 ? family.stream() : Stream.empty();
    }

    /** One with a sprite of its own is that sprite's. */
    private static Optional<Node> near(Stream<Node> nodes, Predicate<Node> kind) {
        return nodes.filter(kind)
                .filter(node -> node.followsParent() && node.subtree().noneMatch(Bodies::isSprite))
                .findFirst();
    }
}
