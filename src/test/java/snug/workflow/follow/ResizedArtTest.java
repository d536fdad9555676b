package snug.workflow.follow;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Packer;
import snug.Projects;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.format.Exports;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.image.Sheet;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Form;
import snug.project.GameCharacter;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

class ResizedArtTest {
    private static final Circle EYE = new Circle(new Point(30, 40), 4);

    private final ArtLibrary library = ArtLibrary.forEditing();
    private final ArtChanges changes = new ArtChanges(library);

    @TempDir
    Path folder;

    @Test
    void artThatIsTrimmedAndResizedTakesItsPivotAlong() {
        Project before = tuned(TestArt.traced(draw("pig", 80, 80, new AffineTransform(), 1)));
        draw("pig", 100, 100, new AffineTransform(2, 0, 0, 2, -20, -40), 1);
        assertThat(find(before)).extracting(ArtChange::kind).containsExactly(ArtChange.Kind.RESIZED);
        Sprite after = followed(before).sprites().get(0);
        assertThat(after.pivot()).isEqualTo(new Point(60, 40));
        assertThat(eye(after)).isEqualTo(new Circle(new Point(40, 40), 8));
    }

    @Test
    void artThatGrowsOnEverySideOfATightCanvasIsShiftedAndNotScaled() {
        Project before = tuned(TestArt.traced(draw("pig", 50, 50, AffineTransform.getTranslateInstance(-10, -20), 1)));
        TestArt.draw(
                folder.resolve("pig.png"),
                80,
                80,
                Stream.concat(
                                pig().map(AffineTransform.getTranslateInstance(11, -13)::createTransformedShape),
                                Stream.of(rectangle(0, 20, 80, 3), rectangle(44, 0, 3, 80)))
                        .toArray(java.awt.Shape[]::new));
        assertThat(find(before)).extracting(ArtChange::kind).containsExactly(ArtChange.Kind.CHANGED);
        assertThat(eye(followed(before).sprites().get(0)))
                .isEqualTo(new Circle(EYE.centre().plus(new Point(21, 7)), 4));
    }

    @Test
    void erasingABlockIsNoResizeOfItsSheet() {
        Path sheet = TestArt.draw(folder.resolve("blocks.png"), 64, 64, rectangle(0, 0, 64, 64));
        Project before = cells(sheet, 16);
        TestArt.draw(sheet, 64, 64, rectangle(0, 0, 64, 48), rectangle(0, 0, 48, 64));
        assertThat(find(before)).extracting(ArtChange::kind).containsExactly(ArtChange.Kind.MISSING);
    }

    @Test
    void aSheetWhoseCellsNoLongerComeOutWholeKeepsItsShapesAndSaysWhy() {
        Project before = cells(draw("pigs", 240, 80, new AffineTransform(), 3), 80);
        draw("pigs", 200, 67, AffineTransform.getScaleInstance(200 / 240.0, 200 / 240.0), 3);
        assertThat(find(before))
                .hasSize(3)
                .allMatch(change -> change.message().toString().contains("83%"));
        assertThat(followed(before)).isEqualTo(before);
    }

