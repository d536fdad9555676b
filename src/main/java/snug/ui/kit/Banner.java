package snug.ui.kit;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Hyperlink;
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

/** One notice, with what can be done about it. A long one shows its first lines, and the rest on a click. */
final class Banner extends HBox {
    private static final int LINES = 3;
    /** A label lays out all its text, so more would hold the window up. */
    private static final int MOST_LINES = 500;

    final boolean warning;
    private final List<String> lines;
    private final Label label = new Label();
    private final Hyperlink more = Controls.describe(new Hyperlink(), "banner.rest");
    private final HBox end = new HBox();
    private int allowed = LINES;

    Banner(String id, String text, boolean warning, List<Action> actions, Runnable close, Runnable onResize) {
        this.warning = warning;
        lines = text.lines().toList();
        label.setMaxWidth(Double.MAX_VALUE);
        label.setMinHeight(USE_PREF_SIZE);
        label.setTooltip(new Tooltip(String.join("\n", lines.subList(0, Math.min(LINES, lines.size())))));
        more.setFocusTraversable(false);
        more.setOnAction(event -> {
            allowed += MOST_LINES;
            fold(false);
            onResize.run();
        });
        VBox words = new VBox(label, more);
        words.setAlignment(Pos.CENTER_LEFT);
        setHgrow(words, Priority.ALWAYS);
        getChildren()
                .addAll(new FontIcon(warning ? MaterialDesignA.ALERT : MaterialDesignI.INFORMATION_OUTLINE), words);
        for (Action action : actions) {
            ButtonBase button = action.button();
            button.getStyleClass().add(Styles.SMALL);
            button.setMinWidth(USE_PREF_SIZE);
            getChildren().add(button);
        }
        end.getChildren()
                .add(new Action("banner.close", close)
                        .icon(MaterialDesignC.CLOSE)
                        .iconButton());
        end.setAlignment(Pos.CENTER);
        end.setMinWidth(USE_PREF_SIZE);
        getChildren().add(end);
        setId("banner-" + id);
        getStyleClass().addAll("banner", warning ? "banner-warning" : "banner-info");
    }

    /** {@code count} goes before the button that closes it. */
    void display(boolean oneLine, @Nullable Node count) {
        end.getChildren().remove(0, end.getChildren().size() - 1);
        if (count != null) {
            end.getChildren().add(0, count);
        }
        fold(oneLine);
    }

    private void fold(boolean oneLine) {
        int listed = lines.size() <= allowed + 1 ? lines.size() : allowed;
        label.setText(String.join(oneLine ? " " : "\n", lines.subList(0, listed)));
        label.setWrapText(!oneLine);
        more.setText(Text.of("banner.more", lines.size() - listed));
        Controls.show(more, !oneLine && listed < lines.size());
    }
}
