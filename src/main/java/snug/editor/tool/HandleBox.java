package snug.editor.tool;

import java.util.ArrayList;
import java.util.List;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Transform;

/**
 * A box with handles that scale what is in it, and a knob that turns it.
 *
 * @param gap how far the handles stand off from the bounds, in screen units
 * @param sides where there are handles: -1, 0 or 1 along each axis
 */
record HandleBox(Bounds bounds, Transform view, double gap, List<Point> sides) {
    static final List<Point> ALL_SIDES =
            Ring.of(-1, -1, 1, -1, 1, 1, -1, 1, 0, -1, 1, 0, 0, 1, -1, 0).points();

    private static final double KNOB_STALK = 22;
    private static final double DEGREES_STEP = 15;
    private static final Point TOP = new Point(0, -1);

    Point handle(Point side) {
        return outside(side, gap);
    }

    /** The point of the bounds that a handle stands for. */
    Point corner(Point side) {
        return outside(side, 0);
    }

    Point knob() {
        return outside(TOP, gap + KNOB_STALK);
    }

    List<Mark> marks() {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Line(ALL_SIDES.stream().limit(4).map(this::handle).toList(), true, Mark.Line.Style.GUIDE));
        marks.add(new Mark.Line(List.of(handle(TOP), knob()), false, Mark.Line.Style.GUIDE));
        marks.add(new Mark.Handle(knob(), Mark.Handle.Kind.ROTATE, false));
        sides.forEach(side -> marks.add(new Mark.Handle(handle(side), Mark.Handle.Kind.SCALE, false)));
        return marks;
    }

    /** How much x and y grow about the anchor when a side's corner goes to a point. */
    Point factors(Point side, Point anchor, Point to, boolean evenly) {
        Point from = corner(side).minus(anchor);
        Point arm = new Point(side.x() == 0 ? 0 : from.x(), side.y() == 0 ? 0 : from.y());
        Point reach = to.minus(anchor);
        if (evenly && arm.length() > 0) {
            double factor = reach.dot(arm) / arm.dot(arm);
            return new Point(factor, factor);
        }
        return new Point(arm.x() == 0 ? 1 : reach.x() / arm.x(), arm.y() == 0 ? 1 : reach.y() / arm.y());
    }

    /** The clockwise turn between two directions, added to {@code start}; in steps of 15 degrees if {@code stepped}. */
    static double turned(double start, Point from, Point to, boolean stepped) {
        double degrees = start + Math.toDegrees(StrictMath.atan2(from.cross(to), from.dot(to)));
        return Math.IEEEremainder(stepped ? Math.rint(degrees / DEGREES_STEP) * DEGREES_STEP : degrees, 360);
    }

    private Point outside(Point side, double screenGap) {
        return bounds.centre()
                .plus(new Point(
                        side.x()
                                * (bounds.width() / 2
                                        + screenGap
                                                / view.applyToOffset(new Point(1, 0))
                                                        .length()),
                        side.y()
                                * (bounds.height() / 2
                                        + screenGap
                                                / view.applyToOffset(new Point(0, 1))
                                                        .length())));
    }
}
