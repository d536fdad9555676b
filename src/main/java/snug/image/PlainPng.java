package snug.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import snug.io.Limits;

/**
 * A short cut to the alpha of the PNG that nearly every art tool saves: 8-bit RGBA, not interlaced. PNG filters each
 * channel by itself, so the colours need not be worked out or kept. Every other file, and any that is damaged, is left
 * to ImageIO, which also words the errors.
 */
final class PlainPng {
    private static final long SIGNATURE = 0x89504E470D0A1A0AL;
    private static final long HEADER_CHUNK = 0x0000000D49484452L;
    /** Depth 8, colour type 6, and the only compression and filter methods. */
    private static final int PLAIN_RGBA = 0x08060000;

    private static final int IDAT = 0x49444154;
    private static final int IEND = 0x49454E44;
    private static final int HEADER_BYTES = 33;
    private static final int ZLIB_HEADER_BYTES = 2;
    private static final int LARGEST_FILE = 1 << 28;

    private PlainPng() {}

    static Optional<Images.Size> size(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return size(ByteBuffer.wrap(input.readNBytes(HEADER_BYTES)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static Optional<AlphaMap> alpha(Path file) {
        // The chunks' checksums stand in for zlib's, which is a sixth of the work.
        Inflater inflater = new Inflater(true);
        try {
            ByteBuffer png = ByteBuffer.wrap(Files.size(file) > LARGEST_FILE ? new byte[0] : Files.readAllBytes(file));
            Optional<Images.Size> size = size(png);
            if (size.isEmpty()) {
                return Optional.empty();
            }
            inflater.setInput(imageData(png).position(ZLIB_HEADER_BYTES));
            return Optional.of(alpha(inflater, size.get().width(), size.get().height()));
        } catch (IOException
                | DataFormatException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | OutOfMemoryError e) {
            return Optional.empty();
        } finally {
            inflater.end();
        }
    }

    private static Optional<Images.Size> size(ByteBuffer png) {
        if (png.limit() < HEADER_BYTES || png.getLong(0) != SIGNATURE || png.getLong(8) != HEADER_CHUNK) {
            return Optional.empty();
        }
        int width = png.getInt(16);
        int height = png.getInt(20);
        boolean plain = png.getInt(24) == PLAIN_RGBA && png.get(28) == 0;
        return plain && Math.min(width, height) > 0 && Math.max(width, height) <= Limits.IMAGE_SIDE
                ? Optional.of(new Images.Size(width, height))
                : Optional.empty();
    }

    private static ByteBuffer imageData(ByteBuffer png) throws DataFormatException {
        ByteBuffer data = ByteBuffer.allocate(png.limit());
        for (int chunk = 8; png.getInt(chunk + 4) != IEND; chunk += 12 + png.getInt(chunk)) {
            int length = png.getInt(chunk);
            CRC32 sum = new CRC32();
            sum.update(png.slice(chunk + 4, 4 + length));
            if (length < 0 || (int) sum.getValue() != png.getInt(chunk + 8 + length)) {
                throw new DataFormatException("Damaged chunk");
            }
            if (png.getInt(chunk + 4) == IDAT) {
                data.put(png.slice(chunk + 8, length));
            }
        }
        return data.flip();
    }

    private static AlphaMap alpha(Inflater inflater, int width, int height) throws DataFormatException {
        byte[] alpha = new byte[width * height];
        byte[] filtered = new byte[1 + 4 * width];
        byte[] row = new byte[width];
        for (int y = 0; y < height; y++) {
            if (inflater.inflate(filtered) < filtered.length) {
                throw new DataFormatException("Cut short");
            }
            switch (filtered[0]) {
                case 0 -> copy(filtered, row);
                case 1 -> addLeft(filtered, row);
                case 2 -> addAbove(filtered, row);
                case 3 -> addMean(filtered, row);
                case 4 -> addPaeth(filtered, row);
                default -> throw new DataFormatException("Unknown filter");
            }
            System.arraycopy(row, 0, alpha, y * width, width);
        }
        return new AlphaMap(width, height, alpha);
    }

    // Each filter finds the alphas of the row above in its second argument, and leaves this row's there.

    private static void copy(byte[] filtered, byte[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = filtered[4 * x + 4];
        }
    }

    private static void addLeft(byte[] filtered, byte[] row) {
        byte left = 0;
        for (int x = 0; x < row.length; x++) {
            left += filtered[4 * x + 4];
            row[x] = left;
        }
    }

    private static void addAbove(byte[] filtered, byte[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] += filtered[4 * x + 4];
        }
    }

    private static void addMean(byte[] filtered, byte[] row) {
        int left = 0;
        for (int x = 0; x < row.length; x++) {
            left = (filtered[4 * x + 4] + (left + (row[x] & 0xFF)) / 2) & 0xFF;
            row[x] = (byte) left;
        }
    }

    private static void addPaeth(byte[] filtered, byte[] row) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < row.length; x++) {
            int above = row[x] & 0xFF;
            left = (filtered[4 * x + 4] + (above == corner ? left : paeth(left, above, corner))) & 0xFF;
            row[x] = (byte) left;
            corner = above;
        }
    }

    private static int paeth(int left, int above, int corner) {
        int fromLeft = Math.abs(above - corner);
        int fromAbove = Math.abs(left - corner);
        int fromCorner = Math.abs(left + above - 2 * corner);
        return fromLeft <= fromAbove && fromLeft <= fromCorner ? left : fromAbove <= fromCorner ? above : corner;
    }
}
