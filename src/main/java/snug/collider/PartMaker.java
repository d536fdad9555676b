package snug.collider;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import snug.collider.Traits.Feature;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.geometry.pieces.ConvexPieces;
import snug.geometry.pieces.PieceRule;
import snug.geometry.pieces.Pieces;
import snug.geometry.valid.Booleans;
import snug.geometry.valid.Validity;
import snug.io.Message;
import snug.io.Numbers;
import snug.io.SnugException;
import snug.project.ExportOptions;
import snug.project.Form;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Vertex;

/** Turns one sprite's shapes into the parts that an engine has, at its scale and rounding. */
final class PartMaker {
    /** Half the thickness of the strip that stands in for an open chain, in sprite pixels. */
    private static final double STRIP_RADIUS = 0.5;

    /** A few times the relative rounding of a float. */
    private static final double FLOAT_ERROR = 2.4e-7;
    /** A compact body's squared diagonal is about 18 times its inertia for each unit of mass. This leaves a margin. */
    private static final double SMALL_BODY = 64;

    private final Engine engine;
    private final Sprite sprite;
    private final Transform transform;
    private final PieceRule rule;
    private volatile double bodySpread = Double.NaN;

    PartMaker(Engine engine, Sprite sprite, Transform transform, PieceRule rule) {
        this.engine = engine;
        this.sprite = sprite;
        this.transform = transform;
        this.rule = rule;
    }

    List<Part> parts(Shape shape) {
        Form form = shape.form();
        if (form instanceof Form.ChainForm chain) {
            return chain(shape, chain.contour().points());
        }
        if (form instanceof Form.PolygonForm polygon) {
            return solid(shape, polygon.polygon());
        }
        return transform.keepsCircles() ? primitive(shape) : standIn(shape);
    }

    private List<Part> primitive(Shape shape) {
        Form form = shape.form();
        if (form instanceof Form.CircleForm round && engine.has(Feature.CIRCLES)) {
            return List.of(disc(shape, round.circle().centre(), round.circle().radius()));
        }
        if (form instanceof Form.BoxForm block && engine.has(Feature.BOXES)) {
            Box box = block.box();
            double degrees = ((Form.BoxForm) form.carried(transform)).box().degrees();
            return List.of(new Part.Rectangle(
                    shape, new Box(place(box.centre()), length(box.width()), length(box.height()), degrees)));
        }
        if (form instanceof Form.CapsuleForm pill && engine.has(Feature.CAPSULES)) {
            Capsule capsule = pill.capsule();
            return List.of(new Part.Pill(
                    shape, new Capsule(place(capsule.from()), place(capsule.to()), length(capsule.radius()))));
        }
        // Without a density for each, parts that overlap would weigh too much.
        if (form instanceof Form.CapsuleForm pill && engine.has(Feature.CIRCLES) && engine.has(Feature.DENSITY)) {
            return discsAndBar(thinned(shape, pill.capsule()), pill.capsule());
        }
        return standIn(shape);
    }

    private List<Part> standIn(Shape shape) {
        if (!(shape.form() instanceof Form.BoxForm)) {
            note(Message.of("a circle or capsule is written as a polygon"));
        }
        return solid(shape, shape.area().orElseThrow());
    }

    /** The discs overlap the bar, and each counts in full: at this density the three have the capsule's mass. */
    private static Shape thinned(Shape shape, Capsule capsule) {
        double overlap = capsule.from().equals(capsule.to()) ? 0 : Math.PI * capsule.radius() * capsule.radius();
        double share = capsule.area() / (capsule.area() + overlap);
        return shape.withPhysics(shape.physics().withDensity(shape.physics().density() * share));
    }

    private List<Part> discsAndBar(Shape shape, Capsule capsule) {
        List<Part> parts = new ArrayList<>(List.of(disc(shape, capsule.from(), capsule.radius())));
        Point along = capsule.to().minus(capsule.from());
        if (along.length() > 0) {
            note(Message.of("a capsule is written as two circles and a box"));
            Point side = new Point(-along.y(), along.x()).times(capsule.radius() / along.length());
            parts.add(disc(shape, capsule.to(), capsule.radius()));
            parts.addAll(solid(
                    shape,
                    new Polygon(new Ring(List.of(
                            capsule.from().plus(side),
                            capsule.from().minus(side),
                            capsule.to().minus(side),
                            capsule.to().plus(side))))));
        }
        return parts;
    }

    private List<Part> chain(Shape shape, List<Point> points) {
        if (engine.has(Feature.CHAINS) && engine.options().style() != ExportOptions.Style.CLICK_AREA) {
            List<Point> placed = spaced(points.stream().map(this::place).toList(), false);
            if (placed.size() >= 2) {
                return List.of(new Part.Chain(shape, placed, false));
            }
        }
        note(Message.of("an open chain is written as a strip 1 px thick"));
        return Booleans.strip(points, STRIP_RADIUS).stream()
                .flatMap(polygon -> solid(shape, polygon).stream())
                .toList();
    }

