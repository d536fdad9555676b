package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.project.Form;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.session.Samples;

/** A command acts on every chosen sprite, in one undo step. */
class ChosenSpritesTest extends WindowTest {
    private static final Point IN_ART = new Point(30, 30);

    @BeforeEach
    void openTen() {
        IntStream.range(0, 10)
                .forEach(i -> TestArt.draw(
                        folder.resolve((char) ('a' + i) + "-crate.png"), 100, 100, rectangle(10, 10, 40 + 2 * i, 50)));
        TestArt.draw(folder.resolve("moon.png"), 100, 100, disc(50, 50, 40));
        open(folder);
    }

    @Test
    void physicsAndATagReachAllTenWhetherOrNotAShapeIsSelected() {
        click("#section-shapes");
        click("#section-physics");
        chooseTheCrates();
        assertOneStepForAllTen(
                () -> enter("#shapes-tag", "wood"),
                sprite -> sprite.shapes().get(0).tag().equals("wood"));
        clickAt(IN_ART);
        assertOneStepForAllTen(
                () -> enter("#shapes-tag", "wood"),
                sprite -> sprite.shapes().get(0).tag().equals("wood"));
        assertOneStepForAllTen(
                () -> enter("#physics-friction", "0.9"),
                sprite -> sprite.shapes().get(0).physics().friction() == 0.9);
    }

    @Test
    void pasteAndDeleteReachAllTenAndSpareTheirOtherShapes() {
        click("#tool-circle");
        dragBetween(new Point(80, 80), new Point(90, 80));
        shortcut(KeyCode.X);
        click("#tool-select");
        chooseTheCrates();
        assertOneStepForAllTen(
                () -> shortcut(KeyCode.V), sprite -> sprite.shapes().size() == 2);

        shortcut(KeyCode.V);
        clickAt(IN_ART);
        assertOneStepForAllTen(
                () -> push(KeyCode.DELETE),
                sprite -> sprite.shapes().size() == 1 && sprite.shapes().get(0).form() instanceof Form.CircleForm);
    }

    @Test
    void aVertexIsDeletedFromTheSpriteOnTheCanvasAlone() {
        chooseTheCrates();
        clickAt(new Point(10, 10));
        push(KeyCode.DELETE);

        assertThat(project().sprites())
                .filteredOn(sprite -> sprite.collider().vertexCount() == 3)
                .containsExactly(sprite());
    }

    @Test
    void eachPivotMovesToItsOwnCentreOfMass() {
        click("#section-transform");
        chooseTheCrates();
        assertOneStepForAllTen(
                () -> {
                    click("#pivot-preset");
                    click("Centre of mass");
                },
                sprite -> sprite.pivot().equals(sprite.shapes().get(0).bounds().centre()));
    }

    @Test
    void aClickOnASearchResultShowsItAndAnotherProjectStartsWithNoSearch() {
        click("#sprites-search");
        write("moo", 0);
        click("moon");
        assertThat(sprite().name()).isEqualTo("moon");

        interact(() -> main.drop(List.of(Samples.unpack(Samples.STAGE, userFolder))));
        waitUntil("it is open", () -> main.shell().document().file().isPresent());
        assertThat(lookup("#sprites-search").queryTextInputControl().getText()).isEmpty();
        assertThat(lookup("#sprites").queryListView().getItems())
                .hasSameSizeAs(project().sprites());
    }

    @Test
    void everyClickOnAResultCountsWhateverWasChosenBefore() {
        for (String name : List.of("j-crate", "b-crate", "moon", "c-crate", "a-crate", "e-crate")) {
            for (String typed : List.of(name.substring(0, 1), name.substring(2))) {
                click("#sprites-search");
                push(KeyCode.SHORTCUT, KeyCode.A).write(typed, 0);
                click(name);
                assertThat(sprite().name()).isEqualTo(name);
            }
        }
    }

    private void chooseTheCrates() {
        click("j-crate");
        press(KeyCode.SHIFT);
        click("a-crate");
        release(KeyCode.SHIFT);
        assertThat(onUi(() -> editor().chosenSprites())).hasSize(10);
    }

    private void assertOneStepForAllTen(Runnable command, Predicate<Sprite> changed) {
        Project before = project();
        command.run();
        settle();
        assertThat(project().sprites().subList(0, 10)).allMatch(changed);
        assertThat(project().sprites().get(10)).isEqualTo(before.sprites().get(10));
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(before);
    }
}
