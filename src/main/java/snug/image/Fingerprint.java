package snug.image;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.geometry.Point;

/**
 * Tells pictures apart without keeping them. The hash covers the visible pixels alone, so art that was only padded, moved
 * or packed again keeps it.
 *
 * @param mask null in a project that kept none. It follows from the pixels, as the hash does, so equality leaves it out.
 * @param page the size of the image that it was cut from, if that is known; no part of equality either
 */
public record Fingerprint(
        String hash, Bounds visible, @Nullable Silhouette mask, Images.@Nullable Size page) {
    public static Fingerprint of(Pixels pixels) {
        AlphaMap alpha = pixels.alpha();

        Bounds visible = visibleBounds(alpha);
        int width = (int) visible.width();
        CRC32 high = new CRC32();
        CRC32C low = new CRC32C();
        ByteBuffer bytes = ByteBuffer.allocate(4 * (width + 1));
        for (int y = (int) visible.minY(); y < visible.maxY(); y++) {
            bytes.clear().putInt(width);
            for (int argb : pixels.argb((int) visible.minX(), y, width, 1)) {
                bytes.putInt(argb >>> 24 == 0 ? 0 : argb);
            }
            high.update(bytes.array());
            low.update(bytes.array());
        }
        String hash = HexFormat.of().toHexDigits(high.getValue() << 32 | low.getValue());
        return new Fingerprint(hash, visible, Silhouette.of(visible, alpha.above(Silhouette.SOLID)), null);
    }

    public Fingerprint on(Pixels image) {
        return new Fingerprint(hash, visible, mask, new Images.Size(image.width(), image.height()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Fingerprint print && hash.equals(print.hash) && visible.equals(print.visible);
    }

    @Override
    public int hashCode() {
        return 31 * hash.hashCode() + visible.hashCode();
    }

    private static Bounds visibleBounds(AlphaMap alpha) {
        List<Point> corners = new ArrayList<>();
        for (int y = 0; y < alpha.height(); y++) {
            int left = 0;
            int right = alpha.width();
            while (left < right && alpha.at(left, y) == 0) {
                left++;
            }
            while (left < right && alpha.at(right - 1, y) == 0) {
                right--;
            }
            if (left < right) {
                corners.add(new Point(left, y));
                corners.add(new Point(right, y + 1));
            }
        }
        return corners.isEmpty() ? new Bounds(0, 0, 0, 0) : Bounds.around(corners);
    }
}
