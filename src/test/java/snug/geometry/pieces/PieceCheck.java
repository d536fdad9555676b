package snug.geometry.pieces;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;
import snug.geometry.Jts;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Judges pieces with JTS, which the code that makes them does not use. */
public final class PieceCheck {
    private PieceCheck() {}

    /** The polygon's pieces, which must have no fault and need no thickening. */
    public static List<Ring> sound(Polygon polygon, PieceRule rule) {
        Pieces pieces = ConvexPieces.of(polygon, rule);
        assertThat(faults(polygon, rule, pieces)).isEmpty();
        assertThat(pieces.thickened()).isFalse();
        return pieces.rings();
    }

    /** What is wrong with the pieces, in words. At 32 px per metre the cover may be 0.35 px off. */
    public static List<String> faults(Polygon polygon, PieceRule rule, Pieces pieces) {
        if (pieces.rings().isEmpty()
                || !pieces.rings().stream()
                        .allMatch(ring ->
                                rule.accepts(ring) && ring.equals(ring.map(point -> point.rounded(rule.decimals()))))) {
            return List.of("missing or refused");
        }
        double step = Math.pow(10, -rule.decimals());
        boolean rounded = polygon.equals(polygon.map(point -> point.rounded(rule.decimals())));
        double tolerance = Math.max(rule.flat() * 0.35 / 0.32, step) + (rounded ? 0 : 2 * step);
        double crack = rule.flat() > 0 ? rule.flat() / 16 : step;
        List<Geometry> parts = pieces.rings().stream()
                .<Geometry>map(ring -> Jts.polygon(new Polygon(ring)))
                .toList();
        Geometry cover = OverlayNGRobust.union(parts);
        Geometry whole = Jts.polygon(polygon);
        double overlap = parts.stream().mapToDouble(Geometry::getArea).sum() - cover.getArea();
        List<String> faults = new ArrayList<>();
        if (outside(cover, whole.buffer(pieces.thickened() ? 8 * tolerance : tolerance)) > 0) {
            faults.add("reaches outside");
        }
        if (outside(whole.buffer(-tolerance), grown(parts, crack)) > tolerance * tolerance / 12) {
            faults.add("cracked");
        }
        if (outside(whole, grown(parts, 3 * tolerance)) > 0) {
            faults.add("lost a limb");
        }
        if (!pieces.thickened() && overlap > Math.min(0.01 * whole.getArea(), tolerance * whole.getLength() / 10)) {
            faults.add("overlaps");
        }
        return faults;
    }

    private static Geometry grown(List<Geometry> parts, double distance) {
        return OverlayNGRobust.union(
                parts.stream().map(part -> part.buffer(distance, 3)).toList());
    }

    private static double outside(Geometry inner, Geometry outer) {
        return OverlayNGRobust.overlay(inner, outer, OverlayNG.DIFFERENCE).getArea();
    }
}
