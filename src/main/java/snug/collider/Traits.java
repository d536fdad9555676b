package snug.collider;

import java.util.Set;
import snug.project.ExportOptions;

/**
 * An engine's conventions and limits. Shared code meets them, and tells the user what they leave out.
 *
 * @param pieceVertices the most vertices in a convex piece, whatever the project allows
 * @param pixelsPerMetre the engine's fixed scale, which pieces must survive whatever the project's is; 0 for none
 */
public record Traits(
        ExportOptions.Origin origin,
        ExportOptions.YAxis yAxis,
        int pieceVertices,
        double pixelsPerMetre,
        Set<Feature> features) {
    public static final int NO_CAP = Integer.MAX_VALUE;

    /** What a format can do. */
    public enum Feature {
        /** It writes a file for each sprite, so its path is usually a folder. */
        FILE_PER_SPRITE,
        /** It changes only the colliders in a file that exists, which is the user's. */
        PATCHES,
        /** Origin, y direction and units are the user's to choose; otherwise the engine fixes them. */
        FREE_AXES,
        /** A sprite's scale and rotation can be baked in. */
        BAKING,
        CIRCLES,
        BOXES,
        CAPSULES,
        /** Open chains, and closed ones for the chain style. */
        CHAINS,
        CLICK_AREAS,
        MESH,
        HIT_MASK,
        NAMES,
        TAGS,
        SENSORS,
        ONE_WAY,
        DENSITY,
        /** It is given each body's mass, in which shapes that overlap count once. */
        MASS,
        FRICTION,
        RESTITUTION,
        FILTERS,
        GROUPS,
        CONTACT_MASKS,
        BODY_TYPES,
        BODY_LABELS,
        DAMPING,
        AIR_FRICTION,
        GRAVITY_SCALE,
        FIXED_ROTATION,
        BULLETS,
        STATIC_FRICTION,
        SPEED_LIMITS
    }

    public boolean has(Feature feature) {
        return features.contains(feature);
    }
}
