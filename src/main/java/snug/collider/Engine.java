package snug.collider;

import java.util.Objects;
import java.util.function.Consumer;
import snug.geometry.pieces.PieceRule;
import snug.io.Message;
import snug.project.ExportOptions;
import snug.project.PieceSettings;
import snug.project.Sprite;
import snug.project.Vertex;
import snug.project.edit.Masses;

/**
 * An engine, as one target sets it up.
 *
 * @param notes takes what was changed on the way, from any thread
 */
public record Engine(Traits traits, ExportOptions options, PieceSettings pieces, Consumer<Message> notes) {
    /** Pieces are cut after this placement and its rounding, so that they are legal as written. */
    public Collider collider(Sprite sprite, Placement placement) {
        int unitDecimals = (int) Math.max(0, Math.ceil(StrictMath.log10(placement.pixelsPerUnit())));
        int decimals = Objects.requireNonNullElse(options.precision(), Math.min(9, Vertex.DECIMALS + unitDecimals));
        PieceRule rule = PieceRule.box2d(
                Math.max(pieces.pixelsPerMetre(), traits.pixelsPerMetre()) / placement.pixelsPerUnit(),
                Math.min(pieces.maxVertices(), traits.pieceVertices()),
                decimals);
        PartMaker maker = new PartMaker(this, sprite, placement.transform(), rule);
        return new Collider(
                sprite,
                placement,
                decimals,
                (has(Traits.Feature.DENSITY) && !has(Traits.Feature.MASS)
                                ? sprite.mapLayers(Masses::withOverlapsOnce)
                                : sprite)
                        .shapes().stream()
                                .flatMap(shape -> maker.parts(shape).stream())
                                .toList());
    }

    boolean has(Traits.Feature feature) {
        return traits.has(feature);
    }
}
