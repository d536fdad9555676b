package snug.format.phaser;

import static snug.io.JsonText.object;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import snug.format.Collider;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.Part;
import snug.format.Traits;
import snug.format.Traits.Feature;
import snug.format.XyPoints;
import snug.geometry.Circle;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Sheet;
import snug.io.JsonText;
import snug.io.Message;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Sprite;

/** A Matter body for each sprite, under the sprite's name. */
public final class PhaserFormat implements Format {
    /** Matter's own default, which stands for a density of 1. */
    private static final double DENSITY_UNIT = 0.001;
    /** Matter divides by a body's mass. */
    private static final double LEAST_DENSITY = 1e-6;

    @Override
    public String name() {
        return "phaser";
    }

    @Override
    public Message title() {
        return Message.of("Phaser, with Matter physics");
    }

    @Override
    public String ending() {
        return ".shapes.json";
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.TOP_LEFT,
                ExportOptions.YAxis.DOWN,
                Traits.NO_CAP,
                0,
                EnumSet.of(
                        Feature.CIRCLES,
                        Feature.NAMES,
                        Feature.TAGS,
                        Feature.SENSORS,
                        Feature.DENSITY,
                        Feature.FRICTION,
                        Feature.RESTITUTION,
                        Feature.FILTERS,
                        Feature.BODY_TYPES));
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
        if (sprite.body().type() == Body.Type.KINEMATIC) {
            export.note(Message.of("this engine has no kinematic bodies, so it is static")
                    .about(sprite.name()));
        }
        Physics physics = bodyPhysics(export, sprite);
        return Optional.of(object(
                "type", "fromPhysicsEditor",
                "label", sprite.name(),
                "frame", frame(sprite.art().source()),
                "isStatic", sprite.body().type() != Body.Type.DYNAMIC,
                "friction", physics.friction(),
                "restitution", physics.restitution(),
                "collisionFilter", object("group", 0, "category", physics.category(), "mask", physics.mask()),
                "render", originCorrection(collider),
                "fixtures", collider.parts().stream().map(PhaserFormat::fixture).toList()));
    }

    /** Matter takes friction, restitution and filters from the body, never from its parts. */
    private static Physics bodyPhysics(Export export, Sprite sprite) {
        List<Physics> all = sprite.shapes().stream().map(Shape::physics).toList();
        Physics first = all.stream().filter(each -> !each.sensor()).findFirst().orElse(all.get(0));
        if (all.stream()
                .anyMatch(each -> each.category() != first.category()
                        || each.mask() != first.mask()
                        || (!each.sensor()
                                && (each.friction() != first.friction()
                                        || each.restitution() != first.restitution())))) {
            export.note(Message.of("Phaser has one friction, restitution and filter for a body, so it gets those of"
                            + " the first solid shape")
                    .about(sprite.name()));
        }
        return first;
    }

    /** What Phaser calls the picture within its texture: an atlas frame's name, or a cell's number. */
    private static @Nullable Object frame(ArtSource source) {
        Sheet sheet = source.sheet();
        Frame cell = source.frame();
        if (sheet != null && cell != null) {
            return sheet.row(cell) * sheet.columns(Images.size(source.image()).width()) + sheet.column(cell);
        }
        return source.frameName().isEmpty() ? null : source.frameName();
    }

    private static @Nullable Object originCorrection(Collider collider) {
        return MatterOrigin.correction(collider)
                .map(by -> object("sprite", object("xOffset", by.x(), "yOffset", by.y())))
                .orElse(null);
    }

    private static Object fixture(Part part) {
        Shape shape = part.shape();
        Map<String, @Nullable Object> fixture = object(
                "label",
                shape.tag().isEmpty() ? shape.name() : shape.tag(),
                "name",
                shape.name().isEmpty() ? null : shape.name(),
                "isSensor",
                shape.physics().sensor(),
                "density",
                density(part));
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
