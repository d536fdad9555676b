package snug.geometry;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.PrecisionModel;
import org.locationtech.jts.operation.buffer.BufferOp;
import org.locationtech.jts.operation.buffer.BufferParameters;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import org.locationtech.jts.operation.overlayng.UnaryUnionNG;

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
        Rounding rounding = new Rounding(decimals);
        return rounding.withContactsFilled(rounding.withThinLimbs(area));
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
        Geometry snapped = union(List.of(area));
        Geometry lost = OverlayNGRobust.overlay(area, grown(snapped, step), OverlayNG.DIFFERENCE);
        // The limb is regrown a little past what was lost, so that it joins the body again.
        Geometry limbs = OverlayNGRobust.overlay(area, grown(lost, 2 * step), OverlayNG.INTERSECTION);
        return union(List.of(snapped, grown(limbs, LIMB_REACH * step)));
    }

    /** Patches only add area, and grow with each round, so the contacts run out. */
    private List<Polygon> withContactsFilled(Geometry snapped) {
        Geometry area = snapped;
        for (int round = 0; ; round++) {
            List<Polygon> polygons = Jts.polygons(area).stream()
                    .map(polygon -> polygon.map(point -> point.rounded(decimals)))
                    .toList();
            List<Fault> contacts = Contacts.among(polygons);
            if (contacts.isEmpty()) {
                return polygons;
            }
            List<Geometry> parts = new ArrayList<>(List.of(area));
            double reach = step * (1 + round / 3);
            for (Fault contact : contacts) {
                Ring diamond = Ring.of(reach, 0, 0, reach, -reach, 0, 0, -reach);
                parts.add(Jts.polygon(new Polygon(diamond.map(contact.at()::plus))));
            }
            area = union(parts);
        }
    }

    private Geometry union(List<Geometry> parts) {
        List<Geometry> snapped = parts.stream()
                .map(part -> org.locationtech.jts.precision.GeometryPrecisionReducer.reduce(part, grid))
                .toList();
        return UnaryUnionNG.union(snapped, Jts.FACTORY, grid);
    }

    private static Geometry grown(Geometry area, double distance) {
        return BufferOp.bufferOp(
                area, distance, new BufferParameters(1, BufferParameters.CAP_SQUARE, BufferParameters.JOIN_MITRE, 1.5));
    }
}
