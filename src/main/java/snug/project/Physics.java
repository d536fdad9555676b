package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * How a shape behaves in a game. Category and masks are bit sets.
 *
 * @param group overrules them between shapes that share it: a positive one always collides, a negative one never
 * @param contactMask the categories whose contacts are reported to game code; null for those of the mask
 */
@RecordBuilder
public record Physics(
        boolean sensor,
        boolean oneWay,
        double density,
        double friction,
        double restitution,
        int category,
        int mask,
        int group,
        @Nullable Integer contactMask)
        implements PhysicsBuilder.With {
    public static final Physics DEFAULT = new Physics(false, false, 1, 0.2, 0, 1, 0xFFFF);

    public Physics(
            boolean sensor,
            boolean oneWay,
            double density,
            double friction,
            double restitution,
            int category,
            int mask) {
        this(sensor, oneWay, density, friction, restitution, category, mask, 0, null);
    }
}
