package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Faults;
import snug.project.Project;
import snug.project.Shape;
import snug.project.edit.Combining;
import snug.project.edit.Mirror;
import snug.ui.WindowTest;

/** A body with two ears, symmetric about a line that is not the middle of its image. */
class MirrorEditingTest extends WindowTest {
    private static final double AXIS = 80;

    @BeforeEach
    void acceptTheOffer() {
        open(TestArt.draw(
                folder.resolve("bear.png"),
                220,
                200,
                disc(AXIS, 130, 60),
                rectangle(20, 20, 30, 30),
                rectangle(110, 20, 30, 30)));
        // The tracer need not have made the round body an exact mirror image.
        interact(() -> editor().editLayer(
                        Message.of("make symmetric"),
                        layer -> Combining.symmetric(layer, List.of(body()), new Mirror(true, AXIS), true)));
        click("#mirror-offer");
    }

    @Test
    void aDragIsMirroredAboutTheShapesOwnAxis() {
        assertThat(textOf("#tool-mirror")).contains("left and right");
        assertMirrored(() -> dragBetween(new Point(20, 20), new Point(8, 10)));
    }

    @Test
    void nothingIsOfferedOnceTheShapesAreLopsided() {
        push(KeyCode.M);
        waitUntil("the offer is back", () -> shows("#mirror-offer"));
        dragBetween(leftmost(), new Point(5, 150));
        waitUntil("the offer goes", () -> shows("#tool-mirror") && !shows("#mirror-offer"));
    }

    @Test
    void sliceCutsBothSides() {
        push(KeyCode.K);
        assertMirrored(() -> dragBetween(new Point(10, 100), new Point(60, 195)));
        assertThat(sprite().shapes()).hasSize(5);
    }

    @Test
    void deletingDuplicatingAndPinningTakeTheTwinAlong() {
        clickAt(new Point(35, 35));
        assertMirrored(() -> push(KeyCode.I));
        assertThat(sprite().shapes()).allMatch(Shape::hasPins);
        assertMirrored(() -> push(KeyCode.DELETE));
        assertThat(sprite().shapes()).hasSize(1);
        shortcut(KeyCode.Z);
        assertMirrored(() -> shortcut(KeyCode.D));
        assertThat(sprite().shapes()).hasSize(5);
    }

    @Test
    void subtractCutsBothSides() {
        push(KeyCode.R);
        dragBetween(new Point(10, 120), new Point(40, 140));
        assertMirrored(() -> shortcut(KeyCode.SHIFT, KeyCode.U));
        assertThat(sprite().shapes()).hasSize(3);
    }

    @Test
    void simplifyAndRefineKeepAStretchAndAWholeShapeSymmetric() {
        for (Point selected : List.of(leftmost(), new Point(60, 130))) {
            clickAt(selected);
            int count = body().vertexCount();
            assertMirrored(() -> push(KeyCode.SHIFT, KeyCode.S));
            int refined = body().vertexCount();
            assertThat(refined).isGreaterThan(count);
            assertMirrored(() -> push(KeyCode.S));
            assertThat(body().vertexCount()).isLessThan(refined);
        }
    }

    private Shape body() {
        return Collections.max(
                sprite().shapes(),
                Comparator.comparingDouble(shape -> shape.bounds().width()));
    }

    private Point leftmost() {
        return Collections.min(body().contours().get(0).points(), Comparator.comparingDouble(Point::x));
    }

    private void assertMirrored(Runnable command) {
        Project before = project();
        command.run();
        waitUntil("it changes", () -> !editor().project().equals(before));
        settle();
        assertThat(Faults.first(sprite().shapes())).isEmpty();
        assertThat(Axis.ofSymmetry(sprite().collider().validAreas()))
                .hasValueSatisfying(axis -> assertThat(axis.position()).isCloseTo(AXIS, within(0.01)));
    }
}
