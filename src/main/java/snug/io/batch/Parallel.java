package snug.io.batch;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Maps inputs on all cores, and stops as one. A parallel stream would not: its other threads never hear that the caller
 * was interrupted, and go on after it has failed.
 */
public final class Parallel<T, R> {
    private final List<T> inputs;
    private final Function<T, R> work;
    private final List<R> results;
    private final Set<Thread> helpers = new HashSet<>();
    private int next;
    private @Nullable Throwable failure;

    private Parallel(List<T> inputs, Function<T, R> work) {
        this.inputs = inputs;
        this.work = work;
        results = new ArrayList<>(Collections.nCopies(inputs.size(), null));
    }

    /**
     * In the inputs' order. The first failure is thrown, but only once no work is running any more.
     *
     * @throws CancellationException when the calling thread is interrupted
     */
    public static <T, R> List<R> map(List<T> inputs, Function<T, R> work) {
        Parallel<T, R> all = new Parallel<>(inputs, work);
        for (int core = 1; core < Math.min(inputs.size(), Runtime.getRuntime().availableProcessors()); core++) {
            ForkJoinPool.commonPool().execute(all::help);
        }
        all.takeTurns();
        return all.awaitResults();
    }

    private void help() {
        try {
            synchronized (this) {
                helpers.add(Thread.currentThread());
            }
            takeTurns();
        } finally {
            synchronized (this) {
                helpers.remove(Thread.currentThread());
                // The pool's thread goes on to other work, which this interrupt was not meant for.
                Thread.interrupted();
                notifyAll();
            }
        }
    }

    /** Each core takes the next input when it is free: sprites differ a thousandfold in cost. */
    private void takeTurns() {
        try {
            for (int i = take(); i < inputs.size(); i = take()) {
                Cancellation.check();
                results.set(i, work.apply(inputs.get(i)));
            }
        } catch (RuntimeException | Error e) {
            stop(e);
        }
    }

    private synchronized int take() {
        return failure == null ? next++ : inputs.size();
    }

    private synchronized void stop(Throwable cause) {
        if (failure == null) {
            failure = cause;
            helpers.forEach(Thread::interrupt);
        }
    }

    /** A helper that has not begun by now will find nothing to do, so it is not waited for. */
    private synchronized List<R> awaitResults() {
        boolean interrupted = false;
        while (!helpers.isEmpty()) {
            try {
                wait();
            } catch (InterruptedException e) {
                interrupted = true;
                stop(new CancellationException());
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException exception) {
            throw exception;
        }
        return results;
    }
}