    private List<Part> solid(Shape shape, Polygon inSprite) {
        Set<Point> pins = shape.contours().stream()
                .flatMap(contour -> contour.vertices().stream())
                .filter(Vertex::pinned)
                .map(Vertex::at)
                .collect(Collectors.toSet());
        List<Point> pinned = inSprite.normalised().rings().stream()
                .flatMap(ring -> ring.points().stream())
                .filter(pins::contains)
                .map(this::place)
                .distinct()
                .toList();
        List<Part> parts = new ArrayList<>();
        for (Polygon polygon : Validity.rounded(inSprite.map(transform::apply).normalised(), rule.decimals())) {
            if (engine.options().style() == ExportOptions.Style.CHAIN
                    && engine.has(Feature.CHAINS)
                    && !shape.physics().sensor()) {
                polygon.rings().forEach(ring -> parts.add(loop(shape, ring)));
            } else {
                parts.add(new Part.Solid(shape, polygon, pinned, cutter(polygon)));
            }
        }
        if (parts.isEmpty()) {
            throw new SnugException(Message.of("a shape is too small for the precision of this export")
                    .about(sprite.name()));
        }
        return parts;
    }

    private Part loop(Shape shape, Ring ring) {
        List<Point> points = spaced(ring.points(), true);
        if (points.size() < 3) {
            throw new SnugException(
                    Message.of("a shape is too small to be a chain").about(sprite.name()));
        }
        return new Part.Chain(shape, points, true);
    }

    /** Box2D refuses a chain whose neighbours lie within a quarter of its welding distance. */
    private List<Point> spaced(List<Point> points, boolean closed) {
        double least = 0.3 * rule.weld();
        List<Point> kept = new ArrayList<>();
        for (Point point : points) {
            if (kept.isEmpty() || point.distanceTo(kept.get(kept.size() - 1)) > least) {
                kept.add(point);
            }
        }
        while (closed && kept.size() > 1 && kept.get(0).distanceTo(kept.get(kept.size() - 1)) <= least) {
            kept.remove(kept.size() - 1);
        }
        return kept;
    }

    private Function<UnaryOperator<PieceRule>, List<Ring>> cutter(Polygon polygon) {
        Map<PieceRule, List<Ring>> known = new ConcurrentHashMap<>();
        return stricter -> known.computeIfAbsent(stricter.apply(rule), wanted -> cut(polygon, wanted));
    }

    private List<Ring> cut(Polygon polygon, PieceRule wanted) {
        Pieces pieces = ConvexPieces.of(polygon, wanted);
        if (pieces.thickened()) {
            note(Message.of("a part too thin for the physics engine was thickened"));
        }
        noteLostMass(pieces.rings());
        return pieces.rings();
    }

    /**
     * Box2D works out mass in floats, about the body's origin. Far from there, rounding swallows the area of a small piece
     * and the inertia of a small body, and either is an assertion.
     */
    private void noteLostMass(List<Ring> pieces) {
        Point pivot = transform.apply(sprite.pivot());
        for (Ring piece : pieces) {
            Point at = piece.point(0);
            double distance = Math.max(at.length(), at.distanceTo(pivot));
            double rounding = FLOAT_ERROR * distance * distance;
            if (piece.signedArea() < rounding
                    || (piece.signedArea() < SMALL_BODY * rounding && bodySpread() < SMALL_BODY * rounding)) {
                Point where = transform.inverse().apply(at);
                note(Message.of(
                        "the piece at %.0f, %.0f is so small and so far from the pivot or origin that Box2D may fail to compute its mass",
                        where.x(), where.y()));
            }
        }
    }

    private double bodySpread() {
        if (Double.isNaN(bodySpread)) {
            bodySpread = squaredDiagonal();
        }
        return bodySpread;
    }

    /** Of all the sprite's shapes, as they are written. */
    private double squaredDiagonal() {
        Bounds all =
                Bounds.around(sprite.shapes().stream()
                        .flatMap(shape -> shape
                                .area()
                                .map(area -> area.outline().points())
                                .orElseGet(() -> shape.contours().get(0).points())
                                .stream())
                        .map(transform::apply)
                        .toList());
        return all.width() * all.width() + all.height() * all.height();
    }

    private Part disc(Shape shape, Point centre, double radius) {
        return new Part.Disc(shape, new Circle(place(centre), length(radius)));
    }

    private Point place(Point point) {
        return transform.apply(point).rounded(rule.decimals());
    }

    /** Never rounded away to nothing. */
    private double length(double pixels) {
        return Math.max(
                StrictMath.pow(10, -rule.decimals()), Numbers.rounded(pixels * transform.scale(), rule.decimals()));
    }

    private void note(Message message) {
        engine.notes().accept(message.about(sprite.name()));
    }
}
