package snug.ui.panel;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignD;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import snug.editor.Change;
import snug.editor.Editor;
import snug.format.Format;
import snug.format.Formats;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.project.ExportTarget;
import snug.project.PieceSettings;
import snug.ui.kit.Action;
import snug.ui.kit.ChoiceField;
import snug.ui.kit.Controls;
import snug.ui.kit.FormGrid;
import snug.ui.kit.NumberField;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;

/** The project's export targets: what saving writes, and how. */
public final class ExportPanel extends VBox {
    private final Shell shell;
    private final Editor editor;
    private final ChoiceField<Integer> targets;
    private final TargetForm form;
    private final ExportPreview preview;
    private final Label none = Controls.hint();
    private final Action remove = new Action("export.remove", () -> replace(Message.of("remove export"), null))
            .icon(MaterialDesignD.DELETE_OUTLINE);
    private List<ExportTarget> shown = List.of();
    private int chosen;

    public ExportPanel(Shell shell) {
        this.shell = shell;
        editor = shell.editor();
        targets = new ChoiceField<>("export.target", List.of(), this::nameOf, index -> {
            chosen = index;
            refresh();
        });
        HBox.setHgrow(targets, Priority.ALWAYS);
        MenuButton add = Controls.describe(
                new MenuButton(Text.of("export.add"), new FontIcon(MaterialDesignP.PLUS)), "export.add");
        add.setMinWidth(USE_PREF_SIZE);
        Formats.all().forEach(format -> add.getItems().add(addItem(format)));
        HBox heading =
                new HBox(targets, remove.enabledWhen(() -> !shown.isEmpty()).iconButton(), add);
        heading.getStyleClass().add("form-row");
        form = new TargetForm(shell, changed -> replace(Message.of("change export"), changed));
        preview = new ExportPreview(shell);
        NumberField vertices = new NumberField(
                "pieces.vertices",
                3,
                Limits.PIECE_VERTICES,
                0,
                value -> pieces(settings -> new PieceSettings((int) value, settings.pixelsPerMetre())));
        NumberField scale = new NumberField(
                "pieces.scale",
                1,
                Limits.PIXELS_PER_UNIT,
                2,
                value -> pieces(settings -> new PieceSettings(settings.maxVertices(), value)));
        getChildren()
                .addAll(
                        heading,
                        none,
                        form,
                        new FormGrid().row("pieces.vertices", vertices).row("pieces.scale", scale),
                        preview);
        getStyleClass().add("form");
        visibleProperty().addListener((source, before, now) -> refresh());
        shell.show(
                () -> {
                    vertices.display(editor.project().pieces().maxVertices());
                    scale.display(editor.project().pieces().pixelsPerMetre());
                    refresh();
                },
                Change.PROJECT,
                Change.CHOICE,
                Change.ACTIVITY,
                Change.FILE);
    }

    private MenuItem addItem(Format format) {
        MenuItem item = new MenuItem(Text.of(format.title()));
        item.setId("export-add-" + format.name());
        item.setOnAction(event -> {
            Path project = shell.document().fileOrProposed();
            chosen = editor.project().targets().size();
            editor.edit(
                    Message.of("add export"),
                    before -> before.withTargets(Stream.concat(
                                    before.targets().stream(),
                                    Stream.of(ProjectFiles.proposedTarget(before, project, format)))
                            .toList()));
        });
        return item;
    }

    private String nameOf(int index) {
        if (index >= shown.size()) {
            return "";
        }
        String format = shown.get(index).format();
        String file = FileNames.nameOf(shown.get(index).path());
        return file.equals(format) ? format : format + " · " + file;
    }

    private void replace(Message label, @Nullable ExportTarget changed) {
        List<ExportTarget> all = new ArrayList<>(shown);
        all.remove(chosen);
        if (changed != null) {
            all.add(chosen, changed);
        }
        editor.edit(label, project -> project.withTargets(all));
    }

    private void pieces(UnaryOperator<PieceSettings> change) {
        editor.edit(Message.of("change pieces"), project -> project.withPieces(change.apply(project.pieces())));
    }

    private void refresh() {
        if (!shown.equals(editor.project().targets())) {
            shown = editor.project().targets();
            targets.display(List.of(), null);
        }
        chosen = Math.max(0, Math.min(chosen, shown.size() - 1));
        targets.display(IntStream.range(0, shown.size()).boxed().toList(), shown.isEmpty() ? null : chosen);
        targets.setDisable(shown.isEmpty());
        remove.refresh();
        none.setText(
                shown.isEmpty() ? Text.of(shell.document().file().isPresent() ? "export.none" : "export.default") : "");
        Controls.show(form, !shown.isEmpty());
        if (!shown.isEmpty()) {
            form.display(shown.get(chosen));
        }
        if (isVisible() && !editor.inGesture()) {
            preview.display(shown.isEmpty() ? ProjectFiles.defaultTarget(Path.of("project")) : shown.get(chosen));
        }
    }
}
