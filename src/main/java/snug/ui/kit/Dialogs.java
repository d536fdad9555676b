package snug.ui.kit;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;

/** Questions for the artist. None blocks its caller: the chosen answer's action runs when the dialog has closed. */
public final class Dialogs {
    /** A button, by its text key. */
    public record Answer(String key, Runnable action) {}

    private final Window owner;
    private @Nullable Path lastFolder;

    public Dialogs(Window owner) {
        this.owner = owner;
    }

    /** Enter gives the first answer; Esc, or closing the dialog, gives the last. */
    public Dialog<ButtonType> ask(String heading, Node body, Answer... answers) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(Text.of("app.name"));
        Label title = new Label(heading);
        title.getStyleClass().add("dialog-heading");
        title.setWrapText(true);
        title.setMinHeight(Region.USE_PREF_SIZE);
        VBox content = new VBox(10, title, body);
        content.getStyleClass().add("dialog-body");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getStylesheets().add(Theme.stylesheet());
        dialog.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        Map<ButtonType, Runnable> actions = new HashMap<>();
        for (int i = 0; i < answers.length; i++) {
            ButtonData role =
                    i == answers.length - 1 ? ButtonData.CANCEL_CLOSE : i == 0 ? ButtonData.OK_DONE : ButtonData.OTHER;
            ButtonType type = new ButtonType(Text.of(answers[i].key()), role);
            dialog.getDialogPane().getButtonTypes().add(type);
            Button button = Controls.describe((Button) dialog.getDialogPane().lookupButton(type), answers[i].key());
            button.setDefaultButton(i == 0);
            ButtonBar.setButtonUniformSize(button, false);
            actions.put(type, answers[i].action());
        }
        // A list, or a box in one, would keep Esc for itself.
        content.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                dialog.close();
            }
        });
        dialog.setOnHidden(event ->
                Platform.runLater(actions.getOrDefault(dialog.getResult(), answers[answers.length - 1].action())));
        dialog.show();
        return dialog;
    }

    public void ask(String heading, String body, Answer... answers) {
        ask(heading, paragraph(body), answers);
    }

    public void tell(String heading, String body) {
        ask(heading, body, new Answer("answer.ok", () -> {}));
    }

    public static Answer cancel() {
        return new Answer("answer.cancel", () -> {});
    }

    public static Label paragraph(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(440);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** Where the next file dialog starts. */
    public void startIn(Path folder) {
        lastFolder = folder;
    }

    /** Endings are such as {@code .png}; with none, any file can be chosen. */
    public List<Path> chooseFiles(String titleKey, List<String> endings) {
        List<java.io.File> files = chooser(titleKey, endings).showOpenMultipleDialog(owner);
        return files == null
                ? List.of()
                : files.stream().map(java.io.File::toPath).toList();
    }

    public Optional<Path> chooseFile(String titleKey, List<String> endings) {
        return Optional.ofNullable(chooser(titleKey, endings).showOpenDialog(owner))
                .map(java.io.File::toPath);
    }

    public Optional<Path> chooseNewFile(String titleKey, Path proposed) {
        startIn(FileNames.folderOf(proposed));
        FileChooser chooser = chooser(titleKey, List.of());
        chooser.setInitialFileName(FileNames.nameOf(proposed));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(java.io.File::toPath);
    }

    public Optional<Path> chooseFolder(String titleKey) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(Text.of(titleKey));
        chooser.setInitialDirectory(startFolder());
        return Optional.ofNullable(chooser.showDialog(owner)).map(java.io.File::toPath);
    }

    private FileChooser chooser(String titleKey, List<String> endings) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(Text.of(titleKey));
        chooser.setInitialDirectory(startFolder());
        if (!endings.isEmpty()) {
            List<String> patterns = endings.stream()
                    .flatMap(ending -> Stream.of("*" + ending, "*" + ending.toUpperCase(Locale.ROOT)))
                    .distinct()
                    .toList();
            chooser.getExtensionFilters()
                    .addAll(
                            new FileChooser.ExtensionFilter(Text.of("files.supported"), patterns),
                            new FileChooser.ExtensionFilter(Text.of("files.all"), "*"));
        }
        return chooser;
    }

    private java.io.@Nullable File startFolder() {
        return lastFolder != null && Files.isDirectory(lastFolder) ? lastFolder.toFile() : null;
    }
}
