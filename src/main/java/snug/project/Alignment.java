package snug.project;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.locationtech.jts.geom.LinearRing;
import org.locationtech.jts.operation.distance.IndexedFacetDistance;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.outline.ExactOutline;

/** Judges how well a move lays a sprite's shapes on the outline of its new art. */
final class Alignment {
    private static final int PROBES = 48;
    private static final int SEARCH_STEPS = 20;
    /** A fitted edge's ends and middle stray furthest from the art, and it crosses the outline about here. */
    private static final double ALONG_AN_EDGE = 0.2;

    private final List<Point> probes;
    private final IndexedFacetDistance distance;
    /** A probe further from the outline than this lies on a part that was redrawn, and counts no worse for it. */
    private final double far;

    Alignment(Sprite sprite, ExactOutline outline) {
        LinearRing[] rings = outline.polygons().stream()
                .flatMap(polygon -> polygon.rings().stream())
                .map(Jts::ring)
                .toArray(LinearRing[]::new);
        probes = rings.length == 0 ? List.of() : probes(sprite);
        distance = new IndexedFacetDistance(Jts.FACTORY.createMultiLineString(rings));
        Double threshold = sprite.collider().settings().threshold();
        far = Math.max(
                4, 2 * (threshold != null ? threshold : outline.defaults().threshold()));
    }

    int probeCount() {
        return probes.size();
    }

    /** From 0, when every probe lands on the outline, to 1, when none comes near it. */
    double misfit(Transform move) {
        return misfit(move, far);
    }

    /** The best shift of whole pixels in the range: first on a coarse grid, and then on ever finer ones around that. */
    Transform search(Bounds range) {
        int step = (int) Math.max(1, Math.ceil(Math.max(range.width(), range.height()) / SEARCH_STEPS));
        Point best = bestIn(range, step);
        while (step > 1) {
            Bounds around = Bounds.around(List.of(best)).grown(step);
            step = (step + 1) / 2;
            best = bestIn(around, step);
        }
        return Transform.translation(best);
    }

    private Point bestIn(Bounds range, int step) {
        record Tried(Point shift, double misfit) {}
        List<Tried> tried = new ArrayList<>();
        for (double y = range.minY(); y <= range.maxY(); y += step) {
            for (double x = range.minX(); x <= range.maxX(); x += step) {
                Point shift = new Point(x, y);
                tried.add(new Tried(shift, misfit(Transform.translation(shift), Math.max(far, step))));
            }
        }
        return tried.stream()
                .min(Comparator.comparingDouble(Tried::misfit))
                .orElseThrow()
                .shift();
    }

    private double misfit(Transform move, double reach) {
        return probes.stream()
                .mapToDouble(probe -> distance.distance(Jts.FACTORY.createPoint(Jts.coordinate(move.apply(probe)))))
                .map(gap -> Math.min(1, gap / reach))
                .average()
                .orElse(1);
    }

    /** Traced edges lay on the old art; hand-made ones serve when there are no others. */
    private static List<Point> probes(Sprite sprite) {
        List<Point> traced = sprite.shapes().stream()
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> IntStream.range(0, contour.size())
                        .filter(i -> !contour.vertex(i).pinned())
                        .mapToObj(i -> contour.vertex(i)
                                .at()
                                .towards(contour.vertex(i + 1).at(), ALONG_AN_EDGE)))
                .toList();
        List<Point> all = traced.size() >= 3
                ? traced
                : sprite.shapes().stream()
                        .flatMap(shape -> shape.area().stream())
                        .flatMap(area -> area.outline().points().stream())
                        .toList();
        int count = Math.min(PROBES, all.size());
        return IntStream.range(0, count)
                .mapToObj(i -> all.get(i * all.size() / count))
                .toList();
    }
}
