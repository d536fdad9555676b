package snug.editor.tool;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.project.Art;
import snug.project.edit.Mirror;

/**
 * What the artist has set for the tools.
 *
 * @param axis where the mirror lies on the sprite on the canvas; null for the middle of its art
 * @param brushSize the brush's width in pixels; null suits it to the sprite
 */
@RecordBuilder
public record ToolOptions(
        Grid grid,
        boolean snapsToVertices,
        Symmetry symmetry,
        @Nullable Double axis,
        Drawing drawing,
        boolean brushAdds,
        @Nullable Double brushSize)
        implements ToolOptionsBuilder.With {
    static final ToolOptions DEFAULT =
            new ToolOptions(Grid.OFF, false, Symmetry.OFF, null, Drawing.POLYGON, false, null);

    /** What points snap to. */
    public enum Grid {
        OFF,
        PIXELS,
        HALF_PIXELS
    }

    /** Which halves an edit is mirrored between. */
    public enum Symmetry {
        OFF,
        LEFT_RIGHT,
        TOP_BOTTOM
    }

    /** What the Draw tool makes. */
    public enum Drawing {
        POLYGON,
        HOLE,
        CHAIN
    }

    public double brushSize(Art art) {
        return brushSize != null ? brushSize : Math.max(1, Math.max(art.width(), art.height()) / 16);
    }

    /** It is there even while mirroring is off. */
    Mirror mirror(Art art) {
        boolean upright = symmetry != Symmetry.TOP_BOTTOM;
        return new Mirror(upright, axis != null ? axis : (upright ? art.width() : art.height()) / 2.0);
    }

    /** Ctrl turns snapping to the grid on if it is off, and off if it is on. */
    Point onGrid(Point point, boolean control) {
        if ((grid == Grid.OFF) != control) {
            return point;
        }
        return grid == Grid.HALF_PIXELS ? point.times(2).rounded(0).times(0.5) : point.rounded(0);
    }
}
