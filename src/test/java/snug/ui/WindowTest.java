package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import snug.editor.Editor;
import snug.editor.HeadStart;
import snug.geometry.Point;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.canvas.SpriteCanvas;

/** Drives the real window with mouse and keys. A failed test leaves a picture in {@code target/screenshots}. */
public abstract class WindowTest extends FxRobot {
    @TempDir
    protected Path folder;

    @TempDir
    protected Path userFolder;

    protected MainWindow main;
    protected Stage stage;

    @RegisterExtension
    final AfterTestExecutionCallback pictureOnFailure = context -> {
        if (context.getExecutionException().isPresent()) {
            screenshot(context.getRequiredTestClass().getSimpleName() + "."
                    + context.getRequiredTestMethod().getName());
        }
    };

    @BeforeEach
    final void startToolkit() throws Exception {
        FxToolkit.registerPrimaryStage();
        startWindow();
    }

    @AfterEach
    final void stopWindow() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        interact(() -> {
            main.close();
            List.copyOf(Window.getWindows()).forEach(Window::hide);
        });
        WaitForAsyncUtils.checkException();
    }

    /** A new window, as after starting Snug with these files. */
    protected final void startWindow(Path... files) {
        interact(() -> {
            stage = new Stage();
            main = new MainWindow(stage, userFolder, new HeadStart(List.of(files)));
            stage.setX(0);
            stage.setY(0);
            main.show();
        });
        settle();
    }

    protected final void restart(Path... files) {
        interact(main::close);
        startWindow(files);
    }

    /** Drops the files on the window, and waits until they are traced. */
    protected final void open(Path... files) {
        interact(() -> main.drop(List.of(files)));
        settle();
    }

    protected final Editor editor() {
        return main.shell().editor();
    }

    protected final Project project() {
        return onUi(() -> editor().project());
    }

    protected final Sprite sprite() {
        return onUi(() -> editor().sprite().orElseThrow());
    }

    protected final SpriteCanvas canvas() {
        return lookup("#canvas").query();
    }

    /** Where a point of the sprite is on the screen. */
    protected final Point2D onScreen(Point inSprite) {
        SpriteCanvas canvas = canvas();
        return onUi(() -> {
            Point local = canvas.spriteToScreen().apply(inSprite);
            return canvas.localToScreen(local.x(), local.y());
        });
    }

    /** The point of the sprite that the mouse is over when it is sent to {@code near}: it stops on whole screen pixels. */
    protected final Point underMouseAt(Point near) {
        Point2D screen = onScreen(near);
        SpriteCanvas canvas = canvas();
        return onUi(() -> {
            Point2D local = canvas.screenToLocal(Math.rint(screen.getX()), Math.rint(screen.getY()));
            return canvas.spriteToScreen().inverse().apply(new Point(local.getX(), local.getY()));
        });
    }

    protected final void moveOver(Point inSprite) {
        Point2D screen = onScreen(inSprite);
        jumpTo(new Point2D(Math.rint(screen.getX()), Math.rint(screen.getY())));
    }

    /** Without TestFX's slow glide. */
    protected final void jumpTo(Point2D screen) {
        robotContext().getBaseRobot().moveMouse(screen);
        WaitForAsyncUtils.waitForFxEvents(1);
    }

    protected final void clickAt(Point inSprite) {
        moveOver(inSprite);
        clickOn(MouseButton.PRIMARY);
        settle();
    }

    protected final void dragBetween(Point from, Point to) {
        moveOver(from);
        press(MouseButton.PRIMARY);
        moveOver(from.towards(to, 0.5));
        moveOver(to);
        release(MouseButton.PRIMARY);
        settle();
    }

    /** Clicks the middle of the showing node that the query finds, once there is one. */
    protected final void click(String query) {
        // Work in the background may move or replace the node while the mouse is on its way.
        Optional<Point2D> aim = Optional.empty();
        while (aim.isEmpty() || !aim.equals(onUi(() -> middleOf(query)))) {
            waitUntil(query + " shows", () -> shows(query));
            aim = onUi(() -> middleOf(query));
            aim.ifPresent(this::jumpTo);
        }
        clickOn(MouseButton.PRIMARY);
        settle();
    }

    private Optional<Point2D> middleOf(String query) {
        return lookup(query).match(WindowTest::isShowing).tryQuery().map(node -> {
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            scrollTo(node);
            return point(node).query();
        });
    }

    /** Replaces a field's text, and presses Enter. */
    protected final void enter(String query, String text) {
        click(query);
        push(KeyCode.SHORTCUT, KeyCode.A)
                .push(KeyCode.BACK_SPACE)
                .write(text, 0)
                .push(KeyCode.ENTER);
        settle();
    }

    /** Presses the key with Ctrl and any other keys held. */
    protected final void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Arrays.stream(keys)).toArray(KeyCode[]::new));
        settle();
    }

    /** Saves a new project where Snug proposes. */
    protected final void saveFirst() {
        shortcut(KeyCode.S);
        click("#answer-save");
        waitUntil("saved", () -> !isDirty());
    }

    protected final boolean isDirty() {
        return onUi(() -> main.shell().document().isDirty());
    }

    protected final boolean shows(String query) {
        return lookup(query).match(WindowTest::isShowing).tryQuery().isPresent();
    }

    /** All the text in the node that the query finds; empty when there is none. */
    protected final String textOf(String query) {
        return onUi(() -> lookup(query).queryAll().stream()
                .flatMap(node -> Stream.concat(Stream.of(node), node.lookupAll(".label").stream()))
                .distinct()
                .filter(Labeled.class::isInstance)
                .map(node -> ((Labeled) node).getText())
                .collect(Collectors.joining("\n")));
    }

    /** Waits for opening, saving and tracing to end, and for the window to show it. */
    protected final void settle() {
        for (int quiet = 0; quiet < 2; quiet++) {
            waitUntil(
                    "the editor is idle",
                    () -> main.shell().tasks().newest().get() == null
                            && (editor().untraced() == 0 || editor().inGesture()));
            WaitForAsyncUtils.waitForFxEvents(1);
        }
        interact(() -> Window.getWindows().forEach(window -> {
            window.getScene().getRoot().applyCss();
            window.getScene().getRoot().layout();
        }));
    }

    /** The condition is tested on the UI thread. The time limit only ends a test that would hang. */
    protected final void waitUntil(String what, Callable<Boolean> condition) {
        Instant limit = Instant.now().plusSeconds(40);
        while (!onUi(condition)) {
            assertThat(Instant.now()).as("waiting until %s", what).isBefore(limit);
            sleep(10);
        }
    }

    protected final <T> T onUi(Callable<T> query) {
        return Platform.isFxApplicationThread()
                ? WaitForAsyncUtils.waitFor(WaitForAsyncUtils.async(query, false))
                : WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(query));
    }

    protected final void screenshot(String name) throws IOException {
        WritableImage shot = onUi(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        BufferedImage image = new BufferedImage(width, (int) shot.getHeight(), BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, width * image.getHeight())
                .forEach(i ->
                        image.setRGB(i % width, i / width, shot.getPixelReader().getArgb(i % width, i / width)));
        ImageIO.write(
                image,
                "png",
                Files.createDirectories(Path.of("target/screenshots"))
                        .resolve(name + ".png")
                        .toFile());
    }

    protected static boolean isShowing(Node node) {
        return node.isVisible() && (node.getParent() == null || isShowing(node.getParent()));
    }

    private static void scrollTo(Node node) {
        for (Node above = node.getParent(); above != null; above = above.getParent()) {
            if (above instanceof ScrollPane pane) {
                double hidden = pane.getContent().getLayoutBounds().getHeight()
                        - pane.getViewportBounds().getHeight();
                double y =
                        pane.getContent().sceneToLocal(node.localToScene(0, 0)).getY();
                pane.setVvalue(hidden <= 0 ? 0 : (y - pane.getViewportBounds().getHeight() / 2) / hidden);
                pane.layout();
            }
        }
    }
}
