package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Form;
import snug.project.Project;
import snug.project.Shape;

/** One tool's work followed by another's. */
class CombinedEditsTest extends CanvasTest {
    private static final Point IN_RIGHT_HALF = new Point(150, 150);

    @Test
    void aDeletedIslandThatGrowsIntoAnotherDoesNotDeleteIt() {
        clickAt(IN_DISC);
        keys(KeyCode.DELETE);
        grow(10);
        assertThat(shapeAt(IN_BLOCK).flagged()).isFalse();
        grow(0);
        assertThat(shapes()).containsExactly(shapeAt(IN_BLOCK));
    }

    @Test
    void aDeletedBodyIsGoneAgainOnceItPartsFromASmallerIsland() {
        clickAt(IN_BLOCK);
        keys(KeyCode.DELETE);
        grow(10);
        grow(0);
        assertThat(shapes()).containsExactly(shapeAt(IN_DISC));
    }

    @Test
    void anIslandThatJoinsAHandMadeOneKeepsItsShape() {
        clickAt(IN_DISC);
        keys(KeyCode.RIGHT);
        grow(10);
        assertThat(shapeAt(IN_BLOCK).flagged()).isTrue();
        grow(0);
        assertThat(shapes()).hasSize(2).noneMatch(Shape::flagged);
    }

    @Test
    void aSimpleShapeReplacesOnlyTheSelectedSlice() {
        sliceTheBlock();
        Shape right = shapeAt(IN_RIGHT_HALF);
        clickAt(IN_BLOCK);
        choose("shape-fit-box");
        waitUntil(
                "fitted",
                () -> editor().layer().orElseThrow().shapes().stream()
                        .anyMatch(shape -> shape.form() instanceof Form.BoxForm));
        assertThat(shapeAt(IN_BLOCK).bounds().maxX()).isBetween(99.0, 101.0);
        assertThat(shapes()).hasSize(3).contains(right);
    }

    @Test
    void resettingOneSliceKeepsTheCutAndTheOthersEdits() {
        sliceTheBlock();
        waitUntil("the cut is no error", () -> textOf("#status-figures").matches(".*within [012](\\.\\d+)? px"));
        dragBetween(TOP_RIGHT, new Point(190, 90));
        dragBetween(TOP_LEFT, new Point(10, 90));
        Point kept = landing(new Point(190, 90));
        clickAt(IN_BLOCK);
        choose("shape-reset");
        assertThat(block()).contains(TOP_LEFT);
        assertThat(shapeAt(IN_RIGHT_HALF).contours().get(0).points())
                .contains(kept)
                .doesNotContain(TOP_LEFT);
    }

    @Test
    void undoTakesBackATypedValueAndAPointOfADrawing() {
        Project start = project();
        enter("#trace-threshold-field", "6");
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(start);

        dragBetween(TOP_LEFT, new Point(10, 90));
        keys(KeyCode.D);
        clickEach(5, 5, 40, 5, 40, 40, 5, 40);
        shortcut(KeyCode.Z);
        keys(KeyCode.ENTER);
        assertThat(newest().vertexCount()).isEqualTo(3);
        assertThat(shapeAt(IN_BLOCK).hasPins()).isTrue();
    }

    @Test
    void aPolygonDrawnClearOfTheArtOutlastsReleaseAndSymmetry() {
        keys(KeyCode.D);
        clickEach(160, 5, 195, 5, 195, 40);
        keys(KeyCode.ENTER);
        Form drawn = newest().form();
        keys(KeyCode.SHIFT, KeyCode.I);
        keys(KeyCode.D);
        clickEach(5, 60, 40, 60, 5, 90);
        keys(KeyCode.ENTER);
        shortcut(KeyCode.SHIFT, KeyCode.A);
        choose("shape-keep-left");
        assertThat(shapes()).extracting(Shape::form).contains(drawn);
    }

    @Test
    void aWholeShapeMovesInOnePieceWhileEditsAreMirrored() {
        clickAt(new Point(100, 180));
        List<Point> before = block();
        keys(KeyCode.M);
        clickAt(IN_BLOCK);
        keys(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(block())
                .containsExactlyElementsOf(
                        before.stream().map(new Point(10, 0)::plus).toList());
    }

    private void sliceTheBlock() {
        keys(KeyCode.K);
        dragBetween(new Point(100, 93), new Point(100, 195));
        keys(KeyCode.V);
    }

    private void grow(double pixels) {
        interact(() -> editor().retrace(
                        Message.of("grow"),
                        layer -> layer.withSettings(layer.settings().withGrow(pixels))));
        settle();
    }
}
