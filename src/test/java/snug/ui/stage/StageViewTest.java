package snug.ui.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import org.junit.jupiter.api.Test;
import snug.Run;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Footprint;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Stage;
import snug.stage.Actor;
import snug.ui.WindowTest;
import snug.ui.session.Samples;
import snug.workflow.ProjectFiles;

class StageViewTest extends WindowTest {
    private static final Path SAMPLES = Path.of("assets/samples");

    @Test
    void aSpriteIsAddedMovedScaledTurnedAndRemovedAndEachIsOneUndoStep() {
        stageWith("cup.png");
        Stage.Prop added = prop(0);

        dragOnStage(inArt(0, 86, 160), inArt(0, 86, 160).plus(new Point(60, 30)));
        assertThat(prop(0).position().distanceTo(added.position().plus(new Point(60, 30))))
                .isLessThan(3);
        dragOnStage(inArt(0, 208, 176), inArt(0, 156, 132));
        assertThat(prop(0).pose().scaleX()).isCloseTo(0.5, within(0.03));
        Point knob = inArt(0, 104, 0).minus(new Point(0, 22 / view().scale()));
        dragOnStage(knob, prop(0).position().plus(new Point(100, 0)));
        assertThat(prop(0).pose().degrees()).isCloseTo(90, within(2.0));
        push(KeyCode.DELETE);
        assertThat(project().stage().props()).isEmpty();
        assertThat(sprite().shapes()).isNotEmpty();

        IntStream.range(0, 4).forEach(step -> shortcut(KeyCode.Z));
        assertThat(project().stage().props()).containsExactly(added);
    }

    @Test
    void theToolsForShapesRestWhileTheStageShows() {
        stageWith("cup.png");
        assertThat(lookup("#tool-draw").query().isDisabled()).isTrue();

        click("#view-edit");
        assertThat(lookup("#tool-draw").query().isDisabled()).isFalse();
    }

    @Test
    void escapeTakesADragBack() {
        stageWith("cup.png");
        Stage.Prop added = prop(0);

        pointAt(inArt(0, 86, 160));
        press(MouseButton.PRIMARY);
        pointAt(inArt(0, 150, 100));
        assertThat(prop(0)).isNotEqualTo(added);
        push(KeyCode.ESCAPE).release(MouseButton.PRIMARY);

        assertThat(prop(0)).isEqualTo(added);
    }

    @Test
    void pouredBallsRestInTheCupUntilTheReset() {
        stageWith("cup.png");
        Project before = project();

        pointAt(inArt(0, 86, 110));
        clickOn(MouseButton.SECONDARY);
        waitUntil("a ball lies in the cup", () -> textOf("#stage-balls").matches("Balls: \\d+\\. At rest: [1-9].*"));
        assertThat(textOf("#stage-play")).isEqualTo("Pause");
        click("#stage-reset");

        assertThat(textOf("#stage-balls")).doesNotContain("At rest");
        assertThat(textOf("#stage-play")).isEqualTo("Play");
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void aNewStageFitsItsFloorAndWallsWhichCatchBallsAndAreSaved() throws IOException {
        stageWith("stage/crate.png");
        Bounds room = project().stage().room();
        Region canvas = lookup("#stage").query();
        Bounds shown = room.map(view());
        assertThat(shown.ring().points()).allMatch(new Bounds(0, 0, canvas.getWidth(), canvas.getHeight())::contains);
        assertThat(shown.width()).isGreaterThan(0.6 * canvas.getWidth());

        pointAt(new Point(room.minX() + 20, room.centre().y()));
        clickOn(MouseButton.SECONDARY);
        waitUntil("a ball lies on the floor", () -> textOf("#stage-balls").matches("Balls: \\d+\\. At rest: [1-9].*"));
        screenshot("stage-room");
        Path file = folder.resolve("stage.snug");
        ProjectFiles.write(project(), file);
        assertThat(ProjectFiles.open(file).stage().room()).isEqualTo(room);

        click("#menu-stage");
        click("#menu-stage-room");
        waitUntil("the balls have fallen", () -> !textOf("#stage-balls").contains("At rest"));
    }

    @Test
    void aColliderEditShowsInTheOverlapsAtOnce() {
        stageWith("stage/crate.png");
        shortcut(KeyCode.D);
        click("#stage-overlaps");
        waitUntil("the colliders agree", () -> textOf("#stage-verdicts").contains("agree: 1"));

        interact(() -> editor().editLayer(Message.of("Delete"), layer -> Layer.handMade(List.of())));

        waitUntil("it is a miss", () -> textOf("#stage-verdicts").contains("misses: 1"));
        assertThat(textOf("#stage-verdicts")).contains("agree: 0");
    }

    @Test
    void footprintsAreDraggedAndTheirOverlapIsFlagged() {
        stageWith("stage/wall.png");
        interact(() -> lookup("#stage-depth").<Stage.Depth>queryComboBox().setValue(Stage.Depth.ISOMETRIC));
        Footprint guessed = sprite().footprint();
        Point middle = guessed.ring().bounds().centre();

        dragOnStage(inArt(0, middle.x(), middle.y()), inArt(0, middle.x() + 20, middle.y() - 10));
        assertThat(sprite().footprint().back().distanceTo(guessed.back().plus(new Point(20, -10))))
                .isLessThan(2);
        assertThat(textOf("#stage-clashes")).isEmpty();
        shortcut(KeyCode.D);

        assertThat(textOf("#stage-clashes")).contains("2 sprites");
    }

    @Test
    void theSampleOpensUpToDateAndWithNothingFlagged() {
        restart(Samples.unpack(Samples.STAGE, userFolder));
        assertThat(shows("#stage")).as("built only when it is first shown").isFalse();
        shortcut(KeyCode.DIGIT3);

        assertThat(project().stage().props()).hasSizeGreaterThan(5);
        assertThat(project().targets()).isEmpty();
        assertThat(textOf("#stage-clashes")).isEmpty();
        assertThat(Run.snug("check", SAMPLES.resolve(Samples.STAGE)).exit()).isZero();
    }

    private void stageWith(String sample) {
        open(Samples.unpack(sample, folder));
        click("#view-stage");
        click("#stage-add");
        interact(() -> lookup("#stage").query().requestFocus());
    }

    private Stage.Prop prop(int index) {
        return project().stage().props().get(index);
    }

    private Point inArt(int prop, double x, double y) {
        return Actor.all(project()).get(prop).placed().apply(new Point(x, y));
    }

    private Transform view() {
        return onUi(() -> lookup("#stage").<StageCanvas>query().toScreen());
    }

    private void pointAt(Point onStage) {
        Point local = view().apply(onStage);
        jumpTo(onUi(() -> lookup("#stage").query().localToScreen(local.x(), local.y())));
    }

    private void dragOnStage(Point from, Point to) {
        pointAt(from);
        press(MouseButton.PRIMARY);
        pointAt(from.towards(to, 0.5));
        pointAt(to);
        release(MouseButton.PRIMARY);
        settle();
    }
}
