package snug.format.godot;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import snug.geometry.Point;

/** What Godot 3 and Godot 4 spell differently. */
enum Dialect {
    GODOT_3,
    GODOT_4;

    /** The one property in which Godot 3 keeps all metadata. */
    static final String OLD_METADATA = "__meta__";

    <T> T pick(T inGodot3, T inGodot4) {
        return this == GODOT_3 ? inGodot3 : inGodot4;
    }

    /** The value that Godot leaves out of a file when it saves. */
    Optional<String> defaultOf(String key) {
        return Optional.ofNullable(
                switch (key) {
                    case "rotation", "skew", "build_mode", "bounce", "mode", "continuous_cd", "inertia" -> "0";
                    case "center_of_mass_mode", "linear_damp_mode", "angular_damp_mode" -> "0";
                    case "collision_layer", "collision_mask", "mass", "gravity_scale", "friction", "length" -> "1";
                    case "region_enabled", "disabled", "one_way_collision", "lock_rotation" -> "false";
                    case "visible" -> "true";
                    case "position", "offset", "center_of_mass" -> "Vector2(0, 0)";
                    case "scale" -> "Vector2(1, 1)";
                    case "region_rect" -> "Rect2(0, 0, 0, 0)";
                    case "radius" -> "10";
                    case "extents" -> "Vector2(10, 10)";
                    case "size" -> "Vector2(20, 20)";
                    case "margins", "separation" -> "Vector2i(0, 0)";
                    case "texture_region_size", "tile_size" -> "Vector2i(16, 16)";
                    case "height" -> pick("20", "30");
                    case "linear_damp", "angular_damp" -> pick("-1", "0");
                    default -> null;
                });
    }

    String points(List<Point> points) {
        return Value.call(
                pick("PoolVector2Array", "PackedVector2Array"),
                points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray());
    }
}
