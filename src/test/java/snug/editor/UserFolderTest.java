package snug.editor;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserFolderTest {
    @TempDir
    Path home;

    @Test
    void theSystemsFolderComesFirst() {
        assertThat(UserFolder.locate(home.resolve("data")::toString, home.toString(), home))
                .isEqualTo(home.resolve("data"));
    }

    @Test
    void whenTheLibraryFailsOnWindowsTheSameFolderIsFoundWithoutIt() {
        String local = home.resolve("Local").toString();
        Path expected = home.resolve("Local/Snug/data");
        assertThat(UserFolder.locate(() -> null, local, home)).isEqualTo(expected);
        assertThat(UserFolder.locate(() -> "null\\Snug\\data", local, home)).isEqualTo(expected);
        assertThat(UserFolder.locate(
                        () -> {
                            throw new IllegalStateException("PowerShell is blocked");
                        },
                        local,
                        home))
                .isEqualTo(expected);
    }

    @Test
    void theHomeFolderIsTheLastResort() {
        assertThat(UserFolder.locate(() -> null, null, home)).isEqualTo(home.resolve(".snug"));
    }
}
