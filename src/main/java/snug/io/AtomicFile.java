package snug.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;

/** Replaces a file whole or not at all, so that a crash or a full disk leaves the previous one. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes UTF-8 text. Returns false, and leaves the file alone, when it holds this text already. */
    public static boolean write(Path file, String text) {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static boolean write(Path file, byte[] content) {
        try {
            boolean exists = Files.exists(file);
            if (Files.isDirectory(file)) {
                throw SnugException.in(file, "cannot be written: it is a folder");
            }
            if (exists && !Files.isRegularFile(file)) {
                // A device or a pipe has no previous content to protect, and must not be replaced by a file.
                Files.write(file, content, StandardOpenOption.WRITE);
                return true;
            }
            if (exists && Files.size(file) == content.length && Arrays.equals(Files.readAllBytes(file), content)) {
                return false;
            }
            if (exists && !Files.isWritable(file)) {
                throw new AccessDeniedException(file.toString());
            }
            // Through a link, the file that it points to is the one to replace.
            replace(exists ? file.toRealPath() : file.toAbsolutePath(), content, exists);
            return true;
        } catch (IOException e) {
            throw SnugException.writing(file, e);
        }
    }

    private static void replace(Path file, byte[] content, boolean exists) throws IOException {
        Path folder = FileNames.folderOf(file);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(".snug-" + Long.toHexString(System.nanoTime()) + "-"
                + ProcessHandle.current().pid() + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                ByteBuffer rest = ByteBuffer.wrap(content);
                while (rest.hasRemaining()) {
                    channel.write(rest);
                }
                channel.force(false);
            }
            if (exists && Files.getFileAttributeView(file, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(file));
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
