package snug.editor;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import snug.io.AtomicFile;
import snug.io.FileNames;
import snug.io.FileStamp;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Report;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/**
 * Keeps unsaved work in the user's folder. Each running editor has a folder of its own there and holds a lock on it, which
 * the system lifts when the process dies: a folder without a lock was left by a crash.
 */
public final class Recovery implements AutoCloseable {
    private static final long DELAY_MILLIS = 1000;
    private static final String WORK = "work.snug";
    private static final String ORIGIN = "origin.json";
    private static final String LOCK = "lock";

    /** Work that a crash left behind. */
    public record Draft(
            Path folder, Project project, @Nullable Origin origin, Instant time) {
        public void discard() {
            remove(folder);
        }
    }

    private record Work(Project project, @Nullable Origin origin) {}

    private final Path folder;
    private final Consumer<Message> onFailure;
    private final ScheduledExecutorService writer = Executors.newSingleThreadScheduledExecutor(work -> {
        Thread thread = new Thread(work, "snug-recovery");
        thread.setDaemon(true);
        return thread;
    });
    private final AtomicBoolean scheduled = new AtomicBoolean();
    private volatile @Nullable Work wanted;
    private @Nullable Work kept;
    private @Nullable FileChannel lock;

    /** {@code onFailure} hears, on any thread, that work could not be kept. */
    public Recovery(Path userFolder, Consumer<Message> onFailure) {
        folder = userFolder.resolve("recovery").resolve(UUID.randomUUID().toString());
        this.onFailure = onFailure;
    }

    /** Keeps the document's unsaved work from now on, a second after each change. */
    public void follow(Editor editor, Document document) {
        editor.on(
                () -> {
                    wanted = document.hasWorkToLose()
                            ? new Work(editor.project(), document.origin().orElse(null))
                            : null;
                    if (!writer.isShutdown() && scheduled.compareAndSet(false, true)) {
                        var unused = writer.schedule(this::flush, DELAY_MILLIS, TimeUnit.MILLISECONDS);
                    }
                },
                Change.PROJECT,
                Change.ACTIVITY,
                Change.FILE);
    }

    /** Brings the kept work up to date at once. Returns whether that succeeded. */
    public synchronized boolean flush() {
        scheduled.set(false);
        Work work = wanted;
        if (Objects.equals(work, kept)) {
            return true;
        }
        Report report = new Report();
        report.attempt(folder, () -> {
            write(work);
            kept = work;
            return folder;
        });
        report.failures().forEach(onFailure);
        return report.failures().isEmpty();
    }

    /** What crashes left behind, the newest first. A draft that cannot be read stays where it is. */
    public List<Draft> abandoned(Report report) {
        try (Stream<Path> folders = Files.list(FileNames.folderOf(folder))) {
            return folders.filter(
                            other -> !other.equals(folder) && Files.exists(other.resolve(WORK)) && !isLocked(other))
                    .flatMap(other -> report.attempt(other, () -> read(other)).stream())
                    .sorted(Comparator.comparing(Draft::time).reversed())
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** For an orderly exit, when the artist has saved the work or given it up. */
    @Override
    public synchronized void close() {
        wanted = null;
        writer.shutdown();
        flush();
    }

    private void write(@Nullable Work work) {
        try {
            if (work == null) {
                if (lock != null) {
                    lock.close();
                    lock = null;
                }
                remove(folder);
                return;
            }
            if (lock == null) {
                Files.createDirectories(folder);
                lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.lock();
            }
        } catch (IOException e) {
            throw SnugException.writing(folder, e);
        }
        Origin origin = work.origin();
        AtomicFile.write(
                folder.resolve(ORIGIN),
                JsonText.of(
                        origin == null
                                ? Map.of()
                                : JsonText.object("file", origin.file().toString(), "digest", origin.digest())));
        ProjectFiles.write(work.project(), folder.resolve(WORK));
    }

    private static Draft read(Path folder) {
        JsonNode origin = JsonNode.read(folder.resolve(ORIGIN));
        Path work = folder.resolve(WORK);
        return new Draft(
                folder,
                ProjectFiles.open(work),
                origin.find("file")
                        .map(file -> new Origin(
                                FileNames.resolve(work, file.text()),
                                origin.get("digest").text()))
                        .orElse(null),
                FileStamp.of(work).modified());
    }

    private static boolean isLocked(Path folder) {
        try (FileChannel channel =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            return channel.tryLock() == null;
        } catch (IOException | OverlappingFileLockException e) {
            return true;
        }
    }

    private static void remove(Path folder) {
        File[] files = folder.toFile().listFiles();
        Stream.concat(files == null ? Stream.empty() : Arrays.stream(files), Stream.of(folder.toFile()))
                .forEach(File::delete);
    }
}
