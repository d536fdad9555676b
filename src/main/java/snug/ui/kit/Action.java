package snug.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyCombination.ModifierValue;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Something that the artist can do, with its label, icon and shortcut in one place. The label is the text under
 * {@code key}, and the tooltip that under {@code key.tip}, if there is one. Its buttons have the id {@code key}, with
 * dashes for dots.
 */
public final class Action {
    private static final Set<KeyCode> FIELD_SHORTCUTS = Set.of(KeyCode.X, KeyCode.C, KeyCode.V, KeyCode.A, KeyCode.Z);

    private final String key;
    private final Runnable work;
    private final StringProperty label;
    private final BooleanProperty disabled = new SimpleBooleanProperty();
    private final List<BooleanProperty> checks = new ArrayList<>();

    private @Nullable Supplier<Node> icon;
    private @Nullable KeyCombination shortcut;
    private BooleanSupplier enabled = () -> true;
    private @Nullable BooleanSupplier selected;
    private @Nullable Supplier<String> changingLabel;

    public Action(String key, Runnable work) {
        this.key = key;
        this.work = work;
        label = new SimpleStringProperty(Text.of(key));
    }

    /** Switches the property on and off. */
    public static Action toggle(String key, BooleanProperty property) {
        Action action = new Action(key, () -> property.set(!property.get())).selectedWhen(property::get);
        property.addListener((source, before, now) -> action.refresh());
        return action;
    }

    public Action icon(Ikon chosen) {
        return drawnIcon(() -> new FontIcon(chosen));
    }

    /** For a picture that the icon font lacks. */
    public Action drawnIcon(Supplier<Node> maker) {
        icon = maker;
        return this;
    }

    /** As {@link KeyCombination#valueOf} reads it: {@code Shortcut+S}. The window keeps it from firing while the artist types. */
    public Action shortcut(String keys) {
        shortcut = KeyCombination.valueOf(keys);
        return this;
    }

    /** Asked after every change in the editor, so it must be quick. */
    public Action enabledWhen(BooleanSupplier condition) {
        enabled = condition;
        return this;
    }

    /** Adds to the condition that it has. */
    public void alsoRequire(BooleanSupplier condition) {
        BooleanSupplier own = enabled;
        enabled = () -> condition.getAsBoolean() && own.getAsBoolean();
    }

    /** Makes it a check item and a toggle button. */
    public Action selectedWhen(BooleanSupplier condition) {
        selected = condition;
        return this;
    }

    public Action labelled(Supplier<String> text) {
        changingLabel = text;
        return this;
    }

    /**
     * While the artist types, the menu item gives up a shortcut that the field has a use for. Consuming the key would not
     * do: the menu bar of macOS hears it all the same.
     */
    public @Nullable KeyCombination shortcutWhile(boolean typing) {
        return typing && shortcut instanceof KeyCodeCombination keys && isForField(keys) ? null : shortcut;
    }

    private static boolean isForField(KeyCodeCombination keys) {
        if (keys.getShortcut() != ModifierValue.DOWN) {
            return !keys.getCode().isFunctionKey();
        }
        return FIELD_SHORTCUTS.contains(keys.getCode()) && keys.getAlt() != ModifierValue.DOWN;
    }

    public boolean isShortcut(KeyEvent event) {
        return shortcut != null && shortcut.match(event);
    }

    public void run() {
        if (enabled.getAsBoolean()) {
            work.run();
        }
        refresh();
    }

    /** Brings its items and buttons up to date. The window does this for every action in its menus. */
    public void refresh() {
        disabled.set(!enabled.getAsBoolean());
        boolean checked = selected != null && selected.getAsBoolean();
        checks.forEach(check -> check.set(checked));
        if (changingLabel != null) {
            label.set(changingLabel.get());
        }
    }

    public MenuItem menuItem() {
        MenuItem item = selected == null ? new MenuItem() : new CheckMenuItem();
        if (item instanceof CheckMenuItem check) {
            checks.add(check.selectedProperty());
        }
        item.setId("menu-" + Controls.id(key));
        item.setMnemonicParsing(false);
        item.textProperty().bind(label);
        item.disableProperty().bind(disabled);
        item.setAccelerator(shortcut);
        item.setOnAction(event -> run());
        item.setUserData(this);
        refresh();
        return item;
    }

    /** A flat button that shows the icon alone. It leaves the focus where it is. */
    public ButtonBase iconButton() {
        ButtonBase button = plainButton();
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT);
        button.setFocusTraversable(false);
        return button;
    }

    /** A button with the label, and the icon if there is one. */
    public ButtonBase button() {
        ButtonBase button = plainButton();
        button.textProperty().bind(label);
        return button;
    }

    private ButtonBase plainButton() {
        ButtonBase button = selected == null ? new Button() : new ToggleButton();
        if (button instanceof ToggleButton toggle) {
            checks.add(toggle.selectedProperty());
        }
        Controls.describe(button, key);
        if (shortcut != null) {
            button.getTooltip().setText(button.getTooltip().getText() + "  (" + shortcut.getDisplayText() + ")");
        }
        button.setGraphic(icon == null ? null : icon.get());
        button.setMnemonicParsing(false);
        button.disableProperty().bind(disabled);
        button.setOnAction(event -> run());
        refresh();
        return button;
    }
}
