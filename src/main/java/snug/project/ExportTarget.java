package snug.project;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import snug.io.FileNames;

/**
 * Something that saving writes.
 *
 * @param path absolute: a file, or a folder where the format writes a file for each sprite
 * @param sprites the sprites to write; null for all of them
 */
@RecordBuilder
public record ExportTarget(
        String format, Path path, @Nullable List<Id> sprites, ExportOptions options)
        implements ExportTargetBuilder.With {
    public ExportTarget {
        sprites = sprites == null ? null : List.copyOf(sprites);
    }

    public static ExportTarget of(String format, Path path) {
        return new ExportTarget(format, FileNames.absolute(path), null, ExportOptions.DEFAULT);
    }
}
