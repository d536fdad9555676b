package snug.trace.shape;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import snug.geometry.Convex;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;

/** Fits convex shapes to art. Polygons have at most 8 corners, and all numbers 2 decimals. */
public final class ShapeFitter {

    /** The share of the art that {@link ShapeKind#PIECES} gives up for each step towards a plainer shape. */
    private static final double EASE = 0.0003;

    private ShapeFitter() {}

    /**
     * For a fitted kind: nothing if the outline is empty, and at least one shape otherwise. Of the settings, only {@code snap} and {@code grid} count here.
     *
     * @param maxPieces at least 1; a limit for the kinds that may give several shapes
     */
    public static List<Convex> fit(ExactOutline outline, ShapeKind kind, int maxPieces, TraceSettings settings) {
        if (outline.rings().isEmpty()) {
            return List.of();
        }
        Snap snap =
                Objects.requireNonNullElse(settings.snap(), outline.defaults().snap());
        Supplier<List<Polygon>> solid = () -> outline.filled().polygons();
        return switch (kind) {
            case NONE, OUTLINE -> throw new IllegalArgumentException(kind + " is not fitted");
            case PIECES -> pieces(new CentredArt(outline.polygons()), maxPieces, snap);
            case SIMPLE -> Simplest.of(new CentredArt(solid.get()), maxPieces, snap);
            case CHARACTER -> List.of(Stance.body(new CentredArt(solid.get())));
            case FOOTPRINT -> List.of(Stance.footprint(new CentredArt(solid.get())));
            case TILE -> Tiles.of(outline, settings.grid(), maxPieces);
            case CIRCLE, BOX, CAPSULE, HULL -> List.of(figure(solid.get(), kind, snap));
        };
    }

    /** A circle, box, capsule or hull in place of some areas, which may overlap. */
    public static Convex figure(List<Polygon> areas, ShapeKind kind) {
        return figure(
                Booleans.union(
                        areas.stream().map(area -> new Polygon(area.outline())).toList()),
                kind,
                Snap.FREE);
    }

    private static Convex figure(List<Polygon> filled, ShapeKind kind, Snap snap) {
        return switch (kind) {
            case CIRCLE -> BestFit.circle(filled);
            case BOX -> BestFit.box(filled);
            case CAPSULE -> BestFit.capsule(filled);
            case HULL -> Enclosure.of(new CentredArt(filled), snap);
            default -> throw new IllegalArgumentException(kind + " is no single figure");
        };
    }

    private static List<Convex> pieces(CentredArt art, int budget, Snap snap) {
        return placed(art, new Tidying(art, snap, EASE).tidied(new PieceSearch(art).best(budget)), snap);
    }

    /** Art that is too sparse for any piece to gain, such as dust, gets its hull. */
    static List<Convex> placed(CentredArt art, List<Slab> pieces, Snap snap) {
        return pieces.isEmpty()
                ? List.of(Enclosure.of(art, snap))
                : pieces.stream()
                        .flatMap(piece -> piece.copies(art.mirrors()).stream())
                        .map(piece -> piece.placed(art.centre()))
                        .toList();
    }
}
