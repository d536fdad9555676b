package snug.ui.panel;

import static snug.ui.kit.Dialogs.cancel;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import snug.editor.Editor;
import snug.format.cocos.CocosCode;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.Id;
import snug.project.NumberedName;
import snug.project.Sprite;
import snug.project.SpriteDefaults;
import snug.ui.kit.Action;
import snug.ui.kit.Banners;
import snug.ui.kit.Controls;
import snug.ui.kit.Dialogs.Answer;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;
import snug.workflow.export.Exporter;
import snug.workflow.open.Animations;

/** What can be done to whole sprites. */
public final class SpriteActions {
    private final Shell shell;
    private final Editor editor;
    private final Action remove;
    private final Action rename;
    private final Action slice;
    private final Action group;

    public SpriteActions(Shell shell) {
        this.shell = shell;
        editor = shell.editor();
        remove = onSprite("sprite.remove", sprite -> removeChosen());
        rename = onSprite("sprite.rename", this::askForName).shortcut("F2");
        slice = onSprite("sprite.slice", sprite -> new SliceDialog(shell, sprite).show())
                .shortcut("Shortcut+Shift+G")
                .enabledWhen(() -> editor.sprite()
                        .filter(sprite -> sprite.art().source().frame() == null)
                        .isPresent());
        group = onSprite("sprite.group", this::group)
                .shortcut("Shortcut+G")
                .enabledWhen(() -> editor.chosenSprites().size() > 1);
    }

    public List<List<Action>> menu() {
        return List.of(
                List.of(
                        onSprite("sprite.previous", sprite -> step(-1)).shortcut("Page Up"),
                        onSprite("sprite.next", sprite -> step(1)).shortcut("Page Down"),
                        onSprite(
                                        "sprite.chooseAll",
                                        sprite -> editor.choose(Stream.concat(
                                                        Stream.of(sprite.id()), editor.project().spriteIds().stream())
                                                .distinct()
                                                .toList()))
                                .shortcut("Shortcut+Alt+A")),
                List.of(rename, remove, slice, group),
                List.of(
                        onSprite(
                                "sprite.useAsDefault",
                                sprite -> editor.edit(
                                        Message.of("set defaults"),
                                        project -> project.withDefaults(SpriteDefaults.from(sprite)))),
                        onSprite("sprite.copyPoints", this::copyPoints).shortcut("Shortcut+Shift+C")));
    }

    List<Action> forList() {
        return List.of(rename, slice, group, remove);
    }

    Action remove() {
        return remove;
    }

    private Action onSprite(String key, Consumer<Sprite> work) {
        return new Action(key, () -> editor.sprite().ifPresent(work))
                .enabledWhen(() -> !editor.chosenSprites().isEmpty());
    }

    private void step(int direction) {
        List<Id> ids = editor.project().spriteIds();
        editor.sprite()
                .ifPresent(from ->
                        editor.choose(List.of(ids.get(Math.floorMod(ids.indexOf(from.id()) + direction, ids.size())))));
    }

    private void removeChosen() {
        Set<Id> ids = Set.copyOf(editor.chosenSprites());
        List<Id> framesLeft = editor.project().characters().stream()
                .filter(character -> character.steady() && !Collections.disjoint(character.frames(), ids))
                .flatMap(character -> character.frames().stream())
                .filter(frame -> !ids.contains(frame))
                .toList();
        Runnable removal =
                () -> editor.editAndTrace(Message.of("remove sprites"), project -> project.without(ids), framesLeft);
        if (editor.project().sprites(ids).stream().anyMatch(Sprite::hasHandWork)) {
            shell.dialogs()
                    .ask(
                            Text.count("remove.heading", ids.size()),
                            Text.of("remove.body"),
                            new Answer("answer.remove", removal),
                            cancel());
        } else {
            removal.run();
        }
    }

    private void askForName(Sprite sprite) {
        TextField field = Controls.describe(new TextField(sprite.name()), "rename.name");
        field.setPrefWidth(360);
        shell.dialogs()
                .ask(
                        Text.of("rename.heading"),
                        field,
                        new Answer("answer.rename", () -> {
                            String name = field.getText().strip();
                            if (!name.equals(sprite.name())
                                    && editor.project().spriteNamed(name).isPresent()) {
                                shell.dialogs().tell(Text.of("rename.heading"), Text.of("rename.taken", name));
                            } else if (!name.isEmpty()) {
                                editor.edit(
                                        Message.of("rename sprite"),
                                        project -> project.edited(List.of(sprite.id()), old -> old.withName(name)));
                            }
                        }),
                        cancel());
        field.requestFocus();
    }

    private void group(Sprite first) {
        List<Id> frames = editor.project().spriteIds().stream()
                .filter(Set.copyOf(editor.chosenSprites())::contains)
                .toList();
        String name = NumberedName.of(first.name())
                .map(NumberedName::title)
                .filter(title -> !title.isEmpty())
                .orElse(first.name());
        editor.editAndTrace(
                Message.of("group as animation"),
                project -> Animations.grouped(project, List.of(Animation.of(name, frames))),
                frames);
    }

    private void copyPoints(Sprite sprite) {
        Report report = new Report();
        Exporter.refusal(sprite)
                .ifPresentOrElse(
                        report::fail,
                        () -> report.attempt(sprite.art().source().image(), () -> CocosCode.points(sprite))
                                .ifPresent(code -> Clipboard.getSystemClipboard()
                                        .setContent(Map.of(DataFormat.PLAIN_TEXT, code))));
        if (!report.failures().isEmpty()) {
            shell.banners().warn("copy", Banners.lines(report.failures()));
        }
    }
}
