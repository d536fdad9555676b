package snug.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;

/** Reads image files. */
public final class Images {
    public static final List<String> ENDINGS = List.of(".png", ".webp", ".gif", ".bmp", ".jpg", ".jpeg");

    /** In pixels. */
    public record Size(int width, int height) {}

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private Images() {}

    public static boolean isImage(Path file) {
        return ENDINGS.stream().anyMatch(ending -> FileNames.hasEnding(file, ending));
    }

    /** From the header alone. */
    public static Size size(Path file) {
        return open(file, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    public static Pixels read(Path file) {
        return open(file, reader -> new Pixels(reader.read(0)));
    }

    private static <T> T open(Path file, Reading<T> reading) {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw SnugException.in(file, "is not a PNG, WebP, GIF, BMP or JPEG image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                Limits.requireImageSize(file, reader.getWidth(0), reader.getHeight(0));
                return reading.from(reader);
            } catch (IOException e) {
                throw new SnugException(
                        Message.of("the image is damaged or cut short").about(file), e);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }
}
