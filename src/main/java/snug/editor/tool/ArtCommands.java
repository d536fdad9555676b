package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import snug.editor.Editor;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.edit.Detail;
import snug.project.edit.Mirror;
import snug.project.edit.Recipes;
import snug.project.edit.Selections;
import snug.trace.ShapeKind;

/** The commands that read the art. They work off the UI thread, and count only if the sprite is still as it was. */
public final class ArtCommands {
    private final Toolbox toolbox;
    private final Editor editor;
    private final Executor uiThread;
    private final Executor worker;

    public ArtCommands(Toolbox toolbox, Executor uiThread, Executor worker) {
        this.toolbox = toolbox;
        this.uiThread = uiThread;
        this.worker = worker;
        editor = toolbox.editor();
    }

    /**
     * A circle, box, capsule or hull becomes the recipe of every chosen sprite. Where only some shapes are selected, or they
     * come and go with the frames, it takes the place of those alone.
     */
    public void replaceWith(ShapeKind figure) {
        editor.whenSettled(() -> editor.layer().ifPresent(before -> {
            Message label = Message.of("fit a simple shape");
            Project project = editor.project();
            List<Shape> selected = Selections.touched(before, editor.selection());
            boolean whole = selected.isEmpty()
                    || (before.recipe().kind() != figure && selected.equals(Recipes.ownShapes(before)));
            if (whole && !before.role().isTimed()) {
                editor.retraceChosen(label, layer -> Recipes.chosen(layer, figure));
            } else {
                editor.editLayer(
                        label,
                        layer -> Recipes.replaced(
                                layer, selected.isEmpty() ? Selections.editable(layer) : selected, figure));
                editor.select(Selections.added(before, editor.layer().orElseThrow()));
            }
            if (editor.project().equals(project)) {
                toolbox.say(Message.of("there is nothing to replace"));
            }
        }));
    }

    public void change(Detail detail) {
        boolean less = detail == Detail.SIMPLIFY;
        run(
                less ? Message.of("simplify") : Message.of("refine"),
                less
                        ? Message.of("the selected stretch is as simple as it can be")
                        : Message.of("the art has no more detail along the selected stretch"),
                (sprite, layer) -> {
                    Selection selection = editor.selection();
                    Mirror mirror = toolbox.mirror().orElse(null);
                    return () -> detail.applied(
                            layer,
                            selection,
                            editor.library().outline(sprite.art().source(), layer),
                            mirror);
                });
    }

    /** {@code plan} is called on the UI thread once tracing has caught up, and what it returns is called off it. */
    private void run(Message label, Message otherwise, BiFunction<Sprite, Layer, Supplier<Layer>> plan) {
        editor.whenSettled(() -> editor.sprite().ifPresent(sprite -> {
            Layer before = editor.layer().orElseThrow();
            Supplier<Layer> work = plan.apply(sprite, before);
            worker.execute(() -> {
                Report report = new Report();
                Layer after =
                        report.attempt(sprite.art().source().image(), work).orElse(before);
                uiThread.execute(() -> {
                    if (after.equals(before)) {
                        toolbox.say(report.failures().stream().findFirst().orElse(otherwise));
                    } else {
                        finish(label, sprite, before, after);
                    }
                });
            });
        }));
    }

    private void finish(Message label, Sprite sprite, Layer before, Layer after) {
        if (editor.sprite().equals(Optional.of(sprite))
                && editor.layer().equals(Optional.of(before))
                && !editor.inGesture()) {
            Selection selection = Selections.carriedOver(editor.selection(), before, after);
            editor.editLayer(label, layer -> after);
            editor.select(selection);
        }
    }
}
