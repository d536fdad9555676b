package snug.io.batch;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Runs the same work on many inputs, on all cores. Results and messages keep the inputs' order. */
public final class Batch {
    private record Outcome<R>(Optional<R> result, Report report) {}

    private Batch() {}

    /** An input whose work fails has no result. */
    public static <T, R> List<R> run(
            List<T> inputs, Function<T, Path> fileOf, Report report, Progress progress, BiFunction<T, Report, R> work) {
        AtomicInteger done = new AtomicInteger();
        List<Outcome<R>> outcomes = Parallel.map(inputs, input -> {
            Report own = new Report();
            Optional<R> result = own.attempt(fileOf.apply(input), () -> work.apply(input, own));
            progress.reached(done.incrementAndGet(), inputs.size());
            return new Outcome<>(result, own);
        });
        outcomes.forEach(outcome -> report.add(outcome.report()));
        return outcomes.stream().flatMap(outcome -> outcome.result().stream()).toList();
    }
}
