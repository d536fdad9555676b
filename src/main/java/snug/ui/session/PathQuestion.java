package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Text;

/** Asks for a path, which the artist types or browses to. */
final class PathQuestion {
    private PathQuestion() {}

    /** The heading is the text under {@code key.heading}, and the field's name that under {@code key.path}. */
    static void ask(
            Dialogs dialogs,
            String key,
            String note,
            Path proposed,
            Supplier<Optional<Path>> chooser,
            Consumer<String> onSave) {
        TextField path = Controls.describe(new TextField(proposed.toString()), key + ".path");
        HBox.setHgrow(path, Priority.ALWAYS);
        Action browse = new Action("browse", () -> chooser.get().ifPresent(chosen -> path.setText(chosen.toString())));
        dialogs.ask(
                Text.of(key + ".heading"),
                new VBox(10, new HBox(6, path, browse.button()), Dialogs.paragraph(note)),
                new Answer("answer.save", () -> onSave.accept(path.getText().strip())),
                cancel());
        path.requestFocus();
        path.end();
    }
}
