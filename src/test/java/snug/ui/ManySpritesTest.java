package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import snug.Projects;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.image.Background;
import snug.io.Message;
import snug.project.GameCharacter;
import snug.project.Id;
import snug.project.Project;
import snug.project.Role;
import snug.project.Shape;
import snug.project.Sprite;

/** Folders, sheets and animations in the window. */
class ManySpritesTest extends WindowTest {
    @Test
    void theListSearchesSortsAndRemoves() {
        TestArt.draw(folder.resolve("box.png"), 90, 90, rectangle(9, 9, 70, 70));
        TestArt.draw(folder.resolve("props/orb.png"), 200, 200, disc(100, 100, 90));
        open(folder);
        click("#sprites-order");
        click("Most vertices first");
        assertThat(listed()).containsExactly("props/orb", "box");

        enter("#sprites-search", "ORB");
        assertThat(listed()).containsExactly("props/orb");
        assertThat(sprite().name()).isEqualTo("props/orb");

        click("#sprites .list-cell");
        push(KeyCode.DELETE);
        assertThat(project().sprites()).extracting(Sprite::name).containsExactly("box");
    }

    @Test
    void newSpritesTakeTheProjectsDefaults() {
        open(TestArt.draw(folder.resolve("a.png"), 100, 100, disc(50, 50, 40)));
        enter("#trace-threshold-field", "7");
        click("#menu-sprite");
        click("#menu-sprite-useAsDefault");
        open(TestArt.draw(folder.resolve("b.png"), 100, 100, disc(50, 50, 30)));
        assertThat(sprite().name()).isEqualTo("b");
        assertThat(sprite().collider().settings().threshold()).isEqualTo(7);
    }

    @Test
    void aSheetIsSlicedWithALivePreviewAndEmptyCellsAreSkipped() {
        open(TestArt.draw(
                folder.resolve("tiles.png"),
                60,
                40,
                rectangle(0, 0, 20, 20),
                rectangle(40, 10, 20, 10),
                disc(30, 30, 8)));
        shortcut(KeyCode.SHIFT, KeyCode.G);
        for (String field : List.of("#slice-width", "#slice-height")) {
            click(field);
            push(KeyCode.SHORTCUT, KeyCode.A).write("20", 0);
        }
        waitUntil("the preview counts the cells", () -> textOf(".dialog-body").contains("3 sprites"));
        click("#answer-slice");
        waitUntil("sliced", () -> editor().project().sprites().size() == 3 && editor().untraced() == 0);
        assertThat(project().sprites()).extracting(Sprite::name).containsExactly("tiles_0", "tiles_2", "tiles_4");
        assertThat(project()
                        .sprites()
                        .get(1)
                        .collider()
                        .validAreas()
                        .get(0)
                        .outline()
                        .bounds())
                .isEqualTo(new Bounds(0, 10, 20, 20));
    }

    @Test
    void anAnimationStartsWithOneSteadyColliderAndCanHaveOneForEachFrame() {
        openWalk();
        assertThat(shows(".filmstrip")).isTrue();
        assertThat(project().sprites()).extracting(Sprite::shapes).containsOnly(sprite().shapes());
        assertThat(sprite().collider().validAreas().get(0).outline().bounds()).isEqualTo(new Bounds(20, 10, 78, 90));

        click("#film-mode");
        click("One for each frame");
        assertThat(project().sprites())
                .extracting(frame ->
                        frame.collider().validAreas().get(0).outline().bounds().minX())
                .containsExactly(20.0, 24.0, 28.0);
    }

    @Test
    void anEditOfASteadyColliderReachesEveryFrameButAHitBoxStaysOnItsOwn() {
        openWalk();
        dragBetween(new Point(20, 10), new Point(10, 5));
        click("#section-shapes");
        click("#shapes-role");
        click("Hit: where it hits others");
        click("#tool-circle");
        dragBetween(new Point(80, 40), new Point(89, 40));
        assertThat(project().sprites())
                .allMatch(frame -> frame.collider().shapes().get(0).hasPins())
                .extracting(frame -> frame.shapes().size())
                .containsExactly(2, 1, 1);

        click("#film-copy");
        click("#film-copy");
        assertThat(project().sprites())
                .extracting(frame -> frame.shapes().size())
                .containsExactly(2, 2, 2);
    }

