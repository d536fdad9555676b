package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import snug.geometry.Point;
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
}
