package snug.collider;

import snug.geometry.Bounds;
import snug.project.Sprite;
import snug.trace.outline.Mask;

/** What a format may ask about a sprite's pixels. */
public interface ArtAccess {
    /** The pixels that count as solid. */
    Mask mask(Sprite sprite);

    Mesh mesh(Sprite sprite);

    /** Whether this part of the sprite's image file shows nothing. */
    boolean isBlank(Sprite sprite, Bounds onImage);
}
