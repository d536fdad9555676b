package snug.cli;

import java.io.PrintStream;
import java.util.Optional;
import snug.io.batch.Progress;

/** A progress bar on standard error, once work on a terminal has gone on long enough to want one. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long PATIENCE_NANOS = 400_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final int WIDTH = 40;

    private final PrintStream err;
    private long due = System.nanoTime() + PATIENCE_NANOS;
    private String shown = "";

    TerminalProgress(Console console) {
        err = console.err();
    }

    @Override
    public synchronized void reached(int done, int total) {
        if (System.nanoTime() - due > 0) {
            due = System.nanoTime() + INTERVAL_NANOS;
            if (err.equals(System.err) && onTerminal()) {
                int filled = WIDTH * done / total;
                shown = "Tracing [" + "#".repeat(filled) + " ".repeat(WIDTH - filled) + "] " + done + "/" + total;
                err.print("\r" + shown);
            }
        }
    }

    @Override
    public synchronized void close() {
        if (!shown.isEmpty()) {
            err.print("\r" + " ".repeat(shown.length()) + "\r");
        }
    }

    private static boolean onTerminal() {
        // From Java 22 to 24 there is a console even in a pipe, unless this asks for the plain one.
        System.setProperty("jdk.console", "java.base");
        return Optional.ofNullable(System.console()).isPresent();
    }
}
