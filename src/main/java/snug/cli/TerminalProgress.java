package snug.cli;

import java.io.PrintStream;
import java.util.Optional;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;
import snug.workflow.Progress;

/** A progress bar on standard error, once work on a terminal has gone on long enough to want one. */
final class TerminalProgress implements Progress, AutoCloseable {
    private static final long PATIENCE_NANOS = 500_000_000;
    private static final int WIDTH = 72;

    private final PrintStream err;
    private final long start = System.nanoTime();
    private @Nullable ProgressBar bar;
    private boolean asked;

    TerminalProgress(Console console) {
        err = console.err();
    }

    @Override
    public synchronized void reached(int done, int total) {
        if (!asked && System.nanoTime() - start > PATIENCE_NANOS) {
            asked = true;
            if (err.equals(System.err) && onTerminal()) {
                bar = new ProgressBarBuilder()
                        .setTaskName("Tracing")
                        .setInitialMax(total)
                        .setStyle(ProgressBarStyle.ASCII)
                        .setUpdateIntervalMillis(100)
                        .setConsumer(new me.tongfei.progressbar.DelegatingProgressBarConsumer(
                                line -> err.print("\r" + line), WIDTH))
                        .build();
            }
        }
        if (bar != null) {
            bar.stepTo(Math.max(done, bar.getCurrent()));
        }
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            err.println();
        }
    }

    private static boolean onTerminal() {
        // From Java 22 to 24 there is a console even in a pipe, unless this asks for the plain one.
        System.setProperty("jdk.console", "java.base");
        return Optional.ofNullable(System.console()).isPresent();
    }
}
