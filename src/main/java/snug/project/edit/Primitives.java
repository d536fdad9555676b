package snug.project.edit;

import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.project.Form;

/** The handles of circles, boxes and capsules. */
public final class Primitives {
    /** No handle can squeeze a shape to nothing. In pixels. */
    private static final double LEAST = 0.1;

    private Primitives() {}

    /** Empty for a shape that has vertices instead. */
    public static List<Point> handles(Form form) {
        if (form instanceof Form.CircleForm round) {
            return Ring.of(1, 0, 0, 1, -1, 0, 0, -1)
                    .map(way -> round.circle()
                            .centre()
                            .plus(way.times(round.circle().radius())))
                    .points();
        }
        if (form instanceof Form.BoxForm square) {
            return square.box().ring().points();
        }
        if (form instanceof Form.CapsuleForm pill) {
            Capsule capsule = pill.capsule();
            Point along = capsule.to().minus(capsule.from());
            Point across = along.length() == 0
                    ? new Point(capsule.radius(), 0)
                    : new Point(-along.y(), along.x()).times(capsule.radius() / along.length());
            Point middle = capsule.from().towards(capsule.to(), 0.5);
            return List.of(capsule.from(), capsule.to(), middle.plus(across), middle.minus(across));
        }
        return List.of();
    }

    /** With one of its {@link #handles} dragged to a point. */
    public static Form dragged(Form form, int handle, Point to) {
        if (form instanceof Form.CircleForm round) {
            return circle(round.circle().centre(), to);
        }
        if (form instanceof Form.BoxForm square) {
            return box(square.box().ring().point(handle + 2), to, square.box().degrees());
        }
        Capsule capsule = ((Form.CapsuleForm) form).capsule();
        return new Form.CapsuleForm(
                handle < 2
                        ? new Capsule(
                                handle == 0 ? to : capsule.from(), handle == 1 ? to : capsule.to(), capsule.radius())
                        : new Capsule(
                                capsule.from(),
                                capsule.to(),
                                Math.max(LEAST, new Segment(capsule.from(), capsule.to()).distanceTo(to))));
    }

    /** Null unless it is a circle or a capsule. */
    public static @Nullable Double radius(Form form) {
        if (form instanceof Form.CircleForm round) {
            return round.circle().radius();
        }
        return form instanceof Form.CapsuleForm pill ? pill.capsule().radius() : null;
    }

    /** With its sides moved outwards. A form that has vertices stays as it is. */
    static Form grown(Form form, double distance) {
        if (form instanceof Form.CircleForm round) {
            return Form.of(new Circle(
                    round.circle().centre(), Math.max(LEAST, round.circle().radius() + distance)));
        }
        if (form instanceof Form.CapsuleForm pill) {
            Capsule capsule = pill.capsule();
            return Form.of(new Capsule(capsule.from(), capsule.to(), Math.max(LEAST, capsule.radius() + distance)));
        }
        if (form instanceof Form.BoxForm square) {
            Box box = square.box();
            return Form.of(new Box(
                    box.centre(),
                    Math.max(LEAST, box.width() + 2 * distance),
                    Math.max(LEAST, box.height() + 2 * distance),
                    box.degrees()));
        }
        return form;
    }

    public static Form circle(Point centre, Point rim) {
        return new Form.CircleForm(new Circle(centre, Math.max(LEAST, centre.distanceTo(rim))));
    }

    public static Form.BoxForm box(Point corner, Point opposite, double degrees) {
        Point size = Transform.rotation(-degrees).apply(opposite.minus(corner));
        return new Form.BoxForm(new Box(
                corner.towards(opposite, 0.5),
                Math.max(LEAST, Math.abs(size.x())),
                Math.max(LEAST, Math.abs(size.y())),
                degrees));
    }

    /** The capsule that fills the upright box between two corners. */
    public static Form capsule(Point corner, Point opposite) {
        Box box = box(corner, opposite, 0).box();
        double radius = Math.min(box.width(), box.height()) / 2;
        Point reach = new Point(box.width() / 2 - radius, box.height() / 2 - radius);
        return new Form.CapsuleForm(
                new Capsule(box.centre().minus(reach), box.centre().plus(reach), radius));
    }
}
