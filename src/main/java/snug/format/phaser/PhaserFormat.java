package snug.format.phaser;

import static snug.io.JsonText.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.collider.Collider;
import snug.collider.Part;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Sheet;
import snug.io.JsonText;
import snug.io.Message;
import snug.project.Art;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;

/** A Matter body for each sprite, under the sprite's name. */
public final class PhaserFormat extends Format {
    /** Matter's own default, which stands for a density of 1. */
    private static final double DENSITY_UNIT = 0.001;
    /** Matter divides by a body's mass. */
    private static final double LEAST_DENSITY = 1e-6;

    /** JSON has no infinity. Matter sums a body's inertia from its parts, and no push turns this much. */
    private static final double UNTURNABLE = 1e30;

    public PhaserFormat() {
        super("phaser", ".shapes.json", Message.of("Phaser, with Matter physics"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                physicsAnd(
                        Feature.NAMES,
                        Feature.FILTERS,
                        Feature.GROUPS,
                        Feature.BODY_LABELS,
                        Feature.AIR_FRICTION,
                        Feature.STATIC_FRICTION));
    }

    @Override
    public List<Output> write(Export export) {
        Map<String, Object> bodies = new LinkedHashMap<>();
        export.map(collider -> body(export, collider)
                        .map(body -> Map.entry(collider.sprite().name(), body)))
                .forEach(found -> found.ifPresent(body -> bodies.put(body.getKey(), body.getValue())));
        return List.of(Output.whole(export, export.file(), JsonText.of(bodies)));
    }

    /** Phaser would make a square of a body without fixtures, so such a sprite has none. */
    private static Optional<Object> body(Export export, Collider collider) {
        Sprite sprite = collider.sprite();
        if (collider.parts().isEmpty()) {
            return Optional.empty();
        }
        Body body = sprite.body();
        Physics physics = bodyPhysics(export, sprite);
        noteLimits(export, sprite, physics);
        double gravity = body.gravityScale();
        return Optional.of(object(
                "type", "fromPhysicsEditor",
                "label", body.label().isEmpty() ? sprite.name() : body.label(),
                "frame", frame(sprite.art()),
                "isStatic", body.type() != Body.Type.DYNAMIC,
                "density", body.statedDensity() == 0 ? null : body.statedDensity(),
                "friction", physics.friction(),
                "frictionAir", body.airFriction(),
                "frictionStatic", body.staticFriction(),
                "restitution", physics.restitution(),
                "ignoreGravity", gravity == 0 ? true : null,
                "gravityScale", gravity == 0 || gravity == 1 ? null : object("x", gravity, "y", gravity),
                "fixedRotation", body.fixedRotation() ? true : null,
                "collisionFilter",
                        object("group", physics.group(), "category", physics.category(), "mask", physics.mask()),
                "render", originCorrection(collider),
                "fixtures",
                        collider.parts().stream()
                                .map(part -> fixture(part, body))
                                .toList()));
    }

    /** What no file can make Phaser do. */
    private static void noteLimits(Export export, Sprite sprite, Physics physics) {
        Body body = sprite.body();
        if (body.type() == Body.Type.KINEMATIC) {
            export.note(sprite, Message.of("this engine has no kinematic bodies, so it is static"));
        }
        if (body.gravityScale() != 0 && body.gravityScale() != 1) {
            export.note(sprite, Message.of("Phaser 3 ignores a gravity scale other than 0; Phaser 4 applies it"));
        }
        if (body.type() != Body.Type.DYNAMIC
                && (physics.restitution() != 0 || physics.friction() != Physics.DEFAULT.friction())) {
            export.note(
                    Message.of(
                            "Matter resets the friction and restitution of a static body as it makes it; addBody, on the manual's Phaser page, keeps them"));
        }
    }

    /** Matter takes friction, restitution and filters from the body, never from its parts. */
    private static Physics bodyPhysics(Export export, Sprite sprite) {
        List<Physics> all = sprite.shapes().stream().map(Shape::physics).toList();
        Physics first = all.stream().filter(each -> !each.sensor()).findFirst().orElse(all.get(0));
        if (all.stream()
                .anyMatch(each -> each.category() != first.category()
                        || each.mask() != first.mask()
                        || each.group() != first.group()
                        || (!each.sensor()
                                && (each.friction() != first.friction()
                                        || each.restitution() != first.restitution())))) {
            export.note(
                    sprite,
                    Message.of("Phaser has one friction, restitution and filter for a body, so it gets those of"
                            + " the first solid shape"));
        }
        return first;
    }

    /** What Phaser calls the picture within its texture: an atlas frame's name, or a cell's number. */
    private static @Nullable Object frame(Art art) {
        ArtSource source = art.source();
        Sheet sheet = source.sheet();
        Frame cell = source.frame();
        if (sheet != null && cell != null) {
            return sheet.row(cell) * sheet.columns(art.pageSize().width()) + sheet.column(cell);
        }
        return source.frameName().isEmpty() ? null : source.frameName();
    }

    private static @Nullable Object originCorrection(Collider collider) {
        return MatterOrigin.correction(collider)
                .map(by -> object("sprite", object("xOffset", by.x(), "yOffset", by.y())))
                .orElse(null);
    }

    private static Object fixture(Part part, Body body) {
        Shape shape = part.shape();
        Map<String, @Nullable Object> fixture = object(
                "label", shape.tag().isEmpty() ? shape.name() : shape.tag(),
                "name", shape.name().isEmpty() ? null : shape.name(),
                "isSensor", shape.physics().sensor(),
                "density", density(part) == DENSITY_UNIT ? null : density(part),
                "inertia", body.fixedRotation() ? UNTURNABLE : null);
        if (part instanceof Part.Disc disc) {
            Circle circle = disc.circle();
            fixture.put(
                    "circle",
                    object("x", circle.centre().x(), "y", circle.centre().y(), "radius", circle.radius()));
        } else {
            fixture.put(
                    "vertices",
                    ((Part.Solid) part).pieces().stream().map(XyPoints::of).toList());
        }
        return fixture;
    }

    static double density(Part part) {
        return Math.max(LEAST_DENSITY, part.shape().physics().density() * DENSITY_UNIT);
    }
}
