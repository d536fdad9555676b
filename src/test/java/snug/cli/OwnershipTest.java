package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.Run.snug;
import static snug.TestArt.disc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Engines;
import snug.Run;
import snug.TestArt;
import snug.format.Output;
import snug.io.FileNames;

/** Snug replaces only what it wrote, and goes on knowing what that is. */
class OwnershipTest {
    @TempDir
    Path folder;

    private Path art;

    @BeforeEach
    void drawArt() throws IOException {
        Files.createFile(folder.resolve("project.godot"));
        art = ball("ball", 12);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "svg|drawing.svg|<svg xmlns=\"http://www.w3.org/2000/svg\"><g id=\"layer\"/></svg>",
                "love|main.lua|function love.draw() end",
                "json|map.json|{\"type\": \"map\", \"layers\": []}",
                "phaser|shapes.json|{\"generator_info\": \"PhysicsEditor\", \"a\": {\"type\": \"fromPhysicsEditor\"}}",
                "cocos2dx|shapes.plist|<plist version=\"1.0\"><dict><key>bodies</key><dict/></dict></plist>",
                "libgdx|package.json|{\"name\": \"game\"}",
                "json|notes|buy milk"
            })
    void aUsersFileIsRefusedUntilForced(String format, String name, String text) throws IOException {
        Path file = Files.writeString(folder.resolve(name), text);

        Run refused = snug("trace", art, "--format", format, "-o", file);

        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains(name, "did not export", "--force");
        assertThat(file).hasContent(text);
        assertThat(snug("trace", art, "--format", format, "-o", file, "--force").exit())
                .isZero();
        String forced = Files.readString(file);
        assertThat(snug("trace", ball("ball", 7), "--format", format, "-o", file)
                        .exit())
                .isZero();
        assertThat(Files.readString(file)).isNotEqualTo(forced).contains("ball");
    }

    @ParameterizedTest
    @CsvSource({"json,.json", "phaser,.json", "cocos2dx,.plist", "love,.lua", "svg,.svg"})
    void outputWithNoRecordIsKnownByItsFirstLines(String format, String ending) throws IOException {
        Path file = folder.resolve("out" + ending);
        String released = Files.readString(Path.of("src/test/resources/snug/cli/released/sword-" + format + ".txt"));
        String printed = snug("trace", ball("sword", 5), "--format", format).out();
        int copy = 0;
        for (String text : List.of(released, released.replace("\n", "\r\n"), printed)) {
            file = Files.writeString(file.resolveSibling("out" + copy++ + ending), text);

            assertThat(snug("trace", art, "--format", format, "-o", file).exit())
                    .as(text)
                    .isZero();
            assertThat(file).content().contains("ball").doesNotContain("sword");
        }
    }

    @Test
    void ownOutputThatWasEditedIsAskedAbout() throws IOException {
        Path file = folder.resolve("out.json");
        snug("trace", art, "-o", file);
        Files.writeString(file, Files.readString(file).replace("ball", "bomb"));

        assertThat(snug("trace", art, "-o", file).err()).contains("was changed since");
        assertThat(file).content().contains("bomb");
    }

    @Test
    void theFirstVersionOfTheRecordStillCountsAndIsLeftAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("bodies.json"), "{\"rigidBodies\": []}\n");
        String version1 = """
                {"format": "snug-exports", "version": 1,
                 "files": {"bodies.json": {"project": "", "image": "", "colliders": {"": "%s"}}}}
                """.formatted(Output.digest(Files.readString(file)));
        Path record = Files.writeString(folder.resolve(".snug-exports.json"), version1);

        assertThat(snug("trace", art, "--format", "libgdx", "-o", file).exit()).isZero();

        assertThat(record).hasContent(version1);
        Files.delete(record);
        assertThat(snug("trace", ball("ball", 7), "--format", "libgdx", "-o", file)
                        .exit())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoBranchesThatExportToOneFolderMerge(boolean exportedBefore) throws Exception {
        Path scenes = folder.resolve("scenes");
        git("init", "-b", "trunk");
        if (exportedBefore) {
            snug("trace", ball("a", 5), ball("b", 5), "--format", "godot", "-o", scenes);
        }
        commit();
        for (String name : List.of("a", "b")) {
            git("checkout", "-b", name, "trunk");
            snug("trace", ball(name, 9), "--format", "godot", "-o", scenes);
            commit();
        }

        git("merge", "a", "-m", "Merge");

        assertThat(snug("trace", ball("a", 13), ball("b", 13), "--format", "godot", "-o", scenes))
                .isEqualTo(new Run(0, "", ""));
    }

    @Test
    void twoBranchesThatExportOtherTilesToOneFileMerge() throws Exception {
        Path tileset = folder.resolve("tiles.tsx");
        git("init", "-b", "trunk");
        snug("trace", ball("a", 5), ball("m", 5), ball("z", 5), "--format", "tiled", "-o", tileset);
        commit();
        for (String name : List.of("a", "z")) {
            git("checkout", "-b", name, "trunk");
            snug("trace", ball(name, 9), "--format", "tiled", "-o", tileset);
            commit();
        }

        git("merge", "a", "-m", "Merge");

        for (String name : List.of("m", "a", "z")) {
            assertThat(snug("trace", ball(name, 13), "--format", "tiled", "-o", tileset))
                    .isEqualTo(new Run(0, "", ""));
        }
    }

    @Test
    void aKilledExportIsFinishedWithoutAQuestionAndTidiedUp() throws Exception {
        Path scenes = folder.resolve("scenes");
        for (int i = 0; i < 150; i++) {
            ball("many/" + (char) ('a' + i / 26) + (char) ('a' + i % 26), 12);
        }
        Process export = Run.start("trace", folder.resolve("many"), "--format", "godot", "-o", scenes);
        Instant limit = Instant.now().plusSeconds(120);
        while (!Files.exists(scenes.resolve("ac.tscn"))) {
            assertThat(Instant.now()).isBefore(limit);
            Thread.onSpinWait();
        }
        List<ProcessHandle> second = export.descendants().toList();
        export.destroyForcibly().waitFor();
        for (ProcessHandle process : second) {
            Run.awaitEnd(process);
        }
        Files.writeString(scenes.resolve(".snug-1f-" + export.pid() + ".tmp"), "half");
        Path running = Files.writeString(
                scenes.resolve(".snug-2f-" + ProcessHandle.current().pid() + ".tmp"), "half");

        assertThat(snug("trace", folder.resolve("many"), "--threshold", 4, "--format", "godot", "-o", scenes))
                .isEqualTo(new Run(0, "", ""));

        try (Stream<Path> files = Files.walk(scenes)) {
            assertThat(files.filter(file -> FileNames.hasEnding(file, ".tmp"))).containsExactly(running);
        }
    }

    @Test
    void aFileThatWasRecordedButNotReachedIsStillSnugs() throws IOException {
        Path file = folder.resolve("bodies.json");
        snug("trace", art, "--format", "libgdx", "-o", file);
        String first = Files.readString(file);
        snug("trace", ball("ball", 7), "--format", "libgdx", "-o", file);
        Files.writeString(file, first);

        assertThat(snug("trace", ball("ball", 4), "--format", "libgdx", "-o", file)
                        .exit())
                .isZero();
    }

    @Test
    void removeDeletesOnlyAFileThatIsAllSnugs() throws IOException {
        Path own = folder.resolve("own.json");
        Path edited = folder.resolve("edited.json");
        Path users = Files.writeString(folder.resolve("users.json"), "{}");
        snug("trace", art, "-o", own);
        snug("trace", art, "-o", edited);
        Files.writeString(edited, Files.readString(edited) + " ");

        Run run = snug("remove", own, edited, users, art, "--force");

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("edited.json: stays", "users.json: holds nothing", "ball.png: holds nothing");
        assertThat(own).doesNotExist();
        assertThat(List.of(edited, users, art)).allMatch(Files::exists);
    }

    private Path ball(String name, double radius) {
        return TestArt.draw(folder.resolve(name + ".png"), 32, 32, disc(16, 16, radius));
    }

    private void commit() throws Exception {
        git("add", "-A");
        git("commit", "-m", "Work");
    }

    private void git(String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of("git", "-c", "user.name=Test", "-c", "user.email=test@invalid"));
        command.addAll(List.of(arguments));
        Engines.run(folder, command.toArray(String[]::new));
    }
}
