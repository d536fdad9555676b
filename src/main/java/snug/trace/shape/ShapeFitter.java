package snug.trace.shape;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import snug.geometry.Convex;
import snug.geometry.Polygon;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;

/** Fits convex shapes to art. Polygons have at most 8 corners, and all numbers 2 decimals. */
public final class ShapeFitter {
    /** The highest budget of pieces. */
    public static final int MOST_PIECES = 32;

    /** The share of the art that {@link ShapeKind#PIECES} gives up for each step towards a plainer shape. */
    private static final double EASE = 0.0003;

    private ShapeFitter() {}

    /**
     * Nothing if the outline is empty, and at least one shape otherwise. Of the settings, only {@code snap} and {@code grid} count here.
     *
     * @param maxPieces from 1 to {@link #MOST_PIECES}; a limit for the kinds that may give several shapes
     */
    public static List<Convex> fit(ExactOutline outline, ShapeKind kind, int maxPieces, TraceSettings settings) {
        if (outline.rings().isEmpty()) {
            return List.of();
        }
        Snap snap =
                Objects.requireNonNullElse(settings.snap(), outline.defaults().snap());
        Supplier<List<Polygon>> solid = () -> outline.filled().polygons();
        return switch (kind) {
            case PIECES -> pieces(new Silhouette(outline.polygons()), maxPieces, snap);
            case SIMPLE -> Simplest.of(new Silhouette(solid.get()), maxPieces, snap);
            case CHARACTER -> List.of(Stance.body(new Silhouette(solid.get())));
            case FOOTPRINT -> List.of(Stance.footprint(new Silhouette(solid.get())));
            case TILE -> Tiles.of(outline, settings.grid(), maxPieces);
            case CIRCLE -> List.of(BestFit.circleOnFilled(solid.get()));
            case BOX -> List.of(BestFit.box(solid.get()));
            case CAPSULE -> List.of(BestFit.capsuleOnFilled(solid.get()));
            case HULL -> List.of(Enclosure.of(new Silhouette(solid.get()), snap));
        };
    }

    private static List<Convex> pieces(Silhouette art, int budget, Snap snap) {
        return placed(art, new Tidying(art, snap, EASE).tidied(new PieceSearch(art).best(budget)), snap);
    }

    /** Art that is too sparse for any piece to gain, such as dust, gets its hull. */
    static List<Convex> placed(Silhouette art, List<Piece> pieces, Snap snap) {
        return pieces.isEmpty()
                ? List.of(Enclosure.of(art, snap))
                : pieces.stream()
                        .flatMap(piece -> piece.copies(art.mirrors()).stream())
                        .map(piece -> piece.placed(art.centre()))
                        .toList();
    }
}
