package snug.ui.canvas;

import java.util.List;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.editor.tool.Pointer;
import snug.editor.tool.Tool;
import snug.editor.tool.Toolbox;
import snug.editor.tool.VertexCommands;
import snug.geometry.Point;
import snug.project.Selection;
import snug.ui.kit.Action;

/** Turns the canvas's mouse and key events into calls on the tool in hand. */
final class CanvasInput {

    private final SpriteCanvas canvas;
    private final Editor editor;
    private final Toolbox toolbox;
    private final ReadOnlyObjectWrapper<Point> cursor = new ReadOnlyObjectWrapper<>();
    private final ContextMenu menu = new ContextMenu();
    private @Nullable Pointer pointer;
    private boolean pressed;

    /** {@code surface} fills the canvas, under the controls that float on it. */
    CanvasInput(SpriteCanvas canvas, Editor editor, Toolbox toolbox, Node surface) {
        this.canvas = canvas;
        this.editor = editor;
        this.toolbox = toolbox;
        surface.setOnMouseMoved(this::track);
        surface.setOnMouseDragged(this::track);
        surface.setOnMousePressed(this::press);
        surface.setOnMouseReleased(this::release);
        surface.setOnMouseExited(event -> leave());
        canvas.setOnKeyPressed(this::key);
        canvas.setOnKeyReleased(this::modifiers);
    }

    ReadOnlyObjectProperty<Point> cursor() {
        return cursor.getReadOnlyProperty();
    }

    void setMenu(List<MenuItem> items) {
        menu.getItems().setAll(items);
    }

    /** The pointer is still, but another part of the sprite is under it. */
    void viewChanged() {
        if (pointer != null) {
            move(new Pointer(pointer.screen(), canvas.spriteToScreen(), pointer.shift(), pointer.control(), 0));
        }
    }

    private void track(MouseEvent event) {
        move(pointerOf(event));
    }

    private void move(Pointer now) {
        pointer = now;
        cursor.set(now.at());
        if (pressed) {
            toolbox.inHand().drag(now);
        } else {
            toolbox.inHand().hover(now);
        }
        canvas.repaint();
    }

    private void press(MouseEvent event) {
        menu.hide();
        // Taking the focus first lets a field hand over what was typed in it.
        canvas.requestFocus();
        if (pressed || !canvas.isEditable()) {
            return;
        }
        if (event.getButton() == MouseButton.PRIMARY) {
            pressed = true;
            toolbox.inHand().press(pointerOf(event));
        } else if (event.getButton() == MouseButton.SECONDARY
                && !toolbox.inHand().rightClick(pointerOf(event))) {
            menu.getItems().stream()
                    .map(MenuItem::getUserData)
                    .filter(Action.class::isInstance)
                    .forEach(action -> ((Action) action).refresh());
            menu.show(canvas, event.getScreenX(), event.getScreenY());
        }
        canvas.repaint();
    }

    private void release(MouseEvent event) {
        if (pressed && event.getButton() == MouseButton.PRIMARY) {
            pressed = false;
            toolbox.inHand().release(pointerOf(event));
            if (canvas.contains(event.getX(), event.getY())) {
                track(event);
            } else {
                leave();
            }
        }
    }

    private void leave() {
        if (!pressed) {
            pointer = null;
            cursor.set(null);
            toolbox.inHand().leave();
            canvas.repaint();
        }
    }

    private void key(KeyEvent event) {
        modifiers(event);
        if (event.getTarget().equals(canvas) && canvas.isEditable() && handled(event)) {
            event.consume();
            canvas.repaint();
        }
    }

    private boolean handled(KeyEvent event) {
        Tool tool = toolbox.inHand();
        Point arrow = InputEvents.nudge(event);
        if (arrow != null && !event.isShortcutDown() && !event.isAltDown()) {
            if (!pressed) {
                new VertexCommands(toolbox).nudge(arrow, arrow.length(), canvas.spriteToScreen());
            }
            return true;
        }
        return switch (event.getCode()) {
            case ESCAPE -> tool.cancel() || stepBack();
            case ENTER -> tool.finish();
            case DELETE, BACK_SPACE -> {
                if (!pressed && !tool.takeBack()) {
                    new VertexCommands(toolbox).delete(editor.selection());
                }
                yield true;
            }
            default -> false;
        };
    }

    /** Esc leads back to the Select tool, and then to no selection. */
    private boolean stepBack() {
        if (toolbox.holds(Toolbox.Kind.SELECT)) {
            editor.select(Selection.NONE);
        } else {
            toolbox.take(Toolbox.Kind.SELECT);
        }
        return true;
    }

    private void modifiers(KeyEvent event) {
        if (pointer != null && event.getCode().isModifierKey()) {
            move(new Pointer(
                    pointer.screen(), canvas.spriteToScreen(), event.isShiftDown(), event.isShortcutDown(), 0));
        }
    }

    private Pointer pointerOf(MouseEvent event) {
        return InputEvents.pointer(event, canvas.spriteToScreen());
    }
}
