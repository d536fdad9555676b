package snug.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file whole or not at all, so that a crash or a full disk leaves the previous one. */
public final class AtomicFile {
    /** The property that names the process which the user started, where that has handed its work to this one. */
    public static final String STARTED = "snug.started";

    private static final Pattern DRAFT = Pattern.compile("\\.snug-\\p{XDigit}+-(\\d{1,18})\\.tmp");
    private static final int MOVE_TRIES = 8;

    /** A step that touches the disk. */
    interface Step {
        void run() throws IOException;
    }

    private AtomicFile() {}

    /** Writes UTF-8 text. Returns false, and leaves the file alone, when it holds this text already. */
    public static boolean write(Path file, String text) {
        return write(file, text.getBytes(StandardCharsets.UTF_8));
    }

    public static boolean write(Path file, byte[] content) {
        try {
            boolean exists = Files.exists(file);
            if (FileNames.isDevice(file)) {
                // A device or a pipe has no previous content to protect, and must not be replaced by a file.
                Files.write(file, content, StandardOpenOption.WRITE);
                return true;
            }
            if (exists
                    && !Files.isDirectory(file)
                    && Files.size(file) == content.length
                    && Arrays.equals(Files.readAllBytes(file), content)) {
                return false;
            }
            requireWritable(file);
            // Through a link, the file that it points to is the one to replace.
            replace(exists ? file.toRealPath() : file.toAbsolutePath(), content, exists);
            return true;
        } catch (IOException e) {
            throw SnugException.writing(file, e);
        }
    }

    /** Removes the drafts that a Snug which is no longer running left in the folder. */
    public static void removeAbandonedDrafts(Path folder) {
        InputFiles.beside(folder.resolve("draft"), file -> {
                    Matcher name = DRAFT.matcher(FileNames.nameOf(file));
                    return name.matches()
                            && ProcessHandle.of(Long.parseLong(name.group(1))).isEmpty();
                })
                .forEach(draft -> draft.toFile().delete());
    }

    /** On Windows, a virus scanner or an indexer holds each new file for a moment. */
    static void patiently(Step move) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                move.run();
                return;
            } catch (FileSystemException e) {
                if (tries == MOVE_TRIES) {
                    throw e;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(5L << tries));
            }
        }
    }

    private static void requireWritable(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw SnugException.in(file, "cannot be written: it is a folder");
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    private static void replace(Path file, byte[] content, boolean exists) throws IOException {
        Path folder = FileNames.folderOf(file);
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = folder.resolve(".snug-" + Long.toHexString(System.nanoTime()) + "-"
                + Long.getLong(STARTED, ProcessHandle.current().pid()) + ".tmp");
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
            patiently(() -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
