package snug.format;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.io.Message;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;

/** Says what a format cannot hold, so that nothing is dropped in silence. */
final class Losses {
    private Losses() {}

    static List<Message> of(Format format, List<Sprite> sprites, ExportOptions options) {
        List<Shape> shapes =
                sprites.stream().flatMap(sprite -> sprite.shapes().stream()).toList();
        Map<Feature, Message> used = new EnumMap<>(Feature.class);
        for (Shape shape : shapes) {
            Physics physics = shape.physics();
            Physics plain = Physics.DEFAULT;
            use(used, !shape.name().isEmpty(), Feature.NAMES, Message.of("shape names"));
            use(used, !shape.tag().isEmpty(), Feature.TAGS, Message.of("tags"));
            use(used, physics.sensor(), Feature.SENSORS, Message.of("sensors"));
            use(used, physics.oneWay(), Feature.ONE_WAY, Message.of("one-way shapes"));
            use(used, physics.density() != plain.density(), Feature.DENSITY, Message.of("density"));
            use(used, physics.friction() != plain.friction(), Feature.FRICTION, Message.of("friction"));
            use(used, physics.restitution() != plain.restitution(), Feature.RESTITUTION, Message.of("restitution"));
            use(
                    used,
                    physics.category() != plain.category() || physics.mask() != plain.mask(),
                    Feature.FILTERS,
                    Message.of("collision categories and masks"));
            use(used, physics.group() != 0, Feature.GROUPS, Message.of("collision groups"));
            // No bit set is where cocos2d-x starts, and not a choice.
            int contacts = Objects.requireNonNullElse(physics.contactMask(), 0);
            use(used, contacts != 0 && contacts != physics.mask(), Feature.CONTACT_MASKS, Message.of("contact masks"));
        }
        for (Sprite sprite : sprites) {
            Body body = sprite.body();
            Body plain = Body.STATIC;
            use(used, body.type() != plain.type(), Feature.BODY_TYPES, Message.of("body types"));
            use(used, !body.label().isEmpty(), Feature.BODY_LABELS, Message.of("body labels"));
            use(used, body.linearDamping() != 0 || body.angularDamping() != 0, Feature.DAMPING, Message.of("damping"));
            use(used, body.airFriction() != plain.airFriction(), Feature.AIR_FRICTION, Message.of("air friction"));
            use(used, body.gravityScale() != plain.gravityScale(), Feature.GRAVITY_SCALE, Message.of("gravity scale"));
            use(used, body.fixedRotation(), Feature.FIXED_ROTATION, Message.of("fixed rotation"));
            use(used, body.bullet(), Feature.BULLETS, Message.of("bullets"));
            use(
                    used,
                    body.staticFriction() != plain.staticFriction(),
                    Feature.STATIC_FRICTION,
                    Message.of("static friction"));
            use(
                    used,
                    body.speedLimit() != plain.speedLimit() || body.spinLimit() != plain.spinLimit(),
                    Feature.SPEED_LIMITS,
                    Message.of("speed limits"));
        }
        use(used, options.style() == ExportOptions.Style.CHAIN, Feature.CHAINS, Message.of("chains"));
        use(used, options.style() == ExportOptions.Style.CLICK_AREA, Feature.CLICK_AREAS, Message.of("click areas"));
        use(used, options.mesh(), Feature.MESH, Message.of("meshes"));
        use(used, options.hitMask(), Feature.HIT_MASK, Message.of("hit masks"));
        Traits traits = format.traits();
        boolean otherAxes = (options.origin() != null && options.origin() != traits.origin())
                || (options.yAxis() != null && options.yAxis() != traits.yAxis())
                || (options.pixelsPerUnit() != null && options.pixelsPerUnit() != 1);
        use(used, otherAxes, Feature.FREE_AXES, Message.of("another origin, y direction or unit"));
        List<Message> losses = new ArrayList<>();
        used.forEach((feature, what) -> {
            if (!traits.has(feature)) {
                losses.add(Message.of("the %s format has no place for %s", format.name(), what));
            }
        });
        if (options.bake() && !traits.has(Feature.BAKING)) {
            losses.add(Message.of(
                    "scale and rotation are not baked in for %s: set them in the game, where they move the collider too",
                    format.name()));
        }
        return losses;
    }

    private static void use(Map<Feature, Message> used, boolean condition, Feature feature, Message what) {
        if (condition) {
            used.put(feature, what);
        }
    }
}
