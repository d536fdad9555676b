package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.project.Form;
import snug.project.Sprite;
import snug.ui.panel.ContactSheet;

class ContactSheetTest extends WindowTest {
    private static final int COUNT = 200;

    @BeforeEach
    void openTheSheet() {
        IntStream.range(0, COUNT)
                .forEach(i -> TestArt.draw(
                        folder.resolve("prop" + (char) ('a' + i / 26) + (char) ('a' + i % 26) + ".png"),
                        48,
                        48,
                        TestArt.disc(24, 18, 8 + i % 9),
                        TestArt.rectangle(20 - i % 13, 24, 12 + i % 17, 20)));
        open(folder);
        click("#view-sheet");
    }

    @Test
    void twoHundredShowAtOnceEachWithItsCollider() throws IOException {
        ContactSheet sheet = lookup("#contact-sheet").query();
        List<Bounds> cells = onUi(
                () -> editor().project().spriteIds().stream().map(sheet::cellOf).toList());
        assertThat(cells).allMatch(cell -> cell.minY() >= 0 && cell.maxY() <= sheet.getHeight());
        waitUntil("every outline shows", () -> {
            PixelReader shot = sheet.snapshot(null, null).getPixelReader();
            int side = (int) cells.get(0).width();
            return cells.stream()
                    .allMatch(cell -> IntStream.range(0, side * side)
                            .mapToObj(i -> shot.getColor((int) cell.minX() + i % side, (int) cell.minY() + i / side))
                            .anyMatch(colour -> colour.getRed() > 0.85 && colour.getGreen() < 0.25));
        });
        screenshot("contact-sheet");
    }

    @Test
    void aDragChoosesManyAndARecipeReachesThemAll() {
        jumpTo(middleOf(1));
        press(MouseButton.PRIMARY);
        jumpTo(middleOf(3));
        jumpTo(middleOf(5));
        release(MouseButton.PRIMARY).press(KeyCode.SHORTCUT);
        for (int index : new int[] {2, 150}) {
            jumpTo(middleOf(index));
            clickOn(MouseButton.PRIMARY);
        }
        release(KeyCode.SHORTCUT);
        click("#recipe-circle");
        List<Sprite> sprites = project().sprites();
        assertThat(IntStream.range(0, COUNT)
                        .filter(i -> sprites.get(i).shapes().get(0).form() instanceof Form.CircleForm))
                .containsExactly(1, 3, 4, 5, 150);
    }

    @Test
    void keysChooseAndADoubleClickEdits() {
        push(KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.RIGHT);
        assertThat(onUi(editor()::chosenSprites))
                .containsExactlyInAnyOrderElementsOf(project().spriteIds().subList(1, 3));
        shortcut(KeyCode.A);
        assertThat(onUi(editor()::chosenSprites)).hasSize(COUNT);
        jumpTo(middleOf(77));
        doubleClickOn(MouseButton.PRIMARY);
        waitUntil("the canvas shows", () -> shows("#canvas"));
        assertThat(onUi(editor()::chosenSprites))
                .containsExactly(project().spriteIds().get(77));
    }

    private Point2D middleOf(int index) {
        ContactSheet sheet = lookup("#contact-sheet").query();
        return onUi(() -> {
            Point middle =
                    sheet.cellOf(editor().project().spriteIds().get(index)).centre();
            return sheet.localToScreen(middle.x(), middle.y());
        });
    }
}
