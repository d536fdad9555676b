package snug.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import snug.io.Message;

/**
 * Notices above the canvas. Each stays until its cause is gone or the artist closes it. Several fold into one line, which
 * shows the newest warning and counts the rest.
 */
public final class Banners extends ScrollPane {
    /** Of the window's height. */
    private static final double MOST_SHARE = 0.4;

    private final Map<String, Banner> shown = new LinkedHashMap<>();
    private final VBox rows = new VBox();
    private final ButtonBase count;
    private boolean unfolded;
    private @Nullable Node keyboardHome;

    public Banners() {
        count = new Action("banner.count", () -> {
                    unfolded = !unfolded;
                    arrange();
                })
                .iconButton();
        count.getStyleClass().setAll("button", Styles.SMALL, Styles.FLAT);
        count.setContentDisplay(ContentDisplay.RIGHT);
        count.setMinWidth(USE_PREF_SIZE);
        setId("banners");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setMinHeight(USE_PREF_SIZE);
        arrange();
    }

    public void warn(String id, String text, Action... actions) {
        show(id, text, true, actions);
    }

    public void inform(String id, String text, Action... actions) {
        show(id, text, false, actions);
    }

    public void hide(String id) {
        Banner banner = shown.remove(id);
        if (banner != null) {
            if (banner.isFocusWithin() && keyboardHome != null) {
                keyboardHome.requestFocus();
            }
            unfolded &= shown.size() > 1;
            arrange();
        }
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

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double wanted = Math.ceil(rows.prefHeight(width));
        return getScene() == null
                ? wanted
                : Math.min(wanted, Math.floor(MOST_SHARE * getScene().getHeight()));
    }

    private void show(String id, String text, boolean warning, Action... actions) {
        boolean wasUnfolded = unfolded;
        hide(id);
        unfolded = wasUnfolded;
        shown.put(id, new Banner(id, text, warning, List.of(actions), () -> hide(id), this::requestLayout));
        arrange();
    }

    private void arrange() {
        List<Banner> order = new ArrayList<>(shown.values());
        Collections.reverse(order);
        order.sort(Comparator.comparing(banner -> !banner.warning));
        boolean folded = order.size() > 1 && !unfolded;
        count.setText(Text.of("banner.count.value", order.size()));
        count.setGraphic(new FontIcon(folded ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_UP));
        order.forEach(banner -> {
            boolean first = banner.equals(order.get(0));
            banner.display(folded, first && order.size() > 1 ? count : null);
            Controls.show(banner, first || !folded);
        });
        rows.getChildren().setAll(order);
        Controls.show(this, !order.isEmpty());
        requestLayout();
    }
}
