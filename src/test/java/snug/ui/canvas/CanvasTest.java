package snug.ui.canvas;

import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.util.List;
import javafx.scene.control.MenuBar;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.Message;
import snug.project.Shape;
import snug.project.Vertex;
import snug.ui.WindowTest;

/** A window on a 200 px sprite: a block from 20, 100 to 180, 180, and a disc above it. */
abstract class CanvasTest extends WindowTest {
    static final Point TOP_LEFT = new Point(20, 100);
    static final Point TOP_RIGHT = new Point(180, 100);
    static final Point IN_BLOCK = new Point(60, 150);
    static final Point IN_DISC = new Point(100, 50);

    @BeforeEach
    final void openSprite() {
        open(TestArt.draw(folder.resolve("toy.png"), 200, 200, rectangle(20, 100, 160, 80), disc(100, 50, 36)));
        interact(canvas()::requestFocus);
    }

    final List<Shape> shapes() {
        return sprite().shapes();
    }

    final Shape shapeAt(Point point) {
        return shapes().stream()
                .filter(shape ->
                        shape.area().filter(area -> area.contains(point)).isPresent())
                .findFirst()
                .orElseThrow();
    }

    final Shape newest() {
        return shapes().get(shapes().size() - 1);
    }

    final List<Point> block() {
        return shapeAt(IN_BLOCK).contours().get(0).points();
    }

    /** What is stored for a vertex that lands exactly under the mouse. */
    final Point landing(Point near) {
        return underMouseAt(near).rounded(Vertex.DECIMALS);
    }

    final void keys(KeyCode... keys) {
        push(keys);
        settle();
    }

    final void clickEach(double... coordinates) {
        Ring.of(coordinates).points().forEach(this::clickAt);
    }

    /** Chooses the item with this id from the menu bar. */
    final void choose(String id) {
        MenuBar bar = lookup(".menu-bar").query();
        interact(() -> bar.getMenus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> ("menu-" + id).equals(item.getId()))
                .findFirst()
                .orElseThrow()
                .fire());
        settle();
    }

    final void setThreshold(double threshold) {
        interact(() -> editor().retrace(
                        Message.of("slide"),
                        layer -> layer.withSettings(layer.settings().withThreshold(threshold))));
        settle();
    }

    final void expand(String section) {
        TitledPane pane = lookup(section).query();
        interact(() -> pane.setExpanded(true));
        settle();
    }
}
