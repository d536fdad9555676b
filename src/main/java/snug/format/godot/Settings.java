package snug.format.godot;

import java.util.Optional;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.io.Numbers;

/** The properties of a node or a resource. Godot leaves out those that have their default. */
interface Settings {
    Optional<Value> get(String key);

    default double number(String key, double absent) {
        return get(key).map(Value::number).orElse(absent);
    }

    default Point point(String key, Point absent) {
        return get(key).map(Value::point).orElse(absent);
    }

    default boolean flag(String key, boolean absent) {
        return get(key).map(value -> value.raw().equals("true")).orElse(absent);
    }

    default String text(String key) {
        return get(key).map(Value::text).orElse("");
    }

    /** These settings, with some in place of their own. */
    default Settings overridden(Settings by) {
        return key -> by.get(key).or(() -> get(key));
    }

    /** From a node's coordinates to its parent's. */
    default Transform transform() {
        Point scale = point("scale", new Point(1, 1));
        Point down = Transform.rotation(degrees("skew")).apply(new Point(0, scale.y()));
        return new Transform(scale.x(), down.x(), 0, 0, down.y(), 0)
                .then(Transform.rotation(number("rotation_degrees", degrees("rotation"))))
                .then(Transform.translation(point("position", Point.ORIGIN)));
    }

    /** Rounded, so that a quarter turn that Godot saved as 1.5708 is exact again. */
    private double degrees(String key) {
        return Numbers.rounded(Math.toDegrees(number(key, 0)), 3);
    }
}
