package snug.ui.session;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import snug.editor.Change;
import snug.editor.Editor;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.kit.Banners;
import snug.ui.kit.Latest;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.follow.ArtChange;
import snug.workflow.follow.ArtChanges;
import snug.workflow.follow.Newcomers;
import snug.workflow.follow.Survey;

/**
 * Watches the project's art. What is saved again while Snug is open is followed at once; what changed while it was closed,
 * or was resized, waits for the artist's word.
 */
public final class ArtMonitor implements AutoCloseable {
    /** {@code round} counts the times that art may have changed, and {@code listing} those that its folders did. */
    private record Query(Map<Id, Art> arts, Optional<Path> file, Newcomers newcomers, int round, int listing) {}

    private record Findings(Query query, Survey survey, List<Path> newImages) {}

    private final Shell shell;
    private final Editor editor;
    private final Watch watch;
    private final Latest<Query, Findings> search;
    private final Set<Path> justWritten = new HashSet<>();
    private final SimpleObjectProperty<List<ArtChange>> pending = new SimpleObjectProperty<>(List.of());
    private final SimpleObjectProperty<List<Sprite>> newFrames = new SimpleObjectProperty<>(List.of());
    private final SimpleObjectProperty<Map<Id, Sprite>> previous = new SimpleObjectProperty<>(Map.of());
    private final SimpleObjectProperty<List<Path>> newImages = new SimpleObjectProperty<>(List.of());
    private Newcomers newcomers = new Newcomers();
    private volatile Project seen = Project.EMPTY;

    private Query query = new Query(Map.of(), Optional.empty(), newcomers, 0, 0);
    private int listings;
    private volatile @Nullable Findings last;

    public ArtMonitor(Shell shell, ProjectMonitor projectFile) {
        this.shell = shell;
        editor = shell.editor();
        // A pull brings art and project together. Following the art first would count as unsaved work.
        watch = new Watch(written -> projectFile.catchUp(() -> editor.whenSettled(() -> {
            written.stream().filter(editor.project().artFiles()::contains).forEach(justWritten::add);
            listings++;
            // Every save touches a folder, which matters to the art only if some of that is missing.
            look(query.round() + (justWritten.isEmpty() && pending.get().isEmpty() ? 0 : 1));
        })));
        search = new Latest<>(asked -> find(seen, asked), (asked, findings) -> {
            if (asked.equals(query)) {
                findings.ifPresent(this::found);
            }
        });
        editor.onOpened(() -> {
            newcomers = new Newcomers();
            newImages.set(List.of());
            editor.whenSettled(() -> look(query.round() + 1));
        });
        editor.on(
                () -> {
                    if (editor.isSettled() && !editor.project().equals(seen)) {
                        look(query.round());
                    }
                },
                Change.PROJECT,
                Change.ACTIVITY);
    }

    /** Changes that the shapes have not followed. */
    public ReadOnlyObjectProperty<List<ArtChange>> pending() {
        return pending;
    }

    /** Frames that a repacked atlas has gained. */
    public ReadOnlyObjectProperty<List<Sprite>> newFrames() {
        return newFrames;
    }

    /** Images that have appeared beside the art. */
    public ReadOnlyObjectProperty<List<Path>> newImages() {
        return newImages;
    }

    /** The sprites that the last update changed, as they were before it, moved along with their art. */
    public ReadOnlyObjectProperty<Map<Id, Sprite>> previous() {
        return previous;
    }

    /** Makes the shapes follow, as one undo step. */
    public void follow(List<ArtChange> changes, boolean scaleResized) {
        follow(changes, scaleResized, () -> {});
    }

    /** Follows every change that is waiting, with shapes scaled to resized art, and then goes on. */
    public void followAll(Runnable then) {
        follow(
                pending.get().stream()
                        .filter(change -> change.kind() != ArtChange.Kind.MISSING)
                        .toList(),
                true,
                then);
    }

    private void follow(List<ArtChange> changes, boolean scaleResized, Runnable then) {
        editor.whenSettled(() -> {
            Project before = editor.project();
            List<ArtChange> due = Survey.due(before, changes, pending.get());
            Report report = new Report();
            shell.tasks()
                    .run(
                            "task.updating",
                            true,
                            progress -> new ArtChanges(editor.library())
                                    .follow(before, due, scaleResized, report, progress),
                            after -> {
                                if (!editor.project().equals(before) || editor.inGesture()) {
                                    // The artist went on working meanwhile, and that work must not be overwritten.
                                    follow(changes, scaleResized, then);
                                    return;
                                }
                                editor.edit(Message.of("update from art"), unused -> after);
                                previous.set(Survey.asBefore(before, after, due));
                                List<Message> renames = Survey.renames(before, due);
                                if (!renames.isEmpty()) {
                                    shell.banners().inform("art-renamed", Banners.lines(renames));
                                }
                                if (!report.failures().isEmpty()) {
                                    shell.banners().warn("art-failed", Banners.lines(report.failures()));
                                }
                                then.run();
                            },
                            reason -> shell.banners().warn("art-failed", Text.sentence(reason)));
        });
    }

    @Override
    public void close() {
        watch.close();
    }

    private void look(int round) {
        seen = editor.project();
        query = new Query(
                seen.sprites().stream().collect(Collectors.toMap(Sprite::id, Sprite::art)),
                shell.document().file(),
                newcomers,
                round,
                listings);
        search.request(query);
    }

    private Findings find(Project project, Query asked) {
        Set<Path> watched = new HashSet<>(project.artFiles());
        watched.addAll(Newcomers.folders(project, asked.file()));
        watch.files(watched);
        Findings before = last;
        Survey survey = before != null
                        && before.query().round() == asked.round()
                        && before.query().arts().equals(asked.arts())
                ? before.survey()
                : Survey.of(project, editor.library());
        Findings now = new Findings(asked, survey, asked.newcomers().in(survey, asked.file()));
        last = now;
        return now;
    }

    private void found(Findings all) {
        Survey findings = all.survey();
        newImages.set(all.newImages());
        List<ArtChange> followed = findings.unasked(justWritten);
        boolean repacked = !justWritten.isEmpty()
                || !findings.changes().isEmpty()
                || !newFrames.get().isEmpty();
        justWritten.clear();
        pending.set(findings.changes().stream()
                .filter(Predicate.not(Set.copyOf(followed)::contains))
                .toList());
        // Frames that the artist removed on purpose are not news.
        newFrames.set(repacked ? findings.newFrames() : List.of());
        if (!followed.isEmpty()) {
            follow(followed, false);
        }
    }
}
