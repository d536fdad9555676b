package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Pose;
import snug.project.Shape;

class EditingHardCasesTest extends CanvasTest {
    @Test
    void aVertexDraggedAcrossTheOppositeEdgeShowsTheCrossingAndIsRepairedInOneClick() {
        moveOver(TOP_LEFT);
        press(MouseButton.PRIMARY);
        moveOver(new Point(100, 195));
        waitUntil("the fault shows during the drag", () -> shows("#fault-repair"));
        assertThat(textOf("#fault-reason")).startsWith("Edges cross at");
        release(MouseButton.PRIMARY);

        click("#fault-repair");
        assertThat(shapes()).hasSize(3).allMatch(shape -> shape.form().faults().isEmpty());
        setThreshold(1);
        assertThat(shapes()).hasSize(3).allMatch(shape -> shape.form().faults().isEmpty());
    }

    @Test
    void underAMirroredUnevenScaleAndRotationHandlesSitUnderTheCursor() {
        interact(
                () -> editor().editChosenSprites(Message.of("pose"), sprite -> sprite.withPose(new Pose(-2, 0.5, 30))));
        keys(KeyCode.F);
        dragBetween(TOP_RIGHT, new Point(190, 70));
        clickAt(new Point(60, 180));
        assertThat(block())
                .contains(landing(new Point(190, 70)), landing(new Point(60, 180)))
                .hasSize(5);
    }

    @Test
    void twoVerticesDraggedATenthOfAPixelApartAreNoFault() {
        clickAt(new Point(30, 100));
        Point added = landing(new Point(30, 100));
        dragBetween(TOP_LEFT, new Point(25, 110));
        expand("#section-shapes");
        enter("#shapes-y", Numbers.text(added.y()));
        enter("#shapes-x", Numbers.text(Numbers.rounded(added.x() - 0.1, 3)));
        assertThat(block()).filteredOn(point -> point.distanceTo(added) < 0.11).hasSize(2);
        setThreshold(1);
        assertThat(shapes()).allMatch(shape -> shape.form().faults().isEmpty() && !shape.flagged());
        assertThat(block()).filteredOn(point -> point.distanceTo(added) < 0.11).hasSize(2);
    }

    @Test
    void aShapeFlippedToTheOtherWindingStaysValidAndPinned() {
        clickAt(IN_BLOCK);
        keys(KeyCode.SHIFT, KeyCode.H);
        setThreshold(1);
        assertThat(block()).hasSize(4).contains(TOP_LEFT, TOP_RIGHT);
        assertThat(shapes()).hasSize(2).allMatch(shape -> shape.form().faults().isEmpty() && !shape.flagged());
    }

    @Test
    void whenTheArtIsSavedALittleChangedHandEditsStayAndTheRestFollows() {
        dragBetween(TOP_LEFT, new Point(10, 90));
        Point edited = landing(new Point(10, 90));
        TestArt.draw(
                folder.resolve("toy.png"),
                200,
                200,
                TestArt.rectangle(20, 100, 160, 80),
                TestArt.rectangle(80, 170, 40, 20),
                TestArt.disc(100, 50, 36));
        waitUntil("the outline follows", () -> new Ring(block()).bounds().maxY() > 188);
        assertThat(block()).contains(edited);
        assertThat(shapes()).noneMatch(Shape::flagged);
    }
}
