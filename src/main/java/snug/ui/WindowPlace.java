package snug.ui;

import java.util.Map;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import snug.editor.Preferences;

/** The window's size and place, kept between runs. */
final class WindowPlace {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 760;
    private static final double LEAST_WIDTH = 1000;
    private static final double LEAST_HEIGHT = 560;
    /** Some desktops add their frame to the size that is asked for. */
    private static final double TITLE_BAR = 32;

    private WindowPlace() {}

    static void restore(Stage window, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        window.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
        window.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        window.setWidth(
                Math.max(window.getMinWidth(), Math.min(screen.getWidth(), preferences.number("window.width", WIDTH))));
        window.setHeight(Math.max(
                window.getMinHeight(),
                Math.min(screen.getHeight() - TITLE_BAR, preferences.number("window.height", HEIGHT))));
        double x = preferences.number("window.x", Double.NaN);
        double y = preferences.number("window.y", Double.NaN);
        // The screen that it was on may have been unplugged.
        if (!Double.isNaN(x + y)
                && !Screen.getScreensForRectangle(x + 50, y + 10, 50, 10).isEmpty()) {
            window.setX(x);
            window.setY(y);
        }
        window.setMaximized(preferences.flag("window.maximised", false));
    }

    static void remember(Stage window, Preferences preferences) {
        preferences.put("window.maximised", window.isMaximized());
        if (!window.isMaximized()) {
            Map.of(
                            "window.x",
                            window.getX(),
                            "window.y",
                            window.getY(),
                            "window.width",
                            window.getWidth(),
                            "window.height",
                            window.getHeight())
                    .forEach(preferences::put);
        }
    }
}
