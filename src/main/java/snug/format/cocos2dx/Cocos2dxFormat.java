package snug.format.cocos2dx;

import static snug.io.JsonText.object;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.collider.Collider;
import snug.collider.Part;
import snug.collider.Placement;
import snug.collider.Traits;
import snug.collider.Traits.Feature;
import snug.format.Export;
import snug.format.Format;
import snug.format.Output;
import snug.format.Tags;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Sprite;

/** Points count from the sprite's centre, as that is where cocos2d-x puts a node's body, whatever its anchor. */
public final class Cocos2dxFormat extends Format {
    public Cocos2dxFormat() {
        super("cocos2dx", ".shapes.plist", Message.of("cocos2d-x, for PhysicsShapeCache"));
    }

    @Override
    public Traits traits() {
        return new Traits(
                ExportOptions.Origin.CENTRE,
                ExportOptions.YAxis.UP,
                Traits.NO_CAP,
                0,
                physicsAnd(
                        Feature.FILTERS, Feature.GROUPS, Feature.CONTACT_MASKS, Feature.DAMPING, Feature.SPEED_LIMITS));
    }

    @Override
    public List<Output> write(Export export) {
        Map<String, Object> bodies = new LinkedHashMap<>();
        export.map(collider -> Map.entry(collider.sprite().name(), body(export, collider)))
                .forEach(body -> bodies.put(body.getKey(), body.getValue()));
        String text = PlistText.of(object("metadata", object("format", 1), "bodies", bodies));
        return List.of(Output.whole(export, export.file(), text));
    }

    private static Object body(Export export, Collider collider) {
        Sprite sprite = collider.sprite();
        Body body = sprite.body();
        if (body.gravityScale() != 0 && body.gravityScale() != 1) {
            export.note(sprite, Message.of("gravity is either on or off in this engine, so it is on"));
        }
        String frame = sprite.art().source().frameName();
        return object(
                "anchorpoint", point(Placement.anchor(sprite)),
                "sprite_frame", frame.isEmpty() ? null : frame,
                "is_dynamic", body.type() == Body.Type.DYNAMIC,
                "affected_by_gravity", body.type() != Body.Type.KINEMATIC && body.gravityScale() != 0,
                "allows_rotation", !body.fixedRotation(),
                "linear_damping", body.linearDamping(),
                "angular_damping", body.angularDamping(),
                "velocity_limit", body.speedLimit(),
                "angular_velocity_limit", body.spinLimit(),
                "fixtures",
                        collider.parts().stream()
                                .map(part -> fixture(export, part))
                                .toList());
    }

    private static Object fixture(Export export, Part part) {
        Physics physics = part.shape().physics();
        Map<String, @Nullable Object> fixture = object(
                "density", physics.density(),
                "friction", physics.friction(),
                "restitution", physics.restitution(),
                "tag", Tags.number(export, part.shape()),
                "group", physics.group(),
                "category_mask", physics.category(),
                // A sensor is a shape that reports contacts and collides with nothing.
                "collision_mask", physics.sensor() ? 0 : physics.mask(),
                "contact_test_mask", contactMask(physics));
        if (part instanceof Part.Disc disc) {
            Circle circle = disc.circle();
            fixture.put("fixture_type", "CIRCLE");
            fixture.put("circle", object("radius", circle.radius(), "position", point(circle.centre())));
        } else {
            fixture.put("fixture_type", "POLYGON");
            fixture.put(
                    "polygons",
                    ((Part.Solid) part)
                            .pieces().stream().map(Cocos2dxFormat::clockwise).toList());
        }
        return fixture;
    }

    /** A sensor that reported nothing would do nothing at all. */
    private static int contactMask(Physics physics) {
        Integer own = physics.contactMask();
        return own == null || (own == 0 && physics.sensor()) ? physics.mask() : own;
    }

    private static Object clockwise(Ring piece) {
        return piece.reversed().points().stream().map(Cocos2dxFormat::point).toList();
    }

    private static String point(Point point) {
        return "{ " + Numbers.text(point.x()) + "," + Numbers.text(point.y()) + " }";
    }
}
