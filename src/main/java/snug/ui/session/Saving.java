package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import snug.editor.Document;
import snug.editor.Opened;
import snug.editor.Origin;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ProjectFiles;
import snug.workflow.export.Exporter;
import snug.workflow.export.Leftovers;

/** Saves the project and writes its exports, asking before anything of anyone's is replaced. */
public final class Saving {
    private static final String EXPORT_BANNER = "export";
    private static final String NOTES_BANNER = "export-notes";

    private final Shell shell;
    private final Consumer<String> announce;
    private final Runnable showFault;
    private final ArtMonitor art;
    private final ConflictQuestion conflictQuestion;
    private final GoneFolderQuestion goneFolderQuestion;

    private List<Message> knownNotes = List.of();

    /** {@code announce} shows a passing line; {@code showFault} leads to the first invalid shape. */
    public Saving(Shell shell, ArtMonitor art, Consumer<String> announce, Runnable showFault) {
        this.shell = shell;
        conflictQuestion = new ConflictQuestion(shell.dialogs());
        goneFolderQuestion = new GoneFolderQuestion(shell);
        this.art = art;
        this.announce = announce;
        this.showFault = showFault;
    }

    public void save() {
        save(Set.of(), () -> {});
    }

    public void saveAs() {
        saveAs(() -> {});
    }

    /** Goes on once there is no unsaved work, or the artist has given it up. */
    public void confirmLeaving(Runnable leave) {
        shell.writes().whenIdle(() -> {
            if (shell.document().hasWorkToLose()) {
                shell.dialogs()
                        .ask(
                                Text.of(
                                        "unsaved.heading",
                                        FileNames.nameOf(shell.document().fileOrProposed())),
                                Text.of("unsaved.body"),
                                new Answer("answer.save", () -> save(Set.of(), leave)),
                                new Answer("answer.discard", leave),
                                cancel());
            } else {
                leave.run();
            }
        });
    }

    /** {@code allowed} holds the exports that may be replaced or made with no more questions. */
    private void save(Set<Path> allowed, Runnable then) {
        shell.writes()
                .whenIdle(() -> shell.document()
                        .origin()
                        .ifPresentOrElse(origin -> writeIfUnchanged(origin, allowed, then), () -> saveAs(then)));
    }

    private void saveAs(Runnable then) {
        Path proposed = shell.document().fileOrProposed();
        PathQuestion.ask(
                shell.dialogs(),
                "save",
                saveAsNote(),
                proposed,
                () -> shell.dialogs().chooseNewFile("save.heading", proposed),
                typed -> saveTo(proposed, typed, then));
    }

    private String saveAsNote() {
        List<ExportTarget> targets = shell.editor().project().targets();
        if (shell.document().origin().isPresent()) {
            return Text.of("save.body");
        }
        return targets.isEmpty()
                ? Text.of("save.body.first")
                : Text.of(
                        "save.body.targets",
                        targets.stream().map(target -> target.path().toString()).collect(Collectors.joining(", ")));
    }

    private void saveTo(Path proposed, String typed, Runnable then) {
        String named =
                typed.toLowerCase(Locale.ROOT).endsWith(ProjectFiles.ENDING) ? typed : typed + ProjectFiles.ENDING;
        Report report = new Report();
        report.attempt(proposed, () -> typed.isEmpty() ? proposed : FileNames.resolveTyped(proposed, named))
                .map(ProjectFiles::itself)
                .ifPresentOrElse(
                        file -> writeIfUnchanged(
                                shell.document()
                                        .origin()
                                        .filter(origin -> origin.file().equals(file))
                                        .orElse(new Origin(file, "")),
                                Set.of(),
                                then),
                        () -> failed(report.failures().get(0)));
    }

    /** An origin without a digest is a file that this project has never been in. */
    private void writeIfUnchanged(Origin origin, Set<Path> allowed, Runnable then) {
        Path file = origin.file();
        shell.editor()
                .whenSettled(() -> shell.writes()
                        .whenIdle(() -> exclusively(progress -> origin.changedOnDisk(), changed -> {
                            if (changed
                                    && !shell.document()
                                            .origin()
                                            .filter(now -> now.file().equals(file) && !now.equals(origin))
                                            .isPresent()) {
                                askBeforeReplacing(origin, then);
                            } else {
                                write(file, allowed, then);
                            }
                        })));
    }

