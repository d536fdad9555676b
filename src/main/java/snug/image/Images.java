package snug.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import snug.io.FileNames;
import snug.io.Limits;
import snug.io.Message;
import snug.io.SnugException;

/** Reads image files. */
public final class Images {
    public static final List<String> ENDINGS = List.of(".png", ".webp", ".gif", ".bmp", ".jpg", ".jpeg");

    private static final Pattern SOURCE_ENDING =
            Pattern.compile("(?i)(?<=[^/])\\.(png|webp|gif|bmp|jpe?g|tga|tiff?|psd|svg|ase|aseprite)\\z");

    /** In pixels. */
    public record Size(int width, int height) {}

    private interface Reading<T> {
        T from(ImageReader reader) throws IOException;
    }

    private Images() {}

    public static boolean isImage(Path file) {
        return ENDINGS.stream().anyMatch(ending -> FileNames.hasEnding(file, ending));
    }

    /** A frame's name without the ending of the file that it was packed from. */
    public static String withoutEnding(String name) {
        return SOURCE_ENDING.matcher(name).replaceFirst("");
    }

    /** From the header alone. */
    public static Size size(Path file) {
        return open(file, reader -> new Size(reader.getWidth(0), reader.getHeight(0)));
    }

    public static Pixels read(Path file) {
        return open(file, Images::decode);
    }

    private static <T> T open(Path file, Reading<T> reading) {
        try (InputStream bytes = Files.newInputStream(file);
                ImageInputStream input = new MemoryCacheImageInputStream(bytes)) {
            if (input.read() < 0) {
                throw SnugException.in(file, "is empty");
            }
            input.seek(0);
            Iterator<ImageReader> readers = ImageIO.getImageReaders(input);
            if (!readers.hasNext()) {
                throw SnugException.in(file, "is not a PNG, WebP, GIF, BMP or JPEG image");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(input, true, true);
                Limits.requireImageSize(file, reader.getWidth(0), reader.getHeight(0));
                if (reader.getWidth(0) < 1 || reader.getHeight(0) < 1) {
                    throw new IOException("No pixels");
                }
                return reading.from(reader);
            } catch (IOException | RuntimeException | OutOfMemoryError e) {
                // The decoders meet damage with every kind of exception.
                throw explained(file, e);
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw SnugException.reading(file, e);
        }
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

    private static Pixels decode(ImageReader reader) throws IOException {
        String format = reader.getFormatName().toLowerCase(Locale.ROOT);
        return Pixels.of(
                format.equals("png") ? png(reader) : reader.read(0), format.equals("jpeg") || format.equals("webp"));
    }

    /** Decodes to the file's own layout where that loses nothing: ImageIO then copies rows whole. */
    private static BufferedImage png(ImageReader reader) throws IOException {
        ImageTypeSpecifier own = reader.getRawImageType(0);
        boolean keyed = reader.getImageTypes(0).next().getNumBands() > own.getNumBands();
        if (keyed && !(own.getColorModel() instanceof IndexColorModel)) {
            return reader.read(0);
        }
        ImageReadParam settings = reader.getDefaultReadParam();
        settings.setDestinationType(own);
        BufferedImage image = reader.read(0, settings);
        return keyed ? withClearGrey(image, reader) : image;
    }

    /** ImageIO overlooks the transparent value of a grey PNG of under 8 bits. */
    private static BufferedImage withClearGrey(BufferedImage image, ImageReader reader) throws IOException {
        IIOMetadataNode chunks = (IIOMetadataNode) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        IIOMetadataNode clear =
                (IIOMetadataNode) chunks.getElementsByTagName("tRNS_Grayscale").item(0);
        IndexColorModel greys = (IndexColorModel) image.getColorModel();
        byte[] levels = new byte[greys.getMapSize()];
        greys.getReds(levels);
        ColorModel keyed = new IndexColorModel(
                greys.getPixelSize(),
                levels.length,
                levels,
                levels,
                levels,
                Integer.parseInt(clear.getAttribute("gray")));
        return new BufferedImage(keyed, image.getRaster(), false, null);
    }
}
