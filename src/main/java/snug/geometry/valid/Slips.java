package snug.geometry.valid;

import java.util.List;
import snug.geometry.Jts;
import snug.geometry.Polygon;
import snug.geometry.Ring;

/** Mends an outline that was drawn in a tool that lets edges touch and cross. */
public final class Slips {
    /** A loop with a smaller share of the whole was not drawn on purpose. */
    private static final double SLIP_SHARE = 0.01;

    private Slips() {}

    /**
     * Valid polygons that fill what the outline goes round, without edges that double back and without tiny loops,
     * inside or out. Empty when it encloses nothing.
     */
    public static List<Polygon> mended(Ring outline) {
        List<Polygon> loops = Jts.polygons(Booleans.filled(new Polygon(outline)));
        double slip =
                SLIP_SHARE * loops.stream().mapToDouble(Polygon::area).max().orElse(0);
        // Slips go first, as parting loops that touch would move the corner that they share.
        return Booleans.union(loops.stream()
                .filter(loop -> loop.area() >= slip)
                .map(loop -> new Polygon(
                        loop.outline(),
                        loop.holes().stream()
                                .filter(hole -> Math.abs(hole.signedArea()) >= slip)
                                .toList()))
                .toList());
    }
}
