package snug.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import javafx.application.Platform;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.testfx.api.FxToolkit;
import snug.io.Message;

/** Each test waits for events. The time limit only turns a hang into a failure. */
@Timeout(120)
class BackgroundWorkTest {
    private final BlockingQueue<Object> heard = new LinkedBlockingQueue<>();
    private final BlockingQueue<Throwable> shown = new LinkedBlockingQueue<>();
    private final Tasks tasks = new Tasks();
    private Thread.UncaughtExceptionHandler usual;

    @BeforeEach
    void catchWhatTheWindowWouldShow() throws Exception {
        FxToolkit.registerPrimaryStage();
        usual = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> shown.add(error));
    }

    @AfterEach
    void restore() {
        Thread.setDefaultUncaughtExceptionHandler(usual);
    }

    @Test
    void aTaskThatDiesOfAnyErrorStillEnds() throws Exception {
        failTask(new OutOfMemoryError());
        assertThat(heard.take()).isEqualTo(Message.of("there is not enough memory for this"));
        failTask(new StackOverflowError());
        assertThat(heard.take()).isEqualTo(Message.of("an unexpected error stopped this"));
        assertThat(shown.take()).isInstanceOf(StackOverflowError.class);
        assertThat(tasks.newest().get()).isNull();
    }

    @Test
    void cancellingStopsWorkThatReportsNoProgress() throws Exception {
        CountDownLatch begun = new CountDownLatch(1);
        tasks.newest().addListener((source, before, now) -> heard.add(now == null ? "ended" : "begun"));
        Platform.runLater(() -> tasks.run(
                "task.opening",
                true,
                progress -> {
                    begun.countDown();
                    try {
                        new CountDownLatch(1).await();
                    } catch (InterruptedException e) {
                        heard.add("stopped");
                    }
                    return "result";
                },
                heard::add,
                heard::add));
        begun.await();
        Platform.runLater(() -> tasks.newest().get().cancel());
        assertThat(List.of(heard.take(), heard.take(), heard.take())).containsExactly("begun", "stopped", "ended");
        FxToolkit.setupFixture(() -> {});
        assertThat(heard).isEmpty();
    }

    @Test
    void aPanelThatRunsOutOfMemorySaysSoAndGoesOn() throws Exception {
        Latest<String, String> latest = new Latest<>(
                input -> {
                    if (input.equals("huge")) {
                        throw new OutOfMemoryError();
                    }
                    return input;
                },
                (input, result) -> heard.add(result));
        Platform.runLater(() -> latest.request("huge"));
        assertThat(heard.take()).isEqualTo(Optional.empty());
        assertThat(shown.take()).isInstanceOf(OutOfMemoryError.class);
        Platform.runLater(() -> latest.request("small"));
        assertThat(heard.take()).isEqualTo(Optional.of("small"));
    }

    private void failTask(Error error) {
        Platform.runLater(() -> tasks.run(
                "task.saving",
                false,
                progress -> {
                    throw error;
                },
                heard::add,
                heard::add));
    }
}
