package snug.ui.kit;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import java.util.function.Function;
import snug.io.Message;
import snug.io.batch.Progress;

/** Runs the tasks that write files. Two never run at once, and the window does not close in the middle of one. */
public final class Writes {
    private final Tasks tasks;
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private boolean writing;

    public Writes(Tasks tasks) {
        this.tasks = tasks;
    }

    public <T> void run(Function<Progress, T> work, Consumer<T> onDone, Consumer<Message> onFailure) {
        whenIdle(() -> {
            writing = true;
            tasks.run(
                    "task.saving",
                    false,
                    work,
                    result -> resume(() -> onDone.accept(result)),
                    reason -> resume(() -> onFailure.accept(reason)));
        });
    }

    public void whenIdle(Runnable action) {
        if (writing) {
            waiting.add(action);
        } else {
            action.run();
        }
    }

    private void resume(Runnable outcome) {
        writing = false;
        outcome.run();
        while (!writing && !waiting.isEmpty()) {
            waiting.remove().run();
        }
    }
}
