package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ButtonBase;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.project.Form;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.project.edit.Primitives;

class RecipesWindowTest extends WindowTest {
    @Test
    void thePicturesShowTheSpriteAndAClickReplacesItsOutlineUntilTheOutlineIsChosenAgain() {
        open(snowman("snowman"));
        waitUntil(
                "each picture has its shape",
                () -> Stream.of("outline", "box", "circle", "hull")
                                .map(name -> redPixels("#recipe-" + name))
                                .filter(red -> !red.isEmpty())
                                .distinct()
                                .count()
                        == 4);
        Point vertex = sprite().shapes().get(0).contours().get(0).vertex(0).at();
        dragBetween(vertex, vertex.plus(new Point(-3, -3)));
        Shape edited = sprite().shapes().get(0);
        assertThat(pins(edited)).hasSize(3);
        assertThat(shows("#trace-pieces")).isFalse();

        click("#recipe-capsule");
        assertThat(sprite().shapes()).singleElement().extracting(Shape::form).isInstanceOf(Form.CapsuleForm.class);
        assertThat(textOf("#recipe-name")).isEqualTo("Shape: Capsule");
        assertThat(textOf("#trace-remarks")).contains("choose Outline");
        assertThat(shows("#trace-threshold")).isFalse();
        click("#recipe-outline");
        assertThat(sprite().shapes())
                .singleElement()
                .extracting(RecipesWindowTest::pins)
                .isEqualTo(pins(edited));
    }

    @Test
    void thePiecesSliderAnswersDuringItsDragWhichIsOneUndoStep() {
        open(TestArt.draw(
                folder.resolve("dots.png"),
                120,
                40,
                IntStream.range(0, 6)
                        .mapToObj(i -> rectangle(4 + 20 * i, 14, 12, 12))
                        .toArray(java.awt.Shape[]::new)));
        click("#recipe-pieces");
        Project before = project();
        assertThat(sprite().shapes()).hasSize(4);
        Point2D thumb = point("#trace-pieces .thumb").query();
        jumpTo(thumb);
        press(MouseButton.PRIMARY);
        jumpTo(thumb.add(120, 0));
        waitUntil("each dot has a piece", () -> sprite().shapes().size() == 6);
        jumpTo(thumb.add(-200, 0));
        waitUntil("one piece is left", () -> sprite().shapes().size() == 1);
        release(MouseButton.PRIMARY);
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void aPictureAndTheMenuReachHundredsOfSpritesInOneStep() {
        open(IntStream.range(0, 200).mapToObj(i -> snowman("man" + i + "x")).toArray(Path[]::new));
        Project before = project();
        shortcut(KeyCode.ALT, KeyCode.A);
        click("#recipe-box");
        assertThat(project().sprites())
                .flatExtracting(Sprite::shapes)
                .hasSize(200)
                .allMatch(shape -> shape.form() instanceof Form.BoxForm);
        click("#menu-shape");
        click("#menu-shape-fit-circle");
        assertThat(project().sprites())
                .flatExtracting(Sprite::shapes)
                .hasSize(200)
                .allMatch(shape -> shape.form() instanceof Form.CircleForm);
        shortcut(KeyCode.Z);
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void whatIsIgnoredIsShadedAndNoControlMoves() {
        open(TestArt.draw(folder.resolve("knight.png"), 64, 64, rectangle(8, 8, 24, 48), rectangle(32, 28, 28, 4)));
        click("#section-tracing .title");
        // The test scrolls the panel, so places count from its top.
        Supplier<Point2D> place = () -> onUi(() -> lookup("#trace-alpha")
                .query()
                .localToScene(0, 0)
                .subtract(lookup("#recipe-name").query().localToScene(0, 0)));
        Point2D below = place.get();
        Point blade = new Point(57, 30);
        double bright = onUi(() -> brightness(blade));
        enter("#trace-thinner-field", "6");
        assertThat(sprite().shapes().get(0).bounds()).isEqualTo(new Bounds(8, 8, 32, 56));
        waitUntil("the blade is shaded", () -> brightness(blade) < 0.6 * bright);
        enter("#trace-budget", "3");
        assertThat(textOf("#trace-remarks")).contains("3 vertices");
        assertThat(place.get()).isEqualTo(below);
        click("#trace-thinner-reset");
        waitUntil("the shade is gone", () -> brightness(blade) > 0.9 * bright);
    }

    @Test
    void aTypedRadiusOutlastsASlider() {
        open(snowman("snowman"));
        click("#recipe-circle");
        click("#section-shapes .title");
        clickAt(sprite().shapes().get(0).bounds().centre().plus(new Point(3, 5)));
        enter("#shapes-radius", "12.5");
        enter("#trace-thinner-field", "8");
        assertThat(sprite().shapes())
                .singleElement()
                .extracting(shape -> Primitives.radius(shape.form()))
                .isEqualTo(12.5);
    }

    @Test
    void growingASelectedShapeOfAMapGrowsItAlone() {
        open(TestArt.draw(
                folder.resolve("map.png"),
                128,
                128,
                rectangle(10, 10, 30, 90),
                rectangle(42, 10, 30, 90),
                rectangle(74, 10, 30, 90)));
        click("#section-shapes .title");
        clickAt(new Point(55, 30));
        enter("#shapes-name", "middle");
        List<Shape> before = sprite().shapes();
        click("#section-tracing .title");
        enter("#trace-growSelected-field", "4");
        assertThat(sprite().shapes()).hasSize(3).contains(before.get(0), before.get(2));
        assertThat(sprite().shapes().get(1).name()).isEqualTo("middle");
        assertThat(sprite().shapes().get(1).bounds())
                .isEqualTo(before.get(1).bounds().grown(4));
    }

    private static List<Vertex> pins(Shape shape) {
        return shape.contours().get(0).vertices().stream()
                .filter(Vertex::pinned)
                .toList();
    }

    private Path snowman(String name) {
        return TestArt.draw(folder.resolve(name + ".png"), 64, 64, disc(32, 16, 9), disc(32, 40, 17));
    }

    private double brightness(Point inSprite) {
        Point at = canvas().spriteToScreen().apply(inSprite);
        return canvas().snapshot(null, null)
                .getPixelReader()
                .getColor((int) at.x(), (int) at.y())
                .getBrightness();
    }

    /** Those of the outline's red, which the art's orange is not. */
    private List<Integer> redPixels(String button) {
        WritableImage shot = lookup(button).<ButtonBase>query().getGraphic().snapshot(null, null);
        int width = (int) shot.getWidth();
        return IntStream.range(0, width * (int) shot.getHeight())
                .filter(i -> {
                    Color colour = shot.getPixelReader().getColor(i % width, i / width);
                    return colour.getRed() > 0.85 && colour.getGreen() < 0.3;
                })
                .boxed()
                .toList();
    }
}
