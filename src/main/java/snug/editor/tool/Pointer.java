package snug.editor.tool;

import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;

/**
 * The mouse, as a tool sees it.
 *
 * @param view from sprite pixels to the screen
 * @param control Ctrl, or Cmd on macOS
 * @param clicks 2 for the second press of a double click
 */
public record Pointer(Point screen, Transform view, boolean shift, boolean control, int clicks) {
    /** In sprite pixels. */
    public Point at() {
        return view.inverse().apply(screen);
    }

    /** How far a point of the sprite is from here, on the screen. */
    public double distanceTo(Point inSprite) {
        return view.apply(inSprite).distanceTo(screen);
    }

    /** The same, for the border of a ring. */
    public double distanceTo(Ring inSprite) {
        return inSprite.map(view::apply).distanceTo(screen);
    }

    /** With Shift held, only the part of a move along the sprite's axis that shows more of it. */
    Point locked(Point offset) {
        if (!shift) {
            return offset;
        }
        Point level = new Point(offset.x(), 0);
        Point upright = new Point(0, offset.y());
        return view.applyToOffset(level).length() >= view.applyToOffset(upright).length() ? level : upright;
    }

    /** Whether a click adds to the selection. */
    boolean extending() {
        return shift || control;
    }
}
