package snug.ui.kit;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** The threads that the window's slow work runs on. They never keep the program alive. */
public final class Workers {
    public static final Executor POOL = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "snug-worker");
        thread.setDaemon(true);
        return thread;
    });

    private Workers() {}
}
