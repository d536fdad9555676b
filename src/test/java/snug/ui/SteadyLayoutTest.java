package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.Test;
import org.testfx.util.WaitForAsyncUtils;
import snug.TestArt;
import snug.geometry.Point;

/** Controls stay where they are, and stay usable, whatever else the window has to show. */
class SteadyLayoutTest extends WindowTest {
    @Test
    void selectingAShapeOrAVertexMovesNoControl() {
        open(TestArt.draw(folder.resolve("toy.png"), 200, 200, rectangle(20, 100, 160, 80), disc(100, 50, 36)));
        click("#section-physics");
        click("#section-shapes");
        List<Double> before = tops();

        for (Point place : List.of(new Point(60, 150), new Point(20, 100), new Point(5, 5))) {
            clickAt(place);
            assertThat(tops()).isEqualTo(before);
        }
    }

    @Test
    void severalBannersAreOneLineWithACountThatUnfoldsThem() throws IOException {
        open(TestArt.draw(folder.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60)));
        Path more = Files.createDirectory(folder.resolve("more"));
        IntStream.range(1, 4)
                .forEach(i -> TestArt.draw(more.resolve("blast" + i + ".png"), 100, 100, disc(50, 50, 14 * i)));
        Files.writeString(more.resolve("hero.psd"), "layers");
        for (String name : List.of("a", "b", "c", "d", "e")) {
            Files.writeString(more.resolve(name + ".png"), "no image");
        }
        open(more);

        assertThat(textOf("#banner-count")).isEqualTo("3 notices");
        assertThat(heightOf("#banners")).isBetween(25.0, 45.0);
        assertThat(shows("#banner-open")).as("the warning leads").isTrue();
        assertThat(shows("#series-group")).isFalse();

        click("#banner-count");
        assertThat(shows("#series-group")).isTrue();
        assertThat(textOf("#banner-open")).contains("c.png").doesNotContain("e.png");
        double before = heightOf("#banners");
        click("…and 2 more");
        assertThat(textOf("#banner-open")).contains("d.png", "e.png");
        assertThat(heightOf("#banners")).isGreaterThan(before);

        click("#banner-count");
        assertThat(heightOf("#banners")).isBetween(25.0, 45.0);
    }

    @Test
    void atItsLeastSizeTheWindowCutsOffNoControlAndNoLabel() {
        IntStream.range(0, 3)
                .forEach(i ->
                        TestArt.draw(folder.resolve("walk_" + i + ".png"), 100, 100, rectangle(20 + i, 10, 50, 80)));
        open(folder);
        interact(() -> {
            stage.setWidth(stage.getMinWidth());
            stage.setHeight(stage.getMinHeight());
        });
        interact(() ->
                lookup(".titled-pane").queryAllAs(TitledPane.class).forEach(section -> section.setExpanded(true)));

        for (String control : List.of("#tool-brush", "#tool-draw", "#tool-select", "#view-mesh", "#view-stage")) {
            click(control);
            WaitForAsyncUtils.waitForFxEvents();
            assertThat(onUi(this::cramped)).as("after %s", control).isEmpty();
            assertThat(shows(".tool-bar-overflow-button")).isFalse();
        }
    }

    private List<String> cramped() {
        return stage.getScene().getRoot().lookupAll("*").stream()
                .filter(node -> node instanceof Labeled && !(node instanceof TitledPane) && isShowing(node))
                .map(Labeled.class::cast)
                .filter(control -> !Objects.toString(control.getText(), "").isEmpty() || control instanceof ButtonBase)
                .filter(control -> isCutShort(control) || sticksOut(control))
                .map(Labeled::toString)
                .toList();
    }

    private static boolean isCutShort(Labeled control) {
        return control.getChildrenUnmodifiable().stream()
                .anyMatch(child -> child instanceof javafx.scene.text.Text text
                        && text.getText().contains("..."));
    }

    private static boolean sticksOut(Node control) {
        Bounds own = control.localToScene(control.getLayoutBounds());
        return Stream.iterate(control.getParent(), Objects::nonNull, Node::getParent)
                .takeWhile(above -> !(above instanceof Group))
                .map(above -> above.localToScene(above.getLayoutBounds()))
                .anyMatch(room -> own.getMaxX() > room.getMaxX() + 1);
    }

    private double heightOf(String query) {
        return onUi(() -> lookup(query).query().getLayoutBounds().getHeight());
    }

    private List<Double> tops() {
        return onUi(() -> Stream.of("#shapes-list", "#section-transform", "#physics-friction", "#section-export")
                .map(query -> lookup(query).query().localToScene(0, 0).getY())
                .toList());
    }
}
