package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.ui.WindowTest;

/** What the canvas says and shows beside the shapes themselves. */
class CanvasLabelsTest extends WindowTest {
    private static final Point MIDDLE = new Point(25, 40);
    private Path art;

    @BeforeEach
    void openTwoBlocks() {
        art = TestArt.draw(
                folder.resolve("map.png"),
                100,
                80,
                TestArt.rectangle(10, 10, 30, 60),
                TestArt.rectangle(60, 10, 30, 60));
        open(art);
    }

    @Test
    void aNameShowsOnItsShapeAndInTheClickTest() {
        waitUntil("the art shows", () -> colourAt(MIDDLE).getRed() > 0.7);
        Color plain = onUi(() -> colourAt(MIDDLE));
        clickAt(MIDDLE);
        click("#section-shapes .title");
        enter("#shapes-name", "west");
        clickAt(new Point(50, 76));
        waitUntil("the name shows", () -> !colourAt(MIDDLE).equals(plain));
        assertThat(onUi(() -> colourAt(new Point(75, 40)))).isEqualTo(plain);
        push(KeyCode.P);
        moveOver(MIDDLE);
        waitUntil("it is named", () -> textOf("#tool-hint").contains("hit west"));
        moveOver(new Point(75, 40));
        waitUntil("the other has no name", () -> textOf("#tool-hint").contains("Polygon: hit ·"));
    }

    @Test
    void theFirstPinExplainsItselfOnce() {
        assertThat(shows("#pin-hint")).isFalse();
        dragBetween(new Point(10, 10), new Point(4, 4));
        waitUntil("it is explained", () -> shows("#pin-hint"));
        dragBetween(new Point(90, 10), new Point(95, 4));
        assertThat(shows("#pin-hint")).isFalse();
        restart(art);
        dragBetween(new Point(10, 10), new Point(4, 4));
        sleep(200);
        assertThat(shows("#pin-hint")).isFalse();
    }

    @Test
    void anotherOutlineColourIsRemembered() {
        Point edge = new Point(10, 40);
        click("#menu-view");
        click("#menu-outline");
        click("#menu-outline-lime");
        waitUntil("it is lime", () -> colourAt(edge).getGreen() > 0.8);
        restart(art);
        waitUntil("it is lime again", () -> colourAt(edge).getGreen() > 0.8);
    }

    private Color colourAt(Point inSprite) {
        Point at = canvas().spriteToScreen().apply(inSprite);
        return canvas().snapshot(null, null).getPixelReader().getColor((int) at.x(), (int) at.y());
    }
}
