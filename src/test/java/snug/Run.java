package snug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import snug.cli.Cli;
import snug.io.JsonNode;

/** One call of the command line, in this process. */
public record Run(int exit, String out, String err) {
    public static Run snug(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exit = new Cli(
                        new PrintStream(out, true, StandardCharsets.UTF_8),
                        new PrintStream(err, true, StandardCharsets.UTF_8))
                .run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** The same in a Java of its own, for what cannot be changed in a running one. */
    public static Run apart(String locale, String heap, Object... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = process(heap, arguments);
        builder.environment().put("LC_ALL", locale);
        Process snug = builder.start();
        String out = new String(snug.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        String err = new String(snug.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Run(snug.waitFor(), out, err);
    }

    public JsonNode json() {
        return JsonNode.parse(Path.of("output"), out);
    }

    /** Starts one in a Java of its own, and does not wait for it. */
    public static Process start(Object... arguments) throws IOException {
        return process("256m", arguments).start();
    }

    /** One that has ended has no command, even while no one has collected its exit code. The limit only ends a hang. */
    public static void awaitEnd(ProcessHandle process) throws InterruptedException {
        Instant limit = Instant.now().plusSeconds(60);
        while (process.info().command().isPresent()) {
            assertThat(Instant.now()).isBefore(limit);
            Thread.sleep(10);
        }
    }

    private static ProcessBuilder process(String heap, Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx" + heap,
                "-cp",
                System.getProperty("java.class.path"),
                "snug.Main"));
        Arrays.stream(arguments).map(String::valueOf).forEach(command::add);
        return new ProcessBuilder(command);
    }
}
