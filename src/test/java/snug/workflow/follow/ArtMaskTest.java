package snug.workflow.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Projects;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.image.Silhouette;
import snug.io.SnugException;
import snug.io.batch.Progress;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/** The mask that a project keeps of its art. */
class ArtMaskTest {
    @TempDir
    Path folder;

    @Test
    void aMaskIsOneShortLineAndIsReadBack() throws IOException {
        Project project =
                TestArt.traced(TestArt.draw(folder.resolve("moon.png"), 2000, 1500, TestArt.disc(900, 800, 700)));
        Path file = saved(project);
        assertThat(Files.readAllLines(file))
                .filteredOn(line -> line.contains("\"mask\""))
                .singleElement()
                .matches(line -> line.length() < 200);
        assertThat(mask(ProjectFiles.open(file))).isNotNull().isEqualTo(mask(project));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"<<<<\"", "\"AAAAA\"", "7"})
    void aDamagedMaskIsNamed(String damaged) throws IOException {
        Path file = saved(TestArt.traced(ball(30)));
        Files.writeString(file, Files.readString(file).replaceFirst("(\"mask\": )\"[^\"]*\"", "$1" + damaged));
        assertThatThrownBy(() -> ProjectFiles.open(file))
                .isInstanceOf(SnugException.class)
                .hasMessageContainingAll("ball.snug", "mask");
    }

    @Test
    void artThatIsSeenUnchangedGivesItsMaskWithoutAnEdit() {
        Project traced = TestArt.traced(ball(30));
        Project older = traced.mapSprites(TestArt::withoutMask);
        ArtLibrary library = ArtLibrary.forEditing();
        assertThat(new ArtChanges(library).find(older, older.artFiles(), Progress.NONE))
                .isEmpty();
        ball(40);
        Project masked = older.mapSprites(library::withMask);
        assertThat(masked).isEqualTo(older);
        assertThat(mask(masked)).isEqualTo(mask(traced));
    }

    @Test
    void soDoTheFramesOfACharacter() {
        Project frames = TestArt.traced(
                TestArt.draw(folder.resolve("walk_1.png"), 100, 100, TestArt.disc(50, 50, 30)),
                TestArt.draw(folder.resolve("walk_2.png"), 100, 100, TestArt.disc(50, 50, 31)),
                TestArt.draw(folder.resolve("walk_3.png"), 100, 100, TestArt.disc(50, 50, 32)));
        Project older = Projects.steady(Projects.playingAll(frames, "walk")).mapSprites(TestArt::withoutMask);
        assertThat(older.characters()).hasSize(1);
        assertThat(older.sprites()).allMatch(frame -> frame.art().mask() == null);
        ArtLibrary library = ArtLibrary.forEditing();
        new ArtChanges(library).find(older, older.artFiles(), Progress.NONE);
        assertThat(ProjectFiles.open(saved(older.mapSprites(library::withMask))).sprites())
                .allMatch(frame -> frame.art().mask() != null);
    }

    @Test
    void artThatHasChangedGivesNone() {
        Project older = TestArt.traced(ball(30)).mapSprites(TestArt::withoutMask);
        ball(40);
        ArtLibrary library = ArtLibrary.forEditing();
        assertThat(new ArtChanges(library).find(older, older.artFiles(), Progress.NONE))
                .hasSize(1);
        assertThat(mask(older.mapSprites(library::withMask))).isNull();
    }

    private Path ball(int radius) {
        return TestArt.draw(folder.resolve("ball.png"), 100, 100, TestArt.disc(50, 50, radius));
    }

    private Path saved(Project project) {
        Path file = folder.resolve("ball.snug");
        ProjectFiles.write(project, file);
        return file;
    }

    private static Silhouette mask(Project project) {
        return project.sprites().get(0).art().mask();
    }
}
