package snug.ui.session;

import static snug.ui.kit.Dialogs.cancel;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javafx.scene.control.ListView;
import org.jspecify.annotations.Nullable;
import snug.art.Relocation;
import snug.editor.Change;
import snug.editor.Editor;
import snug.image.ArtSource;
import snug.io.Message;
import snug.project.Id;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.kit.Action;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.follow.ArtChange;
import snug.workflow.open.Additions;

/** Tells the artist of art that has changed or gone, and offers what can be done about it. */
public final class ArtBanners {
    private final Shell shell;
    private final Editor editor;
    private final ArtMonitor monitor;
    private @Nullable ArtChange shownChange;
    private List<Action> updateActions = List.of();

    private ArtBanners(Shell shell, ArtMonitor monitor) {
        this.shell = shell;
        this.editor = shell.editor();
        this.monitor = monitor;
    }

    /** {@code compare} shows the outline from before an update. */
    public static void install(Shell shell, ArtMonitor monitor, Action compare) {
        new ArtBanners(shell, monitor).listen(compare);
    }

    private void listen(Action compare) {
        monitor.pending().addListener((source, before, now) -> showAll());
        monitor.newFrames().addListener((source, before, frames) -> showNewFrames(frames));
        monitor.previous().addListener((source, before, updated) -> {
            if (!updated.isEmpty()) {
                shell.banners().inform("art-updated", Text.count("art.updated", updated.size()), compare);
            }
        });
        editor.on(this::showOwn, Change.CHOICE);
    }

    private void showAll() {
        List<ArtChange> changes = monitor.pending().get();
        int missing = changes.size() - updatable().size();
        showUpdatable();
        if (missing == 0 || editor.project().sprites().size() == 1) {
            shell.banners().hide("art-missing");
        } else {
            shell.banners()
                    .warn(
                            "art-missing",
                            Text.count("art.missing", missing),
                            new Action(
                                    "art.show",
                                    () -> review(changes.stream()
                                            .filter(change -> change.kind() == ArtChange.Kind.MISSING)
                                            .toList())));
        }
        showOwn();
    }

    private List<ArtChange> updatable() {
        return monitor.pending().get().stream()
                .filter(change -> change.kind() != ArtChange.Kind.MISSING)
                .toList();
    }

    /** One banner for all, so that Review stays under the pointer from sprite to sprite. */
    private void showUpdatable() {
        List<ArtChange> updatable = updatable();
        if (updatable.isEmpty()) {
            shell.banners().hide("art-changed");
            return;
        }
        List<Action> actions = new ArrayList<>(List.of(
                new Action("art.review", () -> review(updatable)),
                new Action("art.updateAll", () -> monitor.follow(updatable, true))));
        if (updatable.size() > 1) {
            actions.add(
                    1,
                    new Action(
                                    "art.update",
                                    () -> monitor.follow(
                                            updatable.stream()
                                                    .filter(this::isShown)
                                                    .toList(),
                                            true))
                            .enabledWhen(() -> updatable.stream().anyMatch(this::isShown)));
        }
        updateActions = actions;
        shell.banners().hide("art-updated");
        shell.banners()
                .warn("art-changed", Text.count("art.changed", updatable.size()), actions.toArray(Action[]::new));
    }

    private boolean isShown(ArtChange change) {
        return editor.chosenSprites().indexOf(change.sprite()) == 0;
    }

    /** Each call moves on to the next sprite, which shows its new art under its old shapes. */
    private void review(List<ArtChange> changes) {
        List<Id> ids = changes.stream().map(ArtChange::sprite).toList();
        editor.choose(List.of(ids.get(
                (editor.sprite().map(sprite -> ids.indexOf(sprite.id())).orElse(-1) + 1) % ids.size())));
    }

