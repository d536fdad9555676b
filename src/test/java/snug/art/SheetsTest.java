package snug.art;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.Shape;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Sheet;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.Body;
import snug.project.Project;
import snug.project.Sprite;
import snug.trace.TraceSettings;
import snug.workflow.open.Inputs;

class SheetsTest {
    private final ArtLibrary library = ArtLibrary.forEditing();

    @TempDir
    Path folder;

    @Test
    void cellsSkipEmptyOnesAndTakeOverTheWholesSettings() {
        Sprite whole = whole(36, 36, rectangle(1, 1, 16, 16), rectangle(34, 34, 1, 1));
        whole = whole.withPivot(new Point(9, 36))
                .withBody(Body.DYNAMIC)
                .withLayer(whole.collider().withSettings(TraceSettings.DEFAULT.withThreshold(3.0)));
        Sheet sheet = new Sheet(16, 16, 1, 2);
        List<Sprite> cells = Sheets.byGrid(whole, sheet, library);
        assertThat(cells).extracting(Sprite::name).containsExactly("sheet_0", "sheet_3");
        assertThat(cells.get(1).art().source().frame()).isEqualTo(Frame.of(19, 19, 16, 16));
        assertThat(cells.get(1).pivot()).isEqualTo(new Point(4, 16));
        assertThat(cells.get(1).body()).isEqualTo(Body.DYNAMIC);
        assertThat(cells.get(1).collider().settings().threshold()).isEqualTo(3);
        assertThat(Sheets.misfit(whole, sheet)).isEmpty();
    }

    @Test
    void handWorkGoesToItsCellAndWhatFitsNoneIsCounted() {
        Sprite whole = whole(64, 32, rectangle(4, 4, 20, 20), rectangle(36, 4, 20, 20));
        whole = Exports.withShapes(
                whole, Exports.polygon(1, 40, 2, 60, 2, 40, 20), Exports.polygon(2, 0, 0, 64, 0, 0, 9));
        Sheet sheet = new Sheet(32, 32, 0, 0);
        assertThat(Sheets.byGrid(whole, sheet, library))
                .extracting(Sprite::shapes)
                .containsExactly(List.of(), List.of(Exports.polygon(1, 8, 2, 28, 2, 8, 20)));
        assertThat(Sheets.handWorkLost(whole, Sheets.gridFrames(whole, sheet, library)))
                .isEqualTo(1);
    }

    @Test
    void cellsThatDoNotFitAreReported() {
        Path image = whole(36, 32, rectangle(0, 0, 36, 32)).art().source().image();
        Run uneven = Run.snug("trace", image, "--grid", "16x16");
        assertThat(uneven.json().items("sprites")).hasSize(4);
        assertThat(uneven.json().find("animations")).isEmpty();
        assertThat(uneven.err()).contains("4 px on the right and 0 px at the bottom");
        Run tooLarge = Run.snug("trace", image, "--grid", "64x64");
        assertThat(tooLarge.exit()).isEqualTo(1);
        assertThat(tooLarge.err()).contains("no cell of 64 x 64 px fits");
        assertThat(Run.snug("trace", image, "--grid", "8x8", "--slice-islands").exit())
                .isEqualTo(2);
    }

    @Test
    void islandsComeInReadingOrderWithTheirLooseParts() {
        Sprite whole = whole(
                100,
                100,
                rectangle(50, 2, 20, 20),
                rectangle(72, 10, 2, 2),
                rectangle(4, 8, 10, 10),
                TestArt.ring(30, 60, 20, 15),
                disc(30, 60, 9),
                rectangle(90, 90, 1, 1));
        assertThat(Sheets.islandFrames(whole, library))
                .extracting(Frame::pageArea)
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo(new Bounds(4, 8, 14, 18)),
                        second -> assertThat(second).isEqualTo(new Bounds(50, 2, 74, 22)),
                        third -> assertThat(third.overlap(new Bounds(10, 40, 50, 80)))
                                .isGreaterThan(0.9));
        assertThat(Run.snug("trace", whole.art().source().image(), "--slice-islands")
                        .json()
                        .items("sprites"))
                .extracting(sprite -> sprite.get("name").text())
                .containsExactly("sheet_0", "sheet_1", "sheet_2");
    }

    @Test
    void islandsWhoseBoxesOverlapLeaveOutEachOthersPixels() {
        Sprite whole = whole(
                60,
                60,
                rectangle(0, 0, 40, 5),
                rectangle(0, 0, 5, 40),
                rectangle(10, 10, 40, 6),
                rectangle(10, 10, 6, 40),
                rectangle(50, 16, 3, 3));
        assertThat(Sheets.byIslands(whole, library))
                .extracting(part ->
                        library.mask(part.art().source(), part.collider()).solidCount())
                .containsExactly(375L, 453L);
    }

    @Test
    void addingItsFolderAgainDoesNotBringBackASlicedSheet() {
        Project project = Project.EMPTY.withSprites(Sheets.byIslands(whole(20, 20, rectangle(2, 2, 9, 9)), library));
        TestArt.draw(folder.resolve("new.png"), 8, 8, disc(4, 4, 3));
        assertThat(Inputs.gather(project, List.of(folder), new Report()).sprites())
                .extracting(Sprite::name)
                .containsExactly("new");
    }

    private Sprite whole(int width, int height, Shape... shapes) {
        return Sprite.of(
                "sheet", Art.of(ArtSource.of(TestArt.draw(folder.resolve("sheet.png"), width, height, shapes))));
    }
}
