package snug.ui.kit;

import java.util.OptionalDouble;
import java.util.function.DoubleConsumer;
import javafx.geometry.Pos;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import snug.io.Numbers;

/** A field for a number within a range. It takes a decimal comma too, and the up and down keys step it. */
public final class NumberField extends EntryField {
    private final double least;
    private final double most;
    private final int decimals;
    private final DoubleConsumer onEntry;
    private Runnable onCleared = () -> {};

    public NumberField(String key, double least, double most, int decimals, DoubleConsumer onEntry) {
        super(key, text -> {});
        this.least = least;
        this.most = most;
        this.decimals = decimals;
        this.onEntry = onEntry;
        setOnEntry(text -> parsed(text).ifPresentOrElse(this::enter, text.isBlank() ? onCleared : () -> {}));
        setAlignment(Pos.CENTER_RIGHT);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                double step = (event.getCode() == KeyCode.UP ? 1 : -1)
                        * (event.isShiftDown() ? 10 : 1)
                        * (decimals > 0 && most <= 1 ? 0.1 : 1);
                parsed(getText().isBlank() ? getPromptText() : getText()).ifPresent(value -> enter(value + step));
                event.consume();
            }
        });
    }

    /** For a value that may be left to Snug: emptying the field does that. */
    public NumberField whenCleared(Runnable action) {
        onCleared = action;
        return this;
    }

    /** Null empties it, which shows its prompt. */
    public void display(@Nullable Number value) {
        display(value == null ? "" : Numbers.text(Numbers.rounded(value.doubleValue(), decimals)));
    }

    private void enter(double value) {
        onEntry.accept(Numbers.rounded(Math.max(least, Math.min(most, value)), decimals));
    }

    private static OptionalDouble parsed(String text) {
        String number = text.strip().replace(',', '.');
        return number.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)")
                ? OptionalDouble.of(Double.parseDouble(number))
                : OptionalDouble.empty();
    }
}
