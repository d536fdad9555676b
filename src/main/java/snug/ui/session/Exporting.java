package snug.ui.session;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import snug.collider.Traits;
import snug.editor.Change;
import snug.format.Format;
import snug.format.Formats;
import snug.format.template.TemplateFormat;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.ui.kit.Banners;
import snug.ui.kit.Controls;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;

/** File ▸ Export: asks where an engine's files go, and makes that part of every save. */
public final class Exporting {
    private final Shell shell;
    private final Saving saving;

    public Exporting(Shell shell, Saving saving) {
        this.shell = shell;
        this.saving = saving;
    }

    /** A template needs more than a place, so only the Export section offers it. */
    public Menu menu() {
        Menu menu = Controls.menu("menu.export", List.of());
        for (Format format : Formats.all()) {
            if (!(format instanceof TemplateFormat)) {
                MenuItem item = new MenuItem(Text.of(format.title()) + "…");
                item.setId("menu-export-" + format.name());
                item.setOnAction(event -> ask(format));
                menu.getItems().add(item);
            }
        }
        shell.show(() -> menu.setDisable(shell.editor().project().sprites().isEmpty()), Change.SPRITES);
        return menu;
    }

    private void ask(Format format) {
        Project project = shell.editor().project();
        Path file = shell.document().fileOrProposed();
        ExportTarget proposed = project.targets().stream()
                .filter(target -> target.format().equals(format.name()))
                .findFirst()
                .orElseGet(() -> ProjectFiles.proposedTarget(project, file, format));
        boolean folder = format.traits().has(Traits.Feature.FILE_PER_SPRITE);
        PathQuestion.ask(
                shell.dialogs(),
                "exporting",
                Text.of(folder ? "exporting.body.folder" : "exporting.body"),
                proposed.path(),
                () -> folder
                        ? shell.dialogs().chooseFolder("export.browse")
                        : shell.dialogs().chooseNewFile("export.browse", proposed.path()),
                typed -> {
                    Report report = new Report();
                    report.attempt(file, () -> typed.isEmpty() ? proposed.path() : FileNames.resolveTyped(file, typed))
                            .ifPresentOrElse(
                                    path -> export(proposed, proposed.withPath(path)),
                                    () -> shell.banners().warn("export", Banners.lines(report.failures())));
                });
    }

    private void export(ExportTarget proposed, ExportTarget chosen) {
        shell.editor()
                .edit(
                        Message.of("add export"),
                        project -> project.targets().contains(chosen)
                                ? project
                                : project.withTargets(Stream.concat(
                                                project.targets().stream().filter(target -> !target.equals(proposed)),
                                                Stream.of(chosen))
                                        .toList()));
        saving.save();
    }
}
