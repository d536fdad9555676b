package snug.ui.kit;

import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import snug.editor.Gesture;
import snug.io.Numbers;

/** A slider with a number field. A drag of it is one undo step, and Esc cancels the drag. */
public final class SliderField extends VBox {
    /**
     * What the slider spans; the field also takes numbers out to {@code limit}.
     *
     * @param curved whether small values get more of the slider's length
     */
    public record Range(double least, double most, double limit, int decimals, boolean curved) {}

    private final Slider slider = new Slider(0, 1, 0);
    private final NumberField field;
    private final ButtonBase reset;
    private final HBox heading;
    private final Supplier<Gesture> begin;
    private final BiConsumer<Gesture, @Nullable Double> apply;
    private Range range;
    private @Nullable Gesture drag;
    private double value;
    private boolean showing;

    /** {@code apply} gets null when the artist hands the choice back to Snug. */
    public SliderField(
            String key, Range initial, Supplier<Gesture> begin, BiConsumer<Gesture, @Nullable Double> apply) {
        this.range = initial;
        this.begin = begin;
        this.apply = apply;
        field = new NumberField(
                        key,
                        initial.least() < 0 ? -initial.limit() : initial.least(),
                        initial.limit(),
                        initial.decimals(),
                        this::step)
                .whenCleared(() -> step(null));
        field.setId(field.getId() + "-field");
        reset = new Action("slider.reset", () -> step(null))
                .icon(MaterialDesignR.RESTORE)
                .iconButton();
        reset.setId(Controls.id(key) + "-reset");
        Label label = new Label(Text.of(key));
        label.setLabelFor(Controls.describe(slider, key));
        label.setTooltip(slider.getTooltip());
        label.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(label, Priority.ALWAYS);
        heading = new HBox(label, reset, field);
        heading.getStyleClass().add("form-row");
        getChildren().addAll(heading, slider);
        getStyleClass().add("slider-field");
        listen();
    }

    /** With the unit after the field. */
    public SliderField inPixels() {
        heading.getChildren().add(hint("slider.pixels"));
        return this;
    }

    /** With a word at each end of the slider, by their keys. */
    public SliderField withEnds(String least, String most) {
        getChildren().remove(slider);
        HBox track = new HBox(hint(least), slider, hint(most));
        HBox.setHgrow(slider, Priority.ALWAYS);
        track.getStyleClass().add("form-row");
        getChildren().add(track);
        return this;
    }

    private static Label hint(String key) {
        Label hint = Controls.hint();
        hint.setText(Text.of(key));
        hint.setMinWidth(USE_PREF_SIZE);
        return hint;
    }

    /** {@code automatic} says that the value is Snug's choice. */
    public void display(double shown, boolean automatic, Range spanned) {
        value = shown;
        range = spanned;
        field.display(shown);
        reset.setVisible(!automatic);
        if (drag == null) {
            double share = Math.max(0, Math.min(1, (shown - range.least()) / (range.most() - range.least())));
            showing = true;
            slider.setValue(range.curved() ? Math.sqrt(share) : share);
            showing = false;
        }
    }

    private void listen() {
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            slider.requestFocus();
            drag = begin.get();
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> {
            Gesture ended = drag;
            drag = null;
            if (ended != null) {
                ended.commit();
                display(value, !reset.isVisible(), range);
            }
        });
        slider.valueProperty().addListener((source, before, position) -> moved(position.doubleValue()));
        slider.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    private void moved(double position) {
        double chosen = Numbers.rounded(
                range.least() + (range.most() - range.least()) * (range.curved() ? position * position : position),
                Math.min(1, range.decimals()));
        if (drag != null && chosen != value) {
            apply.accept(drag, chosen);
        } else if (drag == null && !showing) {
            step(chosen);
        }
    }

    private void pressed(KeyEvent event) {
        KeyCode code = event.getCode();
        if (code == KeyCode.ESCAPE && drag != null) {
            drag.cancel();
            event.consume();
        } else if (code == KeyCode.LEFT || code == KeyCode.RIGHT) {
            double change =
                    (code == KeyCode.LEFT ? -1 : 1) * (range.decimals() > 0 ? 0.1 : 1) * (event.isShiftDown() ? 10 : 1);
            step(Numbers.rounded(Math.max(range.least(), Math.min(range.most(), value + change)), range.decimals()));
            event.consume();
        }
    }

    private void step(@Nullable Double chosen) {
        Gesture step = begin.get();
        apply.accept(step, chosen);
        step.commit();
    }
}
