package snug.ui.panel;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;
import snug.editor.Editor;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.ui.kit.Banners;
import snug.ui.kit.Controls;
import snug.ui.kit.Latest;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.export.Exporter;

/** The text that a target writes for the sprite on the canvas, and what it has to leave out. */
final class ExportPreview extends VBox {
    /** A text area lays out all its text, so more would hold the window up. */
    private static final int MOST_LINES = 200;

    private static final int MOST_COLUMNS = 200;

    private record Input(Project project, ExportTarget target) {}

    private record Shown(String text, List<Message> messages) {}

    private final Editor editor;
    private final Latest<Input, Shown> writer;

    ExportPreview(Shell shell) {
        editor = shell.editor();
        TextArea text = Controls.describe(new TextArea(), "export.preview");
        text.setEditable(false);
        text.setPrefRowCount(9);
        text.getStyleClass().add("export-text");
        Label messages = Controls.hint();
        writer = new Latest<>(this::write, (input, shown) -> {
            text.setText(shown.map(Shown::text).orElse(""));
            messages.setText(Banners.lines(shown.map(Shown::messages).orElse(List.of())));
        });
        getChildren().addAll(new Label(Text.of("export.preview")), text, messages);
        getStyleClass().add("form");
    }

    void display(ExportTarget target) {
        editor.sprite()
                .ifPresent(sprite -> writer.request(new Input(
                        Project.EMPTY
                                .withSprites(List.of(sprite))
                                .withPieces(editor.project().pieces()),
                        target.withSprites(null))));
    }

    private Shown write(Input input) {
        Report report = new Report();
        List<String> lines = new Exporter(editor.library(), null, List.of())
                .print(input.project(), input.target(), report).stream()
                        .flatMap(output -> output.text().lines())
                        .limit(MOST_LINES + 1)
                        .toList();
        String text = lines.stream()
                .limit(MOST_LINES)
                .map(line -> line.length() > MOST_COLUMNS ? line.substring(0, MOST_COLUMNS) + "…" : line)
                .collect(Collectors.joining("\n"));
        return new Shown(
                lines.size() > MOST_LINES ? text + "\n…" : text,
                Stream.concat(report.failures().stream(), report.notes().stream())
                        .toList());
    }
}
