package snug;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import snug.project.Project;
import snug.store.ProjectJson;
import snug.workflow.ArtLibrary;
import snug.workflow.Inputs;
import snug.workflow.ProjectFiles;
import snug.workflow.Report;

/** Feeds Snug seeded damage to a file that it opens. */
public final class Damage {
    private static final int ROUNDS = Integer.getInteger("snug.fuzz", 120);
    private static final List<String> TOKENS = List.of(
            "",
            "0",
            "-1",
            "-40",
            "0.5",
            "99999",
            "2147483648",
            "1e99",
            "NaN",
            "null",
            "true",
            "[]",
            "{}",
            "\"\"",
            "x",
            ",",
            "\n");

    private Damage() {}

    /** Copies with a word or a number replaced, or with a stretch cut out. */
    public static Function<Random, byte[]> ofText(String text) {
        List<MatchResult> words =
                Pattern.compile("[\\w.-]+|\\{[^{}]*}").matcher(text).results().toList();
        List<MatchResult> numbers =
                Pattern.compile("\\d+").matcher(text).results().toList();
        return random -> {
            List<MatchResult> places = random.nextBoolean() ? words : numbers;
            MatchResult place = places.get(random.nextInt(places.size()));
            int end = random.nextInt(8) == 0 ? random.nextInt(place.end(), text.length() + 1) : place.end();
            return (text.substring(0, place.start()) + TOKENS.get(random.nextInt(TOKENS.size())) + text.substring(end))
                    .getBytes(StandardCharsets.UTF_8);
        };
    }

    /** Copies with a byte changed, some of them cut short. */
    public static Function<Random, byte[]> ofBytes(byte[] bytes) {
        return random -> {
            byte[] copy = Arrays.copyOf(bytes, random.nextInt(4) == 0 ? random.nextInt(1, bytes.length) : bytes.length);
            copy[random.nextInt(copy.length)] = (byte) random.nextInt(256);
            return copy;
        };
    }

    /** Each copy gives a failure that is explained, or sprites that can be cut out, saved and opened again. */
    public static void assertSurvived(Path file, Function<Random, byte[]> damage) throws IOException {
        Random random = new Random(1);
        Path saved = file.resolveSibling("saved.snug");
        ArtLibrary library = ArtLibrary.forBatch();
        for (int round = 0; round < ROUNDS; round++) {
            Files.write(file, damage.apply(random));
            Report report = new Report();
            Project project = Inputs.gather(Project.EMPTY, List.of(file), report);
            assertThat(project.sprites().size() + report.failures().size())
                    .as("round %d", round)
                    .isPositive();
            project.sprites().stream()
                    .filter(sprite -> sprite.collider().tracing())
                    .forEach(sprite -> assertThat(
                                    library.pixels(sprite.art().source()).width())
                            .isEqualTo(sprite.art().width()));
            Files.writeString(saved, ProjectJson.text(project, saved));
            assertThat(ProjectFiles.open(saved).sprites()).hasSameSizeAs(project.sprites());
        }
    }
}
