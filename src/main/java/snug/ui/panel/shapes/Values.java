package snug.ui.panel.shapes;

import java.util.List;
import java.util.function.Function;
import javafx.scene.control.CheckBox;
import org.jspecify.annotations.Nullable;

/** What several shapes agree on. */
final class Values {
    private Values() {}

    /** Null unless there are some, and all give the same. */
    static <T, V> @Nullable V common(List<T> items, Function<T, V> value) {
        List<V> values = items.stream().map(value).distinct().limit(2).toList();
        return values.size() == 1 ? values.get(0) : null;
    }

    /** Null shows as mixed. */
    static void show(CheckBox box, @Nullable Boolean on) {
        box.setIndeterminate(on == null);
        box.setSelected(on != null && on);
    }
}
