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
        quietenJavaFx();
        try {
            Application.launch(SnugApplication.class, files);
            return 0;
        } catch (UnsupportedOperationException e) {
            System.err.println("snug: the window cannot open (" + e.getMessage()
                    + "); snug --help lists the commands that need none");
            return 1;
        }
    }

    /** Both warnings are about how JavaFX is built and packed, which an artist can do nothing about. */
    private static void quietenJavaFx() {
        JAVAFX_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        try {
            // The last JavaFX for Java 17 uses Unsafe, of which Java 24 and later warn. A jar's manifest cannot allow
            // it.
            java.lang.reflect.Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException e) {
            // This Java gives no such warning.
        }
    }
}
