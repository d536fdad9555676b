package snug.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;

@EnabledOnOs(OS.LINUX)
class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void keepsALinkAndThePermissionsOfWhatItPointsTo() throws IOException {
        Path real = Files.writeString(folder.resolve("real.json"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), real);
        assertThat(AtomicFile.write(link, "new")).isTrue();
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
                .isEqualTo("rw-rw----");
    }

    /** A limit on file size stops a write part-way, as a full disk does. */
    @Test
    void aWriteThatRunsOutOfRoomLeavesThePreviousFileWhole() throws Exception {
        Path output = Files.writeString(folder.resolve("out.json"), "previous");
        Path art = TestArt.draw(folder.resolve("disc.png"), 300, 300, TestArt.disc(150, 150, 140));
        Process process = new ProcessBuilder(
                        "sh",
                        "-c",
                        "ulimit -f 2; exec \"$@\"",
                        "sh",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:-UsePerfData",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "snug.Main",
                        "trace",
                        art.toString(),
                        "--threshold",
                        "0",
                        "-o",
                        output.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .singleElement()
                .asString()
                .contains("out.json: cannot be written");
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(output).hasContent("previous");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("out.json", "disc.png");
    }

    @Test
    void aReadOnlyFolderLeavesThePreviousFileWhole() throws IOException {
        Path file = Files.writeString(folder.resolve("out.json"), "previous");
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assumeTrue(!Files.isWritable(folder), "Skipped: root may write anywhere");
        assertThatThrownBy(() -> AtomicFile.write(file, "next"))
                .isInstanceOf(SnugException.class)
                .hasMessageContainingAll("out.json", "permission denied");
        assertThat(file).hasContent("previous");
    }
}
