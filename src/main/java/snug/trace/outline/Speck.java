package snug.trace.outline;

import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Point;

/** An island that is too small to trace. Its area is in square pixels. */
public record Speck(Bounds bounds, long area) {
    public Speck moved(Point by) {
        return new Speck(
                new Bounds(
                        bounds.minX() + by.x(), bounds.minY() + by.y(), bounds.maxX() + by.x(), bounds.maxY() + by.y()),
                area);
    }

    /** The highest minimum area that keeps them all. */
    public static long leastArea(List<Speck> specks) {
        return specks.stream().mapToLong(Speck::area).min().orElse(0);
    }
}
