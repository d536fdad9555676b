package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * How the game moves a sprite as a whole. Every default leaves the engine's own behaviour alone.
 *
 * @param label what game code calls the body; empty for the sprite's name
 * @param linearDamping the share of its speed that it loses in a second
 * @param angularDamping the same, of its spin
 * @param airFriction the share of both that it loses in a step, as Matter has it
 * @param bullet whether the engine sweeps it, so that it never passes through a thin wall
 * @param staticFriction how hard it is to get sliding, as Matter has it
 * @param statedDensity what a Matter body's file says, for game code to read; 0 for none. Only its shapes give it mass.
 * @param speedLimit in pixels a second
 * @param spinLimit in radians a second
 */
@RecordBuilder
public record Body(
        Type type,
        String label,
        double linearDamping,
        double angularDamping,
        double airFriction,
        double gravityScale,
        boolean fixedRotation,
        boolean bullet,
        double staticFriction,
        double statedDensity,
        double speedLimit,
        double spinLimit)
        implements BodyBuilder.With {
    private static final double NO_LIMIT = 1e6;

    public static final Body STATIC =
            new Body(Type.STATIC, "", 0, 0, 0.01, 1, false, false, 0.5, 0, NO_LIMIT, NO_LIMIT);
    public static final Body KINEMATIC = STATIC.withType(Type.KINEMATIC);
    public static final Body DYNAMIC = STATIC.withType(Type.DYNAMIC);

    /** What moves it: nothing, the game's code, or the physics. */
    public enum Type {
        STATIC,
        KINEMATIC,
        DYNAMIC
    }

    public static Body of(Type type) {
        return STATIC.withType(type);
    }
}
