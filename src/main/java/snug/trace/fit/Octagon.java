package snug.trace.fit;

import java.util.Arrays;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.trace.outline.ExactRing;

/** How far some corners reach in eight directions. Rings whose octagons differ cannot mirror each other. */
final class Octagon {
    private static final int[] X = {1, 1, 0, -1, -1, -1, 0, 1};
    private static final int[] Y = {0, 1, 1, 1, 0, -1, -1, -1};
    private static final int RIGHT = 0;
    private static final int DOWN = 2;
    private static final int LEFT = 4;
    private static final int UP = 6;

    private final int[] reach = new int[X.length];

    Octagon() {
        Arrays.fill(reach, Integer.MIN_VALUE);
    }

    Octagon(ExactRing ring) {
        this();
        for (int i = 0; i < ring.size(); i++) {
            int x = ring.x(i);
            int y = ring.y(i);
            for (int way = 0; way < LEFT; way++) {
                int along = X[way] * x + Y[way] * y;
                reach[way] = along > reach[way] ? along : reach[way];
                reach[way + LEFT] = -along > reach[way + LEFT] ? -along : reach[way + LEFT];
            }
        }
    }

    void include(Octagon other) {
        for (int way = 0; way < reach.length; way++) {
            reach[way] = Math.max(reach[way], other.reach[way]);
        }
    }

    Bounds bounds() {
        return new Bounds(-reach[LEFT], -reach[UP], reach[RIGHT], reach[DOWN]);
    }

    /** At least this far apart are the other's corners and the mirror images of these. */
    double mismatch(Axis axis, Octagon other) {
        double most = 0;
        for (int way = 0; way < reach.length; way++) {
            int opposite = ((axis.upright() ? LEFT : 2 * LEFT) - way + reach.length) % reach.length;
            double mirrored = reach[opposite] + 2 * axis.position() * (axis.upright() ? X[way] : Y[way]);
            most = Math.max(most, Math.abs(mirrored - other.reach[way]) / (way % 2 == 0 ? 1 : Math.sqrt(2)));
        }
        return most;
    }
}
