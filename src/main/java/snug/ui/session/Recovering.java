package snug.ui.session;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import snug.editor.Recovery;
import snug.io.FileNames;
import snug.io.batch.Report;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;

/** Offers back the work that a crash left behind. */
public final class Recovering {
    private final Shell shell;
    private final Recovery recovery;
    private final Saving saving;

    public Recovering(Shell shell, Recovery recovery, Saving saving) {
        this.shell = shell;
        this.recovery = recovery;
        this.saving = saving;
    }

    public void offer() {
        Report report = new Report();
        shell.tasks()
                .run(
                        "task.opening",
                        false,
                        progress -> recovery.abandoned(report),
                        drafts -> {
                            if (!report.failures().isEmpty()) {
                                shell.banners().warn("recovery", Banners.lines(report.failures()));
                            }
                            offer(drafts);
                        },
                        reason -> shell.banners().warn("recovery", Text.sentence(reason)));
    }

    private void offer(List<Recovery.Draft> drafts) {
        if (drafts.isEmpty()) {
            return;
        }
        Recovery.Draft draft = drafts.get(0);
        Runnable next = () -> offer(drafts.subList(1, drafts.size()));
        Path file = draft.origin() != null ? draft.origin().file() : ProjectFiles.proposedFile(draft.project());
        String time = DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT)
                .withZone(ZoneId.systemDefault())
                .format(draft.time());
        shell.dialogs()
                .ask(
                        Text.of("recover.heading", FileNames.nameOf(file)),
                        Text.of("recover.body", time),
                        new Answer("answer.restore", () -> saving.confirmLeaving(() -> restore(draft))),
                        new Answer("answer.discard", () -> {
                            draft.discard();
                            next.run();
                        }),
                        new Answer("answer.later", next));
    }

    private void restore(Recovery.Draft draft) {
        shell.banners().clear();
        shell.document().restore(draft.project(), draft.origin());
        // The old copy goes only once this run holds its own.
        if (recovery.flush()) {
            draft.discard();
        }
    }
}
