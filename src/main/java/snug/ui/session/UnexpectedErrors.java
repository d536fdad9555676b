package snug.ui.session;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import snug.editor.Recovery;
import snug.io.FileNames;
import snug.io.SnugException;
import snug.io.Version;
import snug.ui.kit.Dialogs;
import snug.ui.kit.Shell;
import snug.ui.kit.Text;

/** What happens on a bug: it is logged, the work is kept, and the artist is told. */
public final class UnexpectedErrors implements Thread.UncaughtExceptionHandler {
    private static final long LOG_BYTES = 1 << 20;

    private final Shell shell;
    private final Recovery recovery;
    private final Path log;
    private final AtomicBoolean showing = new AtomicBoolean();

    public UnexpectedErrors(Shell shell, Recovery recovery, Path userFolder) {
        this.shell = shell;
        this.recovery = recovery;
        log = userFolder.resolve("errors.log");
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (error instanceof OutOfMemoryError) {
            shell.editor().library().clear();
        }
        append(thread, error);
        recovery.flush();
        String body = error instanceof SnugException known
                ? Text.sentence(known.reason())
                : Text.of(error instanceof OutOfMemoryError ? "error.memory" : "error.body", log);
        if (showing.compareAndSet(false, true)) {
            Platform.runLater(() -> shell.dialogs()
                    .ask(Text.of("error.heading"), body, new Dialogs.Answer("answer.ok", () -> showing.set(false))));
        }
    }

    private synchronized void append(Thread thread, Throwable error) {
        StringWriter entry = new StringWriter();
        entry.append(Instant.now() + " Snug " + Version.current() + ", Java " + Runtime.version() + ", on "
                + thread.getName() + "\n");
        error.printStackTrace(new PrintWriter(entry));
        try {
            Files.createDirectories(FileNames.folderOf(log));
            Files.writeString(
                    log,
                    entry.toString(),
                    StandardOpenOption.CREATE,
                    log.toFile().length() > LOG_BYTES
                            ? StandardOpenOption.TRUNCATE_EXISTING
                            : StandardOpenOption.APPEND);
        } catch (IOException e) {
            System.err.print(entry);
        }
    }
}
