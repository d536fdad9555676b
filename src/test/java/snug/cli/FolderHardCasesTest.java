package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.Run.snug;
import static snug.TestArt.disc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Run;
import snug.TestArt;
import snug.io.JsonNode;
import snug.io.batch.Report;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

/** A folder of art as it grows, breaks, and fills with other files. */
class FolderHardCasesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"json", "phaser", "libgdx"})
    void anImageThatIsCutShortKeepsItsEntryWhileTheOthersFollow(String format) throws IOException {
        Path out = folder.resolve("out.json");
        Path expected = folder.resolve("expected.json");
        Path ball = ball("ball", 12);
        ball("rock", 9);
        trace(format, expected);
        ball("rock", 5);
        trace(format, out);
        ball("rock", 9);
        for (int length : new int[] {60, 10}) {
            Files.write(ball, Arrays.copyOf(Files.readAllBytes(ball), length));

            Run run = trace(format, out);

            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.err()).contains("ball.png");
            assertThat(out).hasSameTextualContentAs(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({"love,out.lua", "cocos2dx,out.plist", "svg,out.svg"})
    void aFileThatCannotBeMergedIsHeldOnlyWhenItWouldLoseAnEntry(String format, String name) throws IOException {
        Path out = folder.resolve(name);
        Path ball = ball("ball", 12);
        Files.writeString(ball.resolveSibling("never.png"), "no image");
        trace(format, out);
        ball("rock", 9);
        assertThat(trace(format, out).exit()).isEqualTo(1);
        String good = Files.readString(out);
        assertThat(good).contains("rock");

        Files.write(ball, Arrays.copyOf(Files.readAllBytes(ball), 60));

        assertThat(trace(format, out).err()).contains("ball.png", name + ": stays as it was");
        assertThat(out).hasContent(good);
    }

    @Test
    void aSecondAtlasNeverTakesTheFirstOnesNames() throws IOException {
        Path out = folder.resolve("out.json");
        Path knight = atlas("knight", 16);
        trace("json", out);
        Path archer = atlas("archer", 24);

        for (int run = 0; run < 2; run++) {
            trace("json", out);

            Map<String, Integer> widths = new HashMap<>();
            JsonNode.read(out)
                    .items("sprites")
                    .forEach(sprite -> widths.put(
                            sprite.get("name").text(), sprite.get("width").integer()));
            assertThat(widths).isEqualTo(Map.of("head", 16, "archer/head", 24));
        }
        Project project = TestArt.traced(knight);
        assertThat(Inputs.gather(project, List.of(archer), new Report()).sprites())
                .extracting(Sprite::name)
                .containsExactly("archer/head");
    }

    @Test
    void namesThatDifferOnlyInCaseGetTwoFilesOnAnyDiskAndAMessage() {
        Path upper = TestArt.draw(folder.resolve("a/Hero.png"), 32, 32, disc(16, 16, 12));
        Path out = folder.resolve("out");

        Run run = snug("trace", upper, ball("hero", 5), "--format", "godot", "-o", out);

        assertThat(run.err()).contains("hero: is written to hero-2.tscn");
        assertThat(out.toFile().list((parent, name) -> name.endsWith(".tscn")))
                .containsExactlyInAnyOrder("Hero.tscn", "hero-2.tscn");
    }

    @Test
    void artAndCollidersThatAFolderPassesOverAreNamed() throws IOException {
        Path art = ball("ball", 12).getParent();
        for (String name : List.of("hero.PSD", "ledge.pes", "ledge.tsx", "props.snug", "notes.txt", "package.json")) {
            Files.writeString(art.resolve(name), "{}");
        }
        Files.writeString(
                art.resolve("bodies.json"),
                snug("trace", art, "--format", "libgdx").out());
        snug("trace", art, "--format", "svg", "-o", art);

        Run run = snug("trace", art);

        assertThat(run.exit()).isZero();
        assertThat(run.err())
                .contains("hero.PSD", "ledge.pes", "ledge.tsx", "props.snug", "bodies.json")
                .doesNotContain("notes.txt", "package.json", "ball.svg");
    }

    @Test
    void aNameWithDecomposedAccentsIsRead() {
        ball("he\u0301ro", 12);

        assertThat(snug("trace", folder.resolve("art")).json().items("sprites")).hasSize(1);
    }

    private Path ball(String name, double radius) {
        return TestArt.draw(folder.resolve("art/" + name + ".png"), 32, 32, disc(16, 16, radius));
    }

    private Path atlas(String name, int side) throws IOException {
        return Files.writeString(ball(name, 12).resolveSibling(name + ".json"), """
                {"frames": {"head": {"frame": {"x": 0, "y": 0, "w": %d, "h": 32}}}}""".formatted(side));
    }

    private Run trace(String format, Path output) {
        return snug("trace", folder.resolve("art"), "--format", format, "-o", output);
    }
}
