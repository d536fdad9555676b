package snug.io.batch;

import java.util.concurrent.CancellationException;

/** Lets long work stop when its result is no longer wanted. */
public final class Cancellation {
    private Cancellation() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
