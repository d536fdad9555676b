package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Run;
import snug.TestArt;

class QuickBatchTest {
    @TempDir
    Path folder;

    @BeforeEach
    void drawABatch() {
        IntStream.range(0, 40)
                .forEach(i ->
                        TestArt.draw(folder.resolve("石 " + i + "a.png"), 64, 64, TestArt.disc(32, 32, 10 + i % 20)));
    }

    @Test
    void aSecondJavaGivesTheSameOutputMessagesAndExitCode() throws Exception {
        Files.writeString(folder.resolve("broken.png"), "no image");
        Run here = Run.snug("trace", folder);
        assertThat(here.exit()).isEqualTo(1);
        assertThat(Run.apart("C.UTF-8", "256m", "trace", folder)).isEqualTo(here);
    }

    @Test
    void theSecondJavaHasTheFirstOnesHeapAndEndsWithIt() throws Exception {
        Process first = Run.start("trace", folder, "-o", fifo());
        Optional<ProcessHandle> second = Optional.empty();
        while (second.isEmpty() && first.isAlive()) {
            second = first.children()
                    .filter(child -> child.info().commandLine().orElse("").contains("-Xmx256m"))
                    .findFirst();
        }
        first.destroyForcibly();
        assertThat(second).isPresent();
        Run.awaitEnd(second.get());
    }

    /** No one reads it, so whoever writes to it waits for ever. */
    private Path fifo() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        return pipe;
    }
}
