package snug.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import snug.io.Message;

/** Undo and redo, as snapshots that share all that did not change. */
final class History {
    /** Keeps memory flat over a long day. */
    private static final int MOST_STEPS = 1000;

    private record Step(Message label, Snapshot snapshot) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();

    void record(Message label, Snapshot before) {
        past.push(new Step(label, before));
        future.clear();
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
    }

    Snapshot undo(Snapshot now) {
        return move(past, future, now);
    }

    Snapshot redo(Snapshot now) {
        return move(future, past, now);
    }

    Optional<Message> undoLabel() {
        return Optional.ofNullable(past.peek()).map(Step::label);
    }

    Optional<Message> redoLabel() {
        return Optional.ofNullable(future.peek()).map(Step::label);
    }

    /** For a fact that holds at every step, such as where the exports go after the first save. */
    void amend(UnaryOperator<Snapshot> change) {
        for (Deque<Step> steps : List.of(past, future)) {
            List<Step> changed = steps.stream()
                    .map(step -> new Step(step.label(), change.apply(step.snapshot())))
                    .toList();
            steps.clear();
            steps.addAll(changed);
        }
    }

    void clear() {
        past.clear();
        future.clear();
    }

    private static Snapshot move(Deque<Step> from, Deque<Step> to, Snapshot now) {
        Step step = from.poll();
        if (step == null) {
            return now;
        }
        to.push(new Step(step.label(), now));
        return step.snapshot();
    }
}
