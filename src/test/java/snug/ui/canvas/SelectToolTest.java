package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collection;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.Message;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.edit.Selections;

class SelectToolTest extends CanvasTest {
    @Test
    void aVertexIsDraggedAddedAndRemovedEachInOneUndoStep() {
        Project start = project();
        dragBetween(TOP_LEFT, new Point(10, 90));
        assertThat(block()).contains(landing(new Point(10, 90))).hasSize(4);

        clickAt(new Point(60, 180));
        assertThat(block()).contains(landing(new Point(60, 180))).hasSize(5);

        clickOn(MouseButton.SECONDARY);
        assertThat(block()).hasSize(4);

        IntStream.range(0, 3).forEach(step -> shortcut(KeyCode.Z));
        assertThat(project()).isEqualTo(start);
    }

    @Test
    void shiftLocksTheAxisControlSnapsAndEscapeCancels() {
        Project start = project();
        moveOver(TOP_LEFT);
        press(MouseButton.PRIMARY);
        moveOver(new Point(40.3, 96.3));
        press(KeyCode.SHIFT);
        assertThat(block()).contains(new Point(landing(new Point(40.3, 96.3)).x(), 100));
        release(KeyCode.SHIFT).press(KeyCode.SHORTCUT);
        assertThat(block()).contains(new Point(40, 96));
        release(KeyCode.SHORTCUT).push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);
        assertThat(project()).isEqualTo(start);
    }

    @Test
    void aBoxSelectsAnEdgeWhichIsThenNudgedAndDragged() {
        dragBetween(new Point(5, 170), new Point(195, 195));
        keys(KeyCode.SHIFT, KeyCode.DOWN);
        keys(KeyCode.LEFT);
        assertThat(block()).contains(new Point(19, 190), new Point(179, 190), TOP_LEFT);

        press(KeyCode.SHORTCUT);
        dragBetween(new Point(60, 190), new Point(60, 170));
        assertThat(block()).contains(new Point(19, 170), new Point(179, 170)).hasSize(4);
    }

    @Test
    void theSelectionsBoxScalesAndTurnsIt() {
        clickAt(IN_BLOCK);
        double gap = 16 / canvas().zoom().get();
        dragBetween(new Point(180 + gap, 140), new Point(100 + gap, 140));
        assertThat(new Ring(block()).bounds().width()).isCloseTo(80, within(0.6));

        press(KeyCode.SHIFT);
        dragBetween(new Point(60, 100 - 38 / canvas().zoom().get()), new Point(120, 80));
        assertThat(new Ring(block()).bounds().width()).isCloseTo(80 * Math.sqrt(2), within(1.0));
    }

    @Test
    void verticesAreEditedByKeyboardAlone() {
        int count = sprite().collider().vertexCount();
        keys(KeyCode.N);
        keys(KeyCode.A);
        keys(KeyCode.UP);
        assertThat(sprite().collider().vertexCount()).isEqualTo(count + 1);
        keys(KeyCode.SHIFT, KeyCode.N);
        keys(KeyCode.BACK_SPACE);
        assertThat(sprite().collider().vertexCount()).isEqualTo(count);
    }

    @Test
    void aNewWindowTakesKeysWithoutAClick() {
        restart(folder.resolve("toy.png"));
        waitUntil(
                "it is traced",
                () -> editor().layer().filter(layer -> layer.vertexCount() > 0).isPresent());
        keys(KeyCode.N);
        assertThat(onUi(() -> editor().selection().vertices())).hasSize(1);
    }

    @Test
    void aStretchIsSelectedAndAlignedByKeyboardAlone() {
        keys(KeyCode.N);
        keys(KeyCode.E);
        keys(KeyCode.SHIFT, KeyCode.E);
        keys(KeyCode.L);
        Collection<Point> selected =
                onUi(() -> Selections.vertices(editor().layer().orElseThrow(), editor().selection())
                        .values());
        assertThat(selected).hasSize(3);
        assertThat(selected.stream().map(Point::y).distinct()).hasSize(1);
    }

    @Test
    void pointsSnapToHalfPixelsAndToOtherVertices() {
        choose("snap-half-pixels");
        dragBetween(TOP_LEFT, new Point(10.5, 90.5));
        assertThat(block()).contains(new Point(10.5, 90.5));

        choose("snap-vertices");
        keys(KeyCode.D);
        clickEach(181, 101, 190, 60, 160, 60);
        keys(KeyCode.ENTER);
        assertThat(newest().contours().get(0).points()).contains(TOP_RIGHT);
    }

    @Test
    void aClickOnThePivotReachesTheShapeUnderIt() {
        interact(() -> editor().editChosenSprites(Message.of("pivot"), sprite -> sprite.withPivot(IN_BLOCK)));
        clickAt(IN_BLOCK);
        assertThat(onUi(() -> editor().selection().shapes()))
                .containsExactly(shapeAt(IN_BLOCK).id());
    }

    @Test
    void aPinOutlastsTheSliderUntilItIsReleased() {
        Shape traced = shapeAt(IN_DISC);
        dragBetween(
                traced.contours().get(0).vertex(0).at(),
                IN_DISC.towards(traced.contours().get(0).vertex(0).at(), 1.2));
        setThreshold(0.8);
        assertThat(shapeAt(IN_DISC).contours().get(0).vertices())
                .filteredOn(Vertex::pinned)
                .hasSize(3);
        assertThat(shapeAt(IN_DISC).vertexCount()).isGreaterThan(traced.vertexCount());

        keys(KeyCode.SHIFT, KeyCode.I);
        assertThat(shapeAt(IN_DISC).hasPins()).isFalse();
    }

    @Test
    void aDeletedIslandStaysDeletedUntilAllIsReset() {
        clickAt(IN_DISC);
        keys(KeyCode.DELETE);
        setThreshold(1);
        assertThat(shapes()).hasSize(1);
        choose("shape-reset");
        assertThat(shapes()).hasSize(2);
    }

    @Test
    void theWheelZoomsAtThePointerAndSpaceOrTheMiddleButtonPans() {
        moveOver(IN_BLOCK);
        Point2D place = onScreen(IN_BLOCK);
        double fitted = canvas().zoom().get();
        scroll(2, VerticalDirection.UP);
        assertThat(canvas().zoom().get()).isNotEqualTo(fitted);
        assertThat(onScreen(IN_BLOCK).distance(place)).isLessThan(1);

        press(MouseButton.MIDDLE).moveBy(30, 0).release(MouseButton.MIDDLE);
        press(KeyCode.SPACE)
                .press(MouseButton.PRIMARY)
                .moveBy(0, 20)
                .release(MouseButton.PRIMARY)
                .release(KeyCode.SPACE);
        assertThat(onScreen(IN_BLOCK).distance(place.add(30, 20))).isLessThan(2);

        shortcut(KeyCode.DIGIT0);
        assertThat(canvas().zoom().get()).isCloseTo(1, within(1e-9));
        keys(KeyCode.F);
        assertThat(canvas().zoom().get()).isEqualTo(fitted);
    }
}
