package snug.ui;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import snug.editor.HeadStart;
import snug.editor.UserFolder;
import snug.io.FileNames;
import snug.io.SnugException;

/** Runs the editor until its window closes. */
public final class Launcher {
    /** Held here, as a logger that nothing refers to forgets its settings. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns the exit code. */
    public static int run(String... files) {
        try {
            CompletableFuture<MainWindow> closed = new CompletableFuture<>();
            start(Arrays.stream(files).map(FileNames::parse).toList(), UserFolder.locate())
                    .thenAccept(window -> window.whenClosed(() -> closed.complete(window)))
                    .join();
            closed.join();
            return 0;
        } catch (SnugException e) {
            System.err.println("snug: " + e.reason());
        } catch (UnsupportedOperationException e) {
            System.err.println("snug: the window cannot open (" + e.getMessage()
                    + "); snug --help lists the commands that need none");
        }
        return 1;
    }

    /** Starts JavaFX and shows the window. */
    public static CompletableFuture<MainWindow> start(List<Path> files, Path userFolder) {
        HeadStart headStart = new HeadStart(files);
        quietenJavaFx();
        return CompletableFuture.supplyAsync(
                () -> {
                    MainWindow window = new MainWindow(new Stage(), userFolder, headStart);
                    Thread.setDefaultUncaughtExceptionHandler(window.errorHandler());
                    OpenRequests.sendTo(window);
                    window.show();
                    return window;
                },
                Platform::startup);
    }

    /** Both warnings are about how JavaFX is built and packed, which an artist can do nothing about. */
    private static void quietenJavaFx() {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            // The last JavaFX for Java 17 uses Unsafe, of which Java 24 and later warn. A jar's manifest cannot allow
            // it.
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException e) {
            // This Java gives no such warning.
        }
    }
}
