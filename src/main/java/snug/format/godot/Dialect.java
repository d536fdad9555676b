package snug.format.godot;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import snug.geometry.Point;

/** What Godot 3 and Godot 4 spell differently. */
enum Dialect {
    GODOT_3,
    GODOT_4;

    /** The one property in which Godot 3 keeps all metadata. */
    static final String OLD_METADATA = "__meta__";

    private static final Map<String, String> DEFAULTS = Map.ofEntries(
            Map.entry("position", "Vector2(0, 0)"),
            Map.entry("rotation", "0"),
            Map.entry("scale", "Vector2(1, 1)"),
            Map.entry("skew", "0"),
            Map.entry("visible", "true"),
            Map.entry("offset", "Vector2(0, 0)"),
            Map.entry("region_enabled", "false"),
            Map.entry("region_rect", "Rect2(0, 0, 0, 0)"),
            Map.entry("disabled", "false"),
            Map.entry("build_mode", "0"),
            Map.entry("one_way_collision", "false"),
            Map.entry("collision_layer", "1"),
            Map.entry("collision_mask", "1"),
            Map.entry("mass", "1"),
            Map.entry("center_of_mass_mode", "0"),
            Map.entry("center_of_mass", "Vector2(0, 0)"),
            Map.entry("inertia", "0"),
            Map.entry("gravity_scale", "1"),
            Map.entry("linear_damp_mode", "0"),
            Map.entry("angular_damp_mode", "0"),
            Map.entry("lock_rotation", "false"),
            Map.entry("mode", "0"),
            Map.entry("continuous_cd", "0"),
            Map.entry("friction", "1"),
            Map.entry("bounce", "0"),
            Map.entry("radius", "10"),
            Map.entry("extents", "Vector2(10, 10)"),
            Map.entry("size", "Vector2(20, 20)"),
            Map.entry("length", "1"),
            Map.entry("margins", "Vector2i(0, 0)"),
            Map.entry("separation", "Vector2i(0, 0)"),
            Map.entry("texture_region_size", "Vector2i(16, 16)"),
            Map.entry("tile_size", "Vector2i(16, 16)"));

    <T> T pick(T inGodot3, T inGodot4) {
        return this == GODOT_3 ? inGodot3 : inGodot4;
    }

    /** The value that Godot leaves out of a file when it saves. */
    Optional<String> defaultOf(String key) {
        return switch (key) {
            case "height" -> Optional.of(pick("20", "30"));
            case "linear_damp", "angular_damp" -> Optional.of(pick("-1", "0"));
            default -> Optional.ofNullable(DEFAULTS.get(key));
        };
    }

    String points(List<Point> points) {
        return Value.call(
                pick("PoolVector2Array", "PackedVector2Array"),
                points.stream()
                        .flatMapToDouble(point -> DoubleStream.of(point.x(), point.y()))
                        .toArray());
    }
}
