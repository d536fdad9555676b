package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.art.Relocation;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Vertex;
import snug.workflow.ProjectFiles;

class ChangingArtTest extends WindowTest {
    private Path art;
    private Point pin;

    @BeforeEach
    void tuneByHand() {
        art = TestArt.draw(folder.resolve("lolly.png"), 120, 160, disc(60, 60, 40), rectangle(50, 90, 20, 60));
        open(art);
        dragBetween(new Point(50, 150), new Point(40, 155));
        pin = pins().stream().min(Comparator.comparingDouble(Point::x)).orElseThrow();
        assertThat(pin.distanceTo(new Point(40, 155))).isLessThan(1);
    }

    @Test
    void artSavedAgainIsFollowedAndHandEditsStay() throws IOException {
        List<Point> pins = pins();
        byte[] redrawn = Files.readAllBytes(TestArt.draw(
                userFolder.resolve("next.png"),
                120,
                160,
                disc(60, 60, 40),
                disc(60, 20, 15),
                rectangle(50, 90, 20, 60)));
        Files.write(art, Arrays.copyOf(redrawn, redrawn.length / 2));
        sleep(700);
        assertThat(pins()).isEqualTo(pins);
        Files.write(art, redrawn);

        waitUntil(
                "the outline takes in the bobble",
                () -> editor().layer().orElseThrow().validAreas().get(0).contains(new Point(60, 10)));
        assertThat(pins()).containsExactlyInAnyOrderElementsOf(pins);
        waitUntil("the previous outline is on offer", () -> shows("#view-compare"));
    }

    @Test
    void paddedArtTakesShapesAndPivotAlong() {
        TestArt.draw(art, 140, 180, disc(70, 70, 40), rectangle(60, 100, 20, 60));
        waitUntil(
                "the size is taken over",
                () -> editor().sprite().orElseThrow().art().width() == 140);
        assertThat(sprite().pivot()).isEqualTo(new Point(70, 90));
        assertThat(pins()).contains(pin.plus(new Point(10, 10)).rounded(3));
    }

    @Test
    void resizedArtOffersToScaleTheShapes() {
        TestArt.draw(art, 240, 320, disc(120, 120, 80), rectangle(100, 180, 40, 120));
        click("#art-scale");
        waitUntil("scaled", () -> editor().sprite().orElseThrow().art().width() == 240);
        assertThat(pins()).contains(pin.times(2).rounded(3));
        assertThat(sprite().shapes()).noneMatch(Shape::flagged);
    }

    @Test
    void aProjectWithoutMasksGetsThemUneditedAndSavesThem() {
        Path file = folder.resolve("lolly.snug");
        ProjectFiles.write(saveAndClose().mapSprites(TestArt::withoutMask), file);
        startWindow(file);
        waitUntil("the art is seen", () -> editor().library().foundMasks());
        assertThat(onUi(() -> main.shell().document().isDirty())).isFalse();
        shortcut(KeyCode.S);
        waitUntil(
                "the mask is saved",
                () -> ProjectFiles.open(file).sprites().get(0).art().mask() != null);
    }

    @Test
    void openingAProjectNeverChangesAColliderButOffersToUpdate() {
        Project saved = saveAndClose();
        TestArt.draw(art, 120, 160, disc(60, 60, 40), disc(60, 20, 15), rectangle(50, 90, 20, 60));
        startWindow(folder.resolve("lolly.snug"));
        waitUntil("the banner shows", () -> shows("#banner-art-changed"));
        assertThat(project()).isEqualTo(saved);

        click("#art-updateAll");
        waitUntil("the banner goes", () -> !shows("#banner-art-changed"));
        assertThat(sprite().collider().validAreas().get(0).contains(new Point(60, 10)))
                .isTrue();
        assertThat(pins()).contains(pin);
    }

    @Test
    void aProjectWhoseImageHasMovedOpensWholeAndOffersToFindIt() throws IOException {
        Project saved = saveAndClose();
        Path moved =
                Files.move(art, Files.createDirectory(folder.resolve("art")).resolve("lolly.png"));
        startWindow(folder.resolve("lolly.snug"));
        waitUntil("the offer shows", () -> shows("#art-find"));
        assertThat(textOf("#banner-art-own")).contains("lolly.png");
        assertThat(project()).isEqualTo(saved);

        // The system's file dialog cannot be driven here, so this is what choosing the file does.
        interact(() -> editor().edit(Message.of("Find art"), project -> Relocation.moved(project, art, moved)));
        waitUntil("the offer goes", () -> !shows("#art-find"));
        assertThat(sprite().shapes()).isEqualTo(saved.sprites().get(0).shapes());
    }

    private Project saveAndClose() {
        shortcut(KeyCode.S);
        click("#answer-save");
        waitUntil("saved", () -> !main.shell().document().isDirty());
        Project saved = project();
        interact(main::close);
        return saved;
    }

    private List<Point> pins() {
        return sprite().shapes().get(0).contours().get(0).vertices().stream()
                .filter(Vertex::pinned)
                .map(Vertex::at)
                .toList();
    }
}
