package snug.ui.canvas;

import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ZoomEvent;
import org.jspecify.annotations.Nullable;
import snug.editor.Viewport;
import snug.geometry.Point;

/** Zooms a view by wheel and pinch, and pans it by a drag with the middle button or with Space held. */
public final class Navigation {
    /** One notch of a wheel, which is 40 units, zooms by a fifth. */
    private static final double ZOOM_PER_UNIT = Math.log(1.2) / 40;

    private static final double MOST_UNITS = 160;

    private final Node node;
    private final Viewport viewport;
    private final Runnable onChange;
    private boolean space;
    private @Nullable Point held;
    private @Nullable Cursor usualCursor;

    private Navigation(Node node, Viewport viewport, Runnable onChange) {
        this.node = node;
        this.viewport = viewport;
        this.onChange = onChange;
    }

    /** The node's own handlers never see the mouse events of a pan. */
    public static void install(Node node, Viewport viewport, Runnable onChange) {
        new Navigation(node, viewport, onChange).listen();
    }

    private void listen() {
        node.addEventHandler(ScrollEvent.SCROLL, event -> {
            double units = Math.max(-MOST_UNITS, Math.min(MOST_UNITS, event.getDeltaY()));
            zoom(new Point(event.getX(), event.getY()), event.isInertia() ? 1 : Math.exp(units * ZOOM_PER_UNIT));
            event.consume();
        });
        node.addEventHandler(
                ZoomEvent.ZOOM, event -> zoom(new Point(event.getX(), event.getY()), event.getZoomFactor()));
        node.addEventFilter(MouseEvent.ANY, this::mouse);

        // Space must work wherever the focus is, or the first pan would press some button instead.
        javafx.event.EventHandler<KeyEvent> keys = this::key;
        node.sceneProperty().subscribe((before, scene) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.ANY, keys);
            }
            if (scene != null) {
                scene.addEventFilter(KeyEvent.ANY, keys);
            }
        });
        if (node.getScene() != null) {
            node.getScene().addEventFilter(KeyEvent.ANY, keys);
        }
        node.focusedProperty().subscribe(focused -> space &= focused);
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.SPACE) {
            boolean ours = node.isHover() && !(event.getTarget() instanceof TextInputControl);
            space = event.getEventType().equals(KeyEvent.KEY_PRESSED) && (ours || space);
            if (ours) {
                event.consume();
            }
        }
    }

    private void zoom(Point at, double factor) {
        if (Double.isFinite(factor) && factor > 0) {
            viewport.zoomAt(at, factor);
            onChange.run();
        }
    }

    private void mouse(MouseEvent event) {
        Point at = new Point(event.getX(), event.getY());
        if (held == null) {
            boolean pans = event.getButton() == MouseButton.MIDDLE || (space && event.isPrimaryButtonDown());
            if (pans && event.getEventType().equals(MouseEvent.MOUSE_PRESSED)) {
                held = at;
                usualCursor = node.getCursor();
                node.setCursor(Cursor.CLOSED_HAND);
                event.consume();
            }
        } else if (event.getEventType().equals(MouseEvent.MOUSE_DRAGGED)) {
            viewport.panBy(at.minus(held));
            held = at;
            onChange.run();
            event.consume();
        } else if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
            held = null;
            node.setCursor(usualCursor);
            event.consume();
        }
    }
}
