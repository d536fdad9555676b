package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.rectangle;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.project.Project;

class TypingTest extends WindowTest {
    @BeforeEach
    void editAndChoose() {
        open(TestArt.draw(folder.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60)));
        dragBetween(new Point(20, 20), new Point(10, 10));
        click("#section-physics .title");
        clickAt(new Point(50, 50));
        shortcut(KeyCode.C);
    }

    @Test
    void onlyTheFieldActsEvenWhereTheMenuBarHearsEveryKey() {
        Project before = project();
        click("#body-label");
        write("crate", 0);
        for (KeyCode key : List.of(KeyCode.A, KeyCode.X, KeyCode.V, KeyCode.V, KeyCode.Z)) {
            shortcut(key);
            asOnMac("Shortcut+" + key.getName());
            assertThat(project()).as("after %s", key).isEqualTo(before);
        }
        List.of("Delete", "S", "A").forEach(this::asOnMac);
        assertThat(project()).isEqualTo(before);
        assertThat(lookup("#body-label").queryTextInputControl().getText()).isEqualTo("crate");

        push(KeyCode.ESCAPE);
        clickAt(new Point(50, 50));
        asOnMac("Shortcut+X");
        assertThat(sprite().shapes()).isEmpty();
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void undoAfterEnterTakesBackThatEntryAlone() {
        Project before = project();
        enter("#body-label", "crate");
        shortcut(KeyCode.Z);
        asOnMac("Shortcut+Z");
        assertThat(project()).isEqualTo(before);
    }

    /** The system's menu bar fires the item with this shortcut, whether or not a control has used the key. */
    private void asOnMac(String keys) {
        MenuBar bar = lookup(".menu-bar").query();
        interact(() -> bar.getMenus().stream()
                .flatMap(TypingTest::items)
                .filter(item -> KeyCombination.valueOf(keys).equals(item.getAccelerator()))
                .toList()
                .forEach(MenuItem::fire));
        settle();
    }

    private static Stream<MenuItem> items(MenuItem item) {
        return item instanceof Menu menu ? menu.getItems().stream().flatMap(TypingTest::items) : Stream.of(item);
    }
}