    @Test
    void ungroupingTracesEachFrameAndGroupingStartsSteadyAgain() {
        openWalk();
        List<Sprite> steady = project().sprites();
        click("#menu-sprite");
        click("#menu-film-ungroup");
        assertThat(project().sprites())
                .extracting(frame -> frame.shapes().get(0).bounds().minX())
                .containsExactly(20.0, 24.0, 28.0);

        shortcut(KeyCode.ALT, KeyCode.A);
        shortcut(KeyCode.G);
        assertThat(project().sprites())
                .extracting(frame -> frame.shapes().get(0).bounds())
                .containsOnly(steady.get(0).shapes().get(0).bounds());
    }

    @Test
    void copyingAColliderOverHandWorkAsksFirst() {
        openWalk();
        click("#film-mode");
        click("One for each frame");
        dragBetween(new Point(20, 10), new Point(10, 5));
        click("#sprites .list-cell");
        push(KeyCode.PAGE_DOWN);
        assertThat(sprite().name()).isEqualTo("walk_1");
        Project tuned = project();
        click("#film-copy");
        click("#answer-cancel");
        assertThat(project()).isEqualTo(tuned);
    }

    @Test
    void oneAnswerScalesAllFramesOfASteadyAnimation() {
        openWalk();
        IntStream.range(0, 3)
                .forEach(frame -> TestArt.draw(
                        folder.resolve("walk_" + frame + ".png"), 200, 200, rectangle(40 + 8 * frame, 20, 100, 160)));
        waitUntil(
                "all three are noticed",
                () -> shows("#art-scale") && textOf("#banner-art-changed").contains("3"));
        click("#art-scale");
        waitUntil("the banner goes", () -> textOf("#banner-art-changed").isEmpty());
        assertThat(project().characters()).allMatch(GameCharacter::steady);
        assertThat(project().sprites())
                .extracting(frame -> frame.shapes().get(0).bounds())
                .containsOnly(new Bounds(40, 20, 156, 180));
        assertThat(onUi(() -> lookup("#canvas").query().isFocused())).isTrue();
    }

    @Test
    void theSliderShowsTheDefaultThatSuitsTheArtAndNotItsCanvas() {
        open(TestArt.draw(folder.resolve("ball.png"), 1200, 800, disc(100, 100, 10)));
        waitUntil(
                "the default shows",
                () -> lookup("#trace-threshold-field")
                        .queryTextInputControl()
                        .getText()
                        .equals("0.9"));
    }

    @Test
    void removingAFrameTracesTheSteadyColliderFromTheRest() {
        openWalk();
        click("#sprites .list-cell");
        push(KeyCode.DELETE);
        assertThat(project().sprites())
                .extracting(frame -> frame.shapes().get(0).bounds())
                .containsOnly(new Bounds(24, 10, 78, 90));
    }

    @Test
    void aShapeThatReplacesASharedHurtOutlineReachesEveryFrame() {
        openWalk();
        interact(() -> editor().editLayer(Message.of("tag"), layer -> layer.mapShapes(shape -> shape.withTag("hurt"))));
        click("#menu-shape");
        click("#menu-shape-fit-circle");
        waitUntil("fitted", () -> editor().layer().orElseThrow().vertexCount() == 0);
        assertThat(project().sprites()).extracting(Sprite::shapes).containsOnly(sprite().shapes());
    }

