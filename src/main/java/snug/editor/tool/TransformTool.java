package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Message;
import snug.io.Numbers;
import snug.project.Layer;
import snug.project.Pose;
import snug.project.Sprite;

/** Moves the sprite's pivot, and scales and turns the sprite about it. */
final class TransformTool extends DragTool {
    private static final double LEAST_SCALE = 0.01;

    TransformTool(Toolbox toolbox) {
        super(toolbox);
    }

    @Override
    Optional<Grab> grab(Sprite sprite, Layer layer, Pointer press) {
        HandleBox box = box(sprite, press.view());
        return PivotGrab.at(toolbox, sprite, press)
                .or(() -> HandleGrab.at(press, box.knob(), Message.of("rotate the sprite"), (gesture, pointer) -> {
                    double degrees = HandleBox.turned(
                            sprite.pose().degrees(), arm(sprite, press), arm(sprite, pointer), pointer.shift());
                    gesture.sprite(before -> before.withPose(before.pose().withDegrees(Numbers.rounded(degrees, 1))));
                }))
                .or(() -> box.sides().stream()
                        .flatMap(side -> HandleGrab.at(
                                press,
                                box.handle(side),
                                Message.of("scale the sprite"),
                                (gesture, pointer) -> gesture.sprite(before -> scaled(before, box, side, pointer)))
                                .stream())
                        .findFirst());
    }

    @Override
    List<Mark> fixtures(Sprite sprite, Layer layer, Transform view) {
        List<Mark> marks = new ArrayList<>(box(sprite, view).marks());
        marks.add(new Mark.Handle(sprite.pivot(), Mark.Handle.Kind.PIVOT, false));
        return marks;
    }

    @Override
    public Optional<Message> hint() {
        return Optional.of(Message.of("drag the pivot, a square to scale, or the knob to rotate; Shift keeps it even"));
    }

    /** On the screen, where the pivot stays still. */
    private static Point arm(Sprite sprite, Pointer pointer) {
        return pointer.screen().minus(pointer.view().apply(sprite.pivot()));
    }

    private Sprite scaled(Sprite start, HandleBox box, Point side, Pointer pointer) {
        // The view shows the scale of the last move, and this one starts over from the press.
        Point to = editor.sprite()
                .orElse(start)
                .posed()
                .then(start.posed().inverse())
                .apply(pointer.at());
        Point factors = box.factors(side, start.pivot(), to, pointer.shift());
        Pose pose = start.pose();
        return start.withPose(
                new Pose(usable(pose.scaleX() * factors.x()), usable(pose.scaleY() * factors.y()), pose.degrees()));
    }

    private static double usable(double scale) {
        return Math.copySign(Math.max(LEAST_SCALE, Math.abs(Numbers.rounded(scale, 3))), scale);
    }

    /** A handle that lies on the pivot could scale nothing. */
    private static HandleBox box(Sprite sprite, Transform view) {
        HandleBox all = new HandleBox(sprite.art().bounds(), view, 0, HandleBox.ALL_SIDES);
        return new HandleBox(
                all.bounds(),
                view,
                0,
                all.sides().stream()
                        .filter(side -> !all.corner(side).equals(sprite.pivot()))
                        .toList());
    }
}
