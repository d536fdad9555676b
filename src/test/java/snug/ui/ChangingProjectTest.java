package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.geometry.Point;
import snug.project.Project;
import snug.workflow.ProjectFiles;

class ChangingProjectTest extends WindowTest {
    private static final String BANNER = "#banner-project-changed";

    private Path art;
    private Path file;
    private Project theirs;

    @BeforeEach
    void save() {
        art = TestArt.draw(folder.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60));
        file = folder.resolve("box.snug");
        open(art);
        saveFirst();
        theirs = project().mapSprites(sprite -> sprite.withPivot(new Point(1, 2)));
    }

    @Test
    void withNoUnsavedWorkItIsLoadedAgain() {
        ProjectFiles.write(theirs, file);
        waitUntil("it is loaded", () -> editor().project().equals(theirs));
        assertThat(isDirty()).isFalse();
        assertThat(textOf(BANNER)).contains("box.snug", "loaded again");

        settle();
        dragBetween(new Point(20, 20), new Point(10, 10));
        assertThat(isDirty()).isTrue();
        shortcut(KeyCode.S);
        waitUntil("it is saved without a question", () -> !isDirty());
        assertThat(shows(BANNER)).isFalse();
    }

    @Test
    void withUnsavedWorkItIsOfferedAndUndoBringsTheWorkBack() {
        dragBetween(new Point(20, 20), new Point(10, 10));
        Project mine = project();
        ProjectFiles.write(theirs, file);
        waitUntil("it is offered", () -> shows("#project-load"));
        assertThat(project()).isEqualTo(mine);
        click("#project-load");
        assertThat(project()).isEqualTo(theirs);
        shortcut(KeyCode.Z);
        assertThat(project()).isEqualTo(mine);
        assertThat(isDirty()).isTrue();
    }

    @Test
    void aPullOfArtAndProjectTogetherLeavesNothingToSave() throws IOException {
        Path clone = Files.createDirectory(userFolder.resolve("clone"));
        Path redrawn = TestArt.draw(clone.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60), disc(50, 20, 12));
        ProjectFiles.write(
                TestArt.traced(redrawn).mapSprites(sprite -> sprite.withPivot(new Point(1, 2))),
                clone.resolve("box.snug"));
        byte[] pulled = Files.readAllBytes(clone.resolve("box.snug"));
        Files.write(art, Files.readAllBytes(redrawn));
        Files.write(file, pulled);
        Project expected = ProjectFiles.open(file);
        waitUntil("it is loaded", () -> editor().project().equals(expected));
        settle();
        assertThat(isDirty()).isFalse();
    }

    @Test
    void conflictMarkersAreNamedAndNeitherSideIsLost() throws IOException {
        Project mine = project();
        String text = Files.readString(file);
        String conflicted = text.replaceFirst("(?m)^.*\"sprites\".*\n", "<<<<<<< HEAD\n$0=======\n$0>>>>>>> theirs\n");
        Files.writeString(file, conflicted);
        waitUntil("it is told", () -> shows(BANNER));
        assertThat(textOf(BANNER)).contains("box.snug", "conflict");
        shortcut(KeyCode.S);
        click("#answer-cancel");
        assertThat(file).hasContent(conflicted);
        assertThat(project()).isEqualTo(mine);

        ProjectFiles.write(theirs, file);
        waitUntil("the resolved file is loaded", () -> editor().project().equals(theirs));
    }

    @Test
    void aDeletedFileIsNamedAndSavingWritesItAgain() throws IOException {
        Files.delete(file);
        waitUntil("it is told", () -> textOf(BANNER).contains("moved or deleted"));
        shortcut(KeyCode.S);
        waitUntil("the banner goes", () -> !shows(BANNER));
        assertThat(ProjectFiles.open(file)).isEqualTo(project());
    }
}
