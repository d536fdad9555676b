package snug.io.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import snug.io.Message;

/** Latches set the order of events. The time limit only turns a hang into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class BatchTest {
    private static final List<Integer> INPUTS = IntStream.range(0, 1000).boxed().toList();

    private final CountDownLatch helperAtWork = new CountDownLatch(1);
    private final AtomicInteger begun = new AtomicInteger();
    private final AtomicInteger running = new AtomicInteger();

    @Test
    void aSpriteThatRunsOutOfMemoryIsNamedAndTheRestGoOn() {
        Report report = new Report();
        List<Integer> results =
                Batch.run(INPUTS, input -> Path.of(input + ".png"), report, Progress.NONE, (input, own) -> {
                    if (input == 0) {
                        throw new OutOfMemoryError();
                    }
                    return input;
                });
        assertThat(results).isEqualTo(INPUTS.subList(1, INPUTS.size()));
        assertThat(report.failures())
                .containsExactly(
                        Message.of("there is not enough memory to work on it").about(Path.of("0.png")));
    }

    @Test
    void cancellingStopsEveryCoreInTheMiddleOfItsInput() throws Exception {
        needSeveralCores();
        FutureTask<List<Integer>> task = new FutureTask<>(() -> Parallel.map(INPUTS, this::workUntilInterrupted));
        Thread caller = new Thread(task, "caller");
        caller.start();
        helperAtWork.await();
        caller.interrupt();
        assertThatThrownBy(task::get).hasCauseInstanceOf(CancellationException.class);
        assertAllStopped();
    }

    @Test
    void cancellingReachesAHelperWhenTheCallerHasNothingLeftToDo() {
        needSeveralCores();
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> Parallel.map(List.of(0, 1), input -> {
                    if (!Thread.currentThread().equals(caller)) {
                        return workUntilInterrupted(input);
                    }
                    await(helperAtWork);
                    caller.interrupt();
                    return input;
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertAllStopped();
    }

    @Test
    void anErrorStopsTheOtherCoresBeforeItIsThrown() {
        needSeveralCores();
        Thread caller = Thread.currentThread();
        assertThatThrownBy(() -> Parallel.map(INPUTS, input -> {
                    if (!Thread.currentThread().equals(caller)) {
                        return workUntilInterrupted(input);
                    }
                    await(helperAtWork);
                    throw new StackOverflowError();
                }))
                .isInstanceOf(StackOverflowError.class);
        assertAllStopped();
    }

    @Test
    void workMayRunWorkOfItsOwn() {
        assertThat(Parallel.map(
                        INPUTS,
                        outer -> Parallel.map(List.of(0, 1, 2), inner -> outer + inner)
                                .get(0)))
                .isEqualTo(INPUTS);
    }

    private void assertAllStopped() {
        assertThat(running).hasValue(0);
        assertThat(begun).hasValueBetween(1, Runtime.getRuntime().availableProcessors());
        assertThat(Parallel.map(INPUTS, input -> input)).as("the next batch").isEqualTo(INPUTS);
    }

    private int workUntilInterrupted(int input) {
        begun.incrementAndGet();
        running.incrementAndGet();
        try {
            if (!Thread.currentThread().getName().equals("caller")) {
                helperAtWork.countDown();
            }
            await(new CountDownLatch(1));
            return input;
        } finally {
            running.decrementAndGet();
        }
    }

    private static void await(CountDownLatch latch) {
        try {
            latch.await();
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    private static void needSeveralCores() {
        Assumptions.assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }
}
