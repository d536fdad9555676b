package snug.format.cocos;

import static snug.format.cocos.CocosDocument.typed;
import static snug.format.cocos.CocosDocument.vector;
import static snug.format.cocos.CocosDocument.with;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import snug.collider.Collider;
import snug.collider.Part;
import snug.format.Export;
import snug.format.Tags;
import snug.format.XyPoints;
import snug.format.patch.Digests;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.Message;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Physics;
import snug.project.Shape;

/** The collider components that stand for a sprite's shapes, and the way back. */
record Components(Export export, Dialect dialect) {
    /** By Cocos's number for each. Its animated bodies are kinematic too. */
    static final List<Body.Type> BODY_TYPES =
            List.of(Body.Type.STATIC, Body.Type.KINEMATIC, Body.Type.DYNAMIC, Body.Type.KINEMATIC);

    /** In pixels. Cocos 3 cuts outlines up by itself, and makes a large box of a piece whose corners Box2D welds. */
    private static final double NEAR = 0.64;

    static boolean isSnugs(JsonNode component) {
        return NameMark.of(component).isPresent();
    }

    /** The shape with the component's name, tag and physics. */
    static Shape described(Shape shape, JsonNode component) {
        int tag = component.integer("tag", 0);
        return shape.withName(NameMark.of(component).map(NameMark::name).orElse(""))
                .withTag(tag == 0 ? "" : Integer.toString(tag))
                .withPhysics(physics(component));
    }

    /** What a collider comes to, however Cocos has spelled it and whichever defaults it has filled in. */
    static String meaning(JsonNode component, Dialect dialect) {
        Physics physics = physics(component);
        List<Point> numbers = List.of(
                offset(component),
                new Point(component.number("_radius", 0), physics.density()),
                new Point(physics.friction(), physics.restitution()));
        return String.join(
                " ",
                component.text("__type__", ""),
                component.integer("tag", 0) + "/" + physics.category() + "/" + physics.sensor(),
                Digests.floats(numbers),
                component
                        .find(dialect.pointsKey())
                        .map(points -> Digests.floats(XyPoints.readRing(points).points()))
                        .orElse(""));
    }

    static int bodyType(JsonNode body) {
        int type = body.integer("_type", BODY_TYPES.indexOf(Body.Type.DYNAMIC));
        body.require(type >= 0 && type < BODY_TYPES.size(), Message.of("a body of a known type"));
        return type;
    }

    static Point offset(JsonNode component) {
        return component.find("_offset").map(XyPoints::read).orElse(Point.ORIGIN);
    }

    static Point size(JsonNode size) {
        return new Point(size.number("width", 0), size.number("height", 0));
    }

    static Bounds bounds(JsonNode collider, Dialect dialect) {
        double radius = collider.number("_radius", 0);
        Point half = collider.find("_size").map(size -> size(size).times(0.5)).orElse(new Point(radius, radius));
        List<Point> points = collider.find(dialect.pointsKey())
                .map(list -> XyPoints.readRing(list).points())
                .filter(list -> !list.isEmpty())
                .orElse(List.of(half, half.times(-1)));
        return Bounds.around(points.stream().map(offset(collider)::plus).toList());
    }

    private static Physics physics(JsonNode component) {
        Physics plain = Physics.DEFAULT;
        return plain.withSensor(component.flag("_sensor", false))
                .withDensity(Math.max(0, component.number("_density", plain.density())))
                .withFriction(Math.max(0, component.number("_friction", plain.friction())))
                .withRestitution(Math.max(0, component.number("_restitution", plain.restitution())))
                .withCategory((int) (long) component.number("_group", plain.category()));
    }

    boolean isPhysics() {
        return export.options().style() != ExportOptions.Style.CLICK_AREA;
    }

    List<JsonObject> of(Collider collider) {
        List<JsonObject> components = new ArrayList<>();
        for (Part part : collider.parts()) {
            if (part instanceof Part.Disc disc) {
                Circle circle = disc.circle();
                components.add(component(part, "Circle", circle.centre(), "_radius", circle.radius()));
            } else {
                for (Ring ring : rings((Part.Solid) part)) {
                    List<JsonObject> points =
                            ring.points().stream().map(CocosDocument::vector).toList();
                    components.add(component(part, "Polygon", Point.ORIGIN, dialect.pointsKey(), points));
                }
            }
        }
        return components;
    }

    /** The physics of 2.4 can crash on a concave outline. */
    private List<Ring> rings(Part.Solid solid) {
        boolean cut = isPhysics()
                && (dialect == Dialect.V2 || hasNearCorners(solid.polygon().outline()));
        return cut ? solid.pieces() : solid.ringsWithoutHoles();
    }

    private static boolean hasNearCorners(Ring ring) {
        List<Point> byX = ring.points().stream()
                .sorted(Comparator.comparingDouble(Point::x))
                .toList();
        for (int i = 0; i < byX.size(); i++) {
            for (int j = i + 1; j < byX.size() && byX.get(j).x() - byX.get(i).x() <= NEAR; j++) {
                if (byX.get(i).distanceTo(byX.get(j)) <= NEAR) {
                    return true;
                }
            }
        }
        return false;
    }

    private JsonObject component(Part part, String outline, Point offset, String key, Object geometry) {
        Shape shape = part.shape();
        Physics physics = shape.physics();
        boolean material = isPhysics() || dialect == Dialect.V3;
        if (!material && !physics.withSensor(false).equals(Physics.DEFAULT)) {
            export.note(Message.of("a click area has no place for physics settings"));
        }
        JsonObject component = typed(dialect.colliderType(outline, isPhysics()));
        with(component, "_name", NameMark.named(shape.name()).text(), "tag", Tags.number(export, shape));
        with(component, "_group", dialect == Dialect.V3 ? group(physics) : null);
        if (material) {
            // Without a body, a collider is still a wall in Cocos 3.
            with(component, "_density", physics.density(), "_sensor", physics.sensor() || !isPhysics());
            with(component, "_friction", physics.friction(), "_restitution", physics.restitution());
        }
        return with(component, "_offset", vector(offset), key, geometry);
    }

    /** Cocos looks a group up in the project's collision matrix, so it must be one bit. */
    private long group(Physics physics) {
        if (physics.mask() != Physics.DEFAULT.mask()) {
            export.note(
                    Message.of("collision masks are not written: set them in the Cocos project's collision matrix"));
        }
        if (Integer.bitCount(physics.category()) != 1) {
            export.note(Message.of("a collider is in just one group in Cocos, so it gets its lowest category"));
        }
        return Math.max(1, Integer.toUnsignedLong(Integer.lowestOneBit(physics.category())));
    }
}
