package snug.ui.session;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import snug.editor.Recovery;
import snug.io.FileNames;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;
import snug.workflow.Report;

/** Offers back the work that a crash left behind. */
public final class Recovering {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT).withZone(ZoneId.systemDefault());

    private Recovering() {}

    /** {@code otherwise} runs unless the artist takes some work back. */
    public static void offer(Shell shell, Recovery recovery, Runnable otherwise) {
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
                            offer(shell, recovery, drafts, otherwise);
                        },
                        reason -> otherwise.run());
    }

    private static void offer(Shell shell, Recovery recovery, List<Recovery.Draft> drafts, Runnable otherwise) {
        if (drafts.isEmpty()) {
            otherwise.run();
            return;
        }
        Recovery.Draft draft = drafts.get(0);
        Runnable next = () -> offer(shell, recovery, drafts.subList(1, drafts.size()), otherwise);
        Path file = draft.origin() != null ? draft.origin().file() : ProjectFiles.proposedFile(draft.project());
        shell.dialogs()
                .ask(
                        Text.of("recover.heading", FileNames.nameOf(file)),
                        Text.of("recover.body", TIME.format(draft.time())),
                        new Answer("answer.restore", () -> {
                            shell.document().restore(draft.project(), draft.origin());
                            // The old copy goes only once this run holds its own.
                            if (recovery.flush()) {
                                draft.discard();
                            }
                        }),
                        new Answer("answer.discard", () -> {
                            draft.discard();
                            next.run();
                        }),
                        new Answer("answer.later", next));
    }
}
