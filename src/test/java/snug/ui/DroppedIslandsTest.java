package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snug.TestArt;

class DroppedIslandsTest extends WindowTest {
    @Test
    void anIslandBesideLargeArtIsCountedAndOneClickKeepsIt() {
        open(TestArt.draw(folder.resolve("rock.png"), 1100, 1000, disc(500, 500, 500), rectangle(1080, 20, 3, 2)));
        waitUntil("it is counted", () -> shows("#specks"));
        assertThat(textOf("#specks")).isEqualTo("1 small island dropped");
        assertThat(sprite().shapes()).hasSize(1);

        click("#specks-keep");
        waitUntil("the count goes", () -> !shows("#specks"));
        assertThat(sprite().collider().validAreas())
                .hasSize(2)
                .anyMatch(area -> area.outline().bounds().minX() > 1070);

        shortcut(KeyCode.Z);
        waitUntil("it is counted again", () -> shows("#specks"));
    }
}
