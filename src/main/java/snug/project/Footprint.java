package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import snug.geometry.Point;
import snug.geometry.Ring;

/**
 * The ground that a sprite stands on: a rectangle on the isometric grid, which is a parallelogram in sprite pixels.
 *
 * @param back its top corner
 * @param right how far its right corner lies to the right of that
 * @param left how far its left corner lies to the left of it
 * @param slope how steeply the grid's lines fall: 0.5 for 2:1 isometric art
 */
@RecordBuilder
public record Footprint(Point back, double right, double left, double slope) implements FootprintBuilder.With {
    /** The back, right, front and left corners. */
    public Ring ring() {
        Point toRight = new Point(right, right * slope);
        Point toLeft = new Point(-left, left * slope);
        return new Ring(List.of(back, back.plus(toRight), back.plus(toRight).plus(toLeft), back.plus(toLeft)));
    }
}
