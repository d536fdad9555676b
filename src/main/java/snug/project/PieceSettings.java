package snug.project;

import snug.geometry.pieces.PieceRule;

/** What the game's physics engine asks of a convex piece. */
public record PieceSettings(int maxVertices, double pixelsPerMetre) {
    public static final PieceSettings DEFAULT = new PieceSettings(8, 32);

    /** The rule in sprite pixels. */
    public PieceRule rule() {
        return PieceRule.box2d(pixelsPerMetre, maxVertices, Vertex.DECIMALS);
    }
}
