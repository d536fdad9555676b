package snug;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The real sprites and files that tests read when {@code -Dsnug.corpus=FOLDER} is given. */
public final class Corpus {
    private Corpus() {}

    /** A path inside the corpus. Skips the test when there is no corpus. */
    public static Path path(String inside) {
        String folder = System.getProperty("snug.corpus", "");
        assumeFalse(folder.isBlank(), "Skipped: pass -Dsnug.corpus=FOLDER to run the tests on real files");
        return Path.of(folder, inside).toAbsolutePath().normalize();
    }

    public static List<Path> sprites() throws IOException {
        try (Stream<Path> files = Files.list(path("sprites"))) {
            return files.sorted().toList();
        }
    }
}
