package snug.workflow;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.project.Shape;
import snug.trace.Mask;

/** The two ways that a game tells whether a click hits a sprite: by its shapes, and by its solid pixels. */
public final class HitTest {
    /** A game tests circles exactly, so they are followed far more closely than for drawing. */
    private static final double CURVE_TOLERANCE = 0.01;

    /**
     * The pixels at whose centres the two tests differ. Pixel x, y is bit {@code y * width + x}.
     *
     * @param falseHits clear, but inside a shape
     * @param misses solid, but outside every shape
     * @param share of the pixels that either test hits, from 0 to 1
     */
    public record Disagreement(int width, int height, BitSet falseHits, BitSet misses, double share) {}

    private final List<Polygon> areas;
    private final Mask mask;
    private final Transform toSprite;

    /** {@code placed} leads from sprite pixels to the space that clicks are given in. */
    public HitTest(List<Shape> shapes, Mask mask, Transform placed) {
        this.areas = shapes.stream()
                .flatMap(shape -> shape.form().area(CURVE_TOLERANCE).stream())
                .toList();
        this.mask = mask;
        this.toSprite = placed.inverse();
    }

    /** By ray casting: a click in a hole misses. */
    public boolean byPolygon(Point click) {
        Point inSprite = toSprite.apply(click);
        return areas.stream().anyMatch(area -> area.contains(inSprite));
    }

    public boolean byPixel(Point click) {
        return mask.solid(toSprite.apply(click));
    }

    /** Visits every pixel, so it is no work for the UI thread. */
    public Disagreement disagreement() {
        int width = mask.width();
        BitSet falseHits = covered();
        BitSet misses = new BitSet();
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < width; x++) {
                if (mask.solid(x, y)) {
                    misses.set(y * width + x, !falseHits.get(y * width + x));
                    falseHits.clear(y * width + x);
                }
            }
        }
        double differing = (double) falseHits.cardinality() + misses.cardinality();
        double share = differing == 0 ? 0 : differing / (mask.solidCount() + falseHits.cardinality());
        return new Disagreement(width, mask.height(), falseHits, misses, share);
    }

    /** Casts one ray along each row, rather than one for each pixel. */
    private BitSet covered() {
        BitSet covered = new BitSet();
        BitSet inside = new BitSet();
        for (Polygon area : areas) {
            area.rings()
                    .forEach(ring -> IntStream.range(0, ring.size()).forEach(i -> flipLeftOf(ring.edge(i), inside)));
            int from = inside.nextSetBit(firstCentreFrom(area.outline().bounds().minY(), mask.height()) * mask.width());
            while (from >= 0) {
                int to = inside.nextClearBit(from);
                covered.set(from, to);
                from = inside.nextSetBit(to);
            }
            inside.clear();
        }
        return covered;
    }

    private void flipLeftOf(Segment edge, BitSet inside) {
        Point a = edge.from();
        Point b = edge.to();
        int end = firstCentreFrom(Math.max(a.y(), b.y()), mask.height());
        for (int row = firstCentreFrom(Math.min(a.y(), b.y()), mask.height()); row < end; row++) {
            double crossing = a.x() + (row + 0.5 - a.y()) * (b.x() - a.x()) / (b.y() - a.y());
            inside.flip(row * mask.width(), row * mask.width() + firstCentreFrom(crossing, mask.width()));
        }
    }

    private static int firstCentreFrom(double coordinate, int pixels) {
        return (int) Math.max(0, Math.min(pixels, Math.ceil(coordinate - 0.5)));
    }
}
