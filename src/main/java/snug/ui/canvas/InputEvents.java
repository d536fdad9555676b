package snug.ui.canvas;

import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import snug.editor.tool.Pointer;
import snug.geometry.Point;
import snug.geometry.Transform;

/** What the mouse and the arrow keys mean, on the canvas and on the stage alike. */
public final class InputEvents {
    private InputEvents() {}

    public static Pointer pointer(MouseEvent event, Transform view) {
        return new Pointer(
                new Point(event.getX(), event.getY()),
                view,
                event.isShiftDown(),
                event.isShortcutDown(),
                event.getClickCount());
    }

    /** The direction of an arrow key, as long as the pixels that it nudges by. Null for any other key. */
    public static @Nullable Point nudge(KeyEvent event) {
        double pixels = event.isShiftDown() ? 10 : 1;
        return switch (event.getCode()) {
            case LEFT -> new Point(-pixels, 0);
            case RIGHT -> new Point(pixels, 0);
            case UP -> new Point(0, -pixels);
            case DOWN -> new Point(0, pixels);
            default -> null;
        };
    }
}
