package snug.derive;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.rectangle;
import static snug.TestArt.ring;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.io.Message;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Project;
import snug.trace.TraceSettings;
import snug.workflow.open.Inputs;

class SpeckCountTest {
    @TempDir
    Path folder;

    @Test
    void aBatchTellsOfAllItsDroppedIslandsInOneLine() {
        for (String name : List.of("a", "b", "c", "d", "e")) {
            TestArt.draw(
                    folder.resolve(name + ".png"),
                    300,
                    200,
                    rectangle(0, 0, 200, 200),
                    rectangle(250, 10, 3, 2),
                    rectangle(250, 50, 3, 3));
        }
        assertThat(notes(TraceSettings.DEFAULT))
                .containsExactly("a, b, c and 2 more: 10 small islands were dropped; --min-area 6 keeps them");
        assertThat(trace(TraceSettings.DEFAULT.withMinArea(6.0), new Report()).sprites())
                .allMatch(sprite -> sprite.shapes().size() == 3);
        assertThat(notes(TraceSettings.DEFAULT.withMinArea(50.0))).isEmpty();
        assertThat(notes(TraceSettings.DEFAULT.withIslands(TraceSettings.Islands.LARGEST)))
                .isEmpty();
        assertThat(notes(TraceSettings.DEFAULT.withIslands(TraceSettings.Islands.JOIN)))
                .singleElement()
                .asString()
                .contains("10 small islands");
    }

    @Test
    void anIslandInAHoleCountsUnlessTheHoleIsFilled() {
        TestArt.draw(folder.resolve("eye.png"), 200, 200, ring(100, 100, 90, 50), rectangle(100, 100, 2, 2));
        assertThat(notes(TraceSettings.DEFAULT))
                .containsExactly("eye: 1 small island was dropped; --min-area 4 keeps it");
        assertThat(notes(TraceSettings.DEFAULT.withFillHoles(true))).isEmpty();
    }

    private List<String> notes(TraceSettings settings) {
        Report report = new Report();
        trace(settings, report);
        return report.notes().stream().map(Message::toString).toList();
    }

    private Project trace(TraceSettings settings, Report report) {
        Project found = Inputs.gather(Project.EMPTY, List.of(folder), report)
                .mapSprites(sprite -> sprite.withLayer(sprite.collider().withSettings(settings)));
        return new Tracer(ArtLibrary.forBatch()).once(found, report, Progress.NONE);
    }
}
