package snug.ui;

import java.nio.file.Path;
import javafx.application.Application;
import snug.editor.UserFolder;

/** Starts JavaFX and the window. */
public final class SnugApplication extends Application {
    @Override
    public void start(javafx.stage.Stage stage) {
        MainWindow window = new MainWindow(stage, UserFolder.locate());
        Thread.setDefaultUncaughtExceptionHandler(window.errorHandler());
        window.show(getParameters().getRaw().stream().map(Path::of).toList());
    }
}
