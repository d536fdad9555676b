package snug.editor.tool;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.ChosenShapes;
import snug.editor.Editor;
import snug.geometry.Axis;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Art;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.edit.Combining;
import snug.project.edit.Mirror;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;

/** The commands that work on whole shapes: those that the selection touches, or where it makes sense, all. They reach every chosen sprite. */
public final class ShapeCommands {
    private record Copied(List<Shape> shapes, Sprite from) {}

    private final Toolbox toolbox;
    private final Editor editor;
    private final ChosenShapes chosen;
    private @Nullable Copied copied;

    public ShapeCommands(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
        chosen = new ChosenShapes(editor);
    }

    public void copy() {
        copied = new Copied(selectedOrAll(), editor.sprite().orElseThrow());
    }

    public void cut() {
        copy();
        new VertexCommands(toolbox).delete(Selections.ofShapes(selected()));
    }

    public boolean canPaste() {
        return copied != null && !copied.shapes().isEmpty() && editor.sprite().isPresent();
    }

    /** In the same place on art of the same size, and otherwise in the same place from the pivot. */
    public void paste() {
        Copied source = Objects.requireNonNull(copied);
        add(
                Message.of("paste"),
                Selection.NONE,
                (sprite, layer, selection) -> withCopies(
                        sprite,
                        layer,
                        source.shapes(),
                        sprite.art().bounds().equals(source.from().art().bounds())
                                ? Point.ORIGIN
                                : sprite.pivot().minus(source.from().pivot())));
    }

    public void duplicate() {
        add(
                Message.of("duplicate"),
                Selections.ofShapes(selected()),
                (sprite, layer, selection) ->
                        withCopies(sprite, layer, Selections.touched(layer, selection), Point.ORIGIN));
    }

    /** The selection flips where it is. With none, all shapes flip as the whole picture would. */
    public void flip(boolean leftRight) {
        chosen.edit(Message.of("flip"), editor.selection(), (sprite, layer, selection) -> {
            Point centre = Selections.bounds(layer, selection)
                    .orElse(sprite.art().bounds())
                    .centre();
            Transform flip = Axis.through(centre, leftRight).reflection();
            Layer flipped = ShapeEdits.transformed(
                    layer, selection.isEmpty() ? Selections.ofShapes(layer.shapes()) : selection, flip);
            return mirrorOn(sprite)
                    .map(mirror -> mirror.followed(layer, flipped))
                    .orElse(flipped);
        });
    }

    public void union() {
        reshape(Message.of("union"), onEachSide(Combining::union), Message.of("the shapes must overlap or touch"));
    }

    public void subtract() {
        reshape(Message.of("subtract"), onEachSide(Combining::subtract), Message.of("the shapes must overlap"));
    }

    /** The first side is the left one, or the top one if the mirror is level. */
    public void makeSymmetric(boolean keepFirst) {
        Mirror axis = toolbox.options().mirror(editor.sprite().orElseThrow().art());
        reshape(
                Message.of("make symmetric"),
                layer -> Combining.symmetric(layer, selectedOrAll(), axis, keepFirst),
                Message.of("there is nothing to mirror on that side"));
    }

    public void repair() {
        if (!chosen.edit(
                Message.of("repair"), Selection.NONE, (sprite, layer, selection) -> Combining.repaired(layer))) {
            toolbox.say(Message.of("there is nothing to repair"));
        } else {
            editor.select(Selection.NONE);
        }
    }

    public void dismissFlags() {
        editor.editChosenLayers(
                Message.of("keep a flagged shape"), layer -> layer.mapShapes(shape -> shape.withFlagged(false)));
    }

    public void clearBrush() {
        editor.retraceChosen(Message.of("clear the brush"), layer -> layer.withBrush(List.of()));
    }

    /** Selects what it adds. */
    private void add(Message label, Selection selection, ChosenShapes.Edit edit) {
        Layer before = editor.layer().orElseThrow();
        chosen.edit(label, selection, edit);
        editor.select(Selections.added(before, editor.layer().orElseThrow()));
    }

    /** A copy never hides exactly on top of a shape. */
    private Layer withCopies(Sprite sprite, Layer layer, List<Shape> shapes, Point offset) {
        Art art = sprite.art();
        Point step = new Point(1, 1).times(Math.max(1, Math.max(art.width(), art.height()) / 32));
        Set<Object> taken =
                layer.shapes().stream().map(shape -> outlineOf(shape.form())).collect(Collectors.toSet());
        List<Shape> copies = Stream.iterate(offset, step::plus)
                .map(Transform::translation)
                .map(move -> shapes.stream().map(shape -> shape.carried(move)).toList())
                .filter(tried ->
                        tried.isEmpty() || !tried.stream().allMatch(shape -> taken.contains(outlineOf(shape.form()))))
                .findFirst()
                .orElseThrow();
        Stream<Shape> images = mirrorOn(sprite).stream()
                .flatMap(mirror -> mirror.images(copies).stream())
                .filter(image -> !taken.contains(outlineOf(image.form())));
        return ShapeEdits.pasted(layer, Stream.concat(copies.stream(), images).toList(), Transform.IDENTITY);
    }

    /** The mirror lies on the sprite on the canvas alone. */
    private Optional<Mirror> mirrorOn(Sprite sprite) {
        return toolbox.mirror().filter(mirror -> editor.chosenSprites().indexOf(sprite.id()) == 0);
    }

    private UnaryOperator<Layer> onEachSide(BiFunction<Layer, List<Shape>, Layer> combine) {
        return layer -> {
            Layer result = layer;
            for (Selection side : toolbox.onEachSide()) {
                List<Shape> shapes = Selections.touched(result, side);
                result = shapes.size() == Selections.touched(layer, side).size()
                        ? combine.apply(result, shapes)
                        : result;
            }
            return result;
        };
    }

    private static Object outlineOf(Form form) {
        return form.contours().isEmpty() ? form : form.contours().get(0).points();
    }

    private void reshape(Message label, UnaryOperator<Layer> change, Message otherwise) {
        Layer before = editor.layer().orElseThrow();
        Layer after = change.apply(before);
        if (after.equals(before)) {
            toolbox.say(otherwise);
        } else {
            editor.editLayer(label, layer -> after);
            editor.select(Selection.NONE);
        }
    }

    private List<Shape> selected() {
        return Selections.touched(editor.layer().orElseThrow(), editor.selection());
    }

    private List<Shape> selectedOrAll() {
        return editor.selection().isEmpty() ? Selections.editable(editor.layer().orElseThrow()) : selected();
    }
}
