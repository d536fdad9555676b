package snug.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Corpus;
import snug.Run;
import snug.TestArt;
import snug.editor.Recovery;
import snug.io.FileNames;
import snug.io.JsonNode;
import snug.io.Words;
import snug.io.batch.Report;
import snug.project.GameCharacter;
import snug.project.Project;
import snug.project.Sharing;
import snug.project.Sprite;
import snug.workflow.ProjectFiles;

/** Projects that release 1.0.0 saved, beside the collider JSON that it exported from them. */
class Format1Test {
    private static final Path FIXTURE = Path.of("src/test/resources/snug/store/format-1");

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void copy() throws IOException {
        FileUtils.copyDirectory(FIXTURE.toFile(), folder.toFile());
        file = folder.resolve("everything.snug");
    }

    @Test
    void itExportsTheSameBeforeAndAfterItIsSavedAgain() {
        Project project = ProjectFiles.open(file);
        assertExportsAsItDid(file, "--mesh");

        ProjectFiles.write(project, file);

        assertThat(file).content().contains("\"version\": 2");
        assertThat(ProjectFiles.open(file)).isEqualTo(project);
        assertExportsAsItDid(file, "--mesh");
    }

    @Test
    void steadyCollidersAreStoredOnceAndTaggedShapesGetTheirRoles() {
        Project project = ProjectFiles.open(file);

        assertThat(project.characters())
                .extracting(GameCharacter::sharing)
                .contains(Sharing.UNION, Sharing.INTERSECTION, Sharing.PER_FRAME);
        assertThat(project.characters())
                .filteredOn(GameCharacter::steady)
                .allSatisfy(character -> assertThat(project.cast().stored())
                        .filteredOn(frame -> character.frames().contains(frame.id()))
                        .isNotEmpty()
                        .allMatch(frame -> frame.shapes().isEmpty()));
        assertThat(project.characters())
                .flatExtracting(GameCharacter::layers)
                .filteredOn(layer -> layer.role().isTimed())
                .isNotEmpty()
                .allSatisfy(layer -> assertThat(layer.shapes())
                        .allMatch(shape -> shape.tag().equals(Words.of(layer.role()))
                                && !shape.frames().isEmpty()));
    }

    @Test
    void itOpensWholeWhenItsArtHasChangedOrIsAbsent() throws IOException {
        Project project = ProjectFiles.open(file);
        TestArt.draw(folder.resolve("art/walk_a.png"), 90, 70, TestArt.disc(30, 30, 20));
        assertThat(ProjectFiles.open(file)).isEqualTo(project);
        FileUtils.deleteDirectory(folder.resolve("art").toFile());
        assertThat(ProjectFiles.open(file)).isEqualTo(project);
    }

    @Test
    void itsExportIsStillKnownAsSnugsOwn() {
        Project project = ProjectFiles.open(file);
        ProjectFiles.write(project.withTargets(project.targets().subList(0, 1)), file);

        Run run = Run.snug("export", file);

        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(folder.resolve("everything.colliders.json")).content().contains("\"role\": \"hit\"");
    }

    @Test
    void workThatItKeptThroughACrashIsOfferedBack() throws IOException {
        Path draft = Files.createDirectories(folder.resolve("recovery/crashed"));
        Files.copy(file, draft.resolve("work.snug"));
        Files.writeString(draft.resolve("origin.json"), "{}");

        try (Recovery recovery = new Recovery(folder, failure -> {})) {
            assertThat(recovery.abandoned(new Report()))
                    .singleElement()
                    .satisfies(found -> assertThat(found.project().sprites())
                            .extracting(Sprite::shapes)
                            .isEqualTo(ProjectFiles.open(file).sprites().stream()
                                    .map(Sprite::shapes)
                                    .toList()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "world"})
    void realProjectsWithoutTheirArtExportTheSame(String name) {
        Path project = Corpus.path("projects/" + name + ".snug");
        assertExportsAsItDid(project, "--format=json");
    }

    private static void assertExportsAsItDid(Path project, String option) {
        Path exported =
                project.resolveSibling(FileNames.withoutExtension(FileNames.nameOf(project)) + ".colliders.json");
        ProjectJsonTest.assertHolds(
                Run.snug("export", project, option, "-o", "-").json().element(),
                JsonNode.read(exported).element());
    }
}
