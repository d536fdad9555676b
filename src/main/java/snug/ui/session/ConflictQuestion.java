package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.layout.VBox;
import snug.io.FileNames;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Text;
import snug.workflow.export.Exporter.Conflict;

/** Asks which files that hold other work may be replaced, and remembers those that the artist left alone. */
final class ConflictQuestion {
    private final Dialogs dialogs;
    private final Set<Path> leftAlone = new HashSet<>();

    ConflictQuestion(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    boolean isAnswered(List<Conflict> conflicts) {
        return conflicts.stream().map(Conflict::file).allMatch(leftAlone::contains);
    }

    /** The files are named from {@code project}'s folder. */
    void ask(List<Conflict> conflicts, Path project, Consumer<Set<Path>> replace, Runnable leave) {
        TickList list = new TickList(
                "conflict.files",
                conflicts.stream()
                        .map(conflict -> Text.sentence(conflict.reason()
                                .about(FileNames.relative(FileNames.folderOf(project), conflict.file()))))
                        .toList(),
                row -> conflicts.size() == 1
                        || !leftAlone.contains(conflicts.get(row).file()));
        Runnable remember = () -> conflicts.forEach(conflict -> leftAlone.add(conflict.file()));
        dialogs.ask(
                Text.count("conflict.heading", conflicts.size()),
                new VBox(10, list, Dialogs.paragraph(Text.of("conflict.body"))),
                new Answer("answer.keepTheirs", () -> {
                    remember.run();
                    leave.run();
                }),
                new Answer("answer.replace", () -> {
                    Set<Path> ticked =
                            list.ticked(conflicts).stream().map(Conflict::file).collect(Collectors.toSet());
                    remember.run();
                    leftAlone.removeAll(ticked);
                    replace.accept(ticked);
                }),
                cancel());
    }
}
