package snug.trace.fit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import snug.io.batch.Cancellation;

/**
 * Walks two trails from end to end, a step on either or on both at a time, so that they stay within a tolerance: the
 * test of their Fréchet distance. It takes the closest pair first, and goes back from a dead end.
 */
final class TrailWalk {
    private static final double CLOSED = Double.POSITIVE_INFINITY;

    private final List<Step> own;
    private final List<Step> other;
    private final double tolerance;
    private final Set<Long> deadEnds = new HashSet<>();

    private record Pair(int own, int other, @Nullable Pair before) {}

    TrailWalk(List<Step> own, List<Step> other, double tolerance) {
        this.own = own;
        this.other = other;
        this.tolerance = tolerance;
    }

    /** A step for each pair on the way. Empty when there is no such walk. */
    List<Step> walk() {
        Pair pair = apart(0, 0) == CLOSED ? null : new Pair(0, 0, null);
        while (pair != null && pair.own + pair.other < own.size() + other.size() - 2) {
            Pair next = next(pair);
            if (next == null) {
                Cancellation.check();
                deadEnds.add(key(pair.own, pair.other));
            }
            pair = next != null ? next : pair.before;
        }
        List<Step> steps = new ArrayList<>(own.size());
        for (; pair != null; pair = pair.before) {
            steps.add(own.get(pair.own).pairedWith(other.get(pair.other)));
        }
        Collections.reverse(steps);
        return steps;
    }

    private @Nullable Pair next(Pair from) {
        int i = from.own;
        int j = from.other;
        double both = apart(i + 1, j + 1);
        double first = both < Step.SAME ? CLOSED : apart(i + 1, j);
        double second = both < Step.SAME ? CLOSED : apart(i, j + 1);
        if (both <= first && both <= second) {
            return both == CLOSED ? null : new Pair(i + 1, j + 1, from);
        }
        return first <= second ? new Pair(i + 1, j, from) : new Pair(i, j + 1, from);
    }

    private double apart(int i, int j) {
        if (i == own.size() || j == other.size()) {
            return CLOSED;
        }
        Step a = own.get(i);
        Step b = other.get(j);
        double apart = a.at().distanceTo(b.at());
        boolean open = apart <= tolerance + Step.SAME
                && a.pairsWith(b)
                && (deadEnds.isEmpty() || !deadEnds.contains(key(i, j)));
        return open ? apart : CLOSED;
    }

    private long key(int i, int j) {
        return (long) i * other.size() + j;
    }
}
