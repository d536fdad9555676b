package snug.ui;

import java.util.logging.Logger;
import javafx.application.Application;

/** Runs the editor until its window closes. */
public final class Launcher {
    /** Held here, as a logger that nothing refers to forgets its settings. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Returns the exit code. */
    public static int run(String... files) {
        // JavaFX warns whenever it comes from the class path, as it does in one jar.
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            Application.launch(SnugApplication.class, files);
            return 0;
        } catch (UnsupportedOperationException e) {
            System.err.println("snug: the window cannot open (" + e.getMessage()
                    + "); snug --help lists the commands that need none");
            return 1;
        }
    }
}
