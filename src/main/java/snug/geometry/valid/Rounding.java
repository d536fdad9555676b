package snug.geometry.valid;

import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.geom.util.GeometryFixer;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.precision.GeometryPrecisionReducer;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Moves a polygon onto the grid of some number of decimals, and keeps it valid. */
final class Rounding {
    /** In grid steps. A band that reaches this far to either side holds grid points at any angle. */
    private static final double LIMB_REACH = 0.75;

    private final int decimals;
    private final double step;
    private final PrecisionModel grid;

    private Rounding(int decimals) {
        this.decimals = decimals;
        step = StrictMath.pow(10, -decimals);
        grid = new PrecisionModel(StrictMath.pow(10, decimals));
    }

    static List<Polygon> of(Polygon valid, int decimals) {
        if (isRounded(valid, decimals)) {
            return List.of(valid);
        }
        Polygon plain = valid.map(point -> point.rounded(decimals)).normalised();
        return Validity.faults(plain).isEmpty() ? List.of(plain) : snapped(Booleans.filled(valid), decimals);
    }

    /** For an area that is valid by JTS's looser rule, which lets rings touch at a point. */
    static List<Polygon> snapped(Geometry area, int decimals) {
        return new Rounding(decimals).withContactsFilled(area);
    }

    private static boolean isRounded(Polygon polygon, int decimals) {
        for (Ring ring : polygon.rings()) {
            for (Point point : ring.points()) {
                Point rounded = point.rounded(decimals);
                if (rounded.x() != point.x() || rounded.y() != point.y()) {
                    return false;
                }
            }
        }
        return true;
    }

    private Geometry withThinLimbs(Geometry area) {
        Geometry lost = Booleans.overlay(area, grown(reduced(area), step), OverlayNG.DIFFERENCE);
        // The limb is regrown a little past what was lost, so that it joins the body again.
        Geometry limbs = Booleans.overlay(area, grown(lost, 2 * step), OverlayNG.INTERSECTION);
        return Booleans.overlay(area, grown(limbs, LIMB_REACH * step), OverlayNG.UNION);
    }

    /** Each round snaps the true shape afresh, with more area around the contacts, until they run out. */
    private List<Polygon> withContactsFilled(Geometry area) {
        Geometry patched = area;
        for (int round = 0; ; round++) {
            patched = withThinLimbs(patched);
            List<Polygon> polygons = Jts.polygons(reduced(patched)).stream()
                    .map(polygon -> polygon.map(point -> point.rounded(decimals)))
                    .toList();
            List<Fault> contacts = Contacts.among(polygons);
            if (contacts.isEmpty()) {
                return polygons;
            }
            Geometry patch = round == 0 ? diamonds(contacts, step) : regrown(area, contacts, round);
            patched = Booleans.overlay(patched, patch, OverlayNG.UNION);
        }
    }

    /** A thin wedge only pinches again beside a small patch, so it is thickened along its length. */
    private Geometry regrown(Geometry area, List<Fault> contacts, int round) {
        Geometry near = Booleans.overlay(area, diamonds(contacts, 3 * round * step), OverlayNG.INTERSECTION);
        return grown(near, LIMB_REACH * step * Math.max(1, round / 4.0));
    }

    private static Geometry diamonds(List<Fault> contacts, double reach) {
        Ring diamond = Ring.of(reach, 0, 0, reach, -reach, 0, 0, -reach);
        return Booleans.unite(contacts.stream()
                .<Geometry>map(contact -> Jts.polygon(new Polygon(diamond.map(contact.at()::plus))))
                .toList());
    }

    private Geometry reduced(Geometry area) {
        return GeometryPrecisionReducer.reduce(area, grid);
    }

    /** Mitred buffers are not always valid as they come. */
    private static Geometry grown(Geometry area, double distance) {
        BufferParameters corners =
                new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1.5);
        return GeometryFixer.fix(BufferOp.bufferOp(area, distance, corners));
    }
}