    private void showOwn() {
        updateActions.forEach(Action::refresh);
        ArtChange change = monitor.pending().get().stream()
                .filter(this::isShown)
                .findFirst()
                .orElse(null);
        if (Objects.equals(change, shownChange)) {
            return;
        }
        shownChange = change;
        if (change == null || change.kind() == ArtChange.Kind.REPACKED || change.kind() == ArtChange.Kind.CHANGED) {
            shell.banners().hide("art-own");
            return;
        }
        Action[] actions = change.kind() == ArtChange.Kind.MISSING
                ? new Action[] {new Action("art.find", () -> find(change))}
                : new Action[] {
                    new Action("art.scale", () -> monitor.follow(resizedWith(change), true)),
                    new Action("art.keepSize", () -> monitor.follow(resizedWith(change), false))
                };
        shell.banners()
                .warn(
                        "art-own",
                        Text.sentence(change.message())
                                + (change.kind() == ArtChange.Kind.MISSING ? " " + Text.of("art.kept") : ""),
                        actions);
    }

    /** The frames that share its collider, and the sprites that share its image, take the same answer. */
    private List<ArtChange> resizedWith(ArtChange change) {
        List<Id> frames = editor.project().framesWith(change.sprite()).stream()
                .map(Sprite::id)
                .toList();
        return monitor.pending().get().stream()
                .filter(other -> other.kind() == ArtChange.Kind.RESIZED)
                .filter(other -> other.now()
                                .source()
                                .image()
                                .equals(change.now().source().image())
                        || frames.contains(other.sprite()))
                .toList();
    }

    private void showNewFrames(List<Sprite> frames) {
        if (frames.isEmpty()) {
            shell.banners().hide("new-frames");
            return;
        }
        shell.banners()
                .inform(
                        "new-frames",
                        Text.count("art.newFrames", frames.size()),
                        new Action("more.add", () -> add(frames)));
    }

    private void add(List<Sprite> frames) {
        Project before = editor.project();
        Set<String> names = before.spriteNames();
        List<Sprite> added =
                frames.stream().filter(frame -> !names.contains(frame.name())).toList();
        shell.tasks()
                .run(
                        "task.opening",
                        true,
                        progress -> Additions.withNewFrames(before, added),
                        after -> {
                            if (editor.project().equals(before)) {
                                editor.editAndTrace(
                                        Message.of("add sprites"),
                                        unused -> after,
                                        after.spriteIds().stream()
                                                .filter(id -> before.sprite(id).isEmpty())
                                                .toList());
                            } else {
                                add(frames);
                            }
                        },
                        reason -> shell.banners().warn("art-failed", Text.sentence(reason)));
    }

    private void find(ArtChange change) {
        ArtSource source = change.now().source();
        Optional<Path> gone =
                source.files().stream().filter(file -> !Files.exists(file)).reduce((image, atlas) -> atlas);
        if (gone.isEmpty() && !source.linked()) {
            pickFrame(change);
            return;
        }
        Path missing = gone.orElse(source.image());
        shell.dialogs()
                .chooseFile("art.find.title", Opening.endings())
                .ifPresent(found ->
                        editor.edit(Message.of("find art"), project -> Relocation.moved(project, missing, found)));
    }

    private void pickFrame(ArtChange change) {
        List<Sprite> frames = monitor.newFrames().get();
        if (frames.isEmpty()) {
            shell.dialogs().tell(Text.of("relink.heading", change.name()), Text.of("relink.none"));
            return;
        }
        ListView<String> names = Controls.describe(new ListView<>(), "relink.frames");
        frames.forEach(frame -> names.getItems().add(frame.name()));
        names.getSelectionModel().selectFirst();
        names.setPrefHeight(240);
        shell.dialogs()
                .ask(
                        Text.of("relink.heading", change.name()),
                        names,
                        new Answer("answer.relink", () -> {
                            ArtSource source = frames.get(Math.max(
                                            0, names.getSelectionModel().getSelectedIndex()))
                                    .art()
                                    .source();
                            editor.edit(
                                    Message.of("find art"),
                                    project -> project.edited(
                                            List.of(change.sprite()),
                                            sprite ->
                                                    sprite.withArt(sprite.art().withSource(source))));
                        }),
                        cancel());
    }
}
