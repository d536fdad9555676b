package snug.workflow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the same work on many inputs, on all cores. Results and messages keep the inputs' order. */
public final class Batch {
    private Batch() {}

    /** An input whose work fails has no result. */
    public static <T, R> List<R> run(
            List<T> inputs, Function<T, Path> fileOf, Report report, Progress progress, BiFunction<T, Report, R> work) {
        List<Report> reports = Stream.generate(Report::new).limit(inputs.size()).toList();
        List<Optional<R>> results = new ArrayList<>(Collections.nCopies(inputs.size(), Optional.empty()));
        AtomicInteger next = new AtomicInteger();
        AtomicInteger done = new AtomicInteger();
        // Each core takes the next input when it is free: sprites differ a thousandfold in cost.
        IntStream.range(0, Math.min(inputs.size(), Runtime.getRuntime().availableProcessors()))
                .parallel()
                .forEach(core -> {
                    for (int i = next.getAndIncrement(); i < inputs.size(); i = next.getAndIncrement()) {
                        T input = inputs.get(i);
                        Report own = reports.get(i);
                        results.set(i, own.attempt(fileOf.apply(input), () -> work.apply(input, own)));
                        progress.reached(done.incrementAndGet(), inputs.size());
                    }
                });
        reports.forEach(report::add);
        return results.stream().flatMap(Optional::stream).toList();
    }
}
