package snug.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.scene.control.ComboBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** A drop-down list that tells of the artist's choices, and not of those that are shown in it. */
public final class ChoiceField<T> extends ComboBox<T> {
    private boolean showing;
    private boolean telling;
    private final List<Runnable> heldBack = new ArrayList<>();

    public ChoiceField(String key, List<T> choices, Function<T, String> names, Consumer<T> onChoice) {
        Controls.describe(this, key);
        getItems().setAll(choices);
        setMaxWidth(Double.MAX_VALUE);
        setPrefWidth(120);
        setVisibleRowCount(14);
        setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : names.apply(choice);
            }

            @Override
            public T fromString(String text) {
                throw new UnsupportedOperationException("The list is not editable");
            }
        });
        valueProperty().addListener((source, before, choice) -> {
            if (!showing && choice != null) {
                telling = true;
                try {
                    onChoice.accept(choice);
                } finally {
                    telling = false;
                }
            }
        });
    }

    /** Each constant is named by the text under {@code key.its-word}. */
    public static <E extends Enum<E>> ChoiceField<E> of(String key, Class<E> choices, Consumer<E> onChoice) {
        return new ChoiceField<>(
                key, List.of(choices.getEnumConstants()), choice -> Text.choice(key, choice), onChoice);
    }

    public void display(@Nullable T choice) {
        display(getItems(), choice);
    }

    public void display(List<T> choices, @Nullable T choice) {
        // The list fails if it is changed while it tells of a choice.
        if (telling || !heldBack.isEmpty()) {
            heldBack.add(() -> show(choices, choice));
            Platform.runLater(() -> heldBack.remove(0).run());
        } else {
            show(choices, choice);
        }
    }

    private void show(List<T> choices, @Nullable T choice) {
        showing = true;
        if (!choices.equals(getItems())) {
            getItems().setAll(choices);
        }
        setValue(choice);
        showing = false;
    }
}
