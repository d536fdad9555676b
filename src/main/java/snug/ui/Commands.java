package snug.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.Scene;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import snug.editor.Change;
import snug.editor.Editor;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.EntryField;
import snug.ui.kit.Text;

/** The menu bar and the toolbar. It keeps every action in the menus up to date. */
final class Commands extends VBox {
    final Action undo;
    final Action redo;

    private final MenuBar menus = new MenuBar();
    private final ToolBar toolbar = new ToolBar();
    private final Map<MenuItem, Action> actions = new LinkedHashMap<>();

    Commands(Editor editor, SpriteCanvas canvas) {
        undo = new Action("edit.undo", () -> {
                    if (canvas.tool().takeBack()) {
                        canvas.repaint();
                    } else {
                        editor.undo();
                    }
                })
                .icon(MaterialDesignU.UNDO)
                .shortcut("Shortcut+Z")
                .enabledWhen(() -> editor.undoLabel().isPresent() || editor.inGesture())
                .labelled(() -> editor.undoLabel()
                        .map(step -> Text.of("edit.undo.named", step))
                        .orElse(Text.of("edit.undo")));
        redo = new Action("edit.redo", editor::redo)
                .icon(MaterialDesignR.REDO)
                .shortcut("Shortcut+Shift+Z")
                .enabledWhen(() -> editor.redoLabel().isPresent())
                .labelled(() -> editor.redoLabel()
                        .map(step -> Text.of("edit.redo.named", step))
                        .orElse(Text.of("edit.redo")));
        menus.setUseSystemMenuBar(true);
        getChildren().addAll(menus, toolbar);
        editor.on(this::refresh, Change.values());
    }

    void addMenu(Menu menu) {
        menus.getMenus().add(menu);
        collect(menu);
    }

    void addButtons(List<Action> group) {
        if (!toolbar.getItems().isEmpty()) {
            toolbar.getItems().add(new Separator(Orientation.VERTICAL));
        }
        group.forEach(action -> toolbar.getItems().add(action.iconButton()));
    }

    /** At the right end. */
    void addSwitch(List<Action> views) {
        Region gap = new Region();
        HBox.setHgrow(gap, Priority.ALWAYS);
        SegmentedButton choice = new SegmentedButton(
                views.stream().map(action -> (ToggleButton) action.button()).toArray(ToggleButton[]::new));
        choice.setToggleGroup(null);
        choice.getButtons().forEach(button -> button.setFocusTraversable(false));
        toolbar.getItems().addAll(gap, choice);
    }

    /** A text field keeps its keys to itself. One with nothing left to take back passes undo and redo on to the project. */
    void shareKeysWithFields(Scene scene) {
        scene.focusOwnerProperty()
                .addListener((source, before, owner) -> actions.forEach((item, action) -> {
                    item.setAccelerator(action.shortcutWhile(owner instanceof TextInputControl));
                    // JavaFX puts a shortcut that comes back into the scene with nothing to run.
                    scene.getAccelerators().replace(item.getAccelerator(), item::fire);
                }));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (scene.getFocusOwner() instanceof EntryField field && !field.isEdited()) {
                Stream.of(undo, redo).filter(action -> action.isShortcut(event)).forEach(action -> {
                    event.consume();
                    action.run();
                });
            }
        });
    }

    void refresh() {
        actions.values().forEach(Action::refresh);
    }

    private void collect(MenuItem item) {
        if (item instanceof Menu menu) {
            menu.getItems().forEach(this::collect);
        } else if (item.getUserData() instanceof Action action) {
            actions.put(item, action);
            item.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(this::refresh));
        }
    }
}
