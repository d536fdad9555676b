package snug.format.physicseditor;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import snug.format.Format;
import snug.format.cocos2dx.Cocos2dxFormat;
import snug.format.phaser.PhaserFormat;

/**
 * The settings that one of PhysicsEditor's exporters has, with their defaults. A project holds only those that were
 * touched, and keeps them when the artist switches to an exporter that ignores them.
 *
 * @param id how the project's name for it starts
 */
record PesExporter(String id, Map<String, Object> body, Map<String, Object> fixture) {
    private static final int ALL_BITS = -1;

    /** The default of a setting that is kept if it is stored, but for which no export shows a default. */
    private static final Object UNKNOWN = new Object();

    private static final Map<String, Object> BOX2D = Map.of(
            "density", 2,
            "friction", 0,
            "isSensor", false,
            "filter_categoryBits", 1,
            "filter_maskBits", 0xFFFF,
            "filter_groupIndex", 0);

    private static final Map<String, Object> CHIPMUNK = Map.of(
            "mass", UNKNOWN,
            "friction", UNKNOWN,
            "elasticity", UNKNOWN,
            "surface_velocity_x", 0,
            "surface_velocity_y", 0);

    private static final List<PesExporter> KNOWN = List.of(
            new PesExporter(
                    "phaser-matterjs",
                    with(
                            Map.of("label", "", "isStatic", false, "density", 0.1, "restitution", 0),
                            Map.of("friction", 0.1, "frictionAir", 0.01, "frictionStatic", 0.5),
                            Map.of(
                                    "collisionFilterGroup",
                                    0,
                                    "collisionFilterCategory",
                                    1,
                                    "collisionFilterMask",
                                    255)),
                    Map.of("label", "", "isSensor", false)),
            new PesExporter(
                    "cocos2d-x",
                    with(
                            Map.of("is_dynamic", true, "affected_by_gravity", true, "allows_rotation", true),
                            Map.of("linear_damping", 0, "angular_damping", 0),
                            Map.of("velocity_limit", 1e6, "angular_velocity_limit", 1e6)),
                    with(
                            Map.of("density", 1, "restitution", 0.2, "friction", 0.7, "tag", 0, "group", 0),
                            Map.of("category_mask", ALL_BITS, "collision_mask", ALL_BITS, "contact_test_mask", 0))),
            new PesExporter(
                    "cocos2d",
                    Map.of("is_static", false, "affected_by_gravity", true, "allows_rotation", true),
                    with(
                            CHIPMUNK,
                            Map.of("collision_categories", UNKNOWN, "collision_mask", UNKNOWN),
                            Map.of("collision_type", "", "collision_group", ""),
                            Map.of("is_sensor", false, "is_polyline", false, "corner_radius", 0))),
            new PesExporter(
                    "generic-chipmunk",
                    Map.of(),
                    with(CHIPMUNK, Map.of("layers", UNKNOWN, "group", 0, "collision_type", 0, "isSensor", false))),
            new PesExporter(
                    "libgdx",
                    with(
                            Map.of("is_dynamic", true, "linear_damping", 0, "angular_damping", 0),
                            Map.of("allow_sleep", true, "fixed_rotation", false, "is_bullet", false)),
                    with(BOX2D, Map.of("restitution", 0, "is_sensor", false))),
            new PesExporter("corona", Map.of(), with(BOX2D, Map.of("bounce", 0, "pe_fixture_id", ""))),
            new PesExporter("gideros", Map.of(), with(BOX2D, Map.of("bounce", 0, "pe_fixture_id", ""))),
            new PesExporter("phaser-p2", Map.of(), with(BOX2D, Map.of("bounce", 0))),
            new PesExporter("AndEngine", Map.of("dynamic", true), with(BOX2D, Map.of("restitution", 0))),
            new PesExporter("box2d-", Map.of(), with(BOX2D, Map.of("restitution", 0, "id", "", "cbValue", 0))),
            new PesExporter(
                    "panda-p2",
                    Map.of("mass", 1, "damping", 0.1, "gravityScale", 1),
                    Map.of("sensor", false, "isSensor", false, "filter_collisionGroup", 0, "filter_collisionMask", 1)),
            new PesExporter(
                    "love2d",
                    Map.of("static", false, "fixedRotation", false, "gravityScale", 1),
                    with(BOX2D, Map.of("density", 1, "restitution", 0))));

    /** People write their own, mostly from a copy of the one for Box2D. Any key may be theirs. */
    private static final PesExporter CUSTOM = new PesExporter("", Map.of(), BOX2D);

    /** Keys that today's exporters have under another name. */
    private static final List<String> RETIRED = List.of("tp_fixture_id", "cornerRadius");

    static PesExporter named(String id) {
        return KNOWN.stream()
                .filter(known -> id.startsWith(known.id))
                .findFirst()
                .orElse(CUSTOM);
    }

    /** Snug's format that the same game code loads. */
    Optional<Format> format() {
        return switch (id) {
            case "phaser-matterjs" -> Optional.of(new PhaserFormat());
            case "cocos2d-x" -> Optional.of(new Cocos2dxFormat());
            default -> Optional.empty();
        };
    }

    boolean isKnown() {
        return !id.isEmpty();
    }

    Settings ofBody(Map<String, Object> stored) {
        return settings(stored, PesExporter::body);
    }

    Settings ofFixture(Map<String, Object> stored) {
        return settings(stored, PesExporter::fixture);
    }

    private Settings settings(Map<String, Object> stored, Function<PesExporter, Map<String, Object>> part) {
        Map<String, Object> own = part.apply(this);
        Map<String, Object> live = new HashMap<>(stored);
        if (isKnown()) {
            live.keySet()
                    .removeIf(key -> !own.containsKey(key)
                            && (RETIRED.contains(key)
                                    || KNOWN.stream().map(part).anyMatch(other -> other.containsKey(key))));
        }
        return new Settings(own, live);
    }

    @SafeVarargs
    private static Map<String, Object> with(Map<String, Object>... groups) {
        Map<String, Object> all = new HashMap<>();
        for (Map<String, Object> group : groups) {
            all.putAll(group);
        }
        return all;
    }
}
