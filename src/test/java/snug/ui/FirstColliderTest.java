package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.io.JsonNode;
import snug.io.Message;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;

/** The path of an artist with no manual. */
class FirstColliderTest extends WindowTest {
    private Path snowman() {
        return TestArt.draw(
                folder.resolve("snowman.png"),
                160,
                200,
                disc(80, 135, 60),
                disc(80, 50, 38),
                rectangle(10, 90, 140, 8));
    }

    @Test
    void opensSlidesEditsSavesAndReopens() {
        open(snowman());
        int traced = sprite().collider().vertexCount();

        slide("#trace-threshold", 70);
        assertThat(sprite().collider().settings().threshold()).isGreaterThan(2);
        assertThat(sprite().collider().vertexCount()).isLessThan(traced);

        click("#section-transform .title");
        enter("#pose-scaleX", "-2");
        enter("#pose-scaleY", "0,5");
        enter("#pose-rotation", "30");
        assertThat(sprite().pose()).isEqualTo(new Pose(-2, 0.5, 30));
        interact(() -> canvas().requestFocus());
        push(KeyCode.F);

        Ring slid = outline();
        Segment edge = IntStream.range(0, slid.size())
                .mapToObj(slid::edge)
                .max(Comparator.comparingDouble(found -> onScreen(found.from()).distance(onScreen(found.to()))))
                .orElseThrow();
        Point middle = edge.from().towards(edge.to(), 0.5);
        clickAt(middle);
        Ring added = outline();
        assertThat(added.size()).isEqualTo(slid.size() + 1);

        Point target = underMouseAt(middle.towards(new Point(80, 120), -0.08));
        dragBetween(middle, target);
        Ring dragged = outline();
        assertThat(dragged.points())
                .anySatisfy(point -> assertThat(point.distanceTo(target)).isLessThan(0.01));

        shortcut(KeyCode.Z);
        assertThat(outline()).isEqualTo(added);
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        assertThat(outline()).isEqualTo(dragged);

        shortcut(KeyCode.S);
        click("#answer-save");
        waitUntil("saved", () -> !main.shell().document().isDirty());
        Project saved = project();
        JsonNode exported = JsonNode.read(folder.resolve("snowman.colliders.json"))
                .items("sprites")
                .get(0)
                .items("shapes")
                .get(0);
        assertThat(exported.items("outline").stream()
                        .map(pair -> new Point(
                                pair.items().get(0).number(),
                                pair.items().get(1).number())))
                .containsExactlyInAnyOrderElementsOf(dragged.points());

        restart(folder.resolve("snowman.png"));
        assertThat(project()).isEqualTo(saved);
        assertThat(stage.getTitle()).isEqualTo("snowman.snug – Snug");
        assertThat(stage.getScene().getFocusOwner().getId()).isEqualTo("canvas");
    }

    @Test
    void theOutlineFollowsASliderWhileItIsHeldAndOneUndoTakesTheDragBack() {
        open(snowman());
        Project before = project();
        Point2D thumb = point("#trace-threshold .thumb").query();
        jumpTo(thumb);
        press(MouseButton.PRIMARY);
        jumpTo(thumb.add(-30, 0));
        jumpTo(thumb.add(-55, 0));
        int vertices = before.sprites().get(0).collider().vertexCount();
        waitUntil("the outline is finer", () -> editor().layer().orElseThrow().vertexCount() > vertices);
        release(MouseButton.PRIMARY);
        settle();

        double threshold = sprite().collider().settings().threshold();
        waitUntil("the error shows", () -> {
            Matcher figures = Pattern.compile("(\\d+) vertices · \\d+ pieces · within ([\\d.]+) px")
                    .matcher(textOf("#status-figures"));
            return figures.matches()
                    && Integer.parseInt(figures.group(1))
                            == editor().layer().orElseThrow().vertexCount()
                    && Double.parseDouble(figures.group(2)) <= Math.max(0.1, threshold) + 0.01;
        });
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void escapeCancelsASliderDrag() {
        open(snowman());
        Project before = project();
        click("#section-tracing .title");
        Point2D thumb = point("#trace-alpha .thumb").query();
        jumpTo(thumb);
        press(MouseButton.PRIMARY);
        jumpTo(thumb.add(60, 0));
        assertThat(sprite().collider().settings().alpha()).isGreaterThan(127);
        push(KeyCode.ESCAPE);
        jumpTo(thumb.add(70, 0));
        release(MouseButton.PRIMARY);
        settle();
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void theEmptyWindowOffersSamples() {
        assertThat(textOf("#welcome")).contains("Drop a sprite here");
        click("#sample-key");
        waitUntil(
                "the key is traced",
                () -> editor().layer()
                        .filter(layer -> !layer.shapes().isEmpty())
                        .isPresent());
        assertThat(sprite().shapes().get(0).contours()).hasSize(2);
    }

    @Test
    void theStatusBarShowsThePixelUnderTheCursorAndNothingOutside() {
        open(snowman());
        interact(
                () -> editor().editChosenSprites(Message.of("Turn"), sprite -> sprite.withPose(new Pose(-1, 0.8, 30))));
        moveOver(new Point(70.5, 150.5));
        waitUntil("the pixel shows", () -> textOf("#status-pixel").equals("70, 150    rgba 200 80 40 255"));
        moveOver(new Point(-4, 100));
        assertThat(textOf("#status-pixel")).isEmpty();
    }

    @Test
    void pivotPresetsAndSettingsReachEveryChosenSpriteInOneStep() {
        open(snowman(), TestArt.draw(folder.resolve("ball.png"), 80, 100, disc(40, 50, 30)));
        shortcut(KeyCode.ALT, KeyCode.A);
        Project before = project();
        enter("#trace-threshold-field", "5");
        assertThat(project().sprites())
                .allSatisfy(sprite ->
                        assertThat(sprite.collider().settings().threshold()).isEqualTo(5));
        click("#section-transform .title");
        click("#pivot-preset");
        click("Bottom");
        assertThat(project().sprites())
                .extracting(Sprite::pivot)
                .containsExactly(new Point(80, 200), new Point(40, 100));
        click("#edit-undo");
        click("#edit-undo");
        assertThat(project()).isEqualTo(before);
    }

    private Ring outline() {
        return sprite().shapes().get(0).contours().get(0).ring();
    }

    private void slide(String slider, double pixels) {
        Point2D thumb = point(slider + " .thumb").query();
        jumpTo(thumb);
        press(MouseButton.PRIMARY);
        jumpTo(thumb.add(pixels / 2, 0));
        jumpTo(thumb.add(pixels, 0));
        release(MouseButton.PRIMARY);
        settle();
    }
}
