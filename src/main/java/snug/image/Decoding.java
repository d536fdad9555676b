package snug.image;

import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/** What each kind of image needs beyond ImageIO's plain reading, which passes over some damage in silence. */
final class Decoding {
    private Decoding() {}

    static Images.Size size(Path file, ImageReader reader) throws IOException {
        Frame first = firstFrame(file, reader);
        return new Images.Size(first.sourceWidth(), first.sourceHeight());
    }

    static Pixels pixels(Path file, ImageReader reader) throws IOException {
        return switch (format(reader)) {
            case "png" -> {
                BufferedImage image = png(reader);
                requireWholePng(file);
                yield Pixels.of(image, false);
            }
            case "gif" -> {
                Frame first = firstFrame(file, reader);
                yield Pixels.of(complete(reader), false).cut(first);
            }
            case "webp" -> WebpFile.pixels(file, reader);
            case "jpeg" -> JpegOrientation.of(file).shown(Pixels.of(complete(reader), true));
            default -> Pixels.of(reader.read(0), false);
        };
    }

    private static String format(ImageReader reader) throws IOException {
        return reader.getFormatName().toLowerCase(Locale.ROOT);
    }

    /** The JPEG and GIF decoders only warn when they run out of data, and make up the rest. */
    private static BufferedImage complete(ImageReader reader) throws IOException {
        List<String> warnings = new ArrayList<>();
        reader.addIIOReadWarningListener((source, warning) -> warnings.add(warning));
        BufferedImage image = reader.read(0);
        if (warnings.stream()
                .anyMatch(Pattern.compile("(?i)truncated|premature|bad huffman|out-of-sequence")
                        .asPredicate())) {
            throw new IOException(warnings.toString());
        }
        return image;
    }

    /** An animation may store less than its canvas, and a photograph may lie on its side. */
    private static Frame firstFrame(Path file, ImageReader reader) throws IOException {
        Frame stored = Frame.of(0, 0, reader.getWidth(0), reader.getHeight(0));
        return switch (format(reader)) {
            case "gif" -> onGifCanvas(stored, reader);
            case "jpeg" -> JpegOrientation.of(file).frame(stored.width(), stored.height());
            default -> stored;
        };
    }

    private static Frame onGifCanvas(Frame stored, ImageReader reader) throws IOException {
        IIOMetadata canvas = reader.getStreamMetadata();
        IIOMetadata first = reader.getImageMetadata(0);
        int left = number(first, "ImageDescriptor", "imageLeftPosition");
        int top = number(first, "ImageDescriptor", "imageTopPosition");
        return stored.trimmedFrom(
                left,
                top,
                Math.max(left + stored.width(), number(canvas, "LogicalScreenDescriptor", "logicalScreenWidth")),
                Math.max(top + stored.height(), number(canvas, "LogicalScreenDescriptor", "logicalScreenHeight")));
    }

    private static int number(IIOMetadata metadata, String element, String attribute) {
        IIOMetadataNode tree = (IIOMetadataNode) metadata.getAsTree(metadata.getNativeMetadataFormatName());
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }

    /** ImageIO checks no checksum, so a damaged byte would give wrong pixels. Chunks of other data may be wrong. */
    private static void requireWholePng(Path file) throws IOException {
        byte[] buffer = new byte[8192];
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            in.skipNBytes(8);
            for (String type = ""; !type.equals("IEND"); ) {
                int left = in.readInt();
                in.readFully(buffer, 0, 4);
                type = new String(buffer, 0, 4, StandardCharsets.US_ASCII);
                CRC32 sum = new CRC32();
                sum.update(buffer, 0, 4);
                for (; left > 0; left -= buffer.length) {
                    in.readFully(buffer, 0, Math.min(left, buffer.length));
                    sum.update(buffer, 0, Math.min(left, buffer.length));
                }
                if (in.readInt() != (int) sum.getValue()
                        && List.of("IHDR", "PLTE", "tRNS", "IDAT").contains(type)) {
                    throw new IOException("Wrong checksum");
                }
            }
        }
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
        int clear = number(reader.getImageMetadata(0), "tRNS_Grayscale", "gray");
        IndexColorModel greys = (IndexColorModel) image.getColorModel();
        byte[] levels = new byte[greys.getMapSize()];
        greys.getReds(levels);
        ColorModel keyed = new IndexColorModel(greys.getPixelSize(), levels.length, levels, levels, levels, clear);
        return new BufferedImage(keyed, image.getRaster(), false, null);
    }
}
