package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;
import snug.geometry.Point;
import snug.project.Physics;
import snug.project.Shape;

class ShapePanelsTest extends CanvasTest {
    @Test
    void aVertexIsTypedAndItsShapeNamedAndLocked() {
        expand("#section-shapes");
        clickAt(TOP_LEFT);
        enter("#shapes-x", "12.5");
        enter("#shapes-name", "base");
        assertThat(block()).contains(new Point(12.5, 100));
        assertThat(shapeAt(IN_BLOCK).name()).isEqualTo("base");

        click("#shapes-lock");
        Shape locked = shapes().stream().filter(Shape::locked).findFirst().orElseThrow();
        dragBetween(locked.contours().get(0).vertex(0).at(), new Point(5, 5));
        assertThat(shapes()).contains(locked);
    }

    @Test
    void physicsGoToTheSelectedShapeOrWithNoneToAll() {
        expand("#section-physics");
        enter("#physics-friction", "0.7");
        assertThat(shapes()).allMatch(shape -> shape.physics().friction() == 0.7);
        assertThat(sprite().collider().physics().friction()).isEqualTo(0.7);

        clickAt(IN_BLOCK);
        click("#physics-sensor");
        assertThat(shapes()).filteredOn(shape -> shape.physics().sensor()).containsExactly(shapeAt(IN_BLOCK));
        assertThat(textOf("#physics-mass")).contains("12800", "100, 140");
    }

    @Test
    void aShapeIsTaggedSizedAndHiddenFromTheTools() {
        expand("#section-shapes");
        clickAt(IN_DISC);
        enter("#shapes-tag", "hurt");
        setThreshold(1);
        assertThat(shapeAt(IN_DISC).tag()).isEqualTo("hurt");

        clickAt(IN_BLOCK);
        enter("#shapes-width", "100");
        assertThat(block()).contains(new Point(50, 100), new Point(150, 180));

        click("#shapes-hide");
        Shape hidden = shapes().stream().filter(Shape::hidden).findFirst().orElseThrow();
        dragBetween(hidden.contours().get(0).vertex(0).at(), new Point(5, 5));
        assertThat(shapes()).contains(hidden);
    }

    @Test
    void oneWayAndCollisionGroupsAreSetAndOutlastTheSlider() {
        expand("#section-physics");
        clickAt(IN_DISC);
        click("#physics-one-way");
        click("#physics-category");
        click("#physics-category-3");
        keys(KeyCode.ESCAPE);
        setThreshold(1);
        assertThat(shapeAt(IN_DISC).physics())
                .isEqualTo(Physics.DEFAULT.withOneWay(true).withCategory(0b101));
        assertThat(shapeAt(IN_BLOCK).physics()).isEqualTo(Physics.DEFAULT);
    }

    @Test
    void aTypedPlaceIsMirrored() {
        expand("#section-shapes");
        clickAt(TOP_LEFT);
        keys(KeyCode.M);
        enter("#shapes-x", "12.5");
        assertThat(block()).contains(new Point(12.5, 100), new Point(187.5, 100));
    }

    @Test
    void theCentreOfMassIsMarkedWhileItsSectionIsOpen() {
        clickAt(IN_BLOCK);
        Point centre = new Point(100, 140);
        Color plain = onUi(() -> colourAt(centre));
        expand("#section-physics");
        waitUntil("the centre is marked", () -> !colourAt(centre).equals(plain));
        click("#section-physics > .title");
        waitUntil("the mark is gone", () -> colourAt(centre).equals(plain));
    }

    private Color colourAt(Point inSprite) {
        Point at = canvas().spriteToScreen().apply(inSprite);
        return canvas().snapshot(null, null).getPixelReader().getColor((int) at.x(), (int) at.y());
    }
}
