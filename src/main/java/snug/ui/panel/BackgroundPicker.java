package snug.ui.panel;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.image.Background;
import snug.io.Message;
import snug.project.Id;
import snug.project.Sprite;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** Lets one colour count as clear, for art without transparency. It starts as the top-left pixel's, from the edges inward. */
public final class BackgroundPicker extends VBox {
    private final Editor editor;
    private final ArtFacts facts;

    /** {@code pickPoint} asks the artist for a click on the art. */
    public BackgroundPicker(Shell shell, ArtFacts facts, Consumer<Consumer<Point>> pickPoint) {
        this.editor = shell.editor();
        this.facts = facts;
        CheckBox used = Controls.checkBox("trace.background", on -> {
            if (on) {
                pickAt(Point.ORIGIN);
            } else {
                choose(null);
            }
        });
        used.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(used, Priority.ALWAYS);
        ColorPicker picker = Controls.describe(new ColorPicker(), "trace.background.colour");
        picker.setStyle("-fx-color-label-visible: false;");
        picker.valueProperty().addListener((source, before, colour) -> {
            if (picker.isFocused() || picker.isShowing()) {
                chooseColour(HexFormat.fromHexDigits(colour.toString(), 2, 8));
            }
        });
        NumberField tolerance = new NumberField(
                        "trace.background.tolerance",
                        0,
                        255,
                        0,
                        value -> change(clear -> clear.withTolerance((int) value)))
                .whenCleared(() -> change(clear -> clear.withTolerance(null)));
        tolerance.setPromptText(Text.of("trace.background.automatic"));
        CheckBox inside = Controls.checkBox("trace.background.inside", on -> change(clear -> clear.withEverywhere(on)));
        FormGrid details =
                new FormGrid().row("trace.background.tolerance", tolerance).wide(inside);
        HBox row = new HBox(
                used,
                picker,
                new Action("trace.background.pick", () -> pickPoint.accept(this::pickAt))
                        .icon(MaterialDesignE.EYEDROPPER)
                        .iconButton());
        row.getStyleClass().add("form-row");
        getChildren().addAll(row, details);
        getStyleClass().add("form");
        shell.show(
                () -> {
                    used.setSelected(current().isPresent());
                    Controls.show(picker, current().isPresent());
                    Controls.show(details, current().isPresent());
                    current().ifPresent(clear -> {
                        picker.setValue(Color.web("#" + HexFormat.of().toHexDigits(clear.rgb(), 6)));
                        tolerance.display(clear.tolerance());
                        inside.setSelected(clear.everywhere());
                    });
                },
                Change.SHOWN);
    }

    private Optional<Background> current() {
        return editor.sprite().map(sprite -> sprite.art().source().background());
    }

    private void pickAt(Point at) {
        facts.current()
                .map(ArtFacts.Facts::pixels)
                .filter(pixels -> at.x() >= 0 && at.y() >= 0 && at.x() < pixels.width() && at.y() < pixels.height())
                .map(pixels -> pixels.argb((int) at.x(), (int) at.y()))
                .filter(argb -> argb >>> 24 > 0 || at.equals(Point.ORIGIN))
                .ifPresent(argb -> chooseColour(argb & 0xFFFFFF));
    }

    private void chooseColour(int rgb) {
        choose(current().map(clear -> clear.withRgb(rgb)).orElse(new Background(rgb, null, false)));
    }

    private void change(UnaryOperator<Background> change) {
        current().map(change).ifPresent(this::choose);
    }

    private void choose(@Nullable Background clear) {
        if (editor.sprite().isEmpty() || current().equals(Optional.ofNullable(clear))) {
            return;
        }
        List<Id> ids = editor.chosenSprites().stream()
                .flatMap(id -> editor.project().framesWith(id).stream())
                .map(Sprite::id)
                .distinct()
                .toList();
        editor.editAndTrace(
                Message.of("change background"),
                project -> project.edited(
                        ids,
                        sprite -> sprite.withArt(sprite.art()
                                .withSource(sprite.art().source().withBackground(clear))
                                .withFingerprint(null))),
                ids);
    }
}
