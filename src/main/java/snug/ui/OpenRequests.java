package snug.ui;

import com.sun.glass.ui.Application;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;
import snug.workflow.ProjectFiles;

/** macOS hands a double-clicked file over in an event, and not as an argument. JavaFX has no public way to hear it. */
final class OpenRequests extends Application.EventHandler {
    private final MainWindow window;
    private final Application.@Nullable EventHandler toolkit;

    private OpenRequests(MainWindow window, Application.@Nullable EventHandler toolkit) {
        this.window = window;
        this.toolkit = toolkit;
    }

    static void sendTo(MainWindow window) {
        Application glass = Application.GetApplication();
        glass.setEventHandler(new OpenRequests(window, glass.getEventHandler()));
    }

    /** The command line's own words come this way too, so only projects that are not open yet count. */
    @Override
    public void handleOpenFilesAction(Application glass, long time, String[] files) {
        window.drop(Arrays.stream(files)
                .map(FileNames::parse)
                .filter(ProjectFiles::isProject)
                .filter(file -> window.shell()
                        .document()
                        .file()
                        .filter(open -> FileNames.same(open, file))
                        .isEmpty())
                .toList());
    }

    @Override
    public void handleQuitAction(Application glass, long time) {
        if (toolkit != null) {
            toolkit.handleQuitAction(glass, time);
        }
    }

    @Override
    public void handlePreferencesChanged(Map<String, Object> preferences) {
        if (toolkit != null) {
            toolkit.handlePreferencesChanged(preferences);
        }
    }
}
