package snug.ui.session;

import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import snug.io.FileWatcher;
import snug.ui.kit.Workers;

/** Tells the UI thread of files that were written. */
final class Watch implements AutoCloseable {
    private final FileWatcher watcher = new FileWatcher();
    private volatile boolean closed;

    Watch(Consumer<Set<Path>> onWritten) {
        Workers.POOL.execute(() -> poll(onWritten));
    }

    /** Just these, from now on. */
    void files(Set<Path> files) {
        watcher.watch(files);
    }

    @Override
    public void close() {
        closed = true;
    }

    private void poll(Consumer<Set<Path>> onWritten) {
        try {
            while (!closed) {
                Thread.sleep(FileWatcher.PERIOD_MILLIS);
                Set<Path> written = watcher.settledChanges();
                if (!written.isEmpty()) {
                    Platform.runLater(() -> {
                        if (!closed) {
                            onWritten.accept(written);
                        }
                    });
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
