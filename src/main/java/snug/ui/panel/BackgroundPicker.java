package snug.ui.panel;

import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.paint.Color;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import snug.editor.Change;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Id;
import snug.project.Sprite;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;

/** Lets one colour count as clear, for art without transparency. It starts as the top-left pixel's. */
public final class BackgroundPicker extends HBox {
    private final Editor editor;
    private final ArtFacts facts;
    private final ColorPicker picker = Controls.describe(new ColorPicker(), "trace.background.colour");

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
        setHgrow(used, Priority.ALWAYS);
        picker.setStyle("-fx-color-label-visible: false;");
        picker.valueProperty().addListener((source, before, colour) -> {
            if (picker.isFocused() || picker.isShowing()) {
                choose(HexFormat.fromHexDigits(colour.toString(), 2, 8));
            }
        });
        getChildren()
                .addAll(
                        used,
                        picker,
                        new Action("trace.background.pick", () -> pickPoint.accept(this::pickAt))
                                .icon(MaterialDesignE.EYEDROPPER)
                                .iconButton());
        getStyleClass().add("form-row");
        shell.show(
                () -> {
                    Integer background = editor.sprite()
                            .map(sprite -> sprite.art().source().background())
                            .orElse(null);
                    used.setSelected(background != null);
                    Controls.show(picker, background != null);
                    if (background != null) {
                        picker.setValue(Color.web("#" + HexFormat.of().toHexDigits(background, 6)));
                    }
                },
                Change.SHOWN);
    }

    private void pickAt(Point at) {
        facts.current()
                .map(ArtFacts.Facts::pixels)
                .filter(pixels -> at.x() >= 0 && at.y() >= 0 && at.x() < pixels.width() && at.y() < pixels.height())
                .map(pixels -> pixels.argb((int) at.x(), (int) at.y()))
                .filter(argb -> argb >>> 24 > 0 || at.equals(Point.ORIGIN))
                .ifPresent(argb -> choose(argb & 0xFFFFFF));
    }

    private void choose(@Nullable Integer colour) {
        if (editor.sprite()
                .filter(sprite -> !Objects.equals(sprite.art().source().background(), colour))
                .isEmpty()) {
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
                                .withSource(sprite.art().source().withBackground(colour))
                                .withFingerprint(null))),
                ids);
    }
}
