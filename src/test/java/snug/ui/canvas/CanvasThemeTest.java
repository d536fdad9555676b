package snug.ui.canvas;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class CanvasThemeTest extends CanvasTest {
    @Test
    void theDeskRoundTheArtFollowsTheTheme() {
        waitUntil("the desk is dark", () -> deskBrightness() < 0.3);
        shortcut(KeyCode.SHIFT, KeyCode.T);
        waitUntil("the desk is light", () -> deskBrightness() > 0.7);
        shortcut(KeyCode.SHIFT, KeyCode.T);
        waitUntil("the desk is dark again", () -> deskBrightness() < 0.3);
    }

    private double deskBrightness() {
        return canvas().snapshot(null, null).getPixelReader().getColor(2, 200).getBrightness();
    }
}
