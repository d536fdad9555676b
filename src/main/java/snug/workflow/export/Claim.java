package snug.workflow.export;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import snug.format.Output;

/**
 * Snug's word that it wrote these colliders into a file.
 *
 * @param project null for an export without one
 * @param image the art behind a file that is one sprite's or animation's; otherwise null
 * @param digests as in {@link Output#written}; under {@link Output#WHOLE} too, while the whole file is Snug's
 * @param sprites the image or atlas behind each name, where no project remembers that
 */
record Claim(@Nullable Path project, @Nullable Path image, Map<String, String> digests, Map<String, Path> sprites) {
    boolean covers(Map.Entry<String, String> collider) {
        return collider.getValue().equals(digests.get(collider.getKey()));
    }
}
