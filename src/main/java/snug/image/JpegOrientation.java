package snug.image;

import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.jpeg.JpegProcessingException;
import com.drew.metadata.Directory;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * How a JPEG's pixels are stored, by its Exif tag.
 *
 * @param quarterTurns how far they are turned clockwise from what a viewer shows
 * @param mirrored whether left and right are still swapped once they are turned back
 */
record JpegOrientation(int quarterTurns, boolean mirrored) {
    private static final JpegOrientation UPRIGHT = new JpegOrientation(0, false);

    /** As in a viewer, a tag that makes no sense counts for nothing. */
    static JpegOrientation of(Path file) throws IOException {
        try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file))) {
            Directory tags = JpegMetadataReader.readMetadata(bytes, List.of(new ExifReader()))
                    .getFirstDirectoryOfType(ExifIFD0Directory.class);
            Integer tag = tags == null ? null : tags.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
            return tag == null ? UPRIGHT : of(tag);
        } catch (JpegProcessingException e) {
            return UPRIGHT;
        }
    }

    private static JpegOrientation of(int tag) {
        return switch (tag) {
            case 2 -> new JpegOrientation(0, true);
            case 3 -> new JpegOrientation(2, false);
            case 4 -> new JpegOrientation(2, true);
            case 5 -> new JpegOrientation(3, true);
            case 6 -> new JpegOrientation(3, false);
            case 7 -> new JpegOrientation(1, true);
            case 8 -> new JpegOrientation(1, false);
            default -> UPRIGHT;
        };
    }

    /** The whole of a stored picture of this size. */
    Frame frame(int width, int height) {
        return (quarterTurns % 2 == 0 ? Frame.of(0, 0, width, height) : Frame.of(0, 0, height, width))
                .withQuarterTurns(quarterTurns);
    }

    Pixels shown(Pixels stored) {
        Pixels turned = quarterTurns == 0 ? stored : stored.cut(frame(stored.width(), stored.height()));
        return mirrored ? turned.mirrored() : turned;
    }
}
