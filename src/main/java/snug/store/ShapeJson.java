package snug.store;

import static snug.io.JsonText.object;
import static snug.store.JsonParts.coordinate;
import static snug.store.JsonParts.optional;
import static snug.store.JsonParts.point;
import static snug.store.JsonParts.points;
import static snug.store.JsonParts.unless;
import static snug.store.JsonParts.wholeWithin;
import static snug.store.JsonParts.within;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.Message;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Id;
import snug.project.Physics;
import snug.project.Shape;
import snug.project.Vertex;

/** Shapes in the project file. */
final class ShapeJson {
    private enum Type {
        POLYGON,
        CHAIN,
        CIRCLE,
        BOX,
        CAPSULE
    }

    private ShapeJson() {}

    static Object write(Shape shape) {
        Map<String, @Nullable Object> json = object(
                "id",
                shape.id(),
                "name",
                unless("", shape.name()),
                "tag",
                unless("", shape.tag()),
                "traced",
                unless(false, shape.traced()),
                "flagged",
                unless(false, shape.flagged()),
                "hidden",
                unless(false, shape.hidden()),
                "locked",
                unless(false, shape.locked()),
                "frames",
                JsonParts.each(shape.frames(), Id::text),
                "physics",
                write(shape.physics()));
        json.putAll(write(shape.form()));
        if (shape.fitted() != null) {
            json.put("fitted", shape.fitted().equals(shape.form()) ? true : write(shape.fitted()));
        }
        return json;
    }

    static Shape read(JsonNode node) {
        Form form = form(node);
        return new Shape(
                wholeWithin(node.get("id"), 0, Integer.MAX_VALUE / 2),
                form,
                node.flag("traced", false) && form instanceof Form.PolygonForm,
                optional(node, "fitted", fitted -> fitted.element().isJsonObject() ? form(fitted) : form),
                node.flag("flagged", false),
                node.text("name", ""),
                node.text("tag", ""),
                node.flag("hidden", false),
                node.flag("locked", false),
                physics(node),
                node.find("frames").map(JsonParts::ids).orElse(List.of()));
    }

    static @Nullable Object write(Physics physics) {
        return physics.equals(Physics.DEFAULT)
                ? null
                : object(
                        "sensor",
                        physics.sensor(),
                        "oneWay",
                        physics.oneWay(),
                        "density",
                        physics.density(),
                        "friction",
                        physics.friction(),
                        "restitution",
                        physics.restitution(),
                        "category",
                        physics.category(),
                        "mask",
                        physics.mask(),
                        "group",
                        unless(0, physics.group()),
                        "contactMask",
                        physics.contactMask());
    }

    /** From the owner's "physics" member. */
    static Physics physics(JsonNode owner) {
        return owner.find("physics")
                .map(node -> new Physics(
                        node.get("sensor").flag(),
                        node.get("oneWay").flag(),
                        size(node.get("density")),
                        size(node.get("friction")),
                        size(node.get("restitution")),
                        node.get("category").integer(),
                        node.get("mask").integer(),
                        node.integer("group", 0),
                        optional(node, "contactMask", JsonNode::integer)))
                .orElse(Physics.DEFAULT);
    }

    static Map<String, @Nullable Object> write(Form form) {
        if (form instanceof Form.CircleForm round) {
            return object(
                    "type",
                    Type.CIRCLE,
                    "centre",
                    JsonParts.write(round.circle().centre()),
                    "radius",
                    round.circle().radius());
        }
        if (form instanceof Form.BoxForm block) {
            Box box = block.box();
            return object(
                    "type",
                    Type.BOX,
                    "centre",
                    JsonParts.write(box.centre()),
                    "width",
                    box.width(),
                    "height",
                    box.height(),
                    "angle",
                    box.degrees());
        }
        if (form instanceof Form.CapsuleForm pill) {
            Capsule capsule = pill.capsule();
            return object(
                    "type",
                    Type.CAPSULE,
                    "from",
                    JsonParts.write(capsule.from()),
                    "to",
                    JsonParts.write(capsule.to()),
                    "radius",
                    capsule.radius());
        }
        return object(
                "type",
                form instanceof Form.ChainForm ? Type.CHAIN : Type.POLYGON,
                "contours",
                form.contours().stream().map(ShapeJson::write).toList());
    }

    static Form form(JsonNode node) {
        return switch (node.get("type").choice(Type.class)) {
            case POLYGON -> new Form.PolygonForm(contours(node.get("contours")));
            case CHAIN -> new Form.ChainForm(contours(node.get("contours")).get(0));
            case CIRCLE -> new Form.CircleForm(new Circle(point(node.get("centre")), size(node.get("radius"))));
            case BOX ->
                new Form.BoxForm(new Box(
                        point(node.get("centre")),
                        size(node.get("width")),
                        size(node.get("height")),
                        coordinate(node.get("angle"))));
            case CAPSULE ->
                new Form.CapsuleForm(
                        new Capsule(point(node.get("from")), point(node.get("to")), size(node.get("radius"))));
        };
    }

    private static Object write(Contour contour) {
        return object(
                "seed",
                contour.seed() == null ? null : JsonParts.write(contour.seed()),
                "pinned",
                indices(contour, Vertex::pinned),
                "handMade",
                indices(contour, Vertex::handMade),
                "points",
                JsonParts.write(contour.points()));
    }

    private static @Nullable Object indices(Contour contour, Predicate<Vertex> test) {
        return unless(
                List.of(),
                IntStream.range(0, contour.size())
                        .filter(i -> test.test(contour.vertex(i)))
                        .boxed()
                        .toList());
    }

    private static List<Contour> contours(JsonNode list) {
        List<Contour> contours = list.items().stream().map(ShapeJson::contour).toList();
        list.require(!contours.isEmpty(), Message.of("a list that is not empty"));
        return contours;
    }

    private static Contour contour(JsonNode node) {
        List<JsonNode> items = node.get("points").items();
        Limits.requireVertexCount(node.file(), items.size());
        node.get("points").require(!items.isEmpty(), Message.of("a list that is not empty"));
        List<Point> points = points(items);
        int size = points.size();
        BitSet pinned = new BitSet();
        BitSet handMade = new BitSet();
        node.items("pinned").forEach(index -> pinned.set(wholeWithin(index, 0, size - 1)));
        node.items("handMade").forEach(index -> handMade.set(wholeWithin(index, 0, size - 1)));
        return new Contour(
                IntStream.range(0, size)
                        .mapToObj(i -> new Vertex(
                                points.get(i),
                                pinned.get(i) || handMade.get(i) || handMade.get((i + size - 1) % size),
                                handMade.get(i)))
                        .toList(),
                optional(node, "seed", JsonParts::point));
    }

    private static double size(JsonNode node) {
        return within(node, 0, Limits.COORDINATE);
    }
}
