package snug.geometry.pieces;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;

/** Makes a face without reflex corners into a piece that the rule accepts, with as little change as it can. */
final class Legalising {
    /** The guessed cost of a defect that is still to be repaired. */
    private static final double DEFECT = 0.1;

    private static final int SPARE_STEPS = 5;

    /** A face counts as a limb when the polygon's border makes up this share of its perimeter. */
    private static final double LIMB_BORDER_SHARE = 0.75;

    private final Face face;
    private final Tolerance tolerance;
    private final double overlapPerPiece;

    private Legalising(Face face, double overlapPerPiece) {
        this.face = face;
        tolerance = face.tolerance;
        this.overlapPerPiece = overlapPerPiece;
    }

    /** Null when the face has too many corners, or no repair helps. */
    static @Nullable Piece piece(Face face, double overlapPerPiece) {
        return face.piecesForCap() > (face.size() > face.tolerance.cap + 1 ? 1 : 2)
                ? null
                : new Legalising(face, overlapPerPiece).cheapest();
    }

    /** A piece that holds all of any face, however ill it fits. */
    static Piece pieceAround(Face face, double overlapPerPiece) {
        Legalising mending = new Legalising(face, overlapPerPiece);
        return mending.priced(mending.enclosure());
    }

    private @Nullable Piece cheapest() {
        List<Point> points = new ArrayList<>(face.size());
        boolean exact = true;
        for (int i = 0; i < face.size(); i++) {
            if (face.bends[i] != Bend.STRAIGHT) {
                points.add(tolerance.rounded(face.corners[i].x, face.corners[i].y));
                exact &= !tolerance.movesTooFar(face.corners[i]);
            }
        }
        Ring ring = new Ring(points).withoutRepeats();
        if (exact && tolerance.rule.accepts(ring)) {
            return new Piece(ring, 1, 0, false, false);
        }
        Piece piece = repaired(exact ? ring : roundedWithoutGaps(ring));
        if (isThin()) {
            Piece around = priced(enclosure());
            return piece == null || around.cost() < piece.cost() ? around : piece;
        }
        return piece;
    }

    private Ring roundedWithoutGaps(Ring rounded) {
        Ring convex = Hull.of(rounded.points());
        if (convex.size() >= 3 && !new Damage(face, convex).leavesGap()) {
            return convex;
        }
        List<Point> points = new ArrayList<>();
        for (Corner corner : face.corners) {
            points.addAll(tolerance.around(corner.point()));
        }
        return Hull.of(points);
    }

    /** Greedily: each step takes the repair that leaves least damage and fewest defects. */
    private @Nullable Piece repaired(Ring start) {
        Ring ring = start;
        for (int step = 0; step < start.size() + SPARE_STEPS && ring != null && ring.size() >= 3; step++) {
            if (tolerance.rule.accepts(ring)) {
                // A gap lets things through, so any other piece is better.
                return new Damage(face, ring).leavesGap() ? null : priced(ring);
            }
            ring = bestRepair(ring);
        }
        return null;
    }

    private @Nullable Ring bestRepair(Ring ring) {
        Ring best = null;
        double least = Double.POSITIVE_INFINITY;
        for (List<Point> option : Nudges.of(ring, tolerance)) {
            Ring convex = Hull.of(rounded(option));
            double cost = convex.size() < 3 ? least : DEFECT * Nudges.defects(convex, tolerance);
            cost += cost < least ? new Damage(face, convex).cost(overlapPerPiece) : 0;
            if (cost < least) {
                least = cost;
                best = convex;
            }
        }
        return best;
    }

    /** The narrowest rectangle around the face, or a triangle around that, widened until the rule accepts it. */
    private Ring enclosure() {
        Transform level = levelling();
        Transform back = level.inverse();
        List<Point> levelled = new ArrayList<>();
        for (Corner corner : face.corners) {
            levelled.add(level.apply(corner.point()));
        }
        Bounds tight = Bounds.around(levelled);
        double least = Math.max(tolerance.weld, 1.5 * tolerance.flat);
        for (double margin = tolerance.rounding; ; margin *= 1.5) {
            double x = Math.max(least, tight.width()) / 2 + margin;
            double y = Math.max(least, tight.height()) / 2 + margin;
            Ring shape =
                    tolerance.cap > 3 ? Ring.of(-x, -y, x, -y, x, y, -x, y) : Ring.of(-x, -y, 3 * x, -y, -x, 3 * y);
            List<Point> placed = new ArrayList<>();
            for (Point point : shape.points()) {
                placed.add(back.apply(point.plus(tight.centre())));
            }
            Ring ring = new Ring(rounded(placed));
            if (tolerance.rule.accepts(ring) || Double.isInfinite(margin)) {
                return ring;
            }
        }
    }

    /** The rotation that lays the face's longest side along the x axis. */
    private Transform levelling() {
        Point longest = new Point(Sightlines.HAIR, 0);
        for (int i = 0; i < face.size(); i++) {
            Point side = face.after(i).point().minus(face.corners[i].point());
            longest = side.length() > longest.length() ? side : longest;
        }
        Point along = longest.times(1 / longest.length());
        return new Transform(along.x(), along.y(), 0, -along.y(), along.x(), 0);
    }

    private boolean isThin() {
        return face.width() <= Math.max(tolerance.weld, tolerance.cover);
    }

    private Piece priced(Ring ring) {
        Damage damage = new Damage(face, ring);
        boolean thickened = damage.reachesTooFar() || (isThin() && isWidenedLimb(ring));

        return new Piece(ring, 1 + damage.cost(overlapPerPiece), damage.overlap(), damage.reachesTooFar(), thickened);
    }

    private boolean isWidenedLimb(Ring ring) {
        double border = 0;
        double perimeter = 0;
        for (int i = 0; i < face.size(); i++) {
            double length = face.corners[i].distanceTo(face.after(i));
            perimeter += length;
            border += face.corners[i].cut ? 0 : length;
        }
        double gained = ring.signedArea() - face.fatness() * perimeter;
        return border >= LIMB_BORDER_SHARE * perimeter && gained > tolerance.crack * perimeter / 4;
    }

    private List<Point> rounded(List<Point> points) {
        List<Point> rounded = new ArrayList<>(points.size());
        for (Point point : points) {
            rounded.add(tolerance.rounded(point.x(), point.y()));
        }
        return rounded;
    }
}
