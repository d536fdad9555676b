package snug.ui.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.io.Message;
import snug.project.Form;
import snug.project.Pose;
import snug.project.Shape;

/** Every tool on a sprite with scale (-2, 0.5) and rotation 30°: what it makes lies under the cursor. */
class PosedToolsTest extends CanvasTest {
    /** Positions are stored to three decimals. */
    private static final double EXACT = 0.003;

    @BeforeEach
    void pose() {
        interact(
                () -> editor().editChosenSprites(Message.of("pose"), sprite -> sprite.withPose(new Pose(-2, 0.5, 30))));
        keys(KeyCode.F);
    }

    @Test
    void selectEnclosesWhatTheScreenShowsAndArrowsGoWhereTheyPoint() {
        Point2D corner = onScreen(TOP_LEFT);
        jumpTo(corner.add(-25, -25));
        press(MouseButton.PRIMARY);
        jumpTo(corner.add(25, 25));
        release(MouseButton.PRIMARY);
        keys(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(block()).contains(new Point(10, 100), TOP_RIGHT);
        assertThat(onScreen(new Point(10, 100)).getX()).isGreaterThan(corner.getX());
    }

    @Test
    void selectMovesAShapeAsFarAsTheCursor() {
        Point to = new Point(70, 170);
        clickAt(IN_BLOCK);
        dragBetween(IN_BLOCK, to);
        Point moved = TOP_LEFT.plus(landing(to).minus(landing(IN_BLOCK)));
        assertThat(block()).anyMatch(point -> point.distanceTo(moved) < EXACT);
    }

    @Test
    void drawPutsEachVertexUnderTheCursor() {
        List<Point> corners = Ring.of(10, 10, 50, 10, 30, 70).points();
        keys(KeyCode.D);
        corners.forEach(this::clickAt);
        keys(KeyCode.ENTER);
        assertThat(newest().contours().get(0).points())
                .containsExactlyInAnyOrderElementsOf(
                        corners.stream().map(this::landing).toList());
    }

    @Test
    void aCirclesRimFollowsTheCursor() {
        Point centre = new Point(30, 40);
        keys(KeyCode.C);
        dragBetween(centre, new Point(45, 40));
        Circle drawn = ((Form.CircleForm) newest().form()).circle();
        assertThat(drawn.centre()).isEqualTo(landing(centre));

        Point wider = new Point(52, 45);
        dragBetween(drawn.centre().plus(new Point(drawn.radius(), 0)), wider);
        assertThat(((Form.CircleForm) newest().form()).circle().radius())
                .isCloseTo(drawn.centre().distanceTo(landing(wider)), within(EXACT));
    }

    @Test
    void aBoxsCornersFollowTheCursor() {
        keys(KeyCode.R);
        dragBetween(new Point(150, 10), new Point(180, 50));
        dragBetween(new Point(180, 50), new Point(190, 70));
        List<Point> corners = ((Form.BoxForm) newest().form()).box().ring().points();
        for (Point aim : List.of(new Point(150, 10), new Point(190, 70))) {
            Point wanted = landing(aim);
            assertThat(corners).anyMatch(corner -> corner.distanceTo(wanted) < EXACT);
        }
    }

    @Test
    void aCapsulesEndFollowsTheCursor() {
        keys(KeyCode.U);
        dragBetween(new Point(10, 5), new Point(30, 85));
        Capsule drawn = ((Form.CapsuleForm) newest().form()).capsule();
        dragBetween(drawn.to(), new Point(40, 60));
        assertThat(((Form.CapsuleForm) newest().form()).capsule())
                .isEqualTo(new Capsule(drawn.from(), landing(new Point(40, 60)), drawn.radius()));
    }

    @Test
    void sliceCutsAlongTheDrag() {
        keys(KeyCode.K);
        dragBetween(new Point(150, 80), new Point(160, 198));
        Segment knife = new Segment(landing(new Point(150, 80)), landing(new Point(160, 198)));
        assertThat(shapes()).hasSize(3);
        assertThat(block()).filteredOn(point -> knife.distanceTo(point) < EXACT).hasSize(2);
    }

    @Test
    void brushLeavesOutWhatItIsDraggedOver() {
        keys(KeyCode.B);
        dragBetween(new Point(150, 90), new Point(150, 190));
        Bounds left = new Ring(block()).bounds();
        assertThat(shapes()).hasSize(3).noneMatch(Shape::flagged);
        assertThat(left.maxX())
                .isCloseTo(150 - sprite().collider().brush().get(0).radius(), within(2.0));
    }

    @Test
    void transformPutsThePivotAndAScaledSideUnderTheCursor() {
        keys(KeyCode.T);
        Point pivot = landing(new Point(90, 150));
        dragBetween(new Point(100, 100), new Point(90, 150));
        assertThat(sprite().pivot()).isEqualTo(pivot);

        Point side = new Point(200, 100);
        Point2D halfWay = onScreen(new Point((200 + pivot.x()) / 2, 100));
        moveOver(side);
        press(MouseButton.PRIMARY);
        jumpTo(halfWay);
        release(MouseButton.PRIMARY);
        assertThat(onScreen(side).distance(halfWay)).isLessThan(2);
        assertThat(sprite().pose().scaleX()).isCloseTo(-1, within(0.02));
        assertThat(sprite().pose().withScaleX(-2)).isEqualTo(new Pose(-2, 0.5, 30));
    }
}
