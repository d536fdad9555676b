package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import snug.geometry.Ring;

/**
 * Where a sprite's pixels lie on an atlas page or a sheet.
 *
 * @param x the left of the stored area on the page
 * @param y its top
 * @param width the trimmed width, upright
 * @param height the trimmed height, upright
 * @param left how much was trimmed from the sprite's left
 * @param top how much was trimmed from its top
 * @param sourceWidth the untrimmed width
 * @param sourceHeight the untrimmed height
 * @param quarterTurns how far the stored pixels are turned clockwise, from 0 to 3
 * @param triangles for a polygon-packed frame, the parts that are its own, in sprite pixels; otherwise empty
 */
@RecordBuilder
public record Frame(
        int x,
        int y,
        int width,
        int height,
        int left,
        int top,
        int sourceWidth,
        int sourceHeight,
        int quarterTurns,
        List<Ring> triangles)
        implements FrameBuilder.With {
    public Frame {
        triangles = List.copyOf(triangles);
    }

    /** An upright, untrimmed frame. */
    public static Frame of(int x, int y, int width, int height) {
        return new Frame(x, y, width, height, 0, 0, width, height, 0, List.of());
    }
}
