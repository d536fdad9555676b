package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import snug.geometry.Transform;
import snug.io.Numbers;

/** A scale, then a clockwise rotation in degrees. Neither scale is zero. */
@RecordBuilder
public record Pose(double scaleX, double scaleY, double degrees) implements PoseBuilder.With {
    public static final Pose PLAIN = new Pose(1, 1, 0);

    public Pose {
        scaleX = Numbers.rounded(scaleX, 6);
        scaleY = Numbers.rounded(scaleY, 6);
        degrees = Numbers.rounded(degrees, 6);
    }

    /** About the origin. */
    public Transform transform() {
        return Transform.scaling(scaleX, scaleY).then(Transform.rotation(degrees));
    }
}
