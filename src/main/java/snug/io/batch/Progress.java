package snug.io.batch;

/** Hears how far long work has come, from any thread, and may stop it. */
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Throws {@link CancellationException} to stop the work. */
    void reached(int done, int total);
}
