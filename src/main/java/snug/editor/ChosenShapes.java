package snug.editor;

import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Role;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.edit.Counterparts;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;

/**
 * Commands on the shapes of all the chosen sprites, each as one undo step. What is selected on the canvas stands for its
 * {@link Counterparts} on the others.
 */
public record ChosenShapes(Editor editor) {
    /** A change to one sprite's layer. The selection is empty only if nothing is selected on the canvas. */
    public interface Edit {
        Layer of(Sprite sprite, Layer layer, Selection selection);
    }

    /** Whether it changed anything. Single vertices have no counterparts, so a command on those stays on the canvas. */
    public boolean edit(Message label, Selection selection, Edit edit) {
        Project before = editor.project();
        editor.editChosenSprites(label, change(selection, edit));
        return !editor.project().equals(before);
    }

    /** Changes each layer, given what is selected there, and traces it again. */
    public void retrace(Message label, Selection selection, BiFunction<Layer, Selection, Layer> change) {
        Layer lead = editor.layer().orElseThrow();
        editor.retraceChosen(label, layer -> {
            Selection own = layer.equals(lead) ? selection : counterparts(lead, selection, layer);
            return own.isEmpty() && !selection.isEmpty() ? layer : change.apply(layer, own);
        });
    }

    /** The shapes that are selected or have a selected vertex, with their counterparts. With no selection, all. */
    public List<Shape> shapes() {
        return sprites()
                .flatMap(sprite -> layerOf(sprite).shapes().stream().filter(isMeant(sprite)))
                .toList();
    }

    /** Changes what those {@link #shapes} are called, or how they behave. */
    public void describe(Message label, UnaryOperator<Shape> change) {
        edit(
                label,
                touched(),
                (sprite, layer, selection) -> selection.isEmpty()
                        ? layer.mapShapes(change)
                        : ShapeEdits.described(layer, selection.shapes(), change));
    }

    /** Moves the shapes that are selected whole to the layer for that role. */
    public void giveRole(Role role) {
        Sprite lead = editor.sprite().orElseThrow();
        Selection selection = editor.selection();
        editor.editChosenSprites(Message.of("change what a shape is for"), sprite -> {
            Set<Integer> ids = on(sprite, selection, lead).wholeShapes(layerOf(sprite));
            return ids.isEmpty() ? sprite : ShapeEdits.withRole(sprite, layerOf(sprite), ids, role);
        });
    }

    private Predicate<Shape> isMeant(Sprite sprite) {
        Set<Integer> ids = on(sprite, touched(), editor.sprite().orElseThrow()).shapes();
        return shape -> editor.selection().isEmpty() || ids.contains(shape.id());
    }

    private UnaryOperator<Sprite> change(Selection selection, Edit edit) {
        Sprite lead = editor.sprite().orElseThrow();
        return sprite -> {
            Selection own = on(sprite, selection, lead);
            Layer before = layerOf(sprite);
            Layer after = own.isEmpty() && !selection.isEmpty() ? before : edit.of(sprite, before, own);
            return after.equals(before) ? sprite : sprite.withLayer(after);
        };
    }

    private Selection on(Sprite sprite, Selection selection, Sprite lead) {
        return sprite.id().equals(lead.id()) ? selection : counterparts(layerOf(lead), selection, layerOf(sprite));
    }

    private static Selection counterparts(Layer lead, Selection selection, Layer other) {
        return selection.isEmpty()
                ? selection
                : new Selection(Counterparts.of(lead, selection.wholeShapes(lead), other), Set.of());
    }

    private Selection touched() {
        return new Selection(Selections.ids(editor.selection()), Set.of());
    }

    private Stream<Sprite> sprites() {
        return editor.project().sprites(editor.chosenSprites()).stream();
    }

    private Layer layerOf(Sprite sprite) {
        return sprite.editable(editor.snapshot().layer());
    }
}
