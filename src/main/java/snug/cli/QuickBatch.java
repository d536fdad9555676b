package snug.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import snug.image.Images;
import snug.io.AtomicFile;
import snug.workflow.ProjectFiles;

/**
 * Runs a batch of a few seconds in a second Java that leaves out the optimising compiler. That compiler takes two fifths of
 * the processor's time in such a run and finishes too late to repay it, and a jar cannot switch it off.
 */
public final class QuickBatch {
    /** Fewer sprites do not repay a second start, and more repay the compiler. */
    private static final int FEWEST_SPRITES = 32;

    private static final int MOST_SPRITES = 4000;
    private static final int ATLAS_BYTES_A_SPRITE = 250;
    private static final int PROJECT_BYTES_A_SPRITE = 2000;
    private static final long WATCH_MILLIS = 5;
    private static final List<String> OPTIONS =
            List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "--enable-native-access=ALL-UNNAMED");

    private QuickBatch() {}

    /** The exit code, or nothing when this Java should do the work itself. */
    public static OptionalInt run(Class<?> main, String... arguments) {
        Long first = Long.getLong(AtomicFile.STARTED);
        if (first != null) {
            endWith(first);
            return OptionalInt.empty();
        }
        try {
            return suits(arguments) ? inSecondJava(main, arguments) : OptionalInt.empty();
        } catch (IOException | UncheckedIOException | InvalidPathException e) {
            return OptionalInt.empty();
        }
    }

    /** A second process would not have the shell's pipes under /dev. */
    private static boolean suits(String[] arguments) throws IOException {
        long sprites = 0;
        for (int i = 1; i < arguments.length; i++) {
            String word = arguments[i];
            if (word.contains("/dev/") || word.contains("/proc/") || word.equals("--watch")) {
                return false;
            }
            sprites += List.of("-o", "--output").contains(arguments[i - 1]) ? 0 : spritesIn(Path.of(word));
        }
        return sprites >= FEWEST_SPRITES && sprites <= MOST_SPRITES;
    }

    /** Roughly, as nothing is read. */
    private static long spritesIn(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            try (Stream<Path> inside = Files.walk(path)) {
                return inside.limit(MOST_SPRITES + 1).count();
            }
        }
        return Images.isImage(path)
                ? 1
                : path.toFile().length()
                        / (ProjectFiles.isProject(path) ? PROJECT_BYTES_A_SPRITE : ATLAS_BYTES_A_SPRITE);
    }

    /** Someone who tunes Java's compilers or collector, or attaches an agent, gets the Java that they asked for. */
    private static OptionalInt inSecondJava(Class<?> main, String[] arguments) throws IOException {
        List<String> own = ManagementFactory.getRuntimeMXBean().getInputArguments();
        if (Pattern.compile("Tiered|GC|agent").matcher(String.join(" ", own)).find()) {
            return OptionalInt.empty();
        }
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(own);
        command.addAll(OPTIONS);
        command.addAll(List.of(
                "-D" + AtomicFile.STARTED + "=" + ProcessHandle.current().pid(),
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder second = new ProcessBuilder(command).inheritIO();
        // What these hold is among the options already.
        second.environment().keySet().removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        return OptionalInt.of(second.start().onExit().join().exitValue());
    }

    /** Whoever kills the first Java means this one too, and at once. */
    private static void endWith(long first) {
        Thread watch = new Thread(() -> {
            while (ProcessHandle.current()
                    .parent()
                    .filter(parent -> parent.pid() == first)
                    .isPresent()) {
                LockSupport.parkNanos(WATCH_MILLIS * 1_000_000);
            }
            Runtime.getRuntime().halt(1);
        });
        watch.setDaemon(true);
        watch.start();
    }
}
