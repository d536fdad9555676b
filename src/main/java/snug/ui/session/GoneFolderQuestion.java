package snug.ui.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import snug.format.Formats;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Report;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.export.Exporter.Conflict;

/** Asks where an export goes whose folder is not there, and remembers those that the artist skipped. */
final class GoneFolderQuestion {
    private final Shell shell;
    private final Set<Path> skipped = new HashSet<>();

    GoneFolderQuestion(Shell shell) {
        this.shell = shell;
    }

    Optional<Conflict> firstOpen(List<Conflict> conflicts) {
        return conflicts.stream()
                .filter(conflict -> conflict.folderGone() && !skipped.contains(conflict.file()))
                .findFirst();
    }

    void forgetAnswers() {
        skipped.clear();
    }

    /** {@code save} gets the paths that may be made. */
    void ask(Conflict gone, Path project, Consumer<Set<Path>> save, Runnable skip) {
        Path path = gone.file();
        shell.dialogs()
                .ask(
                        Text.of("gone.heading", FileNames.nameOf(path)),
                        Text.sentence(gone.message()) + "\n\n" + Text.of("gone.body"),
                        new Answer("answer.elsewhere", () -> askForPlace(path, project, save)),
                        new Answer("answer.makeIt", () -> save.accept(Set.of(path))),
                        new Answer("answer.skip", () -> {
                            skipped.add(path);
                            skip.run();
                        }));
    }

    private void askForPlace(Path old, Path project, Consumer<Set<Path>> save) {
        Dialogs dialogs = shell.dialogs();
        boolean oneFile = shell.editor().project().targets().stream()
                .filter(target -> target.path().equals(old))
                .anyMatch(target -> target.options().template() != null
                        || Formats.named(target.format()).isNamedBy(old));
        PathQuestion.ask(
                dialogs,
                "place",
                Text.of("place.body"),
                old,
                () -> oneFile ? dialogs.chooseNewFile("place.heading", old) : dialogs.chooseFolder("place.heading"),
                typed -> {
                    Path chosen = typed.isEmpty()
                            ? old
                            : new Report()
                                    .attempt(project, () -> FileNames.resolveTyped(project, typed))
                                    .orElse(old);
                    shell.editor()
                            .edit(
                                    Message.of("change export"),
                                    before -> before.withTargets(before.targets().stream()
                                            .map(target -> target.path().equals(old) ? target.withPath(chosen) : target)
                                            .toList()));
                    save.accept(Set.of());
                });
    }
}
