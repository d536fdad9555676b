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
 * A short cut through the PNG that nearly every art tool saves: 8-bit RGBA, not interlaced. PNG filters each
 * channel by itself, so for alpha alone the colours need not be worked out or kept. Every other file, and any that is damaged, is left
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

    private static final int CHANNELS = 4;

    /** zlib is quicker with room for many rows, as it copies the end of each portion that it hands over. */
    private static final int PORTION = 1 << 18;

    private static final class Planes {
        final int width;
        final int height;
        final byte[][] channels;

        Planes(int width, int height, int count) {
            this.width = width;
            this.height = height;
            channels = new byte[count][width * height];
        }
    }

    private PlainPng() {}

    static Optional<Images.Size> size(Path file) {
        try (InputStream input = Files.newInputStream(file)) {
            return size(ByteBuffer.wrap(input.readNBytes(HEADER_BYTES)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    static Optional<AlphaMap> alpha(Path file) {
        return planes(file, 1).map(read -> new AlphaMap(read.width, read.height, read.channels[0]));
    }

    static Optional<Pixels> pixels(Path file) {
        return planes(file, CHANNELS)
                .map(read -> new Pixels(
                        read.width,
                        read.height,
                        Rows.planar(read.width, read.channels),
                        (long) CHANNELS * read.channels[0].length,
                        true,
                        false));
    }

    /** The last {@code count} channels. */
    private static Optional<Planes> planes(Path file, int count) {
        // The chunks' checksums stand in for zlib's, which is a sixth of the work.
        Inflater inflater = new Inflater(true);
        try {
            ByteBuffer png = ByteBuffer.wrap(Files.size(file) > LARGEST_FILE ? new byte[0] : Files.readAllBytes(file));
            Optional<Images.Size> size = size(png);
            if (size.isEmpty()) {
                return Optional.empty();
            }
            inflater.setInput(imageData(png).position(ZLIB_HEADER_BYTES));
            return Optional.of(planes(inflater, size.get().width(), size.get().height(), count));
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

    private static Planes planes(Inflater inflater, int width, int height, int count) throws DataFormatException {
        Planes planes = new Planes(width, height, count);
        int stride = 1 + CHANNELS * width;
        int rowsAtOnce = Math.min(height, PORTION / stride);
        byte[] filtered = new byte[rowsAtOnce * stride];
        byte[][] rows = new byte[count][width];
        for (int y = 0; y < height; y++) {
            int start = y % rowsAtOnce * stride;
            int due = Math.min(rowsAtOnce, height - y) * stride;
            if (start == 0 && inflater.inflate(filtered, 0, due) < due) {
                throw new DataFormatException("Cut short");
            }
            for (int channel = 0; channel < count; channel++) {
                unfilter(filtered[start], filtered, start + 1 + CHANNELS - count + channel, rows[channel]);
                System.arraycopy(rows[channel], 0, planes.channels[channel], y * width, width);
            }
        }
        return planes;
    }

    /** Finds one channel of the row above in {@code row}, and leaves this row's there. */
    private static void unfilter(int filter, byte[] filtered, int first, byte[] row) throws DataFormatException {
        switch (filter) {
            case 0 -> copy(filtered, first, row);
            case 1 -> addLeft(filtered, first, row);
            case 2 -> addAbove(filtered, first, row);
            case 3 -> addMean(filtered, first, row);
            case 4 -> addPaeth(filtered, first, row);
            default -> throw new DataFormatException("Unknown filter");
        }
    }

    private static void copy(byte[] filtered, int first, byte[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] = filtered[first + CHANNELS * x];
        }
    }

    private static void addLeft(byte[] filtered, int first, byte[] row) {
        byte left = 0;
        for (int x = 0; x < row.length; x++) {
            left += filtered[first + CHANNELS * x];
            row[x] = left;
        }
    }

    private static void addAbove(byte[] filtered, int first, byte[] row) {
        for (int x = 0; x < row.length; x++) {
            row[x] += filtered[first + CHANNELS * x];
        }
    }

    private static void addMean(byte[] filtered, int first, byte[] row) {
        int left = 0;
        for (int x = 0; x < row.length; x++) {
            left = (filtered[first + CHANNELS * x] + (left + (row[x] & 0xFF)) / 2) & 0xFF;
            row[x] = (byte) left;
        }
    }

    private static void addPaeth(byte[] filtered, int first, byte[] row) {
        int left = 0;
        int corner = 0;
        for (int x = 0; x < row.length; x++) {
            int above = row[x] & 0xFF;
            left = (filtered[first + CHANNELS * x] + (above == corner ? left : paeth(left, above, corner))) & 0xFF;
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
