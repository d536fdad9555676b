package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;

/**
 * Where a sprite's pixels come from. Paths are absolute.
 *
 * @param image the image file: the sprite itself, or its sheet or atlas page
 * @param frame its place in that image, unless it is the whole of it
 * @param sheet the grid, when the frame is one of its cells
 * @param atlas the descriptor that lists the frame, unless it is a cell of a plain sheet
 * @param frameName the frame's name, exactly as the descriptor has it; otherwise empty
 * @param background a colour, as RGB, that counts as clear
 */
@RecordBuilder
public record ArtSource(
        Path image,
        @Nullable Frame frame,
        @Nullable Sheet sheet,
        @Nullable Path atlas,
        String frameName,
        @Nullable Integer background)
        implements ArtSourceBuilder.With {
    public static ArtSource of(Path image) {
        return new ArtSource(FileNames.absolute(image), null, null, null, "", null);
    }

    /** The image, and the descriptor if there is one. */
    public List<Path> files() {
        return atlas == null ? List.of(image) : List.of(image, atlas);
    }

    /** The upright, untrimmed sprite, given the decoded {@link #image}. */
    public Pixels cutFrom(Pixels page) {
        return frame == null
                ? page
                : Pixels.of(
                        frame.width(), frame.height(), page.argb(frame.x(), frame.y(), frame.width(), frame.height()));
    }
}
