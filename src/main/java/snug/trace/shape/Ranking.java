package snug.trace.shape;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Picks among candidates that are dear to score. */
final class Ranking {
    private record Scored<T>(T candidate, double score) {}

    private Ranking() {}

    /** The highest first, and the earlier of equals. Each is scored once. */
    static <T> List<T> best(List<T> candidates, ToDoubleFunction<T> score, int count) {
        if (candidates.size() <= 1) {
            return candidates;
        }
        List<Scored<T>> scored = new ArrayList<>(candidates.size());
        for (T candidate : candidates) {
            scored.add(new Scored<>(candidate, score.applyAsDouble(candidate)));
        }
        scored.sort((a, b) -> Double.compare(b.score(), a.score()));
        List<T> best = new ArrayList<>();
        for (Scored<T> next : scored.subList(0, Math.min(count, scored.size()))) {
            best.add(next.candidate());
        }
        return best;
    }

    static <T> T best(List<T> candidates, ToDoubleFunction<T> score) {
        return best(candidates, score, 1).get(0);
    }
}
