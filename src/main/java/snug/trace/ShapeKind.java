package snug.trace;

import snug.io.Limits;

/** What a recipe makes of the art. */
public enum ShapeKind {
    /** Nothing: the shapes were drawn or imported. */
    NONE,
    OUTLINE,
    /** The simplest that looks right. */
    SIMPLE,
    /** The least wrong area that the budget of pieces allows. */
    PIECES,
    /** An upright box or capsule that stands on the feet. */
    CHARACTER,
    /** The ground that the art covers in a top-down game. */
    FOOTPRINT,
    /** The nearest of the shapes that tiles have. */
    TILE,
    CIRCLE,
    BOX,
    CAPSULE,
    HULL;

    /** Whether it stands in for the art with a few convex pieces. */
    public boolean isFitted() {
        return this != NONE && this != OUTLINE;
    }

    /** Whether it is one named figure, which can stand in for any area. */
    public boolean isFigure() {
        return this == CIRCLE || this == BOX || this == CAPSULE || this == HULL;
    }

    /** The highest budget of pieces that it makes use of. */
    public int mostPieces() {
        return this == PIECES ? Limits.PIECES : this == SIMPLE ? 4 : this == TILE ? 2 : 1;
    }
}
