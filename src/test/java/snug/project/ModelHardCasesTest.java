package snug.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.Projects;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.geometry.Box;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.image.Sheet;
import snug.project.edit.FrameCopies;
import snug.workflow.ProjectFiles;

class ModelHardCasesTest {
    private static final Shape BOX = Shape.drawn(1, new Form.BoxForm(new Box(new Point(30, 10), 8, 4, 0)));

    private final ArtLibrary library = ArtLibrary.forEditing();

    @TempDir
    Path folder;

    @Test
    void slicingTakesNamesRolesAndMeshEditsToTheirCell() {
        Sprite whole = TestArt.traced(
                        TestArt.draw(folder.resolve("sheet.png"), 40, 20, disc(10, 10, 8), disc(30, 10, 8)))
                .sprites()
                .get(0);
        Shape triangle = Shape.drawn(1, Form.PolygonForm.drawn(new Polygon(Ring.of(21, 1, 39, 1, 30, 19))));
        whole = whole.withLayer(whole.collider()
                        .mapShapes(shape -> shape.withName("part " + shape.id()).withPhysics(Role.SENSOR.physics())))
                .withLayer(Layer.of(Role.HIT).withShapes(List.of(BOX)))
                .withLayer(whole.mesh().withShapes(List.of(triangle)));

        List<Sprite> cells = Sheets.byGrid(whole, new Sheet(20, 20, 0, 0), library);

        Transform toCell = Transform.translation(new Point(-20, 0));
        assertThat(cells)
                .flatExtracting(cell -> cell.collider().shapes())
                .extracting(Shape::name, shape -> shape.physics().sensor())
                .containsExactly(tuple("part 1", true), tuple("part 2", true));
        assertThat(cells)
                .extracting(cell -> cell.layer(Role.HIT).shapes())
                .containsExactly(List.of(), List.of(BOX.carried(toCell)));
        assertThat(cells)
                .extracting(cell -> cell.mesh().shapes())
                .containsExactly(List.of(), List.of(triangle.carried(toCell)));
    }

    @Test
    void aHitBoxThatIsCopiedTwiceIsStoredOnce() {
        Project project = Projects.steady(Projects.playingAll(frames(), "jab"));
        project = project.withSprite(
                project.sprites().get(0).withLayer(Layer.of(Role.HIT).withShapes(List.of(BOX))));

        for (int i = 0; i < 2; i++) {
            project = FrameCopies.copied(
                    project, project.sprites().get(0), Role.HIT.layer(), Set.of(1), project.spriteIds());
        }

        assertThat(project.sprites())
                .extracting(frame -> frame.layer(Role.HIT).shapes())
                .containsOnly(List.of(BOX));
        assertThat(project.characters().get(0).layers().get(1).shapes())
                .containsExactly(BOX.withFrames(project.spriteIds()));
    }

    @Test
    void renamingMovesNothing() {
        Project playing = Projects.steady(Projects.playingAll(frames(), "jab"));
        Project before =
                playing.withTargets(List.of(ExportTarget.of("json", folder).withSprites(playing.spriteIds())));

        Project after = Projects.renamed(before, name -> "new " + name);

        assertThat(after.characters()).isEqualTo(before.characters());
        assertThat(after.targets()).isEqualTo(before.targets());
        assertThat(after.sprites())
                .extracting(Sprite::layers)
                .isEqualTo(before.sprites().stream().map(Sprite::layers).toList());
    }

    @Test
    void twoBranchesThatEditDifferentSpritesMerge() throws IOException, InterruptedException {
        Project base = frames();
        UnaryOperator<Project> ours = project -> project.edited(
                base.spriteIds().subList(0, 1),
                sprite -> sprite.withName("first").withLayer(Layer.of(Role.HURT).withShapes(List.of(BOX))));
        UnaryOperator<Project> theirs = project -> project.edited(
                base.spriteIds().subList(1, 2),
                sprite -> sprite.withPivot(Point.ORIGIN)
                        .withLayer(sprite.collider().withShapes(List.of(BOX))));
        ProjectFiles.write(base, folder.resolve("base.snug"));
        ProjectFiles.write(ours.apply(base), folder.resolve("ours.snug"));
        ProjectFiles.write(theirs.apply(base), folder.resolve("theirs.snug"));

        Engines.run(folder, "git", "merge-file", "ours.snug", "base.snug", "theirs.snug");

        assertThat(ProjectFiles.open(folder.resolve("ours.snug"))).isEqualTo(theirs.apply(ours.apply(base)));
    }

    private Project frames() {
        for (int i = 1; i <= 3; i++) {
            TestArt.draw(folder.resolve("jab" + i + ".png"), 60, 60, rectangle(10, 10, 20 + i, 30));
        }
        return TestArt.traced(folder);
    }
}
