package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snug.Projects;
import snug.TestArt;
import snug.editor.tool.ToolOptions;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.project.Form;
import snug.project.Shape;
import snug.project.edit.Mirror;

class DrawingToolsTest extends CanvasTest {
    @Test
    void drawsAPolygonAHoleAndAChain() {
        keys(KeyCode.D);
        clickEach(5, 5, 40, 5, 40, 40, 5, 5);
        assertThat(newest().contours().get(0).points())
                .contains(landing(new Point(40, 40)))
                .hasSize(3);

        keys(KeyCode.D);
        interact(() -> canvas().toolbox().set(options -> options.withDrawing(ToolOptions.Drawing.HOLE)));
        clickEach(120, 120, 160, 120, 160, 160);
        keys(KeyCode.ENTER);
        setThreshold(1);
        assertThat(shapeAt(IN_BLOCK).contours()).hasSize(2);

        keys(KeyCode.D);
        interact(() -> canvas().toolbox().set(options -> options.withDrawing(ToolOptions.Drawing.CHAIN)));
        clickEach(150, 10, 190, 30, 190, 60);
        keys(KeyCode.BACK_SPACE);
        keys(KeyCode.ENTER);
        assertThat(newest().form()).isInstanceOf(Form.ChainForm.class);
        assertThat(newest().vertexCount()).isEqualTo(2);
    }

    @Test
    void drawsACircleABoxAndACapsuleAndResizesThemByHandles() {
        keys(KeyCode.C);
        dragBetween(new Point(25, 25), new Point(40, 25));
        dragBetween(new Point(25, 40), new Point(25, 45));
        assertThat(((Form.CircleForm) newest().form()).circle().radius()).isCloseTo(20, within(0.5));

        keys(KeyCode.R);
        dragBetween(new Point(150, 20), new Point(180, 40));
        dragBetween(new Point(180, 40), new Point(190, 50));
        assertThat(((Form.BoxForm) newest().form()).box().area()).isCloseTo(1200, within(40.0));

        keys(KeyCode.U);
        dragBetween(new Point(10, 55), new Point(30, 95));
        assertThat(((Form.CapsuleForm) newest().form()).capsule().radius()).isCloseTo(10, within(0.5));
    }

    @Test
    void slicesSurviveTheSliderAndAreJoinedAgain() {
        keys(KeyCode.K);
        dragBetween(new Point(50, 40), new Point(150, 40));
        setThreshold(0.8);
        assertThat(shapes()).hasSize(3).noneMatch(Shape::flagged);

        keys(KeyCode.V);
        clickAt(new Point(100, 60));
        shortcut(KeyCode.U);
        setThreshold(1);
        assertThat(shapes()).hasSize(2).noneMatch(Shape::flagged);
        assertThat(shapeAt(IN_DISC).area().orElseThrow().area()).isCloseTo(Math.PI * 36 * 36, within(120.0));
    }

    @Test
    void aDrawnBoxIsSubtracted() {
        keys(KeyCode.R);
        dragBetween(new Point(140, 140), new Point(195, 195));
        shortcut(KeyCode.SHIFT, KeyCode.U);
        setThreshold(1);
        assertThat(shapes()).hasSize(2).noneMatch(Shape::flagged);
        assertThat(shapeAt(IN_BLOCK).area().orElseThrow().area()).isCloseTo(160 * 80 - 40 * 40, within(40.0));
    }

    @Test
    void theBrushLeavesArtOutUntilItsStrokeIsRemoved() {
        keys(KeyCode.B);
        dragBetween(new Point(150, 90), new Point(150, 190));
        assertThat(shapes()).hasSize(3);
        clickOn(MouseButton.SECONDARY);
        settle();
        assertThat(shapes()).hasSize(2);
    }

