package snug.format.phaser;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.collider.Collider;
import snug.collider.Part;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.project.Art;

/**
 * Phaser moves a sprite's origin to its body's centre of mass. But when that is the middle of the body's own bounds, it
 * takes the middle of the sprite instead, which puts any symmetric, off-centre body beside its art. It adds the body's
 * render offset in both cases, so the file can make up for it.
 */
final class MatterOrigin {
    /** How near the middle Phaser counts as the middle, as a share of the body's size. */
    private static final double MIDDLE = 0.0001;

    private MatterOrigin() {}

    /** What to add to the origin, as shares of the sprite's size. Empty when Phaser gets it right. */
    static Optional<Point> correction(Collider collider) {
        List<Point> points = new ArrayList<>();
        Point moment = Point.ORIGIN;
        double weight = 0;
        for (Part part : collider.parts()) {
            for (Ring ring : rings(part)) {
                Mass mass = Mass.of(List.of(new Polygon(ring)));
                double own = mass.area() * PhaserFormat.density(part);
                moment = moment.plus(mass.centre().times(own));
                weight += own;
                points.addAll(ring.points());
            }
        }
        Point centre = moment.times(1 / weight);
        Bounds bounds = Bounds.around(points);
        Point off = centre.minus(bounds.centre());
        Art art = collider.sprite().art();
        Point correction = new Point(centre.x() / art.width() - 0.5, centre.y() / art.height() - 0.5).rounded(7);
        boolean inMiddle = Math.abs(off.x()) < MIDDLE * bounds.width() && Math.abs(off.y()) < MIDDLE * bounds.height();
        return inMiddle && !correction.equals(Point.ORIGIN) ? Optional.of(correction) : Optional.empty();
    }

    private static List<Ring> rings(Part part) {
        return part instanceof Part.Disc disc ? List.of(asMatterHasIt(disc.circle())) : ((Part.Solid) part).pieces();
    }

    /** To Matter a circle is a regular polygon with an even number of sides, from 10 to 26. */
    private static Ring asMatterHasIt(Circle circle) {
        int sides = 2 * (int) Math.ceil(Math.max(10, Math.min(25, circle.radius())) / 2);
        return new Ring(IntStream.range(0, sides)
                .mapToObj(i -> Transform.rotation(360 * (i + 0.5) / sides).apply(new Point(circle.radius(), 0)))
                .map(corner -> circle.centre().plus(corner.rounded(3)))
                .toList());
    }
}
