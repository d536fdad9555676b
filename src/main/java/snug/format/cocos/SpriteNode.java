package snug.format.cocos;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.format.Placement;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.SnugException;

/** A node that draws a picture: {@code node} and its Sprite component, by their places in the document. */
record SpriteNode(CocosDocument document, Dialect dialect, int node, int sprite) {
    private static final String SPRITE = "cc.Sprite";
    private static final Point MIDDLE = new Point(0.5, 0.5);
    /** The size of a UITransform that does not state one. */
    private static final int DEFAULT_SIDE = 100;

    private static final int SLICED = 1;
    private static final int TILED = 2;

    static List<SpriteNode> allIn(CocosDocument document, Dialect dialect) {
        return IntStream.range(0, document.size())
                .filter(id -> document.type(id).equals("cc.Node"))
                .boxed()
                .flatMap(node ->
                        component(document, node, SPRITE)
                                .map(sprite -> new SpriteNode(document, dialect, node, sprite))
                                .stream())
                .toList();
    }

    static Optional<Integer> component(CocosDocument document, int node, String type) {
        return document.followAll(node, "_components").stream()
                .filter(id -> document.type(id).equals(type))
                .findFirst();
    }

    String name() {
        return document.get(node).text("_name", "");
    }

    /** Empty when the Sprite has no frame. */
    String frameUuid() {
        return document.get(sprite)
                .find("_spriteFrame")
                .map(frame -> frame.get("__uuid__").text())
                .orElse("");
    }

    /** Whether the node's rectangle holds the trimmed picture, rather than the whole one. */
    boolean trims() {
        return document.get(sprite).flag("_isTrimmedMode", true);
    }

    /** The node that carries the colliders. Games often keep them on a parent that has just this one picture. */
    int host() {
        return document.follow(node, "_parent")
                .filter(parent -> !hasPhysics(node) && hasPhysics(parent))
                .filter(parent -> component(document, parent, SPRITE).isEmpty())
                .filter(parent -> document.followAll(parent, "_children").stream()
                        .filter(child -> component(document, child, SPRITE).isPresent())
                        .toList()
                        .equals(List.of(node)))
                .orElse(node);
    }

    List<Integer> colliders() {
        return colliders(host());
    }

    Optional<Integer> body() {
        return component(document, host(), dialect.bodyType());
    }

    Point anchor() {
        return layout().find("_anchorPoint").map(XyPoints::read).orElse(MIDDLE);
    }

    Point size() {
        return layout().find("_contentSize")
                .map(size -> new Point(size.number("width", 0), size.number("height", 0)))
                .orElse(new Point(DEFAULT_SIDE, DEFAULT_SIDE));
    }

    /** From sprite pixels to the coordinates of the {@link #host}, given the part of the sprite that the node shows. */
    Placement placement(Bounds shown) {
        Point size = size();
        int type = document.get(sprite).integer("_type", 0);
        if ((type == SLICED || type == TILED) && !size.equals(new Point(shown.width(), shown.height()))) {
            throw SnugException.in(
                    document.file(), "the node \"%s\" slices or tiles its picture, which no outline follows", name());
        }
        Point topLeft = new Point(-anchor().x() * size.x(), (1 - anchor().y()) * size.y());
        Placement placement = Placement.onto(shown, topLeft, topLeft.plus(new Point(size.x(), -size.y())))
                .then(host() == node ? Transform.IDENTITY : toParent());
        Transform transform = placement.transform();
        if (!(transform.scale() > 1 / Limits.COORDINATE)
                || !shown.ring().points().stream()
                        .allMatch(corner -> transform.apply(corner).length() < Limits.COORDINATE)) {
            throw SnugException.in(document.file(), "the node \"%s\" has no size, or is far too large", name());
        }
        return placement;
    }

    private Transform toParent() {
        JsonNode own = document.get(node);
        List<Double> trs = own.find("_trs").map(packed -> packed.items("array")).orElse(List.of()).stream()
                .map(JsonNode::number)
                .toList();
        if (trs.size() == 10) {
            return pose(new Point(trs.get(0), trs.get(1)), trs.subList(3, 7), new Point(trs.get(7), trs.get(8)));
        }
        List<Double> turn = own.find("_lrot")
                .map(rotation -> Stream.of("x", "y", "z", "w")
                        .map(axis -> rotation.number(axis, 0))
                        .toList())
                .orElse(List.of(0.0, 0.0, 0.0, 1.0));
        return pose(
                own.find("_lpos")
                        .or(() -> own.find("_position"))
                        .map(XyPoints::read)
                        .orElse(Point.ORIGIN),
                turn,
                own.find("_lscale")
                        .or(() -> own.find("_scale"))
                        .map(XyPoints::read)
                        .orElse(new Point(1, 1)));
    }

    /** The quaternion is seen from the front, so half a turn about y is a flip. */
    private static Transform pose(Point position, List<Double> quaternion, Point scale) {
        double x = quaternion.get(0);
        double y = quaternion.get(1);
        double z = quaternion.get(2);
        double w = quaternion.get(3);
        return Transform.scaling(scale.x(), scale.y())
                .then(new Transform(
                        1 - 2 * (y * y + z * z),
                        2 * (x * y - z * w),
                        position.x(),
                        2 * (x * y + z * w),
                        1 - 2 * (x * x + z * z),
                        position.y()));
    }

    /** The object that holds the size and the anchor. */
    JsonNode layout() {
        return document.get(component(document, node, "cc.UITransform").orElse(node));
    }

    private List<Integer> colliders(int owner) {
        return document.followAll(owner, "_components").stream()
                .filter(id -> !dialect.outlineOf(document.type(id)).isEmpty())
                .distinct()
                .toList();
    }

    private boolean hasPhysics(int owner) {
        return !colliders(owner).isEmpty()
                || component(document, owner, dialect.bodyType()).isPresent();
    }
}
