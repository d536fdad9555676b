package snug.format;

import snug.project.Sprite;
import snug.trace.Mask;

/** What a format may ask about a sprite's pixels. */
public interface ArtAccess {
    /** The pixels that count as solid. */
    Mask mask(Sprite sprite);

    Mesh mesh(Sprite sprite);
}
