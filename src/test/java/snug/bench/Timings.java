package snug.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Times the command line and the real window, each in processes of its own, on a 16 px sprite, an 8192 px one and 2,000
 * frames, and prints a Markdown table. It needs a display, and {@code target/snug.jar} on its class path.
 */
public final class Timings {
    private static final int ROUNDS = 3;
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final Map<String, List<String>> rows = new LinkedHashMap<>();

    private Timings() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("snug-timings");
        Timings timings = new Timings();
        timings.measure(BenchArt.sprite(folder, 16), "-Xmx512m");
        timings.measure(BenchArt.sprite(folder, 8192), "-Xmx2g");
        timings.measure(BenchArt.atlas(folder), "-Xmx512m");
        System.out.println("| | 16 px | 8192 px | 2,000 frames |\n|---|---|---|---|");
        timings.rows.forEach(
                (name, cells) -> System.out.println("| " + name + " | " + String.join(" | ", cells) + " |"));
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    private void measure(Path input, String heap) throws IOException, InterruptedException {
        Path folder = input.getParent();
        Path project = folder.resolve("saved.snug");
        window(heap, "first", input, project);
        window(heap, "again", project, project);
        command("`trace`", heap, "trace", input);
        command("`trace --max-vertices 12`", heap, "trace", input, "--max-vertices", 12);
        command("`trace --fit outside --grow 2`", heap, "trace", input, "--fit", "outside", "--grow", 2);
        command("`trace --mesh --hit-mask`", heap, "trace", input, "--mesh", "--hit-mask");
        command("`trace --format godot`", heap, "trace", input, "--format", "godot", "-o", folder.resolve("godot"));
        command("`trace --format cocos`", heap, "trace", input, "--format", "cocos", "-o", folder.resolve("cocos"));
        command("`export`", heap, "export", project);
        command("`export --threshold 1`", heap, "export", project, "--threshold", 1, "-o", "-");
        command("`check`", heap, "check", project);
    }

    private void command(String name, String heap, Object... arguments) throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of(JAVA, heap, "-jar", "target/snug.jar"),
                        Arrays.stream(arguments).map(String::valueOf))
                .toList();
        double[] seconds = new double[ROUNDS];
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            Process process = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
            String messages = new String(process.getErrorStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.waitFor() != 0) {
                throw new IllegalStateException(command + " failed: " + messages);
            }
            seconds[round] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        add(name, String.format(Locale.ROOT, "%.2f s", seconds[ROUNDS / 2]));
    }

    private void window(String heap, String visit, Path input, Path project) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        JAVA,
                        heap,
                        "-Djava.awt.headless=true",
                        "-cp",
                        System.getProperty("java.class.path"),
                        WindowSession.class.getName(),
                        visit,
                        input.toString(),
                        project.toString(),
                        String.valueOf(System.currentTimeMillis()))
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8)
                .lines()
                .map(line -> line.split("\t", -1))
                .forEach(cells -> add(cells[0], cells[1]));
        if (process.waitFor() != 0) {
            throw new IllegalStateException("The window failed on " + input);
        }
    }

    private void add(String name, String cell) {
        rows.computeIfAbsent(name, unused -> new ArrayList<>()).add(cell);
    }
}
