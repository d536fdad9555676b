package snug.geometry.valid;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.locationtech.jts.geom.Geometry;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Turns;

/** Turns the result of an overlay, whose rings may touch at points, into polygons that {@link Validity} accepts. */
final class Contacts {
    /** In pixels: too small to see, and large enough to survive a file's two decimals. */
    private static final double GAP = 0.05;

    private static final int LAST_RESORT_DECIMALS = 6;
    private static final int ROUNDS = 4;

    /** In pixels. Overlays leave slivers and bends of this size where edges nearly coincide. */
    private static final double NOISE = 1e-7;

    private Contacts() {}

    /** The polygons of an overlay, valid and apart. Only vertices at a contact move. */
    static List<Polygon> opened(Geometry overlay, Set<Point> originalVertices) {
        List<Polygon> polygons = withoutNoise(Jts.polygons(overlay), originalVertices);
        for (double gap = GAP; gap > NOISE; gap /= 10) {
            List<Polygon> opened = opened(polygons, gap);
            if (Validity.apart(opened)
                    && opened.stream()
                            .allMatch(polygon -> Validity.faults(polygon).isEmpty())) {
                return opened;
            }
        }
        return Rounding.snapped(overlay, LAST_RESORT_DECIMALS);
    }

    static List<Fault> among(List<Polygon> polygons) {
        return Edges.ofRings(Polygon.ringsOf(polygons)).contacts(Integer.MAX_VALUE);
    }

    private static List<Polygon> opened(List<Polygon> touching, double gap) {
        List<Polygon> polygons = touching;
        for (int round = 0; round < ROUNDS; round++) {
            Map<Point, List<Point>> neighbours = neighboursAtContacts(polygons);
            if (neighbours.isEmpty()) {
                break;
            }
            polygons = polygons.stream()
                    .map(polygon -> Polygon.of(polygon.rings().stream()
                            .map(ring -> pulledBack(ring, neighbours, gap))
                            .toList()))
                    .toList();
        }
        return polygons;
    }

    private static Map<Point, List<Point>> neighboursAtContacts(List<Polygon> polygons) {
        Map<Point, List<Point>> neighbours = new HashMap<>();
        among(polygons).forEach(contact -> neighbours.put(contact.at(), new ArrayList<>()));
        for (Ring ring : Polygon.ringsOf(polygons)) {
            for (int i = 0; i < ring.size(); i++) {
                List<Point> around = neighbours.get(ring.point(i));
                if (around != null) {
                    around.addAll(List.of(ring.point(i - 1), ring.point(i + 1)));
                }
            }
        }
        return neighbours;
    }

    /** Of corners that meet without crossing, one always has no other edge between its own two. It backs away. */
    private static Ring pulledBack(Ring ring, Map<Point, List<Point>> neighbours, double gap) {
        List<Point> points = new ArrayList<>(ring.points());
        for (int i = 0; i < ring.size(); i++) {
            Point corner = ring.point(i);
            Point before = ring.point(i - 1);
            Point after = ring.point(i + 1);
            List<Point> around = neighbours.get(corner);
            int turn = around == null ? 0 : Turns.sign(corner, before, after);
            if (around != null
                    && turn != 0
                    && around.stream()
                            .noneMatch(other -> Turns.sign(corner, before, other) == turn
                                    && Turns.sign(corner, other, after) == turn)) {
                double share = corner.distanceTo(before) / (corner.distanceTo(before) + corner.distanceTo(after));
                Point onBisector = before.towards(after, share);
                points.set(i, corner.towards(onBisector, Math.min(0.25, gap / corner.distanceTo(onBisector))));
            }
        }
        return new Ring(points);
    }

    private static List<Polygon> withoutNoise(List<Polygon> polygons, Set<Point> originalVertices) {
        return polygons.stream()
                .filter(polygon -> !isSliver(polygon.outline()))
                .map(polygon -> Polygon.of(polygon.rings().stream()
                        .filter(ring -> !isSliver(ring))
                        .map(ring -> withoutNewStraightVertices(ring, originalVertices))
                        .toList()))
                .toList();
    }

    private static boolean isSliver(Ring ring) {
        Bounds bounds = ring.bounds();
        return Math.abs(ring.map(point -> point.minus(ring.point(0))).signedArea())
                <= NOISE * (bounds.width() + bounds.height());
    }

    private static Ring withoutNewStraightVertices(Ring ring, Set<Point> originalVertices) {
        List<Point> kept = new ArrayList<>();
        for (int i = 0; i < ring.size(); i++) {
            Point before = kept.isEmpty() ? ring.point(-1) : kept.get(kept.size() - 1);
            Point after = i == ring.size() - 1 && !kept.isEmpty() ? kept.get(0) : ring.point(i + 1);
            // Distance to the whole line, so that spikes without width go too.
            double offLine = Math.abs(before.minus(ring.point(i)).cross(after.minus(ring.point(i))));
            double longer = Math.max(before.distanceTo(ring.point(i)), after.distanceTo(ring.point(i)));
            if (originalVertices.contains(ring.point(i)) || offLine > NOISE * longer) {
                kept.add(ring.point(i));
            }
        }
        return new Ring(kept);
    }
}
