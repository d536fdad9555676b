package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;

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

    /**
     * For a picture that is gone, while its file is not. It lies below any page, so that nothing is traced from the
     * pixels that took its place.
     */
    public ArtSource unlinked() {
        return withFrame((frame == null ? Frame.of(0, 0, 1, 1) : frame).withY(Limits.IMAGE_SIDE));
    }

    public boolean isUnlinked() {
        return frame != null && frame.y() == Limits.IMAGE_SIDE;
    }

    /** Says that the picture is no longer here. */
    public Message absence() {
        return atlas == null
                ? Message.of("no longer holds the picture that the shapes were made for")
                        .about(image)
                : Message.of("has no frame \"%s\" any more", frameName).about(atlas);
    }

    /** The upright, untrimmed sprite, given the decoded {@link #image}. */
    public Pixels cutFrom(Pixels page) {
        requireOn(page.width(), page.height());
        Pixels sprite = frame == null ? page : page.cut(frame);
        return background == null ? sprite : sprite.withClear(background);
    }

    /** Fails unless the frame lies on a page of this size. */
    public void requireOn(int pageWidth, int pageHeight) {
        if (frame == null) {
            return;
        }
        if (isUnlinked()) {
            throw new SnugException(absence());
        }
        Bounds area = frame.pageArea();
        if (area.minX() < 0 || area.minY() < 0 || area.maxX() > pageWidth || area.maxY() > pageHeight) {
            throw frameName.isEmpty()
                    ? SnugException.in(
                            image,
                            "is %d x %d px, so the sprite at %d, %d reaches outside it",
                            pageWidth,
                            pageHeight,
                            frame.x(),
                            frame.y())
                    : SnugException.in(
                            image,
                            "is %d x %d px, so the frame \"%s\" reaches outside it",
                            pageWidth,
                            pageHeight,
                            frameName);
        }
    }
}
