package snug.editor.tool;

import snug.geometry.Point;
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

    /** Whether a click adds to the selection. */
    boolean extending() {
        return shift || control;
    }
}
