package snug.ui;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.DragEvent;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import snug.editor.Change;
import snug.editor.Document;
import snug.editor.Editor;
import snug.editor.HeadStart;
import snug.editor.Preferences;
import snug.editor.Recovery;
import snug.io.FileNames;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Shell;
import snug.ui.kit.Tasks;
import snug.ui.kit.Text;
import snug.ui.kit.Theme;
import snug.ui.kit.Workers;
import snug.ui.kit.Writes;
import snug.ui.session.ArtMonitor;
import snug.ui.session.ProjectMonitor;
import snug.ui.session.Recovering;
import snug.ui.session.UnexpectedErrors;

/** The editor's window, from opening to closing. */
public final class MainWindow {

    private final Stage window;
    private final Shell shell;
    private final Recovery recovery;
    private final ProjectMonitor projectMonitor;
    private final ArtMonitor monitor;
    private final Panels panels;
    private final Path userFolder;
    private final HeadStart headStart;

    public MainWindow(Stage window, Path userFolder, HeadStart headStart) {
        this.window = window;
        this.headStart = headStart;
        this.userFolder = userFolder;
        Preferences preferences = new Preferences(userFolder);
        Appearance appearance = new Appearance(preferences);
        Editor editor = new Editor(headStart.library(), Platform::runLater, Workers.POOL);
        Banners banners = new Banners();
        Tasks tasks = new Tasks();
        shell = new Shell(
                editor, new Document(editor), preferences, new Dialogs(window), banners, tasks, new Writes(tasks));
        recovery = new Recovery(
                userFolder,
                reason -> Platform.runLater(() -> banners.warn("recovery", Text.of("recovery.failed", reason))));
        recovery.follow(editor, shell.document());
        projectMonitor = new ProjectMonitor(shell);
        monitor = new ArtMonitor(shell, projectMonitor);
        panels = new Panels(shell, monitor, appearance, userFolder, this::quit);
        window.setScene(scene());
        window.getIcons()
                .setAll(new Image(Objects.requireNonNull(MainWindow.class.getResource("/snug/assets/icon.png"))
                        .toExternalForm()));
        window.setOnCloseRequest(event -> {
            event.consume();
            quit();
        });
        WindowPlace.restore(window, preferences);
        shell.show(this::showTitle, Change.PROJECT, Change.FILE);
    }

    /** Shows the window with the files that Snug was started with, and offers back any work that a crash left. */
    public void show() {
        panels.opening.start(headStart, new Recovering(shell, recovery, panels.saving)::offer);
        panels.workspace.refresh();
        window.show();
    }

    void whenClosed(Runnable action) {
        window.setOnHidden(event -> action.run());
    }

    /** As if the files had been dropped on the window. */
    public void drop(List<Path> files) {
        panels.opening.add(files);
    }

    public Shell shell() {
        return shell;
    }

    public Thread.UncaughtExceptionHandler errorHandler() {
        return new UnexpectedErrors(shell, recovery, userFolder);
    }

    /** Closes without a question. */
    public void close() {

        WindowPlace.remember(window, shell.preferences());
        shell.preferences().save();
        monitor.close();
        projectMonitor.close();
        recovery.close();
        window.hide();
    }

    private void quit() {
        panels.saving.confirmLeaving(this::close);
    }

    private Scene scene() {
        Scene scene = new Scene(panels);
        scene.getStylesheets().add(Theme.stylesheet());
        scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+Y"), panels.commands.redo::run);
        panels.commands.shareKeysWithFields(scene);
        scene.addEventFilter(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
                event.consume();
            }
        });
        scene.addEventFilter(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                drop(event.getDragboard().getFiles().stream().map(File::toPath).toList());
                event.setDropCompleted(true);
                event.consume();
            }
        });
        return scene;
    }

    private void showTitle() {
        Document document = shell.document();
        String name = document.file()
                .map(FileNames::nameOf)
                .orElse(shell.editor().project().sprites().isEmpty() ? "" : Text.of("title.unsaved"));
        window.setTitle(
                name.isEmpty() ? Text.of("app.name") : Text.of(document.isDirty() ? "title.dirty" : "title", name));
    }
}