    private void askBeforeReplacing(Origin origin, Runnable then) {
        Path file = origin.file();
        boolean own = !origin.digest().isEmpty();
        String key = own ? "changed.project" : "replace.project";
        List<Answer> answers = new ArrayList<>(List.of(
                new Answer("answer.saveElsewhere", () -> saveAs(then)),
                new Answer("answer.replace", () -> write(file, Set.of(), then)),
                cancel()));
        if (own) {
            answers.add(
                    1,
                    new Answer(
                            "answer.loadTheirs",
                            () -> exclusively(
                                    progress -> Opened.from(
                                            List.of(file), shell.editor().library()),
                                    theirs -> shell.document()
                                            .reload(theirs.project(), Objects.requireNonNull(theirs.origin())))));
        }
        shell.dialogs()
                .ask(
                        Text.of(key + ".heading", FileNames.nameOf(file)),
                        Text.of(key + ".body"),
                        answers.toArray(Answer[]::new));
    }

    private void write(Path file, Set<Path> replaceable, Runnable then) {
        Project project = shell.document().preparedFor(file);
        exclusively(progress -> shell.document().write(project, file, replaceable), saved -> {
            shell.document().markSaved(saved);
            shell.preferences().addRecent(file);
            report(saved);
            askWhatIsOpen(saved, then);
        });
    }

    /** One question at a time: an answer that writes something saves again, and so leads to the next. */
    private void askWhatIsOpen(Document.Saved saved, Runnable then) {
        Optional<Exporter.Conflict> gone = goneFolderQuestion.firstOpen(saved.conflicts());
        if (gone.isPresent()) {
            goneFolderQuestion.ask(
                    gone.get(), saved.origin().file(), made -> save(made, then), () -> askWhatIsOpen(saved, then));
        } else if (!conflictQuestion.isAnswered(occupied(saved))) {
            askAboutConflicts(saved, then);
        } else if (saved.exports().failures().isEmpty()) {
            then.run();
        }
    }

    private void askAboutConflicts(Document.Saved saved, Runnable then) {
        conflictQuestion.ask(occupied(saved), saved.origin().file(), ticked -> save(ticked, then), then);
    }

    private static List<Exporter.Conflict> occupied(Document.Saved saved) {
        return saved.conflicts().stream()
                .filter(conflict -> !conflict.folderGone())
                .toList();
    }

    private void report(Document.Saved saved) {
        List<Message> missed = Stream.concat(
                        saved.exports().failures().stream(),
                        saved.conflicts().stream().map(Exporter.Conflict::message))
                .toList();
        String name = FileNames.nameOf(saved.origin().file());
        if (missed.isEmpty()) {
            shell.banners().hide(EXPORT_BANNER);
            List<ExportTarget> targets = saved.project().targets();
            announce.accept(
                    targets.isEmpty()
                            ? Text.of("saved", name)
                            : Text.of(
                                    "saved.exported",
                                    name,
                                    targets.stream()
                                            .map(target -> FileNames.nameOf(target.path()))
                                            .collect(Collectors.joining(", "))));
        } else {
            List<Action> actions = new ArrayList<>();
            if (saved.faulty()) {
                actions.add(new Action("fault.show", showFault));
            }
            if (saved.stale()) {
                actions.add(new Action("export.update", () -> art.followAll(this::save)));
            }
            if (saved.conflicts().stream().anyMatch(Exporter.Conflict::folderGone)) {
                actions.add(new Action("gone.review", () -> {
                    goneFolderQuestion.forgetAnswers();
                    askWhatIsOpen(saved, () -> {});
                }));
            }
            if (!occupied(saved).isEmpty()) {
                actions.add(new Action("conflict.review", () -> askAboutConflicts(saved, () -> {})));
            }
            shell.banners()
                    .warn(
                            EXPORT_BANNER,
                            Text.of("export.failed", name) + "\n" + Banners.lines(missed),
                            actions.toArray(Action[]::new));
        }
        List<Path> leftovers = saved.leftovers();
        new Withdrawing(shell).offer(leftovers, saved.origin().file());
        List<Message> notes = new ArrayList<>(saved.exports().notes());
        notes.removeAll(leftovers.stream().map(Leftovers::message).toList());
        if (notes.isEmpty()) {
            shell.banners().hide(NOTES_BANNER);
        } else if (!knownNotes.containsAll(notes)) {
            shell.banners().inform(NOTES_BANNER, Banners.lines(notes));
        }
        knownNotes = notes;
    }

    private void failed(Message reason) {
        shell.dialogs()
                .ask(
                        Text.of("save.failed"),
                        Text.sentence(reason),
                        new Answer("answer.saveElsewhere", this::saveAs),
                        cancel());
    }

    private <T> void exclusively(Function<Progress, T> work, Consumer<T> onDone) {
        shell.writes().run(work, onDone, this::failed);
    }
}
