package snug.editor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snug.TestArt.disc;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.io.Message;
import snug.project.Project;
import snug.project.Selection;

/** The worker and the UI thread are queues here, so each order of events can be played out. */
class LiveTracingTest {
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final Editor editor = new Editor(ArtLibrary.forEditing(), queue::add, queue::add);
    private Project start;

    @BeforeEach
    void openDisc(@TempDir Path folder) {
        start = TestArt.traced(TestArt.draw(folder.resolve("disc.png"), 200, 200, disc(100, 100, 80)));
        editor.open(start);
    }

    @Test
    void aLateResultDoesNotOverwriteAnUndo() {
        setThreshold(0.5);
        queue.remove().run();
        editor.undo();
        drain();
        assertThat(editor.project()).isEqualTo(start);

        editor.redo();
        drain();
        assertThat(editor.layer().orElseThrow().vertexCount())
                .isGreaterThan(start.sprites().get(0).collider().vertexCount());
    }

    @Test
    void aLateResultDoesNotOverwriteADragAndTheSliderStillTakesEffect() {
        setThreshold(0.8);
        queue.remove().run();
        Gesture drag = editor.begin(Message.of("Move vertex"));
        Point target = editor.layer()
                .orElseThrow()
                .shapes()
                .get(0)
                .contours()
                .get(0)
                .vertex(1)
                .at()
                .towards(new Point(100, 100), 0.2)
                .rounded(1);
        drag.layer(layer -> layer.mapShapes(shape -> {
            List<snug.project.Vertex> vertices =
                    new ArrayList<>(shape.contours().get(0).vertices());
            vertices.set(0, snug.project.Vertex.drawn(vertices.get(0).at()));
            vertices.set(1, snug.project.Vertex.drawn(target));
            vertices.set(2, new snug.project.Vertex(vertices.get(2).at(), true, false));
            return shape.withContours(List.of(shape.contours().get(0).withVertices(vertices)));
        }));
        Project held = editor.project();
        drain();
        assertThat(editor.project()).isEqualTo(held);

        drag.commit();
        drain();
        assertThat(editor.layer()
                        .orElseThrow()
                        .shapes()
                        .get(0)
                        .contours()
                        .get(0)
                        .points())
                .contains(target)
                .hasSizeGreaterThan(start.sprites().get(0).collider().vertexCount());
    }

    @Test
    void savingWaitsForTheTrace() {
        List<Project> saved = new ArrayList<>();
        setThreshold(0.5);
        editor.whenSettled(() -> saved.add(editor.project()));
        assertThat(saved).isEmpty();
        drain();
        assertThat(saved).containsExactly(editor.project());
    }

    @Test
    void savingGoesAheadWhenTheWorkerRunsOutOfMemory() {
        AtomicBoolean memoryLeft = new AtomicBoolean();
        Editor starved = new Editor(
                ArtLibrary.forEditing(),
                result -> {
                    if (!memoryLeft.getAndSet(true)) {
                        throw new OutOfMemoryError();
                    }
                    queue.add(result);
                },
                queue::add);
        starved.open(start);
        starved.retrace(
                Message.of("Change threshold"),
                layer -> layer.withSettings(layer.settings().withThreshold(0.5)));
        List<Project> saved = new ArrayList<>();
        starved.whenSettled(() -> saved.add(starved.project()));
        assertThatThrownBy(this::drain).as("what the window shows").isInstanceOf(OutOfMemoryError.class);
        assertThat(saved).hasSize(1);
        assertThat(saved.get(0).sprites().get(0).shapes())
                .isEqualTo(start.sprites().get(0).shapes());
    }

    @Test
    void takingAnEditBackCancelsItsTraceAtOnce() {
        setThreshold(0.5);
        editor.undo();
        queue.remove().run();
        assertThat(queue).as("results").isEmpty();
    }

    @Test
    void aNamedShapeOutlivesASliderThatLosesItsIsland() {
        editor.editLayer(Message.of("Rename"), layer -> layer.mapShapes(shape -> shape.withName("belly")));
        editor.retrace(
                Message.of("Shrink"),
                layer -> layer.withSettings(layer.settings().withGrow(-100)));
        drain();
        editor.retrace(
                Message.of("Grow"), layer -> layer.withSettings(layer.settings().withGrow(0)));
        drain();
        assertThat(editor.layer().orElseThrow().shapes()).singleElement().satisfies(shape -> {
            assertThat(shape.name()).isEqualTo("belly");
            assertThat(shape.flagged()).isFalse();
        });
    }

    @Test
    void anEditThatChangesNothingLeavesNoStepAndSelectingKeepsRedo() {
        editor.editLayer(Message.of("Nothing"), layer -> layer);
        assertThat(editor.undoLabel()).isEmpty();
        setThreshold(3);
        editor.undo();
        editor.select(new Selection(Set.of(1), Set.of()));
        assertThat(editor.redoLabel()).isPresent();
    }

    private void setThreshold(double threshold) {
        editor.retrace(
                Message.of("Change threshold"),
                layer -> layer.withSettings(layer.settings().withThreshold(threshold)));
    }

    private void drain() {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }
}
