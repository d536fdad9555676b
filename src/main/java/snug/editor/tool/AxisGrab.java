package snug.editor.tool;

import java.util.List;
import java.util.Optional;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Sprite;
import snug.project.edit.Mirror;

/** Shows the mirror's axis, and drags it by the handle at its end. */
final class AxisGrab {
    /** How far the axis sticks out past the art, in screen units. */
    private static final double OVERHANG = 18;

    private AxisGrab() {}

    static List<Mark> fixtures(Toolbox toolbox, Sprite sprite, Transform view) {
        return toolbox.mirror()
                .map(mirror -> ends(mirror, sprite, view))
                .map(ends -> List.<Mark>of(
                        new Mark.Line(ends, false, Mark.Line.Style.GUIDE),
                        new Mark.Handle(ends.get(1), Mark.Handle.Kind.SCALE, false)))
                .orElse(List.of());
    }

    static Optional<Grab> at(Toolbox toolbox, Sprite sprite, Pointer press) {
        return toolbox.mirror()
                .flatMap(mirror -> HandleGrab.at(
                        press,
                        ends(mirror, sprite, press.view()).get(1),
                        Message.of("move the mirror"),
                        (gesture, pointer) -> toolbox.set(options -> options.withAxis(Math.rint(2
                                        * (mirror.upright()
                                                ? pointer.at().x()
                                                : pointer.at().y()))
                                / 2))));
    }

    private static List<Point> ends(Mirror mirror, Sprite sprite, Transform view) {
        Point along = mirror.upright() ? new Point(0, 1) : new Point(1, 0);
        Point start = new Point(along.y(), along.x()).times(mirror.position());
        double overhang = OVERHANG / view.applyToOffset(along).length();
        double length = mirror.upright() ? sprite.art().height() : sprite.art().width();
        return List.of(start.minus(along.times(overhang)), start.plus(along.times(length + overhang)));
    }
}
