package snug.ui.probe;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Shapes;
import snug.io.Message;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Pose;
import snug.project.Shape;
import snug.ui.WindowTest;

class ProbeTest extends WindowTest {
    @Test
    void itTellsTheTwoVerdictsApartOnATurnedSprite() {
        open(TestArt.draw(folder.resolve("square.png"), 100, 100, TestArt.rectangle(20, 20, 60, 60)));
        Shape shifted = Shape.drawn(1, Form.PolygonForm.drawn(Shapes.rectangle(40, 20, 60, 60)));
        interact(() -> editor().editChosenSprites(
                        Message.of("Shift"),
                        sprite -> sprite.withPose(new Pose(-1, 0.8, 30)).withLayer(Layer.handMade(List.of(shifted)))));
        push(KeyCode.P);

        assertThat(verdictAt(60, 50)).contains("Polygon: hit", "Pixel: hit", "50% of the art");
        assertThat(verdictAt(30, 50)).contains("Polygon: miss", "Pixel: hit");
        assertThat(verdictAt(90, 50)).contains("Polygon: hit", "Pixel: miss");
    }

    private String verdictAt(double x, double y) {
        moveOver(new Point(x, y));
        waitUntil("the art is measured", () -> canvas().tool().hint().isPresent());
        return onUi(() -> canvas().tool().hint().orElseThrow().toString());
    }
}
