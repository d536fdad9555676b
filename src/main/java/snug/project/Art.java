package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Files;
import org.jspecify.annotations.Nullable;
import snug.geometry.Bounds;
import snug.image.ArtSource;
import snug.image.Fingerprint;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Silhouette;

/**
 * The picture that a sprite's shapes were made for.
 *
 * @param width untrimmed, in pixels
 * @param fingerprint of its pixels as they were then; null until they have been read
 */
@RecordBuilder
public record Art(
        ArtSource source, int width, int height, @Nullable Fingerprint fingerprint) implements ArtBuilder.With {
    /** Takes the size from the frame, or from the image's header. */
    public static Art of(ArtSource source) {
        Frame frame = source.frame();
        Images.Size size = frame == null
                ? Images.size(source.image())
                : new Images.Size(frame.sourceWidth(), frame.sourceHeight());
        return new Art(source, size.width(), size.height(), null);
    }

    /** The size of its image file, which need not be there. */
    public Images.Size pageSize() {
        Images.Size kept = source.frame() == null
                ? new Images.Size(width, height)
                : fingerprint == null || Files.exists(source.image()) ? null : fingerprint.page();
        return kept != null ? kept : Images.size(source.image());
    }

    public Bounds bounds() {
        return new Bounds(0, 0, width, height);
    }

    /** Around all that is not clear, as far as that is known. */
    public Bounds visible() {
        return fingerprint == null ? bounds() : fingerprint.visible();
    }

    public @Nullable Silhouette mask() {
        return fingerprint == null ? null : fingerprint.mask();
    }

    /** Whether the visible pixels are the same, wherever they lie. */
    public boolean showsSameAs(Art other) {
        return fingerprint != null
                && other.fingerprint != null
                && fingerprint.hash().equals(other.fingerprint.hash());
    }
}
