package snug.ui.session;

import java.nio.file.Files;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Document;
import snug.editor.Origin;
import snug.io.FileNames;
import snug.io.batch.Report;
import snug.project.Project;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.ui.kit.Workers;
import snug.workflow.ProjectFiles;

/** Watches the project's own file. What someone else writes there is loaded, or offered while there is unsaved work. */
public final class ProjectMonitor implements AutoCloseable {
    private static final String BANNER = "project-changed";

    private record Theirs(Origin origin, Project project) {}

    private final Shell shell;
    private final Document document;
    private final Watch watch;
    private @Nullable Origin known;
    private boolean warning;

    public ProjectMonitor(Shell shell) {
        this.shell = shell;
        document = shell.document();
        watch = new Watch(written -> catchUp(() -> {}));
        shell.editor()
                .on(
                        () -> {
                            Origin now = document.origin().orElse(null);
                            if (!Objects.equals(now, known)) {
                                known = now;
                                warning = false;
                                shell.banners().hide(BANNER);
                                watch.files(now == null ? Set.of() : Set.of(now.file()));
                            }
                        },
                        Change.FILE);
    }

    /** Goes on once whatever has become of the file is dealt with. */
    void catchUp(Runnable then) {
        shell.writes().whenIdle(() -> look(then));
    }

    private void look(Runnable then) {
        Origin ours = known;
        if (ours == null) {
            then.run();
            return;
        }
        Workers.POOL.execute(() -> {
            Report report = new Report();
            boolean gone = !Files.exists(ours.file());
            Optional<Theirs> theirs = gone
                    ? Optional.empty()
                    : report.attempt(ours.file(), () -> Origin.of(ours.file()))
                            .filter(now -> !now.equals(ours))
                            .flatMap(now ->
                                    report.attempt(now.file(), () -> new Theirs(now, ProjectFiles.open(now.file()))));
            // A save of Snug's own has written the file some time before the document hears of it.
            Platform.runLater(() -> shell.editor()
                    .whenSettled(() -> shell.writes().whenIdle(() -> {
                        if (!ours.equals(known)) {
                            catchUp(then);
                            return;
                        }
                        String name = FileNames.nameOf(ours.file());
                        if (gone) {
                            warn(Text.of("project.gone", name));
                        } else if (!report.failures().isEmpty()) {
                            warn(Banners.lines(report.failures()) + "\n" + Text.of("project.kept"));
                        } else {
                            theirs.ifPresentOrElse(found -> take(found, name), this::withdrawWarning);
                        }
                        then.run();
                    })));
        });
    }

    @Override
    public void close() {
        watch.close();
    }

    private void warn(String text, Action... actions) {
        warning = true;
        shell.banners().warn(BANNER, text, actions);
    }

    /** A second look must not take away the news that the first one loaded the project. */
    private void withdrawWarning() {
        if (warning) {
            warning = false;
            shell.banners().hide(BANNER);
        }
    }

    private void take(Theirs theirs, String name) {
        Runnable load = () -> {
            document.reload(theirs.project(), theirs.origin());
            shell.banners().inform(BANNER, Text.of("project.reloaded", name));
        };
        if (document.isDirty() && !theirs.project().equals(shell.editor().project())) {
            warn(Text.of("project.changed", name), new Action("project.load", load));
        } else {
            load.run();
        }
    }
}
