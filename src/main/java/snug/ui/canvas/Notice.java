package snug.ui.canvas;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.Cursor;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import snug.editor.tool.ShapeCommands;
import snug.editor.tool.Toolbox;
import snug.geometry.Point;
import snug.geometry.valid.Fault;
import snug.project.Faults;
import snug.project.Layer;
import snug.project.Shape;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;

/** The foot of the canvas: a fault or flag in amber with its remedy, and a line on the tool in hand. */
final class Notice extends VBox {
    private final Toolbox toolbox;
    private final Label hint = new Label();
    private final Label reason = new Label();
    private final Button repair;
    private final Button keep;
    private final HBox trouble;
    private Point place = Point.ORIGIN;

    Notice(Toolbox toolbox, Consumer<Point> reveal) {
        this.toolbox = toolbox;
        ShapeCommands commands = new ShapeCommands(toolbox);
        repair = button("fault.repair", commands::repair);
        keep = button("fault.keep", commands::dismissFlags);
        reason.setId("fault-reason");
        reason.setGraphic(new FontIcon(MaterialDesignA.ALERT));
        reason.setWrapText(true);
        trouble = new HBox(reason, button("fault.show", () -> reveal.accept(place)), repair, keep);
        trouble.getStyleClass().addAll("floating", "fault-notice");
        trouble.setCursor(Cursor.DEFAULT);
        hint.setId("tool-hint");
        hint.setMouseTransparent(true);
        hint.setWrapText(true);
        getChildren().addAll(trouble, hint);
        getStyleClass().add("canvas-notice");
        trouble.setMaxWidth(USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    void show(Layer layer, Map<Integer, List<Fault>> faults) {
        List<Fault> all = faults.values().stream().flatMap(List::stream).toList();
        Optional<Shape> flagged = layer.shapes().stream().filter(Shape::flagged).findFirst();
        Controls.show(trouble, !all.isEmpty() || flagged.isPresent());
        Controls.show(repair, !all.isEmpty());
        Controls.show(keep, all.isEmpty());
        if (!all.isEmpty()) {
            place = all.get(0).at();
            String first = Text.sentence(Faults.reason(all.get(0)));
            reason.setText(all.size() == 1 ? first : Text.of("fault.more", first, all.size() - 1));
        } else if (flagged.isPresent()) {
            place = flagged.get()
                    .area()
                    .map(area -> area.outline().bounds().centre())
                    .orElse(place);
            reason.setText(Text.of("fault.flagged"));
        }
        hint.setText(
                toolbox.remark().or(toolbox.inHand()::hint).map(Text::sentence).orElse(""));
        hint.pseudoClassStateChanged(Styles.STATE_WARNING, toolbox.remark().isPresent());
        hint.setVisible(!hint.getText().isEmpty());
    }

    private static Button button(String key, Runnable work) {
        Button button = Controls.describe(new Button(Text.of(key)), key);
        button.getStyleClass().add(Styles.SMALL);
        button.setMinWidth(USE_PREF_SIZE);
        button.setFocusTraversable(false);
        button.setOnAction(event -> work.run());
        return button;
    }
}
