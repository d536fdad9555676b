package snug.io.batch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import snug.io.Message;
import snug.io.SnugException;

/** What a batch has to tell. A failure concerns one input, and the rest go on. Thread-safe. */
public final class Report {
    private final List<Message> notes = new ArrayList<>();
    private final List<Message> failures = new ArrayList<>();

    public synchronized void note(Message note) {
        notes.add(note);
    }

    public synchronized void fail(Message failure) {
        failures.add(failure);
    }

    public synchronized List<Message> notes() {
        return notes.stream().distinct().toList();
    }

    public synchronized List<Message> failures() {
        return failures.stream().distinct().toList();
    }

    /** Runs one input's work. When it fails, the failure is recorded and there is no result. */
    public <T> Optional<T> attempt(Path input, Supplier<T> work) {
        try {
            return Optional.of(work.get());
        } catch (SnugException e) {
            fail(e.reason());
        } catch (OutOfMemoryError e) {
            fail(Message.of("there is not enough memory to work on it").about(input));
        }
        return Optional.empty();
    }

    /** Runs a part of one input's work. False when it failed, which is then recorded. */
    public boolean attempt(Runnable part) {
        try {
            part.run();
            return true;
        } catch (SnugException e) {
            fail(e.reason());
            return false;
        }
    }

    public void add(Report other) {
        other.notes().forEach(this::note);
        other.failures().forEach(this::fail);
    }
}
