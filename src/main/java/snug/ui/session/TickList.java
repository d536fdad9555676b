package snug.ui.session;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import org.controlsfx.control.CheckListView;
import snug.ui.kit.Controls;

/** The rows of a question that the artist may tick. */
final class TickList extends CheckListView<String> {
    private static final int ROW_HEIGHT = 36;
    private static final int MOST_ROWS = 8;

    TickList(String key, List<String> rows, IntPredicate ticked) {
        super(FXCollections.observableArrayList(rows));
        Controls.describe(this, key);
        setFixedCellSize(ROW_HEIGHT);
        setPrefSize(560, ROW_HEIGHT * (Math.min(MOST_ROWS, rows.size()) + 0.5));
        IntStream.range(0, rows.size()).filter(ticked).forEach(getCheckModel()::check);
    }

    /** Of {@code items}, one for each row. */
    <T> List<T> ticked(List<T> items) {
        return getCheckModel().getCheckedIndices().stream().map(items::get).toList();
    }
}
