package snug.ui.kit;

import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import snug.io.SnugException;

/**
 * Works out something from an input off the UI thread, and hands the result back on it. Inputs that come while it is
 * busy are dropped, but for the last. Work that fails has an empty result. Unless that is by a {@link SnugException},
 * the window shows the error too: for want of memory only once, until there has been enough again.
 */
public final class Latest<I, R> {
    private final Function<I, R> work;
    private final BiConsumer<I, Optional<R>> onResult;
    private @Nullable I wanted;
    private boolean busy;
    private volatile boolean outOfMemory;

    /** {@code onResult} also hears results for inputs that have since been replaced, with the input that each is for. */
    public Latest(Function<I, R> work, BiConsumer<I, Optional<R>> onResult) {
        this.work = work;
        this.onResult = onResult;
    }

    /** Does nothing when the input equals the last one. */
    public void request(I input) {
        if (!input.equals(wanted)) {
            wanted = input;
            if (!busy) {
                start(input);
            }
        }
    }

    private void start(I input) {
        busy = true;
        Workers.POOL.execute(() -> {
            AtomicReference<Optional<R>> result = new AtomicReference<>(Optional.empty());
            try {
                result.set(Optional.of(work.apply(input)));
                outOfMemory = false;
            } catch (SnugException e) {
                // Whoever asked shows that there is no result.
            } catch (OutOfMemoryError e) {
                if (!outOfMemory) {
                    outOfMemory = true;
                    throw e;
                }
            } finally {
                Platform.runLater(() -> finish(input, Objects.requireNonNull(result.get())));
            }
        });
    }

    private void finish(I input, Optional<R> result) {
        busy = false;
        if (wanted != null && !input.equals(wanted)) {
            start(wanted);
        }
        onResult.accept(input, result);
    }
}
