package snug.trace.shape;

import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Art that is moved so that the middle of its bounds is the origin, where mirroring is exact. */
final class CentredArt {
    private static final int FINE_ROWS = 128;

    /** Art is symmetric when its mirror image covers all but this share of it. */
    private static final double ASYMMETRY = 0.015;

    private final Point centre;
    private final Bounds bounds;
    private final List<Ring> rings;
    private final double area;
    private final Worth fine;
    private final Mirrors mirrors;

    /** From polygons that do not overlap, of which there must be some. */
    CentredArt(List<Polygon> art) {
        Bounds placed = Bounds.around(
                art.stream().flatMap(part -> part.outline().points().stream()).toList());
        centre = placed.centre();
        bounds = new Bounds(-placed.width() / 2, -placed.height() / 2, placed.width() / 2, placed.height() / 2);
        rings = Polygon.ringsOf(art).stream()
                .map(ring -> ring.map(point -> point.minus(centre)))
                .toList();
        area = art.stream().mapToDouble(Polygon::area).sum();
        fine = worth(FINE_ROWS, 0);
        mirrors = new Mirrors(isMirrored(new Mirrors(true, false)), isMirrored(new Mirrors(false, true)));
    }

    private boolean isMirrored(Mirrors mirror) {
        double[] ownAndShared = new double[2];
        fine.forEachWanted((row, left, right) -> {
            ownAndShared[0] += fine.between(row, left, right);
            ownAndShared[1] +=
                    mirror.x() ? fine.between(row, -right, -left) : fine.between(fine.rows() - 1 - row, left, right);
        });
        return ownAndShared[1] >= (1 - ASYMMETRY) * ownAndShared[0];
    }

    /** On at most this many rows. Where the art has fewer, each lies within one row of pixels. */
    Worth worth(int mostRows, double spill) {
        int pixels = (int) Math.ceil(bounds.height());
        return Worth.of(rings, bounds.height(), pixels > mostRows ? mostRows : mostRows / pixels * pixels, spill);
    }

    /** Empty space costs nothing here, so a shape's worth is the art that it covers. */
    Worth covered() {
        return fine;
    }

    /** The area that the piece and the art share, over the area that either covers. */
    double match(Slab piece) {
        double shared = piece.worth(fine);
        return shared / (area + piece.area() - shared);
    }

    /** Where the origin lies in the sprite. */
    Point centre() {
        return centre;
    }

    Bounds bounds() {
        return bounds;
    }

    /** The longer side of the bounds. */
    double extent() {
        return Math.max(bounds.width(), bounds.height());
    }

    List<Ring> rings() {
        return rings;
    }

    double area() {
        return area;
    }

    Mirrors mirrors() {
        return mirrors;
    }

    Ring hull() {
        return Hull.of(rings.stream().flatMap(ring -> ring.points().stream()).toList());
    }

    /** The nearest pixel corner, or the nearest point of a finer grid. Mirror images stay so, and an axis is kept. */
    Point onGrid(Point point, double spacing) {
        return new Point(onGrid(point.x(), bounds.maxX(), spacing), onGrid(point.y(), bounds.maxY(), spacing));
    }

    private static double onGrid(double value, double edge, double spacing) {
        return Math.signum(value) * Math.abs(edge - Math.rint((edge - Math.abs(value)) / spacing) * spacing);
    }
}
