package snug.ui;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.stage.Window;
import snug.io.Version;
import snug.ui.kit.Action;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Text;
import snug.ui.manual.ManualWindow;

/** The Help menu. */
final class Help {
    private static final int GESTURES = 10;

    private Help() {}

    static List<List<Action>> actions(Node home, Dialogs dialogs, Path userFolder) {
        return List.of(List.of(
                new Action("help.manual", () -> showManual(home.getScene().getWindow())).shortcut("F1"),
                new Action(
                                "help.gestures",
                                () -> dialogs.ask(
                                        Text.of("help.gestures"),
                                        gestures(),
                                        new Dialogs.Answer("answer.ok", () -> {})))
                        .shortcut("Shift+F1"),
                new Action(
                        "help.about",
                        () -> dialogs.tell(
                                Text.of("about.heading", Version.current()), Text.of("about.body", userFolder)))));
    }

    private static void showManual(Window owner) {
        ManualWindow manual = Window.getWindows().stream()
                .filter(ManualWindow.class::isInstance)
                .map(ManualWindow.class::cast)
                .findFirst()
                .orElseGet(() -> new ManualWindow(owner));
        manual.show();
        manual.requestFocus();
    }

    private static GridPane gestures() {
        GridPane table = new GridPane(24, 6);
        for (int row = 0; row < GESTURES; row++) {
            Label gesture = new Label(Text.of("gesture." + row));
            gesture.getStyleClass().add(Styles.TEXT_MUTED);
            table.addRow(row, gesture, new Label(Text.of("gesture." + row + ".effect")));
        }
        return table;
    }
}
