package snug.io;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;

@EnabledOnOs(OS.LINUX)
class AtomicFileTest {
    @TempDir
    Path folder;

    private Path output;
    private Path art;

    @BeforeEach
    void writeAnEarlierExport() throws IOException {
        output = Files.writeString(folder.resolve("out.json"), "previous");
        art = TestArt.draw(folder.resolve("disc.png"), 300, 300, TestArt.disc(150, 150, 140));
    }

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

    @Test
    void aMoveThatIsBlockedForAMomentIsTriedAgain() throws IOException {
        AtomicInteger tries = new AtomicInteger();

        AtomicFile.patiently(() -> {
            if (tries.incrementAndGet() < 3) {
                throw new AccessDeniedException("out.json");
            }
        });

        assertThat(tries).hasValue(3);
    }

    @Test
    void aFileInACloudFolderIsNoDevice() {
        BasicFileAttributes inOneDrive = (BasicFileAttributes) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {BasicFileAttributes.class},
                (file, method, arguments) -> method.getName().equals("size")
                        ? (Object) 120L
                        : (Object) method.getName().equals("isOther"));

        assertThat(FileNames.isDevice(inOneDrive)).isFalse();
        assertThat(FileNames.isDevice(Path.of("/dev/null"))).isTrue();
    }

    /** A limit on file size stops a write part-way, as a full disk does. */
    @Test
    void aWriteThatRunsOutOfRoomLeavesThePreviousFileWhole() throws Exception {
        assertWriteFails(List.of("sh", "-c", "ulimit -f 2; exec \"$@\"", "sh"), "out.json: cannot be written");
    }

    /** Root may write anywhere, unless it gives up that capability. */
    @Test
    void aReadOnlyFolderLeavesThePreviousFileWhole() throws Exception {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("r-x------"));
        assertWriteFails(
                Files.isWritable(folder) ? List.of("setpriv", "--bounding-set=-dac_override") : List.of(),
                "out.json",
                "permission denied");
    }

    private void assertWriteFails(List<String> launcher, String... words) throws Exception {
        List<String> command = new ArrayList<>(launcher);
        Collections.addAll(
                command,
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:-UsePerfData",
                "-cp",
                System.getProperty("java.class.path"),
                "snug.Main",
                "trace",
                art.toString(),
                "--threshold",
                "0",
                "--force",
                "-o",
                output.toString());
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .singleElement()
                .asString()
                .contains(words);
        assertThat(process.waitFor()).isEqualTo(1);
        assertThat(output).hasContent("previous");
        assertThat(folder.toFile().list((parent, name) -> !name.equals(".snug-exports")))
                .containsExactlyInAnyOrder("out.json", "disc.png");
    }
}
