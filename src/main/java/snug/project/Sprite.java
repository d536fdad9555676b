package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Point;
import snug.geometry.Transform;
import snug.trace.TraceSettings;

/**
 * One picture and its collider. Positions are in sprite pixels: the untrimmed image, origin top-left, y down.
 *
 * @param name unique in its project
 * @param pose a preview, unless an export target bakes it in
 * @param mesh the mesh's own polygon; it has no shapes until it is first looked at
 */
@RecordBuilder
public record Sprite(
        String name,
        Art art,
        Point pivot,
        Pose pose,
        Body body,
        Layer collider,
        Layer mesh,
        boolean meshFollowsCollider,
        @Nullable Footprint footprint)
        implements SpriteBuilder.With {
    /** Covers every pixel that is visible at all. */
    public static final Layer DEFAULT_MESH = Layer.of(TraceSettings.DEFAULT
            .withFit(TraceSettings.Fit.OUTSIDE)
            .withAlpha(0)
            .withMinArea(0.0));

    public Sprite {
        pivot = pivot.rounded(Vertex.DECIMALS);
    }

    /** With its pivot in the centre, and not traced yet. */
    public static Sprite of(String name, Art art) {
        return new Sprite(
                name,
                art,
                art.bounds().centre(),
                Pose.PLAIN,
                Body.STATIC,
                Layer.of(TraceSettings.DEFAULT),
                DEFAULT_MESH,
                false,
                null);
    }

    /** The collider's shapes. */
    public List<Shape> shapes() {
        return collider.shapes();
    }

    /** From sprite pixels to the scaled and rotated sprite, with its pivot at the origin. */
    public Transform posed() {
        return Transform.translation(pivot.times(-1)).then(pose.transform());
    }

    /** Shapes, pivot and footprint moved or scaled along with the art. */
    public Sprite carried(Transform move) {
        return withPivot(move.apply(pivot))
                .withCollider(collider.carried(move))
                .withMesh(mesh.carried(move))
                .withFootprint(
                        footprint == null
                                ? null
                                : new Footprint(
                                        move.apply(footprint.back()),
                                        footprint.right() * move.xx(),
                                        footprint.left() * move.xx(),
                                        footprint.slope() * move.yy() / move.xx()));
    }
}
