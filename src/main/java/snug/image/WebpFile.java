package snug.image;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import javax.imageio.stream.FileImageInputStream;
import javax.imageio.stream.ImageInputStream;

/** What the WebP decoder does not tell: whether the file is whole, and where an animation's first frame lies. */
final class WebpFile {
    private static final int FIRST_CHUNK = 12;
    /** The chunk types, as little-endian numbers. */
    private static final int VP8X = 0x58385056;

    private static final int ANMF = 0x464D4E41;

    private WebpFile() {}

    /** The stored picture, placed on its canvas. */
    static Frame firstFrame(Path file, Frame stored) throws IOException {
        try (ImageInputStream in = new FileImageInputStream(file.toFile())) {
            in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
            in.seek(4);
            long end = in.readUnsignedInt() + 8;
            if (end > in.length()) {
                throw new IOException("Shorter than its header says");
            }
            int width = stored.width();
            int height = stored.height();
            for (long chunk = FIRST_CHUNK; chunk + 8 <= end; ) {
                in.seek(chunk);
                int type = in.readInt();
                long length = in.readUnsignedInt();
                if (type == VP8X) {
                    in.skipBytes(4);
                    width = threeBytes(in) + 1;
                    height = threeBytes(in) + 1;
                } else if (type == ANMF) {
                    return stored.trimmedFrom(2 * threeBytes(in), 2 * threeBytes(in), width, height);
                }
                chunk += 8 + length + length % 2;
            }
            return stored;
        }
    }

    private static int threeBytes(ImageInputStream in) throws IOException {
        return in.readUnsignedShort() | in.readUnsignedByte() << 16;
    }
}
