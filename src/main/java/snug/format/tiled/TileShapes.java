package snug.format.tiled;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import snug.format.Collider;
import snug.format.Part;
import snug.format.tiled.TileObject.Property;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.io.Words;
import snug.project.Body;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Shape;

/** Turns Snug's shapes into Tiled's objects, and back. Physics settings travel as custom properties. */
final class TileShapes {
    private static final String BODY = "body";
    private static final Property YES = new Property("bool", "true");

    private TileShapes() {}

    static List<TileObject> objects(Collider collider) {
        return collider.parts().stream()
                .flatMap(part -> objects(collider, part))
                .toList();
    }

    private static Stream<TileObject> objects(Collider collider, Part part) {
        if (part instanceof Part.Disc disc) {
            Point half = new Point(1, 1).times(disc.circle().radius());
            return Stream.of(object(
                    collider,
                    part,
                    TileObject.ELLIPSE,
                    disc.circle().centre().minus(half),
                    half.times(2),
                    0,
                    List.of()));
        }
        if (part instanceof Part.Rectangle rectangle) {
            Box box = rectangle.box();
            return Stream.of(object(
                    collider,
                    part,
                    TileObject.RECTANGLE,
                    box.ring().point(0),
                    new Point(box.width(), box.height()),
                    box.degrees(),
                    List.of()));
        }
        if (part instanceof Part.Chain chain) {
            List<Point> points = Stream.concat(
                            chain.points().stream(), chain.points().stream().limit(chain.closed() ? 1 : 0))
                    .toList();
            return Stream.of(object(collider, part, TileObject.POLYLINE, Point.ORIGIN, Point.ORIGIN, 0, points));
        }
        return ((Part.Solid) part)
                .ringsWithoutHoles().stream()
                        .map(ring -> object(
                                collider, part, TileObject.POLYGON, Point.ORIGIN, Point.ORIGIN, 0, ring.points()));
    }

    private static TileObject object(
            Collider collider, Part part, String kind, Point at, Point size, double degrees, List<Point> points) {
        Map<String, Property> properties =
                properties(part.shape().physics(), collider.sprite().body().type());
        properties
                .entrySet()
                .removeAll(properties(Physics.DEFAULT, Body.Type.STATIC).entrySet());
        properties.put(TileObject.MARK, YES);
        int decimals = collider.decimals();
        return new TileObject(
                kind,
                part.shape().name(),
                part.shape().tag(),
                at.rounded(decimals),
                size.rounded(decimals),
                degrees,
                points,
                properties);
    }

    private static Map<String, Property> properties(Physics physics, Body.Type body) {
        return new TreeMap<>(Map.of(
                BODY,
                new Property("", Words.of(body)),
                "sensor",
                new Property("bool", String.valueOf(physics.sensor())),
                "oneWay",
                new Property("bool", String.valueOf(physics.oneWay())),
                "density",
                new Property("float", Numbers.text(physics.density())),
                "friction",
                new Property("float", Numbers.text(physics.friction())),
                "restitution",
                new Property("float", Numbers.text(physics.restitution())),
                "category",
                new Property("int", String.valueOf(physics.category())),
                "mask",
                new Property("int", String.valueOf(physics.mask()))));
    }

    static Body.Type body(List<TileObject> objects) {
        return objects.stream()
                .flatMap(object -> Stream.ofNullable(object.properties().get(BODY)))
                .flatMap(property -> Words.choice(Body.Type.class, property.value()).stream())
                .findFirst()
                .orElse(Body.Type.STATIC);
    }

    /** Empty for an object with no extent, which a stray click in Tiled leaves. */
    static Optional<Shape> shape(Path file, int id, TileObject object) {
        Physics plain = Physics.DEFAULT;
        Physics physics = new Physics(
                YES.equals(object.properties().get("sensor")),
                YES.equals(object.properties().get("oneWay")),
                Math.max(0, number(file, object, "density", plain.density())),
                Math.max(0, number(file, object, "friction", plain.friction())),
                Math.max(0, number(file, object, "restitution", plain.restitution())),
                (int) number(file, object, "category", plain.category()),
                (int) number(file, object, "mask", plain.mask()));
        return form(object).map(form -> Shape.drawn(id, form.carried(object.toTile()))
                .withName(object.name())
                .withTag(object.tag())
                .withPhysics(physics));
    }

    private static double number(Path file, TileObject object, String name, double absent) {
        Property property = object.properties().get(name);
        return property != null && Set.of("float", "int").contains(property.type())
                ? Numbers.parse(file, name, property.value())
                : absent;
    }

    private static Optional<Form> form(TileObject object) {
        if (object.kind().equals(TileObject.POLYGON) || object.kind().equals(TileObject.POLYLINE)) {
            return line(object.points(), object.kind().equals(TileObject.POLYGON));
        }
        Point size = object.size();
        Point half = size.times(0.5);
        double radius = Math.min(half.x(), half.y());
        if (radius <= 0) {
            return Optional.empty();
        }
        if (object.kind().equals(TileObject.RECTANGLE)) {
            return Optional.of(new Form.BoxForm(new Box(half, size.x(), size.y(), 0)));
        }
        if (size.x() == size.y()) {
            return Optional.of(new Form.CircleForm(new Circle(half, radius)));
        }
        if (object.kind().equals(TileObject.CAPSULE)) {
            Point end = new Point(radius, radius);
            return Optional.of(new Form.CapsuleForm(new Capsule(end, size.minus(end), radius)));
        }
        double longer = Math.max(half.x(), half.y());
        Transform squeezed =
                Transform.scaling(half.x() / longer, half.y() / longer).then(Transform.translation(half));
        return line(
                new Circle(Point.ORIGIN, longer)
                        .ring(Shape.CURVE_TOLERANCE)
                        .map(squeezed::apply)
                        .points(),
                true);
    }

    /** A polyline that ends where it starts is a polygon too. */
    private static Optional<Form> line(List<Point> points, boolean closed) {
        Ring ring = new Ring(points).withoutRepeats();
        if (ring.size() >= 3 && (closed || points.get(0).equals(points.get(points.size() - 1)))) {
            return Optional.of(Form.PolygonForm.drawn(new Polygon(ring).normalised()));
        }
        return ring.size() >= 2 ? Optional.of(new Form.ChainForm(Contour.drawn(ring.points()))) : Optional.empty();
    }
}