    @Test
    void aDrawnBoxIsScaledWithItsArtAndFlaggedWhereNothingFits() {
        Project before = TestArt.traced(draw("pig", 80, 80, new AffineTransform(), 1))
                .mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 25, 30, 45, 30, 45, 42, 25, 42)));
        draw("pig", 160, 160, AffineTransform.getScaleInstance(2, 2), 1);
        assertThat(followed(before).sprites().get(0).shapes())
                .containsExactly(Exports.polygon(1, 50, 60, 90, 60, 90, 84, 50, 84));
        TestArt.draw(folder.resolve("pig.png"), 300, 200, disc(150, 100, 90));
        assertThat(followed(before).sprites().get(0).shapes())
                .containsExactly(before.sprites().get(0).shapes().get(0).withFlagged(true));
    }

    @Test
    void aBlankFrameIsScaledWithItsAnimation() {
        Project project = TestArt.traced(
                draw("walk_1", 80, 80, new AffineTransform(), 1), draw("walk_2", 80, 80, new AffineTransform(), 0));
        project = Projects.steady(Projects.playingAll(project, "walk"));
        draw("walk_1", 160, 160, AffineTransform.getScaleInstance(2, 2), 1);
        draw("walk_2", 160, 160, new AffineTransform(), 0);
        Project after = followed(project);
        assertThat(after.characters()).allMatch(GameCharacter::steady);
        assertThat(after.sprites()).extracting(Sprite::pivot).containsOnly(new Point(80, 80));
    }

    @Test
    void otherArtOnAnotherCanvasKeepsACentredPivotCentred() {
        Project before = TestArt.traced(draw("pig", 80, 80, new AffineTransform(), 1));
        TestArt.draw(folder.resolve("pig.png"), 300, 200, disc(150, 100, 90), rectangle(0, 95, 300, 10));
        assertThat(followed(before).sprites().get(0).pivot()).isEqualTo(new Point(150, 100));
    }

    @Test
    void framesThatAreResizedOneByOneAreEachScaledOnce() {
        Project project = tuned(TestArt.traced(
                draw("walk_1", 80, 80, new AffineTransform(), 1), draw("walk_2", 80, 80, new AffineTransform(), 1)));
        project = Projects.steady(Projects.playingAll(project, "walk"));
        for (String frame : List.of("walk_1", "walk_2")) {
            draw(frame, 160, 160, AffineTransform.getScaleInstance(2, 2), 1);
            project = followed(project);
        }
        assertThat(project.sprites()).extracting(ResizedArtTest::eye).containsOnly(new Circle(new Point(60, 80), 8));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 0.8, 2, 5})
    void aResizedSheetTakesItsGridAlong(double scale) throws IOException {
        Project before = tuned(cells(draw("pigs", 240, 80, new AffineTransform(), 3), 80));
        int side = (int) (80 * scale);
        Path sheet = draw("pigs", 3 * side, side, AffineTransform.getScaleInstance(scale, scale), 3);
        BufferedImage smoothed = ImageIO.read(sheet.toFile());
        IntStream.range(0, 3).forEach(cell -> smoothed.setRGB(cell * side, 0, 0x10000000));
        Packer.write(smoothed, sheet);
        assertThat(changes.unusedFrames(before, before.artFiles())).isEmpty();
        Project after = followed(before);
        assertThat(after.sprites()).extracting(Sprite::name).containsExactly("pigs_0", "pigs_1", "pigs_2");
        assertThat(after.sprites())
                .extracting(ResizedArtTest::eye)
                .containsOnly(new Circle(EYE.centre().times(scale), 4 * scale));
        assertThat(after.sprites())
                .extracting(cell -> cell.art().source().sheet())
                .containsOnly(new Sheet(side, side, 0, 0));
        assertThat(find(after)).isEmpty();
    }

    @Test
    void aDrawnShapeIsFlaggedOnlyWhenTheArtGrowsBesideIt() {
        Shape snout = Shape.drawn(9, new Form.CircleForm(new Circle(new Point(14, 30), 4)));
        Project before = TestArt.traced(draw("pig", 80, 80, new AffineTransform(), 1))
                .mapSprites(sprite -> sprite.withLayer(sprite.collider().withShape(snout)));
        for (int left : new int[] {50, 2}) {
            TestArt.draw(
                    folder.resolve("pig.png"),
                    80 + left,
                    80,
                    Stream.concat(pig(), Stream.of(rectangle(left, 36, 25, 6))).toArray(java.awt.Shape[]::new));
            assertThat(followed(before).sprites().get(0).shapes()).contains(snout.withFlagged(left == 2));
        }
    }

    /** It shows from 10, 20 to 60, 70. */
    private static Stream<java.awt.Shape> pig() {
        return Stream.of(rectangle(10, 20, 50, 32), rectangle(14, 50, 8, 20), rectangle(46, 50, 8, 20));
    }

    private Path draw(String name, int width, int height, AffineTransform move, int copies) {
        return TestArt.draw(
                folder.resolve(name + ".png"),
                width,
                height,
                Stream.iterate(0, copy -> copy < copies, copy -> copy + 1)
                        .flatMap(copy ->
                                pig().map(AffineTransform.getTranslateInstance(80.0 * copy, 0)::createTransformedShape))
                        .map(move::createTransformedShape)
                        .toArray(java.awt.Shape[]::new));
    }

    private Project cells(Path sheet, int side) {
        Project cells = Project.EMPTY.withSprites(
                Sheets.byGrid(TestArt.traced(sheet).sprites().get(0), new Sheet(side, side, 0, 0), library));
        return new Tracer(library).all(cells, cells.spriteIds(), new Report(), Progress.NONE);
    }

    private static Project tuned(Project project) {
        return project.mapSprites(
                sprite -> sprite.withLayer(sprite.collider().withShape(Shape.drawn(9, new Form.CircleForm(EYE)))));
    }

    private static Circle eye(Sprite sprite) {
        return ((Form.CircleForm) sprite.collider().shape(9).orElseThrow().form()).circle();
    }

    private List<ArtChange> find(Project project) {
        return changes.find(project, project.artFiles(), Progress.NONE);
    }

    private Project followed(Project project) {
        return changes.follow(project, find(project), true, new Report(), Progress.NONE);
    }
}
