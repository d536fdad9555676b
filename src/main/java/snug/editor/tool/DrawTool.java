package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.editor.Editor;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Contour;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.edit.Combining;

/** Draws a polygon, a hole or a chain, one click to a vertex. Nothing changes until it is finished. */
final class DrawTool implements Tool {
    private final Toolbox toolbox;
    private final Editor editor;
    private final List<Point> points = new ArrayList<>();
    private @Nullable Pointer pointer;

    DrawTool(Toolbox toolbox) {
        this.toolbox = toolbox;
        editor = toolbox.editor();
    }

    @Override
    public void hover(Pointer now) {
        pointer = now;
    }

    @Override
    public void drag(Pointer now) {
        pointer = now;
    }

    @Override
    public void leave() {
        pointer = null;
    }

    @Override
    public void release(Pointer now) {
        pointer = now;
        if (ends(now)) {
            finish();
        } else if (editor.layer().isPresent() && !isOnLast(now)) {
            points.add(next(now));
        }
    }

    @Override
    public boolean rightClick(Pointer now) {
        return takeBack();
    }

    @Override
    public boolean takeBack() {
        return !points.isEmpty() && points.remove(points.size() - 1) != null;
    }

    @Override
    public boolean cancel() {
        boolean drawing = !points.isEmpty();
        points.clear();
        return drawing;
    }

    @Override
    public boolean finish() {
        Layer before = editor.layer().orElse(null);
        if (before == null || points.size() < fewest()) {
            return false;
        }
        Contour contour = Contour.drawn(points);
        points.clear();
        if (drawing() == ToolOptions.Drawing.HOLE) {
            cut(before, new Polygon(contour.ring()));
        } else {
            Form form = drawing() == ToolOptions.Drawing.CHAIN
                    ? new Form.ChainForm(contour)
                    : Form.PolygonForm.drawn(new Polygon(contour.ring().wound(true)));
            editor.editLayer(Message.of("draw a shape"), layer -> toolbox.added(layer, form));
            editor.select(new Selection(Set.of(before.nextId()), Set.of()));
            toolbox.take(Toolbox.Kind.SELECT);
        }
        return true;
    }

    @Override
    public List<Mark> marks(Transform view) {
        Pointer now = pointer;
        List<Point> path = new ArrayList<>(points);
        if (now != null && editor.layer().isPresent() && !ends(now)) {
            path.add(next(now));
        }
        boolean closing = now != null && ends(now) && drawing() != ToolOptions.Drawing.CHAIN;
        List<Mark> marks = new ArrayList<>(List.of(new Mark.Line(path, closing, Mark.Line.Style.EDGE)));
        path.forEach(point -> marks.add(new Mark.Handle(
                point,
                Mark.Handle.Kind.VERTEX,
                now != null && ends(now) && now.distanceTo(point) <= Picker.HANDLE_REACH)));
        return marks;
    }

    @Override
    public boolean showsVertices() {
        return toolbox.options().snapsToVertices();
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(
                points.size() < fewest()
                        ? Message.of("click to place each vertex")
                        : Message.of("Enter or a double click finishes, Backspace takes a vertex back, Esc gives up"));
    }

    private void cut(Layer before, Polygon hole) {
        List<Polygon> holes = Stream.concat(
                        Stream.of(hole), toolbox.mirror().map(mirror -> hole.map(mirror.reflection()::apply)).stream())
                .toList();
        Layer after = toolbox.cut(before, (layer, shapes) -> Combining.cutOut(layer, shapes, holes));
        if (after.equals(before)) {
            toolbox.say(Message.of("a hole must be drawn on a shape"));
        } else {
            editor.editLayer(Message.of("draw a hole"), layer -> after);
            editor.select(Selection.NONE);
            toolbox.take(Toolbox.Kind.SELECT);
        }
    }

    /** A click on the last vertex, as the second of a double click is, or on the first vertex of a ring. */
    private boolean ends(Pointer now) {
        return points.size() >= fewest()
                && (isOnLast(now)
                        || (drawing() != ToolOptions.Drawing.CHAIN
                                && now.distanceTo(points.get(0)) <= Picker.HANDLE_REACH));
    }

    private boolean isOnLast(Pointer now) {
        Point last = points.isEmpty() ? null : points.get(points.size() - 1);
        return last != null
                && (now.distanceTo(last) <= Picker.HANDLE_REACH / 2 || next(now).equals(last));
    }

    private Point next(Pointer now) {
        Layer layer = editor.layer().orElseThrow();
        return points.isEmpty()
                ? toolbox.aim(now, layer, Set.of())
                : toolbox.aimFrom(points.get(points.size() - 1), now, layer, Set.of());
    }

    private int fewest() {
        return drawing() == ToolOptions.Drawing.CHAIN ? 2 : 3;
    }

    private ToolOptions.Drawing drawing() {
        return toolbox.options().drawing();
    }
}
