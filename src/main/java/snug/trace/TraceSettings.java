package snug.trace;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How a sprite is traced. A null leaves the choice to the tracer, which suits it to the sprite.
 *
 * @param threshold the furthest, in pixels, that the polygon and the exact outline lie from each other
 * @param alpha a pixel is solid when its alpha is above this
 * @param minArea rings that enclose fewer square pixels are dropped
 * @param maxVertices a budget for the whole sprite, which then decides the error in place of the threshold
 * @param grow pixels added all round the art; negative shrinks it
 * @param joinDistance with {@link Islands#JOIN}, the widest gap that is bridged, in pixels
 * @param grid the size of a sheet's cells: every point where the outline meets a cell's border is kept
 * @param ignoreThinner parts of the art that are thinner than this many pixels are left out
 */
@RecordBuilder
public record TraceSettings(
        @Nullable Double threshold,
        @Nullable Integer alpha,
        @Nullable Double minArea,
        Fit fit,
        @Nullable Snap snap,
        @Nullable Integer maxVertices,
        double grow,
        boolean fillHoles,
        Islands islands,
        double joinDistance,
        @Nullable Grid grid,
        double ignoreThinner)
        implements TraceSettingsBuilder.With {
    public static final TraceSettings DEFAULT =
            new TraceSettings(null, null, null, Fit.BEST, null, null, 0, false, Islands.ALL, 4, null, 0);

    /** How the polygon is laid on the exact outline. */
    public enum Fit {
        BEST,
        CLASSIC,
        OUTSIDE,
        INSIDE
    }

    /** Whether traced vertices stay on pixel corners. */
    public enum Snap {
        PIXEL,
        FREE
    }

    /** Which separate parts of the art get a polygon. */
    public enum Islands {
        ALL,
        LARGEST,
        JOIN
    }

    /** A cell size, in pixels. */
    public record Grid(int width, int height) {}
}
