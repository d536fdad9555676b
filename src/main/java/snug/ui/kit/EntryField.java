package snug.ui.kit;

import java.util.function.Consumer;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field that hands over what was typed on Enter, on a shortcut such as Save, or when the artist turns elsewhere. */
public class EntryField extends TextField {
    private Consumer<String> onEntry;
    private String shown = "";

    public EntryField(String key, Consumer<String> onEntry) {
        this.onEntry = onEntry;
        Controls.describe(this, key);
        setPrefColumnCount(4);
        setOnAction(event -> commit());
        focusedProperty().addListener((source, before, focused) -> commit());
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                setText(shown);
            } else if (event.isShortcutDown() && event.getCode() == KeyCode.S) {
                commit();
            }
        });
    }

    /** What the artist is in the middle of typing is left alone, unless the value itself has changed. */
    public final void display(String text) {
        if (!text.equals(shown) || !isFocused()) {
            shown = text;
            if (!text.equals(getText())) {
                setText(text);
            }
        }
    }

    /** Text that the listener does not take, by displaying it, gives way to what was there. */
    public final void commit() {
        String typed = getText();
        if (!typed.equals(shown)) {
            setText(shown);
            onEntry.accept(typed);
            end();
        }
    }

    /** Whether it holds text that it has not handed over. */
    public final boolean isEdited() {
        return !getText().equals(shown);
    }

    final void setOnEntry(Consumer<String> listener) {
        onEntry = listener;
    }
}
