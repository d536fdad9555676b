package snug.project;

/** Which frames of a character a layer is made from. */
public enum Sharing {
    /** What is solid in any frame of its resting animation. */
    RESTING,
    /** What is solid in any frame. */
    UNION,
    /** What is solid in every frame. */
    INTERSECTION,
    /** Each frame has shapes of its own. */
    PER_FRAME
}
