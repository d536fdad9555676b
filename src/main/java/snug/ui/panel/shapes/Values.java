package snug.ui.panel.shapes;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;
import snug.ui.kit.NumberField;

/** What several shapes agree on. */
final class Values {
    private Values() {}

    /** Null unless there are some, and all give the same. */
    static <T, V> @Nullable V common(List<T> items, Function<T, V> value) {
        List<V> values = items.stream().map(value).distinct().limit(2).toList();
        return values.size() == 1 ? values.get(0) : null;
    }

    /** For a setting that comes in with another tool's file, and that would only crowd the panel for everyone else. */
    static <T> void showIfSet(NumberField field, List<T> items, Function<T, Number> value, T usual) {
        field.display(common(items, value));
        field.setVisible(items.stream().map(value).anyMatch(set -> !set.equals(value.apply(usual))));
    }

    /** Null shows as mixed. */
    static void show(CheckBox box, @Nullable Boolean on) {
        box.setIndeterminate(on == null);
        box.setSelected(on != null && on);
    }
}
