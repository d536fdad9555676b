package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snug.Run.snug;
import static snug.TestArt.disc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.image.Sheet;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/** A project whose art, sprites or place change after it was saved. */
class UpdateCommandTest {
    private static final Run QUIET = new Run(0, "", "");

    @TempDir
    Path folder;

    private Path ball;
    private Path file;
    private Path json;
    private Path scenes;
    private Project project;

    @BeforeEach
    void export() throws IOException {
        ball = TestArt.draw(folder.resolve("work/art/ball.png"), 100, 100, disc(50, 50, 30));
        Path rock = TestArt.draw(folder.resolve("work/art/rock.png"), 100, 100, disc(50, 50, 20));
        file = folder.resolve("work/art/props.snug");
        json = Files.createDirectories(folder.resolve("work/game")).resolve("props.json");
        scenes = folder.resolve("work/game/scenes");
        project = TestArt.traced(ball, rock)
                .withTargets(List.of(ExportTarget.of("json", json), ExportTarget.of("godot", scenes)));
        ProjectFiles.write(project, file);
        assertThat(snug("export", file).exit()).isZero();
    }

    @Test
    void redrawnArtIsRefusedByNameUntilUpdateFollowsIt() throws IOException {
        String stored = Files.readString(file);
        String exported = Files.readString(json);
        TestArt.draw(ball, 100, 100, disc(50, 50, 45));
        Files.delete(scenes.resolve("ball.tscn"));
        Files.delete(scenes.resolve("rock.tscn"));

        Run refused = snug("export", file);

        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err())
                .contains("ball: its art has changed", "snug update")
                .doesNotContain("rock:");
        assertThat(scenes.resolve("ball.tscn")).doesNotExist();
        assertThat(scenes.resolve("rock.tscn")).exists();
        assertThat(json).hasContent(exported);
        assertThat(snug("export", file, "-o", "-").out()).isEmpty();
        assertThat(snug("export", file, "--update").exit()).isZero();
        assertThat(file).hasContent(stored);

        assertThat(snug("update", file).exit()).isZero();

        assertThat(ProjectFiles.open(file)
                        .sprites()
                        .get(0)
                        .shapes()
                        .get(0)
                        .bounds()
                        .width())
                .isGreaterThan(85);
        assertThat(Files.readString(json)).isNotEqualTo(exported);
        assertThat(snug("check", file)).isEqualTo(QUIET);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "godot", "godot3", "phaser", "cocos2dx", "libgdx", "tiled", "love", "svg"})
    void artThatIsOnlyAbsentStopsNothing(String format) throws IOException {
        ProjectFiles.write(TestArt.traced(ball), file);
        Run present = snug("export", file, "--format", format, "-o", "-");
        Files.delete(ball);

        Run absent = snug("export", file, "--format", format, "-o", "-");

        assertThat(absent.exit()).as(absent.err()).isZero();
        assertThat(absent.err()).contains("ball.png");
        assertThat(absent.out()).isNotEmpty().isEqualTo(present.out());
    }

    @Test
    void updateGivesMasksToAProjectThatKeptNone() throws IOException {
        String stored = Files.readString(file);
        ProjectFiles.write(project.mapSprites(TestArt::withoutMask), file);
        assertThat(Files.readString(file)).doesNotContain("\"mask\"");
        assertThat(snug("check", file)).isEqualTo(QUIET);

        assertThat(snug("update", file).exit()).isZero();

        assertThat(file).hasContent(stored);
    }

    @Test
    void checkReportsTheExportOfARemovedSpriteUntilItIsRemoved() {
        ProjectFiles.write(Projects.renamed(project, name -> name.equals("rock") ? "deep/stone" : name), file);
        snug("export", file);
        ProjectFiles.write(Projects.without(project, "rock"), file);
        snug("export", file);

        assertThat(snug("check", file).err()).contains("rock.tscn: is no longer", "stone.tscn: is no longer");

        assertThat(snug("remove", scenes.resolve("rock.tscn"), scenes.resolve("deep/stone.tscn")))
                .isEqualTo(QUIET);
        assertThat(snug("check", file)).isEqualTo(QUIET);
    }

    @Test
    void checkReportsAFlaggedMesh() {
        ProjectFiles.write(
                project.mapSprites(sprite -> sprite.withLayer(
                        sprite.mesh().withShapes(sprite.shapes()).mapShapes(shape -> shape.withFlagged(true)))),
                file);

        assertThat(snug("check", file).err()).contains("ball: in its mesh");
    }

    @Test
    void pathsCountFromTheRealFileThroughALinkToItOrToItsFolder() throws IOException {
        Path desk = Files.createDirectories(folder.resolve("desk/top"));
        String stored = Files.readString(file);
        for (Path link : List.of(
                Files.createSymbolicLink(desk.resolve("link.snug"), file),
                Files.createSymbolicLink(desk.resolve("art"), file.getParent()).resolve("props.snug"))) {
            Files.delete(json);

            assertThat(snug("export", link).exit()).isZero();
            ProjectFiles.write(ProjectFiles.open(link), link);

            assertThat(snug("check", file)).isEqualTo(QUIET);
            assertThat(file).hasContent(stored);
            assertThat(List.of(desk.resolve("game"), folder.resolve("desk/game")))
                    .noneMatch(Files::exists);
        }
    }

    @Test
    void aProjectThatWasMovedAwayFromItsGameAsksFirst() throws IOException {
        Path moved = Files.move(file.getParent(), folder.resolve("elsewhere")).resolve("props.snug");

        Run run = snug("export", moved);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("game is not there", "--force makes it");
        assertThat(folder.resolve("game")).doesNotExist();
        assertThat(snug("export", moved, "--force").exit()).isZero();
        assertThat(folder.resolve("game/props.json")).exists();
    }

    @Test
    void aProjectWithAMergeConflictIsNamedWhenItsArtIsOpened() throws IOException {
        Files.writeString(
                file,
                Files.readString(file)
                        .replace("  \"version\"", "<<<<<<< ours\n=======\n>>>>>>> theirs\n  \"version\""));
        Path other = TestArt.draw(ball.resolveSibling("other.png"), 8, 8, disc(4, 4, 3));

        for (Path opened : List.of(ball, ball.getParent())) {
            assertThatThrownBy(() -> ProjectFiles.holding(List.of(opened)))
                    .hasMessageContainingAll("props.snug", "merge conflict at line 3");
        }
        assertThat(ProjectFiles.holding(List.of(other))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "phaser", "tiled", "godot-tileset"})
    void aSheetThatIsOnlyAbsentStopsNothing(String format) throws IOException {
        ArtLibrary library = ArtLibrary.forBatch();
        Project cells = Project.EMPTY.withSprites(
                Sheets.byGrid(TestArt.traced(ball).sprites().get(0), new Sheet(25, 25, 0, 0), library));
        ProjectFiles.write(new Tracer(library).all(cells, cells.spriteIds(), new Report(), Progress.NONE), file);
        Run present = snug("export", file, "--format", format, "-o", "-");
        Files.delete(ball);

        Run absent = snug("export", file, "--format", format, "-o", "-");

        assertThat(absent.exit()).as(absent.err()).isZero();
        assertThat(absent.out()).isNotEmpty().isEqualTo(present.out());
    }
}
