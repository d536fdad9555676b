package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.glass.ui.Application;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.Run;
import snug.TestArt;
import snug.geometry.Point;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/** Images that come, or change their names, beside a project's art. */
class ArtFolderTest extends WindowTest {
    private Path rock;
    private Project saved;

    @BeforeEach
    void saveATunedRock() {
        rock = TestArt.draw(folder.resolve("rock.png"), 64, 64, TestArt.rectangle(10, 10, 40, 40));
        TestArt.draw(folder.resolve("unwanted.png"), 64, 64, TestArt.disc(32, 32, 20));
        open(rock);
        dragBetween(new Point(10, 10), new Point(4, 4));
        saveFirst();
        saved = project();
    }

    @Test
    void onlyANewImageIsOffered() {
        TestArt.draw(folder.resolve("tree.png"), 64, 64, TestArt.disc(32, 32, 25));
        waitUntil("it is offered", () -> textOf("#banner-new-art").contains("tree.png"));
        click("#more-add");
        assertThat(project().spriteNames()).containsExactlyInAnyOrder("rock", "tree");
        assertThat(shows("#banner-new-art")).isFalse();
    }

    @Test
    void oneThatCameWhileSnugWasClosedIsOfferedToo() throws IOException {
        interact(main::close);
        Files.setLastModifiedTime(
                TestArt.draw(folder.resolve("tree.png"), 64, 64, TestArt.disc(32, 32, 25)),
                FileTime.from(Instant.now().plusSeconds(3600)));
        startWindow(folder.resolve("rock.snug"));
        waitUntil("it is offered", () -> textOf("#banner-new-art").contains("tree.png"));
    }

    @Test
    void aRenamedImageKeepsItsSpriteAndItsEdits() throws IOException {
        Path boulder = Files.move(rock, folder.resolve("boulder.png"));
        waitUntil("it is followed", () -> textOf("#banner-art-renamed").contains("boulder.png"));
        assertThat(sprite().art().source().image()).isEqualTo(boulder);
        assertThat(sprite().name()).isEqualTo("rock");
        assertThat(sprite().shapes()).isEqualTo(saved.sprites().get(0).shapes());
        assertThat(shows("#banner-new-art")).isFalse();
    }

    @Test
    void updateFollowsARenameButDoesNotChooseBetweenCopies() throws IOException {
        interact(main::close);
        Path file = folder.resolve("rock.snug");
        Path boulder = Files.move(rock, folder.resolve("boulder.png"));
        Path copy = Files.copy(boulder, folder.resolve("copy.png"));
        Run.snug("update", file);
        assertThat(ProjectFiles.open(file).artFiles()).containsExactly(rock);
        Files.delete(copy);
        Run.snug("update", file);
        assertThat(ProjectFiles.open(file).artFiles()).containsExactly(boulder);
    }

    @Test
    void aProjectThatTheSystemHandsOverOpens() {
        restart();
        interact(() -> {
            OpenRequests.sendTo(main);
            Application glass = Application.GetApplication();
            glass.getEventHandler()
                    .handleOpenFilesAction(
                            glass, 0, new String[] {folder.resolve("rock.snug").toString()});
        });
        settle();
        assertThat(project()).isEqualTo(saved);
    }
}
