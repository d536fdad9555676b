package snug.editor.tool;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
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

/** The commands that work on whole shapes: those that the selection touches, or where it makes sense, all. */
public final class ShapeCommands {
    private record Copied(List<Shape> shapes, Sprite from) {}

    private final Toolbox toolbox;
    private final Editor editor;
    private @Nullable Copied copied;

    public ShapeCommands(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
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
        Sprite sprite = editor.sprite().orElseThrow();
        boolean alike = sprite.art().bounds().equals(source.from().art().bounds());
        add(
                Message.of("paste"),
                source.shapes(),
                alike ? Point.ORIGIN : sprite.pivot().minus(source.from().pivot()));
    }

    public void duplicate() {
        add(Message.of("duplicate"), selected(), Point.ORIGIN);
    }

    /** The selection flips where it is. With none, all shapes flip as the whole picture would. */
    public void flip(boolean leftRight) {
        Layer before = editor.layer().orElseThrow();
        Point centre = Selections.bounds(before, editor.selection())
                .orElse(editor.sprite().orElseThrow().art().bounds())
                .centre();
        Selection flipped = editor.selection().isEmpty() ? Selections.ofShapes(before.shapes()) : editor.selection();
        Transform flip = new Mirror(leftRight, leftRight ? centre.x() : centre.y()).reflection();
        editor.editLayer(Message.of("flip"), layer -> ShapeEdits.transformed(layer, flipped, flip));
    }

    public void union() {
        reshape(
                Message.of("union"),
                layer -> Combining.union(layer, selected()),
                Message.of("the shapes must overlap or touch"));
    }

    public void subtract() {
        reshape(
                Message.of("subtract"),
                layer -> Combining.subtract(layer, selected()),
                Message.of("the shapes must overlap"));
    }

    /** The first side is the left one, or the top one if the mirror is level. */
    public void makeSymmetric(boolean keepFirst) {
        Mirror axis = toolbox.options().axis(editor.sprite().orElseThrow().art());
        reshape(
                Message.of("make symmetric"),
                layer -> Combining.symmetric(layer, selectedOrAll(), axis, keepFirst),
                Message.of("there is nothing to mirror on that side"));
    }

    public void repair() {
        reshape(Message.of("repair"), Combining::repaired, Message.of("there is nothing to repair"));
    }

    public void dismissFlags() {
        editor.editLayer(
                Message.of("keep a flagged shape"), layer -> layer.mapShapes(shape -> shape.withFlagged(false)));
    }

    public void clearBrush() {
        editor.retrace(Message.of("clear the brush"), layer -> layer.withBrush(List.of()));
    }

    /** A copy never hides exactly on top of a shape. */
    private void add(Message label, List<Shape> shapes, Point offset) {
        Layer before = editor.layer().orElseThrow();
        Art art = editor.sprite().orElseThrow().art();
        Point step = new Point(1, 1).times(Math.max(1, Math.max(art.width(), art.height()) / 32));
        Set<Object> taken =
                before.shapes().stream().map(shape -> outlineOf(shape.form())).collect(Collectors.toSet());
        Transform move = Stream.iterate(offset, step::plus)
                .map(Transform::translation)
                .filter(tried -> !shapes.stream()
                                .allMatch(shape ->
                                        taken.contains(outlineOf(shape.form().carried(tried))))
                        || shapes.isEmpty())
                .findFirst()
                .orElseThrow();
        editor.editLayer(label, layer -> ShapeEdits.pasted(layer, shapes, move));
        editor.select(Selections.added(before, editor.layer().orElseThrow()));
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
