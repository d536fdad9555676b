package snug.trace.shape;

/** The ways to stand in for art with a few convex shapes. */
public enum ShapeKind {
    /** The least wrong area that the budget of pieces allows. */
    PIECES,
    /** The simplest that looks right. */
    SIMPLE,
    /** An upright box or capsule that stands on the feet. */
    CHARACTER,
    /** The ground that the art covers in a top-down game. */
    FOOTPRINT,
    /** The nearest of the shapes that tiles have. */
    TILE,
    CIRCLE,
    BOX,
    CAPSULE,
    HULL
}