    @Test
    void theArtStaysStillUnderThePivotAndThePivotUnderThePose() {
        keys(KeyCode.T);
        Point2D corner = onScreen(TOP_LEFT);
        Point pivot = landing(new Point(100, 150));
        dragBetween(new Point(100, 100), new Point(100, 150));
        assertThat(sprite().pivot()).isEqualTo(pivot);
        assertThat(onScreen(TOP_LEFT).distance(corner)).isLessThan(0.01);

        Point2D still = onScreen(pivot);
        moveOver(new Point(200, 100));
        press(MouseButton.PRIMARY).moveBy(-50 * canvas().zoom().get(), 0).release(MouseButton.PRIMARY);
        assertThat(sprite().pose().scaleX()).isCloseTo(0.5, within(0.02));

        moveOver(new Point(100, -22 / canvas().zoom().get()));
        press(MouseButton.PRIMARY);
        jumpTo(still.add(200, 0));
        release(MouseButton.PRIMARY);
        assertThat(sprite().pose().degrees()).isCloseTo(90, within(1.0));
        assertThat(onScreen(pivot).distance(still)).isLessThan(0.01);
    }

    @Test
    void mirroredEditsMoveAndAddTwins() {
        choose("shape-keep-left");
        keys(KeyCode.M);
        dragBetween(TOP_LEFT, new Point(10, 90));
        clickAt(new Point(50, 180));
        Transform mirror = new Mirror(true, 100).reflection();
        assertThat(block())
                .contains(landing(new Point(10, 90)), landing(new Point(50, 180)))
                .containsAll(block().stream()
                        .map(point -> mirror.apply(point).rounded(3))
                        .toList());
    }

    @Test
    void aVertexWithoutATwinSaysWhyItIsNotMirrored() {
        dragBetween(TOP_LEFT, new Point(10, 90));
        keys(KeyCode.M);
        waitUntil("the hint shows", () -> textOf("#tool-hint").contains("Make symmetric"));
    }

    @Test
    void simplifyAndRefineChangeOnlyTheSelectedStretch() {
        dragBetween(new Point(50, 5), new Point(150, 50));
        Shape before = shapeAt(IN_DISC);
        keys(KeyCode.SHIFT, KeyCode.S);
        waitUntil("it is refined", () -> shapeAt(IN_DISC).vertexCount() > before.vertexCount());
        int refined = shapeAt(IN_DISC).vertexCount();
        keys(KeyCode.S);
        waitUntil("it is simplified", () -> shapeAt(IN_DISC).vertexCount() < refined);
        assertThat(shapeAt(IN_DISC).contours().get(0).points())
                .containsAll(before.contours().get(0).points().stream()
                        .filter(point -> point.y() > 51)
                        .toList());
    }

    @Test
    void aSimpleShapeReplacesTheTraceAndThenAnother() {
        choose("shape-fit-hull");
        waitUntil("the hull is there", () -> shapes().size() == 1);
        choose("shape-fit-circle");
        waitUntil("the circle is there", () -> newest().form() instanceof Form.CircleForm);
        setThreshold(1);
        assertThat(shapes()).hasSize(1);
    }

    @Test
    void aShapeIsCopiedToAnotherSpriteDuplicatedAndFlipped() {
        dragBetween(TOP_LEFT, new Point(40, 110));
        clickAt(IN_BLOCK);
        List<Point> copied = block();
        shortcut(KeyCode.C);
        open(TestArt.draw(folder.resolve("other.png"), 200, 200, TestArt.disc(100, 30, 20)));
        interact(() -> editor().choose(Projects.ids(editor().project(), "other")));
        interact(canvas()::requestFocus);
        shortcut(KeyCode.V);
        assertThat(block()).isEqualTo(copied);
        assertThat(newest().traced()).isFalse();

        keys(KeyCode.SHIFT, KeyCode.H);
        assertThat(block()).contains(TOP_LEFT).doesNotContain(TOP_RIGHT);
        shortcut(KeyCode.D);
        assertThat(shapes()).hasSize(3);
    }
}
