package snug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Runs the real programs that load exports. With {@code -Dsnug.engines=true} a missing one fails; without, tests are skipped. */
public final class Engines {
    private Engines() {}

    public static void require() {
        assumeTrue(
                Boolean.getBoolean("snug.engines"),
                "Skipped: pass -Dsnug.engines=true, as .ci/run does, to run real engines");
    }

    /** What the program printed on both streams. It must exit with 0. */
    public static String run(Path folder, String... command) throws IOException, InterruptedException {
        require();
        Path log = Files.createTempFile("snug-engine", ".log");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        builder.environment()
                .put("NODE_PATH", Path.of(".ci/node_modules").toAbsolutePath().toString());
        Process process = builder.start();
        try {
            assertThat(process.waitFor(10, TimeUnit.MINUTES))
                    .as("%s ends", command[0])
                    .isTrue();
            String output = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertThat(process.exitValue()).as(output).isZero();
            return output;
        } finally {
            process.destroyForcibly();
            Files.delete(log);
        }
    }
}
