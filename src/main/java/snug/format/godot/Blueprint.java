package snug.format.godot;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.collider.Collider;
import snug.collider.Mesh;
import snug.collider.Part;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Numbers;
import snug.project.Shape;
import snug.project.Vertex;

/**
 * A collision or mesh node as it should be. Values are spelled as in the file.
 *
 * @param resource the type of its shape resource, or empty
 */
record Blueprint(
        String type,
        String name,
        String tag,
        Map<String, String> properties,
        String resource,
        Map<String, String> resourceProperties) {
    static final String POLYGON = "CollisionPolygon2D";
    static final String SHAPE = "CollisionShape2D";
    static final String MESH = "Polygon2D";

    /** Godot cuts a concave outline itself, and the artist can go on editing it there. */
    static List<Blueprint> of(Dialect dialect, Part part) {
        if (part instanceof Part.Solid solid) {
            return solid.ringsWithoutHoles().stream()
                    .map(ring -> node(part, Map.of("polygon", dialect.points(ring.points())), "", Map.of()))
                    .toList();
        }
        if (part instanceof Part.Chain chain) {
            return List.of(chain(dialect, chain));
        }
        if (part instanceof Part.Disc disc) {
            Map<String, String> radius =
                    Map.of("radius", Value.real(disc.circle().radius()));
            return List.of(node(part, placed(disc.circle().centre(), 0), "CircleShape2D", radius));
        }
        if (part instanceof Part.Rectangle rectangle) {
            Box box = rectangle.box();
            if (isOneWayAndTurned(part, box.degrees())) {
                return List.of(polygon(dialect, part, box.ring()));
            }
            Point size = new Point(box.width(), box.height());
            Map<String, String> extent =
                    Map.of(dialect.pick("extents", "size"), Value.vector(size.times(dialect.pick(0.5, 1.0))));
            return List.of(node(part, placed(box.centre(), box.degrees()), "RectangleShape2D", extent));
        }
        return List.of(capsule(dialect, (Part.Pill) part));
    }

    static Blueprint mesh(FileEdit edit, Collider collider, Mesh mesh) {
        Dialect dialect = edit.dialect();
        Transform toPixels =
                Transform.scaling(mesh.texture().width(), mesh.texture().height());
        String array = dialect.pick("PoolIntArray", "PackedInt32Array");
        double[] indices = mesh.indices().stream().mapToDouble(index -> index).toArray();
        String triangles = IntStream.range(0, indices.length / 3)
                .mapToObj(i -> Value.call(array, indices[3 * i], indices[3 * i + 1], indices[3 * i + 2]))
                .collect(Collectors.joining(", ", "[", "]"));
        String polygon =
                dialect.points(mesh.positions().stream().map(collider::place).toList());
        Stream<Point> uvs = mesh.uvs().stream().map(uv -> toPixels.apply(uv).rounded(Vertex.DECIMALS));
        String texture = edit.texture(collider.sprite());
        Map<String, String> properties = Map.of(
                "texture", texture, "polygon", polygon, "uv", dialect.points(uvs.toList()), "polygons", triangles);
        return new Blueprint(MESH, "", "", properties, "", Map.of());
    }

    private static Blueprint chain(Dialect dialect, Part.Chain chain) {
        List<Point> points = chain.points();
        if (chain.closed()) {
            return node(chain, Map.of("build_mode", "1", "polygon", dialect.points(points)), "", Map.of());
        }
        List<Point> segments = IntStream.range(1, points.size())
                .boxed()
                .flatMap(i -> points.subList(i - 1, i + 1).stream())
                .toList();
        return node(chain, Map.of(), "ConcavePolygonShape2D", Map.of("segments", dialect.points(segments)));
    }

    /** It stands upright until it is turned. Godot 4 counts the round ends into its height, and Godot 3 does not. */
    private static Blueprint capsule(Dialect dialect, Part.Pill pill) {
        Capsule capsule = pill.capsule();
        Point along = capsule.to().minus(capsule.from());
        double degrees = Math.IEEEremainder(Math.toDegrees(StrictMath.atan2(-along.x(), along.y())), 180);
        if (isOneWayAndTurned(pill, degrees)) {
            return polygon(dialect, pill, capsule.ring(Shape.CURVE_TOLERANCE));
        }
        double height = Numbers.rounded(along.length() + dialect.pick(0.0, 2 * capsule.radius()), Vertex.DECIMALS);
        Map<String, String> size = Map.of("radius", Value.real(capsule.radius()), "height", Value.real(height));
        return node(pill, placed(capsule.from().towards(capsule.to(), 0.5), degrees), "CapsuleShape2D", size);
    }

    /** A one-way node blocks along its own y axis, so only one that is not turned blocks from above. */
    private static boolean isOneWayAndTurned(Part part, double degrees) {
        return part.shape().physics().oneWay() && degrees != 0;
    }

    private static Blueprint polygon(Dialect dialect, Part part, Ring ring) {
        Ring rounded = ring.map(point -> point.rounded(Vertex.DECIMALS)).withoutRepeats();
        return node(part, Map.of("polygon", dialect.points(rounded.points())), "", Map.of());
    }

    private static Map<String, String> placed(Point centre, double degrees) {
        return Map.of("position", Value.vector(centre), "rotation", Value.real(Math.toRadians(degrees)));
    }

    private static Blueprint node(
            Part part, Map<String, String> geometry, String resource, Map<String, String> resourceProperties) {
        Shape shape = part.shape();
        Map<String, String> properties = new HashMap<>(geometry);
        properties.put("one_way_collision", String.valueOf(shape.physics().oneWay()));
        String type = resource.isEmpty() ? POLYGON : SHAPE;
        return new Blueprint(type, shape.name(), shape.tag(), properties, resource, resourceProperties);
    }
}
