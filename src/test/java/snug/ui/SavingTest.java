package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.Projects;
import snug.TestArt;
import snug.editor.Opened;
import snug.format.Exports;
import snug.geometry.Point;
import snug.io.AtomicFile;
import snug.io.Message;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Sprite;
import snug.ui.kit.Theme;
import snug.workflow.ProjectFiles;

class SavingTest extends WindowTest {
    private Path art;
    private Path file;
    private Path export;

    @BeforeEach
    void openBox() {
        art = TestArt.draw(folder.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60));
        file = folder.resolve("box.snug");
        export = folder.resolve("box.colliders.json");
        open(art);
    }

    @Test
    void closingWithUnsavedWorkAsks() {
        dragBetween(new Point(20, 20), new Point(10, 10));
        shortcut(KeyCode.Q);
        click("#answer-cancel");
        assertThat(stage.isShowing()).isTrue();

        shortcut(KeyCode.Q);
        click("#answer-save");
        waitUntil("the place is asked for", () -> shows("#save-path"));
        push(KeyCode.ENTER);
        waitUntil("the window closes", () -> !stage.isShowing());
        assertThat(ProjectFiles.open(file).sprites().get(0).shapes().get(0).hasPins())
                .isTrue();
    }

    @Test
    void aFaultIsSavedButNotExportedAndTheBannerStays() throws IOException {
        saveFirst();
        String good = Files.readString(export);
        dragBetween(new Point(20, 20), new Point(95, 50));
        shortcut(KeyCode.S);

        waitUntil("the banner shows", () -> shows("#banner-export"));
        assertThat(textOf("#banner-export")).contains("box: not exported, as edges cross");
        assertThat(shows("#fault-show")).isTrue();
        assertThat(export).hasContent(good);
        assertThat(ProjectFiles.open(file)
                        .sprites()
                        .get(0)
                        .shapes()
                        .get(0)
                        .form()
                        .faults())
                .isNotEmpty();

        shortcut(KeyCode.Z);
        shortcut(KeyCode.S);
        waitUntil("the banner goes", () -> !shows("#banner-export"));
    }

    @Test
    void aProjectChangedOnDiskIsNotOverwrittenWithoutAQuestion() throws IOException {
        saveFirst();
        String theirs = Files.readString(file).replace("\"name\": \"box\"", "\"name\": \"theirs\"");
        dragBetween(new Point(20, 20), new Point(10, 10));
        Files.writeString(file, theirs);

        shortcut(KeyCode.S);
        click("#answer-cancel");
        assertThat(file).hasContent(theirs);

        shortcut(KeyCode.S);
        click("#answer-replace");
        waitUntil("saved", () -> !main.shell().document().isDirty());
        assertThat(ProjectFiles.open(file)).isEqualTo(project());
    }

    @Test
    void anExportThatSomeoneElseWroteIsNotReplacedWithoutAQuestion() throws IOException {
        Files.writeString(export, "{\"mine\": true}");
        saveFirst();
        click("#answer-keepTheirs");
        assertThat(export).hasContent("{\"mine\": true}");
        assertThat(textOf("#banner-export")).contains("box.colliders.json");

        click("#conflict-review");
        click("#answer-replace");
        waitUntil("replaced", () -> Files.readString(export).contains("snug-colliders"));
    }

    @Test
    void escapeClosesTheQuestionWhereverTheKeyboardIsAndReplacesNothing() throws IOException {
        Files.writeString(export, "mine");
        saveFirst();
        for (String focus : List.of(".dialog-heading", "#conflict-files .list-cell", "#conflict-files .check-box")) {
            click(focus);
            push(KeyCode.ESCAPE);
            waitUntil("it closes", () -> !shows("#conflict-files"));
            assertThat(export).hasContent("mine");
            click("#conflict-review");
        }
    }

    @Test
    void onlyTheTickedFilesAreReplacedAndTheOthersAreNotAskedAboutAgain() throws IOException {
        Path drawing = Files.writeString(folder.resolve("box.svg"), "<svg/>");
        Files.writeString(export, "mine");
        interact(() -> editor().edit(
                        Message.of("add"),
                        project -> project.withTargets(
                                List.of(ExportTarget.of("svg", drawing), ExportTarget.of("json", export)))));
        saveFirst();
        click("#conflict-files .check-box");
        click("#answer-replace");
        waitUntil("replaced", () -> Files.readString(export).contains("snug-colliders"));

        dragBetween(new Point(20, 20), new Point(10, 10));
        shortcut(KeyCode.S);
        waitUntil("saved", () -> !main.shell().document().isDirty());
        assertThat(shows("#conflict-files")).isFalse();
        assertThat(shows("#conflict-review")).isTrue();
        assertThat(drawing).hasContent("<svg/>");
    }

    @Test
    void aProjectChangedOnDiskCanBeLoadedInstead() {
        saveFirst();
        dragBetween(new Point(20, 20), new Point(10, 10));
        ProjectFiles.write(Projects.renamed(project(), name -> "theirs"), file);
        shortcut(KeyCode.S);
        click("#answer-loadTheirs");
        waitUntil("loaded", () -> editor().project().spriteNamed("theirs").isPresent());
    }

    @Test
    void importedShapesGoOnTheSpritesThatAreThereAndTheirFileFindsItsProject() {
        Path bodies = folder.resolve("bodies.json");
        Exports.write(
                        project()
                                .mapSprites(
                                        sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 50, 0, 0, 50))),
                        "libgdx",
                        bodies)
                .clean();
        open(bodies);
        waitUntil("imported", () -> editor().layer().orElseThrow().vertexCount() == 3);
        assertThat(project().sprites()).hasSize(1);
        saveFirst();
        assertThat(Opened.from(List.of(bodies), editor().library()).project()).isEqualTo(project());
    }

    @Test
    void removingASpriteWithHandWorkAsksAndF2RenamesFromTheList() {
        dragBetween(new Point(20, 20), new Point(10, 10));
        click("#sprites .list-cell");
        push(KeyCode.DELETE);
        click("#answer-cancel");
        assertThat(project().sprites()).hasSize(1);
        click("#sprites .list-cell");
        push(KeyCode.F2);
        waitUntil("it asks for a name", () -> shows("#rename-name"));
        click("#answer-cancel");
    }

    @Test
    void aFolderThatCannotBeWrittenIsNamedAndTheWorkStays() throws IOException {
        Path blocked = Files.writeString(folder.resolve("blocked"), "a file").resolve("box.snug");
        dragBetween(new Point(20, 20), new Point(10, 10));
        shortcut(KeyCode.S);
        enter("#save-path", blocked.toString());
        waitUntil("the error shows", () -> textOf(".dialog-body").contains("cannot be written"));
        assertThat(textOf(".dialog-body")).contains(blocked.toString());
        click("#answer-cancel");
        assertThat(onUi(() -> main.shell().document().hasWorkToLose())).isTrue();
    }

    @Test
    void badFilesAreNamedAndTheRestOpen() throws IOException {
        Path broken = Files.write(folder.resolve("broken.png"), Arrays.copyOf(Files.readAllBytes(art), 20));
        open(broken, TestArt.draw(folder.resolve("ball.png"), 80, 80, disc(40, 40, 30)));
        assertThat(textOf("#banner-open")).contains("broken.png");
        assertThat(project().sprites()).extracting(Sprite::name).containsExactly("box", "ball");
    }

    @Test
    void aDamagedProjectIsNamedAndItsArtIsNotTracedOver() throws IOException {
        Files.writeString(file, "{\"format\": \"snug-project\", \"vers");
        restart(art);
        assertThat(textOf("#banner-open")).contains("box.snug", "damaged");
        assertThat(project().sprites()).isEmpty();
    }

    @Test
    void anEngineExportIsAddedPreviewedAndWritten() {
        click("#section-export .title");
        click("#export-add");
        click("#export-add-love");
        enter("#export-path", "game/shapes.lua");
        waitUntil(
                "the preview shows",
                () -> lookup("#export-preview")
                        .queryTextInputControl()
                        .getText()
                        .contains("return"));
        saveFirst();
        assertThat(folder.resolve("game/shapes.lua")).content().contains("box");
    }

    @Test
    void addingMissingSpritesIsOfferedOnlyForOneGodotScene() {
        click("#section-export .title");
        click("#export-add");
        click("#export-add-godot");
        assertThat(shows("#export-addMissing")).isFalse();
        enter("#export-path", "level.tscn");
        click("#export-addMissing");
        assertThat(project().targets().get(0).options().addMissing()).isTrue();
    }

    @Test
    void recentFilesTheThemeAndThePanelsAreRemembered() {
        saveFirst();
        Point2D divider = point(".split-pane-divider").query();
        jumpTo(divider);
        press(MouseButton.PRIMARY);
        jumpTo(divider.add(70, 0));
        release(MouseButton.PRIMARY);
        shortcut(KeyCode.SHIFT, KeyCode.T);
        restart();
        assertThat(Theme.current().get()).isEqualTo(Theme.LIGHT);
        click("box.snug");
        waitUntil("it opens", () -> main.shell().document().file().equals(Optional.of(file)));
        settle();
        assertThat(point(".split-pane-divider").query().getX()).isCloseTo(divider.getX() + 70, within(3.0));
    }

    @Test
    void anUnexpectedErrorIsShownLoggedAndKeepsTheWork() {
        dragBetween(new Point(20, 20), new Point(10, 10));
        main.errorHandler().uncaughtException(Thread.currentThread(), new IllegalStateException("a bug"));
        waitUntil("the dialog shows", () -> textOf(".dialog-body").contains("Something went wrong"));
        assertThat(userFolder.resolve("errors.log")).content().contains("a bug");
        assertThat(ProjectFiles.open(userFolder
                        .resolve("recovery")
                        .toFile()
                        .listFiles()[0]
                        .toPath()
                        .resolve("work.snug")))
                .isEqualTo(project());
    }

    @Test
    void workThatACrashLeftIsOfferedBack() {
        dragBetween(new Point(20, 20), new Point(10, 10));
        Project work = project();
        Path left = userFolder.resolve("recovery/left");
        ProjectFiles.write(work, left.resolve("work.snug"));
        AtomicFile.write(left.resolve("origin.json"), "{}");
        restart();
        click("#answer-restore");
        waitUntil("restored", () -> editor().project().equals(work));
        assertThat(onUi(() -> main.shell().document().hasWorkToLose())).isTrue();
    }
}
