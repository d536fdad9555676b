package snug.ui.panel.shapes;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import snug.editor.Editor;
import snug.io.Message;
import snug.project.Form;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.edit.ShapeEdits;
import snug.ui.kit.Controls;
import snug.ui.kit.Text;

/** The edited layer's shapes, each with switches to hide and lock it. Its selection is the editor's. */
final class ShapeList extends ListView<ShapeList.Row> {
    private static final int ROW_HEIGHT = 28;
    private static final int MOST_ROWS = 6;

    /** What a row shows. A drag changes none of it. */
    record Row(int id, String title, String detail, boolean hidden, boolean locked, boolean flagged) {}

    private final Editor editor;
    private boolean showing;

    ShapeList(Editor editor) {
        this.editor = editor;
        setId("shapes-list");
        setAccessibleText(Text.of("shapes.list"));
        setFixedCellSize(ROW_HEIGHT);
        setPlaceholder(new Label(Text.of("shapes.none")));
        setCellFactory(list -> new Cell());
        getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        getSelectionModel().getSelectedItems().subscribe(() -> {
            if (!showing) {
                showing = true;
                editor.select(new Selection(selectedIds(), Set.of()));
                showing = false;
            }
        });
    }

    void show(List<Shape> shapes, Set<Integer> selected) {
        if (showing) {
            return;
        }
        showing = true;
        List<Row> rows = shapes.stream().map(ShapeList::row).toList();
        if (!rows.equals(getItems())) {
            getItems().setAll(rows);
        }
        if (!selected.equals(selectedIds())) {
            int[] places = IntStream.range(0, rows.size())
                    .filter(i -> selected.contains(rows.get(i).id()))
                    .toArray();
            getSelectionModel().clearSelection();
            if (places.length > 0) {
                getSelectionModel().selectIndices(places[0], places);
                scrollTo(rows.size() > MOST_ROWS ? places[0] : 0);
            }
        }
        setPrefHeight(Math.max(1, Math.min(MOST_ROWS, rows.size())) * ROW_HEIGHT + 4);
        showing = false;
    }

    private Set<Integer> selectedIds() {
        return getSelectionModel().getSelectedItems().stream().map(Row::id).collect(Collectors.toSet());
    }

    private static Row row(Shape shape) {
        String kind = Text.of("shapes.kind." + kindOf(shape), shape.id());
        String count = shape.contours().isEmpty() ? "" : Text.of("shapes.vertices", shape.vertexCount());
        return new Row(
                shape.id(),
                shape.name().isEmpty() ? kind : shape.name(),
                shape.tag().isEmpty() ? count : shape.tag(),
                shape.hidden(),
                shape.locked(),
                shape.flagged());
    }

    private static String kindOf(Shape shape) {
        Form form = shape.form();
        if (form instanceof Form.PolygonForm) {
            return shape.traced() ? "traced" : "polygon";
        }
        if (form instanceof Form.ChainForm) {
            return "chain";
        }
        if (form instanceof Form.BoxForm) {
            return "box";
        }
        return form instanceof Form.CircleForm ? "circle" : "capsule";
    }

    private final class Cell extends ListCell<Row> {
        private final Label title = new Label();
        private final Label detail = new Label();
        private final Button hide = button("shapes.hide", this::toggleHidden);
        private final Button lock = button("shapes.lock", this::toggleLocked);
        private final HBox content = new HBox(4, title, detail, hide, lock);

        Cell() {
            detail.getStyleClass().add("hint");
            title.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(title, Priority.ALWAYS);
            content.setAlignment(Pos.CENTER_LEFT);
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(row == null ? null : content);
            if (row != null) {
                setAccessibleText(row.title());
                title.setText(row.title());
                title.setGraphic(row.flagged() ? new FontIcon(MaterialDesignA.ALERT) : null);
                title.pseudoClassStateChanged(Styles.STATE_WARNING, row.flagged());
                detail.setText(row.detail());
                hide.setGraphic(
                        new FontIcon(row.hidden() ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE));
                lock.setGraphic(
                        new FontIcon(row.locked() ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE));
                hide.setOpacity(row.hidden() ? 1 : 0.55);
                lock.setOpacity(row.locked() ? 1 : 0.55);
            }
        }

        private void toggleHidden() {
            change(Message.of("hide or show a shape"), shape -> shape.withHidden(!shape.hidden()));
        }

        private void toggleLocked() {
            change(Message.of("lock or unlock a shape"), shape -> shape.withLocked(!shape.locked()));
        }

        private void change(Message label, UnaryOperator<Shape> change) {
            Set<Integer> ids = Set.of(getItem().id());
            editor.editLayer(label, layer -> ShapeEdits.described(layer, ids, change));
        }
    }

    private static Button button(String key, Runnable work) {
        Button button = Controls.describe(new Button(), key);
        button.getStyleClass().addAll(Styles.BUTTON_ICON, Styles.FLAT, Styles.SMALL);
        button.setPadding(new Insets(3));
        button.setOnAction(event -> work.run());
        return button;
    }
}
