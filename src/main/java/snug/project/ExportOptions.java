package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An export target's choices. A null leaves the choice to the format, which takes its engine's convention.
 *
 * @param precision decimals in the file
 * @param bake whether each sprite's scale and rotation are applied to the points
 * @param addMissing whether a user's scene that does not show a sprite gets it added
 * @param template the Mustache file, for the template format
 */
@RecordBuilder
public record ExportOptions(
        @Nullable Origin origin,
        @Nullable YAxis yAxis,
        @Nullable Double pixelsPerUnit,
        @Nullable Integer precision,
        Style style,
        boolean bake,
        boolean mesh,
        boolean hitMask,
        boolean addMissing,
        @Nullable Path template)
        implements ExportOptionsBuilder.With {
    public static final ExportOptions DEFAULT =
            new ExportOptions(null, null, null, null, Style.SOLID, false, false, false, false, null);

    /** The point of the sprite that is written as 0, 0. */
    public enum Origin {
        TOP_LEFT,
        BOTTOM_LEFT,
        CENTRE,
        PIVOT
    }

    /** The way that y grows. */
    public enum YAxis {
        DOWN,
        UP
    }

    /** A solid body; hollow loops, on which nothing meets a seam; or whole outlines with no body, for clicks. */
    public enum Style {
        SOLID,
        CHAIN,
        CLICK_AREA
    }
}
