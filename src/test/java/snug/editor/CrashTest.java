package snug.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.io.Message;
import snug.io.batch.Report;
import snug.workflow.ProjectFiles;

/** Kills a real process that is using the editor. */
class CrashTest {
    @TempDir
    Path folder;

    @Test
    void workInProgressComesBack() throws Exception {
        Process victim = start("work");
        try (BufferedReader lines = victim.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.readLine()).isEqualTo("edited");
            // The promise is that work is kept within five seconds.
            Thread.sleep(5000);
            assertThat(drafts())
                    .as("a running editor's work is not offered to another")
                    .isEmpty();
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(drafts()).singleElement().satisfies(draft -> {
            assertThat(draft.project().sprites().get(0).pivot()).isEqualTo(new Point(7, 7));
            assertThat(draft.origin().file()).isEqualTo(folder.resolve("disc.snug"));
            assertThat(draft.origin().changedOnDisk()).isFalse();
        });
    }

    @Test
    void aKillInTheMiddleOfASaveLeavesWholeFilesAndTheWork() throws Exception {
        Process victim = start("save");
        try (BufferedReader lines = victim.inputReader(StandardCharsets.UTF_8)) {
            assertThat(lines.readLine()).isEqualTo("edited");
            assertThat(lines.readLine()).isEqualTo("saving");
            while (victim.isAlive() && folder.toFile().list((parent, name) -> name.endsWith(".tmp")).length == 0) {
                Thread.onSpinWait();
            }
            assertThat(victim.isAlive()).isTrue();
        } finally {
            victim.destroyForcibly().waitFor();
        }
        assertThat(ProjectFiles.open(folder.resolve("disc.snug"))
                        .sprites()
                        .get(0)
                        .shapes())
                .isNotEmpty();
        assertThat(JsonNode.read(folder.resolve("disc.colliders.json")).items("sprites"))
                .hasSize(1);
        assertThat(drafts())
                .singleElement()
                .satisfies(draft ->
                        assertThat(draft.project().sprites().get(0).pivot()).isEqualTo(new Point(7, 7)));
    }

    private List<Recovery.Draft> drafts() {
        try (Recovery next = new Recovery(folder.resolve("home"), failure -> {})) {
            return next.abandoned(new Report());
        }
    }

    private Process start(String mode) throws IOException {
        TestArt.draw(folder.resolve("disc.png"), 400, 400, disc(200, 200, 180));
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        Victim.class.getName(),
                        folder.toString(),
                        mode)
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
    }

    /** Saves a project, edits it, and then idles or saves over and over until it is killed. */
    static final class Victim {
        private Victim() {}

        public static void main(String[] arguments) throws InterruptedException {
            Path folder = Path.of(arguments[0]);
            Path file = folder.resolve("disc.snug");
            Editor editor = new Editor(ArtLibrary.forEditing(), Runnable::run, Runnable::run);
            Document document = new Document(editor);
            Recovery recovery = new Recovery(folder.resolve("home"), System.err::println);
            recovery.follow(editor, document);
            document.open(TestArt.traced(folder.resolve("disc.png")), null);
            document.markSaved(document.write(document.preparedFor(file), file, Set.of()));
            editor.editChosenSprites(Message.of("Move pivot"), sprite -> sprite.withPivot(new Point(7, 7)));
            System.out.println("edited");
            if (arguments[1].equals("save")) {
                recovery.flush();
                System.out.println("saving");
                for (int round = 0; round < 100_000; round++) {
                    Point pivot = new Point(round, 0);
                    document.write(editor.project().mapSprites(sprite -> sprite.withPivot(pivot)), file, Set.of());
                }
            }
            Thread.sleep(120_000);
        }
    }
}
