package snug.editor.tool;

import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import snug.derive.Tracer;
import snug.editor.Editor;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Recipe;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.edit.Detail;
import snug.project.edit.Selections;
import snug.project.edit.SimpleShapes;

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

    public void replaceWith(Recipe.Kind simple) {
        run(Message.of("fit a simple shape"), Message.of("nothing in the art is solid"), (sprite, layer) -> {
            Project project = editor.project();
            Selection selection = editor.selection();
            return () -> SimpleShapes.replacing(
                    simple, layer, selection, new Tracer(editor.library()).outline(project, sprite, layer));
        });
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
                    return () -> detail.applied(
                            layer,
                            selection,
                            editor.library().outline(sprite.art().source(), layer));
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
