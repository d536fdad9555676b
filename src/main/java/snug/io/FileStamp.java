package snug.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Instant;

/** A file as it is now: it differs once the file is written again. */
public record FileStamp(Path file, long size, Instant modified) {
    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(
                    file, attributes.size(), attributes.lastModifiedTime().toInstant());
        } catch (IOException e) {
            return new FileStamp(file, -1, Instant.EPOCH);
        }
    }
}
