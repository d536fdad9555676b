package snug.image;

import com.luciad.imageio.webp.WebPImageReaderSpi;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Opens WebP with libwebp, whose plain decoder takes no animation. Nothing else touches that library. */
final class WebpFile {
    private static final int FIRST_CHUNK = 12;
    private static final int CHUNK_HEAD = 8;
    private static final int VP8X_LENGTH = 10;
    private static final int ALPHA_FLAG = 0x10;
    /** An animation's frame starts with its place, size, time and flags, and goes on as a still image does. */
    private static final int FRAME_HEAD = 16;

    private WebpFile() {}

    /** Not through ImageIO's registry, which would load the library's classes for every other kind of image too. */
    static ImageReader reader() {
        return new WebPImageReaderSpi().createReaderInstance(null);
    }

    /** The picture, or the first frame on its canvas. */
    static Pixels pixels(Path file, ImageReader reader) throws IOException {
        Optional<ByteBuffer> animated = firstFrame(Files.readAllBytes(file));
        if (animated.isEmpty()) {
            return Pixels.of(decoded(reader), true);
        }
        ByteBuffer frame = animated.get();
        Frame placed = Frame.of(0, 0, threeBytes(frame, 6) + 1, threeBytes(frame, 9) + 1)
                .trimmedFrom(
                        2 * threeBytes(frame, 0), 2 * threeBytes(frame, 3), reader.getWidth(0), reader.getHeight(0));
        if (placed.left() + placed.width() > placed.sourceWidth()
                || placed.top() + placed.height() > placed.sourceHeight()) {
            throw new IOException("A frame outside its canvas");
        }
        try (ImageInputStream still = new MemoryCacheImageInputStream(new ByteArrayInputStream(asStill(frame)))) {
            reader.setInput(still, true, true);
            return Pixels.of(decoded(reader), true).cut(placed);
        }
    }

    private static BufferedImage decoded(ImageReader reader) throws IOException {
        ImageReadParam settings = reader.getDefaultReadParam();
        try {
            return reader.read(0, settings);
        } finally {
            // The decoder reads native memory that is freed with the settings.
            Reference.reachabilityFence(settings);
        }
    }

    private static Optional<ByteBuffer> firstFrame(byte[] content) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(content).order(ByteOrder.LITTLE_ENDIAN);
        long end = Integer.toUnsignedLong(bytes.getInt(4)) + CHUNK_HEAD;
        if (end > content.length) {
            throw new IOException("Shorter than its header says");
        }
        for (long chunk = FIRST_CHUNK; chunk + CHUNK_HEAD <= end; ) {
            int at = (int) chunk;
            long length = Integer.toUnsignedLong(bytes.getInt(at + 4));
            if (new String(content, at, 4, StandardCharsets.US_ASCII).equals("ANMF")) {
                return Optional.of(bytes.slice(at + CHUNK_HEAD, (int) length));
            }
            chunk += CHUNK_HEAD + length + length % 2;
        }
        return Optional.empty();
    }

    /** A file of the extended kind, as only that kind may hold a lossy picture's alpha. */
    private static byte[] asStill(ByteBuffer frame) {
        int picture = frame.limit() - FRAME_HEAD;
        ByteBuffer still = ByteBuffer.allocate(FIRST_CHUNK + CHUNK_HEAD + VP8X_LENGTH + picture)
                .order(ByteOrder.LITTLE_ENDIAN);
        return still.put("RIFF".getBytes(StandardCharsets.US_ASCII))
                .putInt(still.capacity() - CHUNK_HEAD)
                .put("WEBPVP8X".getBytes(StandardCharsets.US_ASCII))
                .putInt(VP8X_LENGTH)
                .putInt(ALPHA_FLAG)
                .put(frame.slice(6, 6))
                .put(frame.slice(FRAME_HEAD, picture))
                .array();
    }

    private static int threeBytes(ByteBuffer bytes, int at) {
        return Byte.toUnsignedInt(bytes.get(at))
                | Byte.toUnsignedInt(bytes.get(at + 1)) << 8
                | Byte.toUnsignedInt(bytes.get(at + 2)) << 16;
    }
}
