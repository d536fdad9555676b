package snug.project;

import java.util.List;
import java.util.Optional;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.valid.Fault;
import snug.geometry.valid.Validity;
import snug.io.Numbers;

/** The geometry of a shape, in sprite pixels. */
public sealed interface Form {
    /** What has vertices to edit. Empty for circles, boxes and capsules. */
    default List<Contour> contours() {
        return List.of();
    }

    /** The area that it covers, with curves followed to within the tolerance. Empty for a chain. */
    Optional<Polygon> area(double tolerance);

    /** Why an engine would reject it. Empty when it is valid. */
    List<Fault> faults();

    /** Moved without marking anything as hand-made. Circles and capsules stay round, and boxes square-cornered. */
    Form carried(Transform move);

    /** No vertex of it is pinned. */
    static Form of(Convex piece) {
        if (piece instanceof Convex.Corners corners) {
            return new PolygonForm(List.of(Contour.traced(corners.ring(), null)));
        }
        return piece instanceof Box box
                ? new BoxForm(box)
                : piece instanceof Circle circle ? new CircleForm(circle) : new CapsuleForm((Capsule) piece);
    }

    /** An outline, then its holes. */
    record PolygonForm(@Override List<Contour> contours) implements Form {
        public PolygonForm {
            contours = List.copyOf(contours);
        }

        public static PolygonForm drawn(Polygon polygon) {
            return new PolygonForm(polygon.rings().stream()
                    .map(ring -> Contour.drawn(ring.points()))
                    .toList());
        }

        public Polygon polygon() {
            return Polygon.of(contours.stream().map(Contour::ring).toList());
        }

        @Override
        public Optional<Polygon> area(double tolerance) {
            return Optional.of(polygon());
        }

        @Override
        public List<Fault> faults() {
            return Validity.faults(polygon());
        }

        @Override
        public Form carried(Transform move) {
            return new PolygonForm(
                    contours.stream().map(contour -> contour.carried(move)).toList());
        }
    }

    /** An open line. */
    record ChainForm(Contour contour) implements Form {
        @Override
        public List<Contour> contours() {
            return List.of(contour);
        }

        @Override
        public Optional<Polygon> area(double tolerance) {
            return Optional.empty();
        }

        @Override
        public List<Fault> faults() {
            return Validity.chainFaults(contour.points());
        }

        @Override
        public Form carried(Transform move) {
            return new ChainForm(contour.carried(move));
        }
    }

    /** A true circle, where the engine has one. */
    record CircleForm(Circle circle) implements Form {
        public CircleForm {
            circle = new Circle(circle.centre().rounded(Vertex.DECIMALS), rounded(circle.radius()));
        }

        @Override
        public Optional<Polygon> area(double tolerance) {
            return Optional.of(new Polygon(circle.ring(tolerance)));
        }

        @Override
        public List<Fault> faults() {
            return faultUnless(circle.radius() > 0, circle.centre());
        }

        @Override
        public Form carried(Transform move) {
            return new CircleForm(new Circle(move.apply(circle.centre()), circle.radius() * move.scale()));
        }
    }

    /** A rectangle at any angle. */
    record BoxForm(Box box) implements Form {
        public BoxForm {
            box = new Box(
                    box.centre().rounded(Vertex.DECIMALS),
                    rounded(box.width()),
                    rounded(box.height()),
                    rounded(box.degrees()));
        }

        @Override
        public Optional<Polygon> area(double tolerance) {
            return Optional.of(new Polygon(box.ring()));
        }

        @Override
        public List<Fault> faults() {
            return faultUnless(box.width() > 0 && box.height() > 0, box.centre());
        }

        @Override
        public Form carried(Transform move) {
            Transform turned = Transform.rotation(box.degrees()).then(move);
            Point across = turned.applyToOffset(new Point(1, 0));
            double degrees = Math.toDegrees(StrictMath.atan2(across.y(), across.x()));
            return new BoxForm(new Box(
                    move.apply(box.centre()),
                    box.width() * across.length(),
                    box.height() * turned.applyToOffset(new Point(0, 1)).length(),
                    Math.IEEEremainder(degrees, 180)));
        }
    }

    /** Everything within a radius of a line. */
    record CapsuleForm(Capsule capsule) implements Form {
        public CapsuleForm {
            capsule = new Capsule(
                    capsule.from().rounded(Vertex.DECIMALS),
                    capsule.to().rounded(Vertex.DECIMALS),
                    rounded(capsule.radius()));
        }

        @Override
        public Optional<Polygon> area(double tolerance) {
            return Optional.of(new Polygon(capsule.ring(tolerance)));
        }

        @Override
        public List<Fault> faults() {
            return faultUnless(capsule.radius() > 0, capsule.from());
        }

        @Override
        public Form carried(Transform move) {
            return new CapsuleForm(
                    new Capsule(move.apply(capsule.from()), move.apply(capsule.to()), capsule.radius() * move.scale()));
        }
    }

    private static double rounded(double length) {
        return Numbers.rounded(length, Vertex.DECIMALS);
    }

    private static List<Fault> faultUnless(boolean hasArea, Point at) {
        return hasArea ? List.of() : List.of(new Fault(Fault.Kind.NO_AREA, at));
    }
}
