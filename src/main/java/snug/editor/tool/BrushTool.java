package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import snug.editor.Gesture;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.project.retrace.Retrace;
import snug.trace.Stroke;

/** Paints areas out of the trace, or into it. The outline follows as the stroke is made. */
final class BrushTool extends DragTool {
    BrushTool(Toolbox toolbox) {
        super(toolbox);
    }

    @Override
    Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press) {
        double radius = toolbox.options().brushSize(sprite.art()) / 2;
        List<Point> path = new ArrayList<>(List.of(place(press, radius)));
        return Optional.of(new Grab() {
            @Override
            public Message label() {
                return Message.of("brush");
            }

            @Override
            public void drag(Gesture gesture, Pointer pointer) {
                Point at = place(pointer, radius);
                if (at.distanceTo(path.get(path.size() - 1)) >= radius / 3) {
                    path.add(at);
                    paint(gesture, layer, path, radius);
                }
            }

            @Override
            public void click(Gesture gesture, Pointer pointer) {
                paint(gesture, layer, path, radius);
            }

            @Override
            public void drop(Gesture gesture, Pointer pointer) {
                path.add(place(pointer, radius));
                paint(gesture, layer, path, radius);
            }

            @Override
            public List<Mark> marks(Pointer pointer, boolean dragging) {
                Ring rim = new Circle(place(pointer, radius), radius)
                        .ring(0.3 / pointer.view().scale());
                return List.of(new Mark.Line(rim.points(), true, Mark.Line.Style.GUIDE));
            }
        });
    }

    /** Takes back the newest stroke under the pointer. */
    @Override
    public boolean rightClick(Pointer pointer) {
        List<Stroke> strokes = editor.layer().map(Layer::brush).orElse(List.of());
        Optional<Stroke> hit =
                strokes.stream().filter(stroke -> covers(stroke, pointer.at())).reduce((earlier, later) -> later);
        hit.ifPresent(gone -> editor.retrace(
                Message.of("remove a stroke"),
                layer -> layer.withBrush(
                        strokes.stream().filter(stroke -> !stroke.equals(gone)).toList())));
        return hit.isPresent();
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(
                editor.layer().filter(Retrace::hasWork).isPresent()
                        ? Message.of(
                                "paint over the art; right-click a stroke to remove it. The image file never changes")
                        : Message.of("the brush changes only traced edges, and this sprite has none"));
    }

    private void paint(Gesture gesture, Layer start, List<Point> path, double radius) {
        boolean adds = toolbox.options().brushAdds();
        List<Stroke> strokes = new ArrayList<>(start.brush());
        strokes.add(new Stroke(path, radius, adds));
        toolbox.mirror()
                .ifPresent(mirror -> strokes.add(new Stroke(
                        path.stream()
                                .map(point -> mirror.reflection().apply(point).rounded(Vertex.DECIMALS))
                                .toList(),
                        radius,
                        adds)));
        gesture.retrace(layer -> layer.withBrush(strokes));
    }

    /** A brush of one pixel sits on the pixel's centre, or a click could miss it. */
    private static Point place(Pointer pointer, double radius) {
        Point at = pointer.at();
        return radius < 1 ? new Point(Math.floor(at.x()) + 0.5, Math.floor(at.y()) + 0.5) : at.rounded(Vertex.DECIMALS);
    }

    private static boolean covers(Stroke stroke, Point point) {
        List<Point> path = stroke.path();
        return IntStream.range(0, path.size())
                .anyMatch(i -> new Capsule(path.get(Math.max(0, i - 1)), path.get(i), stroke.radius()).contains(point));
    }
}