    @Test
    void playbackRunsThroughTheFramesAndChangesNothing() {
        openWalk();
        Project before = project();
        ListView<?> frames = lookup("#film-frames").query();
        click("#film-play");
        waitUntil("the last frame shows", () -> frames.getSelectionModel().getSelectedIndex() == 2);
        click("#film-play");
        assertThat(onUi(() -> frames.getSelectionModel().getSelectedIndex())).isZero();
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void artWithoutAlphaIsTracedOnceItsBackgroundIsCleared() throws IOException {
        BufferedImage image = new BufferedImage(80, 80, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setBackground(Color.MAGENTA);
        graphics.clearRect(0, 0, 80, 80);
        graphics.fillRect(20, 30, 40, 20);
        ImageIO.write(image, "bmp", folder.resolve("old.bmp").toFile());
        open(folder.resolve("old.bmp"));
        waitUntil("the reason shows", () -> textOf("#trace-remarks").contains("no transparency"));

        click("#section-tracing .title");
        click("#trace-background");
        waitUntil(
                "traced",
                () -> editor().layer()
                        .orElseThrow()
                        .validAreas()
                        .get(0)
                        .outline()
                        .bounds()
                        .equals(new Bounds(20, 30, 60, 50)));
        assertThat(sprite().art().source().background()).isEqualTo(new Background(0xFF00FF, null, false));
    }

    @Test
    void aVertexBudgetDecidesTheFitAndTheErrorShows() {
        open(TestArt.draw(folder.resolve("orb.png"), 200, 200, disc(100, 100, 80)));
        click("#section-tracing .title");
        enter("#trace-budget", "6");
        waitUntil(
                "the figures show",
                () -> textOf("#status-figures").matches("6 vertices · 1 piece · within [5-7][.\\d]* px"));
        assertThat(textOf("#trace-remarks")).contains("6 vertices");
    }

    @Test
    void whenAFrameIsInsertedEachPictureKeepsItsShapesAndTheNewOneJoinsTheAnimation() {
        IntStream.range(0, 3)
                .forEach(frame -> TestArt.draw(
                        folder.resolve("walk_" + frame + ".png"), 100, 100, rectangle(20, 10, 50 + frame, 80)));
        open(folder);
        click("#film-mode");
        click("One for each frame");
        push(KeyCode.PERIOD);
        dragBetween(new Point(20, 10), new Point(12, 4));
        List<Shape> tuned = project().spriteNamed("walk_1").orElseThrow().shapes();
        assertThat(tuned).anyMatch(Shape::hasPins);

        IntStream.of(3, 2)
                .forEach(frame -> TestArt.draw(
                        folder.resolve("walk_" + frame + ".png"), 100, 100, rectangle(20, 10, 49 + frame, 80)));
        TestArt.draw(folder.resolve("walk_1.png"), 100, 100, rectangle(22, 20, 50, 70));
        waitUntil(
                "the shapes follow their picture",
                () -> editor().project()
                        .spriteNamed("walk_2")
                        .orElseThrow()
                        .shapes()
                        .equals(tuned));
        click("#more-add");
        waitUntil("the frame is added", () -> editor().project().sprites().size() == 4 && editor().untraced() == 0);
        assertThat(project().animations())
                .singleElement()
                .satisfies(walk -> assertThat(Projects.frameNames(project(), walk))
                        .containsExactly("walk_0", "walk_1", "walk_2", "walk_3"));
        assertThat(project()
                        .spriteNamed("walk_1")
                        .orElseThrow()
                        .collider()
                        .validAreas()
                        .get(0)
                        .outline()
                        .bounds())
                .isEqualTo(new Bounds(22, 20, 72, 90));
    }

    private void openWalk() {
        IntStream.range(0, 3)
                .forEach(frame -> TestArt.draw(
                        folder.resolve("walk_" + frame + ".png"), 100, 100, rectangle(20 + 4 * frame, 10, 50, 80)));
        open(folder);
        click("#film-mode");
        click("Steady: around all frames");
    }

    private List<String> listed() {
        return onUi(() -> editor()
                .project()
                .sprites(lookup("#sprites").<Id>queryListView().getItems())
                .stream()
                .map(Sprite::name)
                .toList());
    }

    @Test
    void unlikeNumberedPicturesAreOfferedAsAnAnimation() {
        IntStream.range(1, 4)
                .forEach(i -> TestArt.draw(folder.resolve("blast" + i + ".png"), 100, 100, disc(50, 50, 14 * i)));
        open(folder);
        assertThat(project().animations()).isEmpty();

        click("#series-group");

        assertThat(project().characters()).singleElement().matches(GameCharacter::steady);
        assertThat(project().sprites()).extracting(Sprite::shapes).containsOnly(sprite().shapes());
    }

    @Test
    void aClickReachesAShapeOfAnotherLayer() {
        open(TestArt.draw(folder.resolve("knight.png"), 100, 100, rectangle(10, 10, 80, 80)));
        click("#section-shapes");
        click("#tool-circle");
        dragBetween(new Point(30, 30), new Point(40, 30));
        click("#shapes-role");
        click("Hurt: where it can be hit");
        assertThat(sprite().layer(Role.HURT).shapes())
                .singleElement()
                .matches(shape -> shape.physics().sensor());

        click("#tool-select");
        clickAt(new Point(70, 70));
        assertThat(onUi(() -> editor().role())).isEqualTo(Role.SOLID);
        clickAt(new Point(30, 30));
        assertThat(onUi(() -> editor().role())).isEqualTo(Role.HURT);
    }
}
