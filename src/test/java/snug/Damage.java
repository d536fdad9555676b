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
import java.util.stream.Stream;
import snug.art.ArtLibrary;
import snug.io.batch.Report;
import snug.project.Project;
import snug.store.ProjectJson;
import snug.workflow.ProjectFiles;
import snug.workflow.open.Inputs;

/** Seeded damage to the files that Snug opens or updates. */
public final class Damage {
    private static final int ROUNDS = Integer.getInteger("snug.fuzz", 120);
    private static final Pattern TOKEN = Pattern.compile("-?[\\d.]+|\"[^\"\\n]*\"|\\w+|\\{[^{}]*}|\\[[^\\[\\]]*]");
    private static final List<String> VALUES = List.of(
            "null",
            "-1",
            "-40",
            "0",
            "1e999",
            "1e300",
            "NaN",
            "99999",
            "2147483648",
            "0.5",
            "[]",
            "{}",
            "\"x\"",
            "\"\"",
            "x",
            "true",
            "[[1]]",
            "*a",
            "&a ",
            "",
            ",",
            "\u0000",
            "\n",
            "\t",
            "'",
            "\\",
            "/*",
            "😀");

    private Damage() {}

    /** Copies cut short, with a stretch lost or doubled, or with a value of another kind. */
    public static Function<Random, byte[]> ofText(String text) {
        List<MatchResult> tokens = TOKEN.matcher(text).results().toList();
        List<MatchResult> numbers =
                Pattern.compile("\\d+|\\z").matcher(text).results().toList();
        return random -> {
            List<MatchResult> places = random.nextInt(3) == 0 ? numbers : tokens;
            MatchResult token = places.get(random.nextInt(places.size()));
            String before = text.substring(0, token.start());
            String after = text.substring(token.end());
            int later = Math.min(text.length(), token.end() + random.nextInt(200));
            String damaged = switch (random.nextInt(10)) {
                case 0 -> before;
                case 1 -> before + text.substring(later);
                case 2 -> text.substring(0, later) + text.substring(token.start());
                case 3, 4 -> before + token.group().replaceFirst("[\\d.]+", "" + random.nextInt(12)) + after;
                default -> before + VALUES.get(random.nextInt(VALUES.size())) + after;
            };
            return damaged.getBytes(StandardCharsets.UTF_8);
        };
    }

    public static Stream<String> texts(String text, long seed, int count) {
        Function<Random, byte[]> damage = ofText(text);
        Random random = new Random(seed);
        return Stream.generate(() -> new String(damage.apply(random), StandardCharsets.UTF_8))
                .limit(count);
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
