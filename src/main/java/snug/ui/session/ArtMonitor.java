package snug.ui.session;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import snug.editor.Editor;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Art;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.kit.Banners;
import snug.ui.kit.Latest;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.ArtChange;
import snug.workflow.ArtChanges;
import snug.workflow.Progress;
import snug.workflow.Report;

/**
 * Watches the project's art. What is saved again while Snug is open is followed at once; what changed while it was closed,
 * or was resized, waits for the artist's word.
 */
public final class ArtMonitor implements AutoCloseable {
    /** {@code round} counts the times that files were written. */
    private record Query(Map<String, Art> arts, int round) {}

    private record Findings(List<ArtChange> changes, List<Sprite> newFrames) {}

    private final Shell shell;
    private final Editor editor;
    private final Watch watch;
    private final Latest<Query, Findings> search;
    private final Set<Path> justWritten = new HashSet<>();
    private final SimpleObjectProperty<List<ArtChange>> pending = new SimpleObjectProperty<>(List.of());
    private final SimpleObjectProperty<List<Sprite>> newFrames = new SimpleObjectProperty<>(List.of());
    private final SimpleObjectProperty<Map<String, Sprite>> previous = new SimpleObjectProperty<>(Map.of());
    private volatile Project seen = Project.EMPTY;

    private Query query = new Query(Map.of(), 0);

    public ArtMonitor(Shell shell, ProjectMonitor projectFile) {
        this.shell = shell;
        editor = shell.editor();
        // A pull brings art and project together. Following the art first would count as unsaved work.
        watch = new Watch(written -> projectFile.catchUp(() -> editor.whenSettled(() -> {
            justWritten.addAll(written);
            look(query.round() + 1);
        })));
        search = new Latest<>(unused -> find(seen), (asked, findings) -> {
            if (asked.equals(query)) {
                findings.ifPresent(this::found);
            }
        });
        editor.addListener(() -> {
            if (editor.untraced() == 0
                    && !editor.inGesture()
                    && !editor.project().equals(seen)) {
                look(query.round());
            }
        });
    }

    /** Changes that the shapes have not followed. */
    public ReadOnlyObjectProperty<List<ArtChange>> pending() {
        return pending;
    }

    /** Frames that a repacked atlas has gained. */
    public ReadOnlyObjectProperty<List<Sprite>> newFrames() {
        return newFrames;
    }

    /** The sprites that the last update changed, as they were before it, moved along with their art. */
    public ReadOnlyObjectProperty<Map<String, Sprite>> previous() {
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
            // A sprite whose picture is gone may have to give up its name to one of these.
            Stream<ArtChange> gone = pending.get().stream()
                    .filter(change -> change.now().source().isUnlinked());
            List<ArtChange> due = Stream.concat(changes.stream(), gone)
                    .distinct()
                    .filter(change -> before.sprite(change.sprite())
                            .filter(sprite -> !sprite.art().equals(change.now())
                                    || !sprite.name().equals(change.name()))
                            .isPresent())
                    .toList();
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
                                previous.set(asBefore(before, after, due));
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

    private static Map<String, Sprite> asBefore(Project before, Project after, List<ArtChange> changes) {
        Map<String, Sprite> old = before.spritesByName();
        Map<String, Sprite> now = after.spritesByName();
        Map<String, Sprite> result = new HashMap<>();
        for (ArtChange change : changes) {
            Sprite was = old.get(change.sprite());
            Sprite is = now.get(change.sprite());
            if (was != null && is != null && change.kind() != ArtChange.Kind.REPACKED) {
                result.put(
                        is.name(), was.carried(Transform.translation(is.pivot().minus(was.pivot()))));
            }
        }
        return result;
    }

    private void look(int round) {
        seen = editor.project();
        query = new Query(seen.sprites().stream().collect(Collectors.toMap(Sprite::name, Sprite::art)), round);
        search.request(query);
    }

    private Findings find(Project project) {
        Set<Path> files = project.artFiles();
        watch.files(files);
        ArtChanges art = new ArtChanges(editor.library());
        List<ArtChange> changes = art.find(project, files, Progress.NONE);
        return new Findings(changes, art.unusedFrames(project, files));
    }

    private void found(Findings findings) {
        Map<String, Sprite> sprites = editor.project().spritesByName();
        Map<Boolean, List<ArtChange>> live = findings.changes().stream()
                .collect(Collectors.partitioningBy(change -> (change.kind() == ArtChange.Kind.CHANGED
                                || change.kind() == ArtChange.Kind.REPACKED
                                || change.now().source().isUnlinked())
                        && Optional.ofNullable(sprites.get(change.sprite()))
                                .filter(sprite -> change.kind() != ArtChange.Kind.MISSING
                                        || !sprite.art().equals(change.now()))
                                .filter(sprite ->
                                        sprite.art().source().files().stream().anyMatch(justWritten::contains))
                                .isPresent()));
        List<ArtChange> followed = live.getOrDefault(true, List.of());
        boolean repacked = !justWritten.isEmpty()
                || !findings.changes().isEmpty()
                || !newFrames.get().isEmpty();
        justWritten.clear();
        pending.set(live.getOrDefault(false, List.of()));
        // Frames that the artist removed on purpose are not news.
        newFrames.set(repacked ? findings.newFrames() : List.of());
        if (!followed.isEmpty()) {
            follow(followed, false);
        }
    }
}
