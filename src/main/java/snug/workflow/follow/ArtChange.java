package snug.workflow.follow;

import snug.io.Message;
import snug.project.Art;
import snug.project.Id;
import snug.project.Sprite;

/**
 * How a sprite's art differs from what its shapes were made for.
 *
 * @param now the art as it is on disk; as it was when its file is missing, and unlinked when only its picture is
 * @param name what the sprite is to be called, which changes when its picture has moved to another frame name
 */
public record ArtChange(Id sprite, Kind kind, Art now, Message message, String name) {
    public ArtChange(Sprite sprite, Kind kind, Art now, Message message) {
        this(sprite.id(), kind, now, message, sprite.name());
    }

    /** From the least to the most troubling. */
    public enum Kind {
        /** The same picture, at another place in its atlas or under another frame name. */
        REPACKED,
        /** Redrawn, moved, padded or cropped. */
        CHANGED,
        /** The same picture at another size, it seems. */
        RESIZED,
        /** The file or frame is gone, or cannot be read. */
        MISSING
    }
}
