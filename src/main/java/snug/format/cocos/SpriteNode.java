package snug.format.cocos;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import snug.collider.Placement;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.JsonNode;
import snug.io.Limits;
import snug.io.SnugException;
import snug.project.Body;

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
                .flatMap(node -> at(document, dialect, node).stream())
                .toList();
    }

    private static Optional<SpriteNode> at(CocosDocument document, Dialect dialect, int node) {
        return component(document, node, SPRITE).map(sprite -> new SpriteNode(document, dialect, node, sprite));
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

    /**
     * The node that carries the colliders. Cocos gives a body only those of its own node, and a second body under it would
     * push it about. Games also keep colliders without a body on a parent that has just this one picture.
     */
    int host() {
        if (hasPhysics(node)) {
            return node;
        }
        List<Integer> above = ancestors();
        return above.stream()
                .filter(this::hasPhysics)
                .findFirst()
                .filter(owner -> carries(owner, owner.equals(above.get(0))) || isSolePictureOf(owner))
                .orElse(node);
    }

    /** A static body further up is as likely the walls of a whole level. */
    private boolean carries(int owner, boolean isParent) {
        return component(document, owner, dialect.bodyType())
                .map(document::get)
                .filter(body -> !Components.isSnugs(body))
                .filter(body -> isParent || Settings.body(body).type() != Body.Type.STATIC)
                .isPresent();
    }

    private boolean isSolePictureOf(int owner) {
        return component(document, owner, SPRITE).isEmpty()
                && document.followAll(owner, "_children").stream()
                        .filter(child -> component(document, child, SPRITE).isPresent())
                        .toList()
                        .equals(List.of(node));
    }

    /** Whether the host is rather some other picture's, or that of several. */
    boolean isGuest() {
        int host = host();
        return host != node && !isSolePictureOf(host);
    }

    /** Those of the host's colliders that are for this picture. */
    List<Integer> colliders() {
        int host = host();
        List<Integer> all = colliders(host);
        List<SpriteNode> pictures = all.isEmpty() ? List.of() : picturesOn(host);
        return pictures.size() <= 1
                ? all
                : all.stream()
                        .filter(id -> owner(document.get(id), pictures).equals(this))
                        .toList();
    }

    private List<SpriteNode> picturesOn(int host) {
        List<Integer> tree = new ArrayList<>(List.of(host));
        Set<Integer> seen = new HashSet<>(tree);
        for (int i = 0; i < tree.size(); i++) {
            document.followAll(tree.get(i), "_children").stream()
                    .filter(seen::add)
                    .forEach(tree::add);
        }
        return tree.stream()
                .flatMap(each -> at(document, dialect, each).stream())
                .filter(picture -> picture.host() == host)
                .toList();
    }

    /** The picture that Snug made it for; else the host's own; else the one that it fits best. */
    private SpriteNode owner(JsonNode collider, List<SpriteNode> pictures) {
        String key = NameMark.of(collider).map(NameMark::picture).orElse("");
        ToDoubleFunction<SpriteNode> fit =
                picture -> Components.bounds(collider, dialect).overlap(picture.onHost());
        return pictures.stream()
                .filter(one -> key.isEmpty() ? !one.isGuest() : key.equals(document.keyOf(one.node)))
                .findFirst()
                .orElseGet(() -> Collections.max(pictures, Comparator.comparingDouble(fit)));
    }

    private Bounds onHost() {
        Point corner = new Point(-anchor().x() * size().x(), -anchor().y() * size().y());
        return Bounds.around(List.of(corner, corner.plus(size()))).map(toHost());
    }

    /** The parent first. A damaged file may lead round in a circle. */
    private List<Integer> ancestors() {
        return Stream.iterate(
                        document.follow(node, "_parent"),
                        Optional::isPresent,
                        above -> above.flatMap(each -> document.follow(each, "_parent")))
                .limit(Limits.NESTING)
                .map(Optional::orElseThrow)
                .toList();
    }

    Optional<Integer> body() {
        return component(document, host(), dialect.bodyType());
    }

    Point anchor() {
        return layout().find("_anchorPoint").map(XyPoints::read).orElse(MIDDLE);
    }

    Point size() {
        return layout().find("_contentSize").map(Components::size).orElse(new Point(DEFAULT_SIDE, DEFAULT_SIDE));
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
                .then(toHost());
        Transform transform = placement.transform();
        if (!(transform.scale() > 1 / Limits.COORDINATE)
                || !shown.ring().points().stream()
                        .allMatch(corner -> transform.apply(corner).length() < Limits.COORDINATE)) {
            throw SnugException.in(document.file(), "the node \"%s\" has no size, or is far too large", name());
        }
        return placement;
    }

    private Transform toHost() {
        int host = host();
        return Stream.concat(Stream.of(node), ancestors().stream())
                .takeWhile(each -> each != host)
                .map(each -> toParent(document.get(each)))
                .reduce(Transform.IDENTITY, Transform::then);
    }

    private static Transform toParent(JsonNode own) {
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
        Optional<JsonNode> position = own.find("_lpos").or(() -> own.find("_position"));
        Optional<JsonNode> scale = own.find("_lscale").or(() -> own.find("_scale"));
        return pose(
                position.map(XyPoints::read).orElse(Point.ORIGIN),
                turn,
                scale.map(XyPoints::read).orElse(new Point(1, 1)));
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
