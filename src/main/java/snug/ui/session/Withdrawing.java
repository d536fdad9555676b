package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.layout.VBox;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.export.Exporter.Conflict;
import snug.workflow.export.Withdrawal;

/** Takes exports back, after a question: the files of sprites that are gone, or Snug's nodes in a user's scene. */
public final class Withdrawing {
    private static final String LEFTOVERS_BANNER = "leftovers";
    private static final String OUTCOME_BANNER = "withdrawal";
    private static final String DONE_BANNER = "withdrawn";

    private final Shell shell;

    public Withdrawing(Shell shell) {
        this.shell = shell;
    }

    /** The scene's export goes too, as the next save would put the nodes back. */
    public void askToClear(Path scene) {
        String name = FileNames.nameOf(scene);
        shell.dialogs()
                .ask(
                        Text.of("withdraw.heading", name),
                        Text.of("withdraw.body"),
                        new Answer(
                                "answer.remove",
                                () -> remove(List.of(scene), false, () -> {
                                    shell.editor()
                                            .edit(
                                                    Message.of("remove export"),
                                                    project -> project.withTargets(project.targets().stream()
                                                            .filter(target -> !target.path()
                                                                    .equals(scene))
                                                            .toList()));
                                    shell.banners().inform(DONE_BANNER, Text.of("withdraw.done", name));
                                })),
                        cancel());
    }

    /** With no files, it takes the offer back. They are named from {@code project}'s folder. */
    void offer(List<Path> leftovers, Path project) {
        if (leftovers.isEmpty()) {
            shell.banners().hide(LEFTOVERS_BANNER);
            return;
        }
        List<String> names = leftovers.stream()
                .map(file -> FileNames.relative(FileNames.folderOf(project), file))
                .toList();
        shell.banners()
                .inform(
                        LEFTOVERS_BANNER,
                        names.size() == 1 ? Text.of("leftovers.one", names.get(0)) : Text.of("leftovers", names.size()),
                        new Action("leftovers.remove", () -> askToRemove(leftovers, names)));
    }

    private void askToRemove(List<Path> leftovers, List<String> names) {
        TickList list = new TickList("leftovers.files", names, row -> true);
        shell.dialogs()
                .ask(
                        Text.of("leftovers.heading"),
                        new VBox(10, list, Dialogs.paragraph(Text.of("leftovers.body"))),
                        new Answer(
                                "answer.remove",
                                () -> remove(
                                        list.ticked(leftovers),
                                        false,
                                        () -> shell.banners().hide(LEFTOVERS_BANNER))),
                        cancel());
    }

    private void remove(List<Path> files, boolean force, Runnable onAllRemoved) {
        Report report = new Report();
        shell.banners().hide(OUTCOME_BANNER);
        shell.writes()
                .run(
                        progress -> files.stream()
                                .flatMap(file -> Withdrawal.remove(file, force, report).stream())
                                .toList(),
                        changed -> {
                            tell(Stream.concat(report.failures().stream(), report.notes().stream())
                                    .toList());
                            Runnable finish = report.failures().isEmpty() ? onAllRemoved : () -> {};
                            if (changed.isEmpty()) {
                                finish.run();
                            } else {
                                askAboutChanged(changed, finish);
                            }
                        },
                        reason -> tell(List.of(reason)));
    }

    private void askAboutChanged(List<Conflict> changed, Runnable onAllRemoved) {
        TickList list = new TickList(
                "leftovers.files",
                changed.stream()
                        .map(conflict -> Text.sentence(conflict.reason().about(FileNames.nameOf(conflict.file()))))
                        .toList(),
                row -> true);
        shell.dialogs()
                .ask(
                        Text.of("withdraw.changed.heading"),
                        new VBox(10, list, Dialogs.paragraph(Text.of("withdraw.changed.body"))),
                        new Answer("answer.keepTheirs", () -> {}),
                        new Answer("answer.removeAnyway", () -> {
                            List<Path> ticked = list.ticked(changed).stream()
                                    .map(Conflict::file)
                                    .toList();
                            remove(ticked, true, ticked.size() == changed.size() ? onAllRemoved : () -> {});
                        }),
                        cancel());
    }

    private void tell(List<Message> messages) {
        if (!messages.isEmpty()) {
            shell.banners().warn(OUTCOME_BANNER, Banners.lines(messages));
        }
    }
}
