package snug.editor.tool;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import snug.editor.ChosenShapes;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Selection;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.VertexId;
import snug.project.edit.Deletions;
import snug.project.edit.Releasing;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;
import snug.project.edit.VertexEdits;

/** The commands that work on the selected vertices. Together they allow editing by keyboard alone. */
public final class VertexCommands {
    private final Toolbox toolbox;
    private final Editor editor;

    public VertexCommands(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
    }

    public void selectAll() {
        editor.layer()
                .ifPresent(layer -> editor.select(new Selection(
                        Selections.ofShapes(Selections.editable(layer).stream()
                                        .filter(shape -> shape.contours().isEmpty())
                                        .toList())
                                .shapes(),
                        Set.copyOf(Selections.all(layer)))));
    }

    /** Selects the vertex after or before the selected one, going on through all shapes. Returns its place. */
    public Optional<Point> step(boolean forwards) {
        Layer layer = editor.layer().orElse(null);
        List<VertexId> all = layer == null ? List.of() : Selections.all(layer);
        if (layer == null || all.isEmpty()) {
            return Optional.empty();
        }
        Selection selection = editor.selection();
        int next = IntStream.range(0, all.size())
                .filter(i -> selection.vertices().contains(all.get(i))
                        || selection.shapes().contains(all.get(i).shape()))
                .map(i -> selection.vertices().contains(all.get(i)) ? i + (forwards ? 1 : -1) : i)
                .findFirst()
                .orElse(forwards ? 0 : -1);
        VertexId chosen = all.get(Math.floorMod(next, all.size()));
        editor.select(Selections.ofVertices(Set.of(chosen)));
        return chosen.in(layer).map(Vertex::at);
    }

    /** Selects also the vertex after each selected one, or before it. */
    public void extend(boolean forwards) {
        Layer layer = editor.layer().orElseThrow();
        List<VertexId> more = editor.selection().vertices().stream()
                .map(id -> Selections.along(layer, id, forwards ? 1 : -1))
                .toList();
        editor.select(Selections.joined(editor.selection(), Selections.ofVertices(more)));
    }

    /** Adds a vertex half way along the edge after the selected one; at the end of a chain, the edge before it. */
    public void add() {
        Layer before = editor.layer().orElseThrow();
        Selections.vertices(before, editor.selection()).keySet().stream()
                .findFirst()
                .ifPresent(id -> {
                    Shape shape = before.shape(id.shape()).orElseThrow();
                    Contour contour = shape.contours().get(id.contour());
                    int index = Math.min(id.index(), Selections.edgeCount(shape, contour) - 1);
                    Point middle = contour.vertex(index)
                            .at()
                            .towards(contour.vertex(index + 1).at(), 0.5);
                    editor.editLayer(
                            Message.of("add a vertex"),
                            layer -> toolbox.inserted(layer, new VertexId(id.shape(), id.contour(), index), middle));
                    editor.select(Selections.at(editor.layer().orElseThrow(), id.shape(), middle));
                });
    }

    /** Moves the selection by whole sprite pixels, along the sprite's axis that best matches a direction on the screen. */
    public void nudge(Point onScreen, double pixels, Transform view) {
        Point direction = Ring.of(1, 0, -1, 0, 0, 1, 0, -1).points().stream()
                .max(Comparator.comparingDouble(axis -> {
                    Point seen = view.applyToOffset(axis);
                    // The slight twist keeps the four arrows on four axes when the sprite is turned by 45 degrees.
                    return (seen.dot(onScreen) + 1e-6 * seen.cross(onScreen)) / seen.length();
                }))
                .orElseThrow();
        move(
                Message.of("nudge"),
                layer -> ShapeEdits.transformed(
                        layer, editor.selection(), Transform.translation(direction.times(pixels))));
    }

    public void delete(Selection selection) {
        if (new ChosenShapes(editor)
                .edit(
                        Message.of("delete"),
                        toolbox.withTwins(selection),
                        (sprite, layer, own) -> Deletions.of(layer, own))) {
            editor.select(Selection.NONE);
        } else if (!selection.vertices().isEmpty()) {
            toolbox.say(Message.of("too few vertices would be left; select them all to delete the shape"));
        }
    }

    public void align(boolean level) {
        move(Message.of("align"), layer -> ShapeEdits.aligned(layer, editor.selection(), level));
    }

    public void roundToPixels() {
        move(
                Message.of("round to pixels"),
                layer -> VertexEdits.moved(layer, selected(layer), point -> point.rounded(0)));
    }

    public void pin() {
        new ChosenShapes(editor)
                .edit(
                        Message.of("pin"),
                        toolbox.withTwins(editor.selection()),
                        (sprite, layer, own) -> VertexEdits.pinned(
                                layer, Selections.vertices(layer, own).keySet()));
    }

    public void release() {
        Project before = editor.project();
        new ChosenShapes(editor)
                .retrace(Message.of("release"), toolbox.withTwins(editor.selection()), Releasing::released);
        if (editor.project().equals(before)) {
            toolbox.say(Message.of("nothing that is selected can go back to the tracer"));
        }
    }

    public void reset() {
        new ChosenShapes(editor)
                .retrace(Message.of("reset to traced"), toolbox.withTwins(editor.selection()), Releasing::reset);
        editor.select(Selection.NONE);
    }

    private Set<VertexId> selected(Layer layer) {
        return Selections.vertices(layer, editor.selection()).keySet();
    }

    private void move(Message label, UnaryOperator<Layer> move) {
        editor.editLayer(label, toolbox.mirrored(move));
    }
}
