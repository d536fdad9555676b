package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.control.ToolBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.io.Message;
import snug.project.Project;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;

class AccessibilityTest extends WindowTest {
    @BeforeEach
    void openEverySection() {
        open(TestArt.draw(folder.resolve("ball.png"), 100, 100, TestArt.disc(50, 50, 40)));
        interact(() -> {
            editor().edit(
                            Message.of("add export"),
                            project -> project.withTargets(
                                    List.of(ProjectFiles.defaultTarget(folder.resolve("ball.snug")))));
            lookup(".titled-pane").queryAllAs(TitledPane.class).forEach(section -> section.setExpanded(true));
        });
        settle();
    }

    @Test
    void everyControlInEveryViewHasATooltipAndAnAccessibleName() {
        for (String view : List.of("#view-edit", "#view-mesh", "#view-stage")) {
            click(view);
            assertThat(onUi(() -> controlsIn(stage.getScene().getRoot()).toList()))
                    .hasSizeGreaterThan(20)
                    .allSatisfy(control -> {
                        assertThat(control.getTooltip())
                                .as("tooltip of %s", control)
                                .isNotNull();
                        assertThat(control.getAccessibleText())
                                .as("name of %s", control)
                                .isNotBlank();
                    });
        }
    }

    @Test
    void everyToolbarButtonIsInAMenuAndNoShortcutIsUsedTwice() {
        List<MenuItem> items = lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(AccessibilityTest::itemsIn)
                .toList();
        assertThat(items)
                .extracting(MenuItem::getId)
                .containsAll(controlsIn(lookup(".tool-bar").queryAs(ToolBar.class))
                        .map(button -> "menu-" + button.getId())
                        .toList());
        assertThat(items.stream().map(MenuItem::getAccelerator).filter(Objects::nonNull))
                .hasSizeGreaterThan(30)
                .doesNotHaveDuplicates();
    }

    @Test
    void typingInAFieldFiresNoShortcut() {
        Project before = project();
        click("#sprites-search");
        type(KeyCode.C, KeyCode.B, KeyCode.COMMA, KeyCode.BACK_SPACE, KeyCode.DELETE);
        assertThat(lookup("#sprites-search").queryTextInputControl().getText()).isEqualTo("cb");
        assertThat(onUi(() -> canvas().tool().showsVertices())).isTrue();
        assertThat(project()).isEqualTo(before);
    }

    @Test
    void theWindowComesBackInChineseWithItsSectionsOpen() {
        interact(() -> main.shell().preferences().put("language", "chinese"));
        restart(folder.resolve("ball.png"));
        assertThat(textOf(".trace-panel")).contains("阈值");
        assertThat(lookup(".titled-pane").queryAllAs(TitledPane.class)).allMatch(TitledPane::isExpanded);
        interact(() -> Text.use(Locale.ROOT));
    }

    private static Stream<Control> controlsIn(Node node) {
        if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof Slider) {
            return Stream.of((Control) node);
        }
        return node instanceof Parent parent && !(node instanceof MenuBar)
                ? parent.getChildrenUnmodifiable().stream().flatMap(AccessibilityTest::controlsIn)
                : Stream.empty();
    }

    private static Stream<MenuItem> itemsIn(MenuItem item) {
        return item instanceof Menu menu
                ? menu.getItems().stream().flatMap(AccessibilityTest::itemsIn)
                : Stream.of(item);
    }
}
