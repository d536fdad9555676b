package snug.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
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

    private static final String LFS_POINTER = "version https://git-lfs";
    private static final Pattern SOURCE_ENDING =
            Pattern.compile("(?i)(?<=[^/])\\.(png|webp|gif|bmp|jpe?g|tga|tiff?|psd|svg|ase|aseprite)\\z");

    /** In pixels. */
    public record Size(int width, int height) {}

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private Images() {}

    public static boolean isImage(Path file) {
        return FileNames.hasAnyEnding(file, ENDINGS);
    }

    /** A frame's name without the ending of the file that it was packed from. */
    public static String withoutEnding(String name) {
        return SOURCE_ENDING.matcher(name).replaceFirst("");
    }

    /** From the header alone. */
    public static Size size(Path file) {
        return PlainPng.size(file).orElseGet(() -> open(file, reader -> Decoding.size(file, reader)));
    }

    /** For work that needs no colours: quicker than {@link #read}, in a fifth of the memory. */
    public static AlphaMap alpha(Path file) {
        return PlainPng.alpha(file).orElseGet(() -> read(file).alpha());
    }

    public static Pixels read(Path file) {
        return PlainPng.pixels(file).orElseGet(() -> open(file, reader -> Decoding.pixels(file, reader)));
    }

    private static <T> T open(Path file, Reading<T> reading) {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
            ImageReader reader = readerFor(file, input);
            try {
                reader.setInput(input, true, true);
                Size size = Decoding.size(file, reader);
                Limits.requireImageSize(file, size.width(), size.height());
                if (size.width() < 1 || size.height() < 1) {
                    throw new IOException("No pixels");
                }
                return reading.from(reader);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                // The decoders meet damage with every kind of exception.
                throw explained(file, e);
            } catch (UnsatisfiedLinkError e) {
                throw new SnugException(
                        Message.of("the decoder for this kind of image does not run on this system; save it as a PNG")
                                .about(file),
                        e);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
    }

    private static ImageReader readerFor(Path file, ImageInputStream input) throws IOException {
        byte[] start = new byte[LFS_POINTER.length()];
        if (input.read(start) < 0) {
            throw SnugException.in(file, "is empty");
        }
        input.seek(0);
        String signature = new String(start, StandardCharsets.ISO_8859_1);
        if (signature.equals(LFS_POINTER)) {
            throw SnugException.in(file, "is a Git LFS pointer, not the image: git lfs pull fetches it");
        }
        if (signature.startsWith("RIFF") && signature.startsWith("WEBP", 8)) {
            return WebpFile.reader();
        }
        Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
        if (!readers.hasNext()) {
            throw SnugException.in(file, "is not a PNG, WebP, GIF, BMP or JPEG image");
        }
        return readers.next();
    }

    private static SnugException explained(Path file, Throwable failure) {
        if (failure instanceof SnugException plain) {
            return plain;
        }
        Message reason = failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError
                ? Message.of("there is not enough memory to open this image")
                : Message.of("the image is damaged or cut short");
        return new SnugException(reason.about(file), failure);
    }
}
