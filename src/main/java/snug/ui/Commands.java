package snug.ui;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Orientation;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToolBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;
import snug.editor.Editor;
import snug.ui.canvas.SpriteCanvas;
import snug.ui.kit.Action;
import snug.ui.kit.Text;

/** The menu bar and the toolbar. It keeps every action in the menus up to date. */
final class Commands extends VBox {
    final Action undo;
    final Action redo;

    private final MenuBar menus = new MenuBar();
    private final ToolBar toolbar = new ToolBar();
    private final Set<Action> actions = new LinkedHashSet<>();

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
        editor.addListener(this::refresh);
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

    void refresh() {
        actions.forEach(Action::refresh);
    }

    private void collect(MenuItem item) {
        if (item instanceof Menu menu) {
            menu.getItems().forEach(this::collect);
        } else if (item.getUserData() instanceof Action action) {
            actions.add(action);
            item.addEventHandler(ActionEvent.ACTION, event -> Platform.runLater(this::refresh));
        }
    }
}
