package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;

/** How a shape behaves in a game. Category and mask are bit sets. */
@RecordBuilder
public record Physics(
        boolean sensor, boolean oneWay, double density, double friction, double restitution, int category, int mask)
        implements PhysicsBuilder.With {
    public static final Physics DEFAULT = new Physics(false, false, 1, 0.2, 0, 1, 0xFFFF);
}
