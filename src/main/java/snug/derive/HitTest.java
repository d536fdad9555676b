package snug.derive;

import java.util.BitSet;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Scanlines;
import snug.geometry.Transform;
import snug.project.Shape;
import snug.trace.outline.Mask;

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

    private record Area(String name, Polygon polygon) {}

    private final List<Area> areas;
    private final Mask mask;
    private final Transform toSprite;

    /** {@code placed} leads from sprite pixels to the space that clicks are given in. */
    public HitTest(List<Shape> shapes, Mask mask, Transform placed) {
        this.areas = shapes.stream()
                .flatMap(shape -> shape.form().area(CURVE_TOLERANCE).map(area -> new Area(shape.name(), area)).stream())
                .toList();
        this.mask = mask;
        this.toSprite = placed.inverse();
    }

    /** By ray casting: a click in a hole misses. */
    public boolean byPolygon(Point click) {
        return !namesAt(click).isEmpty();
    }

    /** Of each shape that the click hits. One without a name gives an empty one. */
    public List<String> namesAt(Point click) {
        Point inSprite = toSprite.apply(click);
        return areas.stream()
                .filter(area -> area.polygon().contains(inSprite))
                .map(Area::name)
                .toList();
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
        int width = mask.width();
        BitSet covered = new BitSet();
        for (Area area : areas) {
            Scanlines.fill(
                    area.polygon().rings(),
                    0,
                    mask.height(),
                    (y, left, right) -> covered.set(
                            y * width + Scanlines.firstCentreFrom(left, 0, width),
                            y * width + Scanlines.firstCentreFrom(right, 0, width)));
        }
        return covered;
    }
}
