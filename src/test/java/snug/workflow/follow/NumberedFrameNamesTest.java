package snug.workflow.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Relinker;
import snug.io.batch.Report;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

class NumberedFrameNamesTest {
    private static final String SHEET = """
            {"frames": {"%d": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50}}}""";

    @TempDir
    Path folder;

    /** Earlier projects call such a frame by its number alone. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "0-2, 0, 0-2", "moth_0, 0, moth_0", "art/moth_0, 1, art/moth_1", "wings, 1, wings"})
    void aNameChangesOnlyWithTheNumberOfItsPicture(String name, int number, String after) throws IOException {
        TestArt.draw(folder.resolve("moth.png"), 8, 8, TestArt.rectangle(1, 1, 4, 6));
        Path atlas = Files.writeString(folder.resolve("moth.json"), SHEET.formatted(0));
        ArtLibrary library = ArtLibrary.forBatch();
        Project project = Inputs.gather(Project.EMPTY, List.of(atlas), new Report());
        Sprite sprite = project.sprites().get(0);
        project = project.withSprites(List.of(
                sprite.withName(name).withArt(library.current(sprite.art().source()))));
        Files.writeString(atlas, SHEET.formatted(number));
        assertThat(Relinker.links(project, Set.of(atlas), library, Inputs::framesOf))
                .extracting(Relinker.Link::name)
                .containsExactly(after);
    }
}
