package snug.image;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.io.FileNames;
import snug.io.Message;
import snug.io.SnugException;

/**
 * Where a sprite's pixels come from. Paths are absolute.
 *
 * @param image the image file: the sprite itself, or its sheet or atlas page
 * @param linked false for a picture that is gone while its file is not: nothing is traced from the pixels that took its place
 */
@RecordBuilder
public record ArtSource(Path image, Place place, @Nullable Background background, boolean linked)
        implements ArtSourceBuilder.With {

    public static ArtSource of(Path image) {
        return new ArtSource(FileNames.absolute(image), Place.WHOLE, null, true);
    }

    /** Null when it is the whole image. */
    public @Nullable Frame frame() {
        return place instanceof Place.Part part ? part.frame() : null;
    }

    public @Nullable Sheet sheet() {
        return place instanceof Place.Cell cell ? cell.sheet() : null;
    }

    /** Empty unless an atlas lists it. */
    public String frameName() {
        return place instanceof Place.Packed packed ? packed.name() : "";
    }

    public boolean isPacked() {
        return place instanceof Place.Packed;
    }

    /** The file that an artist opens for it: its atlas, or else its image. */
    public Path file() {
        return place instanceof Place.Packed packed ? packed.atlas() : image;
    }

    public List<Path> files() {
        return file().equals(image) ? List.of(image) : List.of(image, file());
    }

    /** Whether it is its image file, as that is. */
    public boolean isPlain() {
        return linked && background == null && place instanceof Place.Whole;
    }

    public ArtSource withFiles(UnaryOperator<Path> moved) {
        return withImage(moved.apply(image))
                .withPlace(
                        place instanceof Place.Packed packed
                                ? new Place.Packed(moved.apply(packed.atlas()), packed.name(), packed.frame())
                                : place);
    }

    /** Says that the picture is no longer here. */
    public Message absence() {
        return !isPacked()
                ? Message.of("no longer holds the picture that the shapes were made for")
                        .about(image)
                : Message.of("has no frame \"%s\" any more", frameName()).about(file());
    }

    /** The upright, untrimmed sprite, given the decoded {@link #image}. */
    public Pixels cutFrom(Pixels page) {
        requireOn(page.width(), page.height());
        Frame frame = frame();
        Pixels sprite = frame == null ? page : page.cut(frame);
        return background == null ? sprite : sprite.withClear(background);
    }

    /** Fails unless the frame lies on a page of this size. */
    public void requireOn(int pageWidth, int pageHeight) {
        if (!linked) {
            throw new SnugException(absence());
        }
        Frame frame = frame();
        if (frame == null) {
            return;
        }
        Bounds area = frame.pageArea();
        if (area.minX() < 0 || area.minY() < 0 || area.maxX() > pageWidth || area.maxY() > pageHeight) {
            throw !isPacked()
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
                            frameName());
        }
    }
}
