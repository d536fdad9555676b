package snug.ui.kit;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;
import snug.io.Message;
import snug.io.SnugException;
import snug.io.batch.Progress;

/** Runs what the artist asked for off the UI thread, and knows how far it has come. */
public final class Tasks {
    /** Work under way. */
    public static final class Task implements Progress {
        private final String label;
        private final boolean cancellable;
        private volatile double share = -1;
        private volatile boolean cancelled;
        private @Nullable Thread worker;

        private Task(String label, boolean cancellable) {
            this.label = label;
            this.cancellable = cancellable;
        }

        public String label() {
            return label;
        }

        /** From 0 to 1; negative while that is not known. */
        public double share() {
            return share;
        }

        public boolean cancellable() {
            return cancellable;
        }

        /** Also stops the work in the middle of a sprite. */
        public synchronized void cancel() {
            cancelled = cancellable;
            if (cancelled && worker != null) {
                worker.interrupt();
            }
        }

        private synchronized void setWorker(@Nullable Thread thread) {
            worker = thread;
            if (cancelled) {
                cancel();
            }
        }

        @Override
        public void reached(int done, int total) {
            share = (double) done / total;
            if (cancelled) {
                throw new CancellationException();
            }
        }
    }

    private final SimpleObjectProperty<@Nullable Task> newest = new SimpleObjectProperty<>();
    private final List<Task> running = new ArrayList<>();

    /** Null when nothing is under way. */
    public ReadOnlyObjectProperty<@Nullable Task> newest() {
        return newest;
    }

    /** Afterwards, on the UI thread, one of the two listeners hears how it went; neither does if the artist cancelled it. */
    public <T> void run(
            String labelKey,
            boolean cancellable,
            Function<Progress, T> work,
            Consumer<T> onDone,
            Consumer<Message> onFailure) {
        Task task = new Task(Text.of(labelKey), cancellable);
        running.add(task);
        newest.set(task);
        Workers.POOL.execute(() -> {
            task.setWorker(Thread.currentThread());
            Runnable outcome = outcome(() -> work.apply(task), onDone, onFailure);
            task.setWorker(null);
            Platform.runLater(() -> {
                running.remove(task);
                newest.set(running.isEmpty() ? null : running.get(running.size() - 1));
                if (!task.cancelled) {
                    outcome.run();
                }
            });
        });
    }

    private static <T> Runnable outcome(Supplier<T> work, Consumer<T> onDone, Consumer<Message> onFailure) {
        try {
            T result = work.get();
            return () -> onDone.accept(result);
        } catch (SnugException e) {
            return () -> onFailure.accept(e.reason());
        } catch (OutOfMemoryError e) {
            return () -> onFailure.accept(Message.of("there is not enough memory for this"));
        } catch (RuntimeException | Error e) {
            return () -> {
                onFailure.accept(Message.of("an unexpected error stopped this"));
                throw e;
            };
        }
    }
}
