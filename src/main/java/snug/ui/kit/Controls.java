package snug.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;

/** Makes plain controls. Each gets an id, a tooltip and an accessible name from its text key. */
public final class Controls {
    private Controls() {}

    public static <T extends Control> T describe(T control, String key) {
        Tooltip tooltip = new Tooltip(Text.find(key + ".tip").orElseGet(() -> Text.of(key)));
        tooltip.setWrapText(true);
        // Esc is for the dialog or the drag under it.
        tooltip.setConsumeAutoHidingEvents(false);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.seconds(20));
        control.setId(id(key));
        control.setTooltip(tooltip);
        control.setAccessibleText(Text.of(key));
        return control;
    }

    /** {@code onChange} hears the artist alone, and not {@code setSelected}. */
    public static CheckBox checkBox(String key, Consumer<Boolean> onChange) {
        CheckBox box = describe(new CheckBox(Text.of(key)), key);
        box.setOnAction(event -> onChange.accept(box.isSelected()));
        return box;
    }

    /** Quiet text that wraps, and takes no room while it is empty. */
    public static Label hint() {
        Label hint = new Label();
        hint.setWrapText(true);
        hint.setMinHeight(Control.USE_PREF_SIZE);
        hint.getStyleClass().add("hint");
        hint.visibleProperty().bind(hint.textProperty().isNotEmpty());
        hint.managedProperty().bind(hint.visibleProperty());
        return hint;
    }

    /** Shows a node, or hides it so that it takes no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Groups of actions, with a line between groups. */
    public static List<MenuItem> menuItems(List<List<Action>> groups) {
        List<MenuItem> items = new ArrayList<>();
        for (List<Action> group : groups) {
            if (!items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            group.forEach(action -> items.add(action.menuItem()));
        }
        return items;
    }

    public static Menu menu(String key, List<List<Action>> groups) {
        Menu menu = new Menu(Text.of(key));
        menu.setId(id(key));
        menu.getItems().setAll(menuItems(groups));
        return menu;
    }

    static String id(String key) {
        return key.replace('.', '-');
    }

    /** Lets the menus have shortcuts that the control would swallow. The system menu bar of macOS gets them anyway. */
    public static void yieldToMenus(Node control, Predicate<KeyEvent> when) {
        control.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (when.test(event) && !System.getProperty("os.name").startsWith("Mac")) {
                control.getScene().getAccelerators().entrySet().stream()
                        .filter(shortcut -> shortcut.getKey().match(event))
                        .findFirst()
                        .ifPresent(shortcut -> {
                            event.consume();
                            shortcut.getValue().run();
                        });
            }
        });
    }
}
