package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import snug.editor.Gesture;
import snug.geometry.Point;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Selection;
import snug.project.Sprite;
import snug.project.edit.Combining;
import snug.project.edit.Mirror;

/** Cuts shapes in two along a dragged line. */
final class SliceTool extends DragTool {
    SliceTool(Toolbox toolbox) {
        super(toolbox);
    }

    @Override
    Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press) {
        Function<Pointer, Segment> knife = pointer -> {
            Point start = toolbox.aim(press, layer, Set.of());
            return new Segment(start, toolbox.aimFrom(start, pointer, layer, Set.of()));
        };
        return Optional.of(new Grab() {
            @Override
            public Message label() {
                return Message.of("slice");
            }

            @Override
            public void drag(Gesture gesture, Pointer pointer) {
                // The knife only cuts when it is let go.
            }

            @Override
            public void drop(Gesture gesture, Pointer pointer) {
                Layer cut = toolbox.cut(
                        layer, (whole, shapes) -> Combining.sliced(whole, shapes, cuts(knife.apply(pointer))));
                gesture.layer(before -> cut);
                gesture.commit();
                if (cut.equals(layer)) {
                    toolbox.say(Message.of("nothing was cut: the line must run right across a shape"));
                } else {
                    editor.select(Selection.NONE);
                }
            }

            @Override
            public List<Mark> marks(Pointer pointer, boolean dragging) {
                return dragging
                        ? cuts(knife.apply(pointer)).stream()
                                .<Mark>map(line ->
                                        new Mark.Line(List.of(line.from(), line.to()), false, Mark.Line.Style.EDGE))
                                .toList()
                        : List.of();
            }
        });
    }

    private List<Segment> cuts(Segment knife) {
        return Stream.concat(
                        Stream.of(knife),
                        toolbox
                                .mirror()
                                .map(Mirror::reflection)
                                .map(image -> new Segment(image.apply(knife.from()), image.apply(knife.to())))
                                .stream())
                .toList();
    }

    @Override
    List<Mark> fixtures(Sprite sprite, Layer layer, Transform view) {
        return AxisGrab.fixtures(toolbox, sprite, view).stream()
                .filter(Mark.Line.class::isInstance)
                .toList();
    }

    @Override
    public boolean showsVertices() {
        return true;
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(Message.of("drag a line right across a shape; Shift keeps it level or upright"));
    }
}
