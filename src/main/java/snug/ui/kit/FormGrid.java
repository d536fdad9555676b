package snug.ui.kit;

import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** Rows of labelled controls. A row whose first control is hidden takes no room. */
public final class FormGrid extends VBox {
    private static final double LABEL_WIDTH = 100;

    public FormGrid() {
        getStyleClass().add("form");
    }

    /** The controls share the room beside the label. */
    public FormGrid row(String key, Control... controls) {
        Label label = new Label(Text.of(key));
        label.setLabelFor(controls[0]);
        label.setTooltip(controls[0].getTooltip());
        label.setMinWidth(LABEL_WIDTH);
        label.setPrefWidth(LABEL_WIDTH);
        label.setWrapText(true);
        HBox row = new HBox(label);
        row.getStyleClass().add("form-row");
        for (Control control : controls) {
            row.getChildren().add(control);
            HBox.setHgrow(control, Priority.ALWAYS);
        }
        row.visibleProperty().bind(controls[0].visibleProperty());
        row.managedProperty().bind(row.visibleProperty());
        return wide(row);
    }

    /** A node across the whole width. */
    public FormGrid wide(Node node) {
        getChildren().add(node);
        return this;
    }
}
