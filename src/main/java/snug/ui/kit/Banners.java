package snug.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import snug.io.Message;

/** Notices above the canvas. Each stays until its cause is gone or the artist closes it. */
public final class Banners extends VBox {
    private static final int LINES = 3;
    private static final int TOOLTIP_LINES = 30;

    private final Map<String, Node> shown = new HashMap<>();
    private @Nullable Node keyboardHome;

    public void warn(String id, String text, Action... actions) {
        show(id, text, true, actions);
    }

    public void inform(String id, String text, Action... actions) {
        show(id, text, false, actions);
    }

    public void hide(String id) {
        Node banner = shown.remove(id);
        if (banner != null && banner.isFocusWithin() && keyboardHome != null) {
            keyboardHome.requestFocus();
        }
        getChildren().remove(banner);
    }

    /** Where the keyboard goes when the banner that has it closes. It would otherwise go to the next field. */
    public void returnFocusTo(Node home) {
        keyboardHome = home;
    }

    public void clear() {
        List.copyOf(shown.keySet()).forEach(this::hide);
    }

    /** One sentence a line. */
    public static String lines(List<Message> messages) {
        return messages.stream().map(Text::sentence).collect(Collectors.joining("\n"));
    }

    private void show(String id, String text, boolean warning, Action... actions) {
        Label label = new Label(shortened(text, LINES));
        label.setTooltip(new Tooltip(shortened(text, TOOLTIP_LINES)));
        label.setWrapText(true);
        label.setMinHeight(USE_PREF_SIZE);
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        HBox banner =
                new HBox(new FontIcon(warning ? MaterialDesignA.ALERT : MaterialDesignI.INFORMATION_OUTLINE), label);
        banner.setId("banner-" + id);
        banner.getStyleClass().addAll("banner", warning ? "banner-warning" : "banner-info");
        for (Action action : actions) {
            ButtonBase button = action.button();
            button.getStyleClass().add(Styles.SMALL);
            button.setMinWidth(USE_PREF_SIZE);
            banner.getChildren().add(button);
        }
        banner.getChildren()
                .add(new Action("banner.close", () -> hide(id))
                        .icon(MaterialDesignC.CLOSE)
                        .iconButton());
        int place = getChildren().indexOf(shown.get(id));
        hide(id);
        shown.put(id, banner);
        getChildren().add(place >= 0 ? place : getChildren().size(), banner);
    }

    private static String shortened(String text, int most) {
        List<String> lines = text.lines().toList();
        return lines.size() <= most + 1
                ? text
                : String.join("\n", lines.subList(0, most)) + "\n" + Text.of("banner.more", lines.size() - most);
    }
}
