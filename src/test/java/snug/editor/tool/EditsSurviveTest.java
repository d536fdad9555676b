package snug.editor.tool;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;
import static snug.TestArt.ring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snug.Corpus;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.editor.Editor;
import snug.geometry.Segment;
import snug.io.Message;
import snug.project.Art;
import snug.project.Contour;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Vertex;
import snug.project.edit.Recipes;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;

/** Random edits, recipes, slider moves and new art, all through the editor. */
class EditsSurviveTest {
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private final Editor editor = new Editor(ArtLibrary.forEditing(), queue::add, queue::add);
    private int saves;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("snug.seeds", 40));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void handMadeEdgesStayShapesAreValidOrFlaggedAndUndoGivesTheStart(int seed, @TempDir Path folder)
            throws IOException {
        Random random = new Random(seed * 7919L);
        Path image = draw(folder.resolve("blob.png"), random);
        Project start = TestArt.traced(image);
        editor.open(start);
        RandomEdits artist = new RandomEdits(editor, random, queue::add);
        for (int step = 0; step < 12; step++) {
            artist.any();
            drain();
            if (seed % 2 == 1 && random.nextInt(3) == 0) {
                ShapeKind kind = RandomEdits.oneOf(random, ShapeKind.values());
                editor.retrace(Message.of("choose"), layer -> Recipes.chosen(layer, kind));
                drain();
            }
            assertEndsArePinned();
            Layer before = layer();
            if (random.nextInt(5) == 0) {
                saveNewArt(image, random);
            } else {
                // A slider that is set to what it was traces nothing.
                slide(settings -> Stream.generate(() -> randomised(settings, random))
                        .filter(next -> !next.equals(settings))
                        .findFirst()
                        .orElseThrow());
            }
            assertThat(handWork(layer())).as("seed %d, step %d", seed, step).isEqualTo(handWork(before));
            assertThat(layer().shapes())
                    .allMatch(shape -> shape.form().faults().isEmpty() || shape.flagged() || !shape.traced());
            assertThat(layer().shapes()).extracting(Shape::id).doesNotHaveDuplicates();
        }
        while (editor.undoLabel().isPresent()) {
            editor.undo();
        }
        assertThat(editor.project()).isEqualTo(start);
    }

    @Test
    void onRealSpritesOrdinaryEditsAreSeldomFlaggedAndTheRestFollowsTheArt() throws IOException {
        List<Path> sprites = Corpus.sprites();
        List<String> flagged = new ArrayList<>();
        List<String> astray = new ArrayList<>();
        int moves = 0;
        for (int i = 0; i < sprites.size(); i += 2) {
            editor.open(TestArt.traced(sprites.get(i)));
            Art art = editor.sprite().orElseThrow().art();
            RandomEdits artist = new RandomEdits(editor, new Random(i), queue::add);
            for (int edit = 0; edit < 4; edit++) {
                artist.ordinary(Math.max(1, Math.max(art.width(), art.height()) / 40.0));
                if (layer().validAreas().size() < layer().shapes().size()) {
                    editor.undo();
                }
            }
            for (double threshold : List.of(4.0, 0.5, 1.0, 2.0)) {
                slide(settings -> settings.withThreshold(threshold));
                moves++;
                String name = sprites.get(i).getFileName() + " at " + threshold;
                if (layer().shapes().stream().anyMatch(Shape::flagged)) {
                    flagged.add(name);
                } else if (furthestFreeVertex() > threshold + 0.11) {
                    astray.add(name);
                }
            }
        }
        assertThat(astray).isEmpty();
        assertThat(flagged).as("of %d slider moves", moves).hasSizeLessThanOrEqualTo(moves / 100);
    }

    private double furthestFreeVertex() {
        List<Segment> outline = new Tracer(editor.library())
                        .outline(
                                editor.project(),
                                editor.sprite().orElseThrow(),
                                editor.layer().orElseThrow())
                        .stream()
                        .flatMap(polygon -> polygon.rings().stream())
                        .flatMap(ring -> IntStream.range(0, ring.size()).mapToObj(ring::edge))
                        .toList();
        return layer().shapes().stream()
                .filter(Shape::hasPins)
                .flatMap(shape -> shape.contours().stream())
                .flatMap(contour -> contour.vertices().stream())
                .filter(vertex -> !vertex.pinned())
                .mapToDouble(vertex -> outline.stream()
                        .mapToDouble(edge -> edge.distanceTo(vertex.at()))
                        .min()
                        .orElseThrow())
                .max()
                .orElse(0);
    }

    private void assertEndsArePinned() {
        layer().shapes().stream()
                .flatMap(shape -> shape.contours().stream())
                .forEach(contour -> assertThat(IntStream.range(0, contour.size())
                                .filter(i -> contour.vertex(i).handMade()))
                        .allMatch(i -> contour.vertex(i).pinned()
                                && contour.vertex(i + 1).pinned()));
    }

    /** What is set aside, drawn and edited shapes, pins, and hand-made edges whichever way they run. */
    private static Set<Object> handWork(Layer layer) {
        Set<Object> work = new HashSet<>(layer.setAside());
        for (Shape shape : layer.shapes()) {
            if (!shape.traced() && !shape.isPlainFit()) {
                work.add(shape);
            }
            for (Contour contour : shape.contours()) {
                for (int i = 0; i < contour.size(); i++) {
                    Vertex vertex = contour.vertex(i);
                    if (vertex.pinned()) {
                        work.add(vertex.at());
                    }
                    if (vertex.handMade()) {
                        work.add(new HashSet<>(
                                List.of(vertex.at(), contour.vertex(i + 1).at())));
                    }
                }
            }
        }
        return work;
    }

    private static TraceSettings randomised(TraceSettings settings, Random random) {
        return switch (random.nextInt(6)) {
            case 0 -> settings.withFit(RandomEdits.oneOf(random, TraceSettings.Fit.values()));
            case 1 -> settings.withMaxVertices(random.nextBoolean() ? null : Integer.valueOf(12 + random.nextInt(40)));
            case 2 -> settings.withGrow(random.nextInt(4) - 1);
            default -> settings.withThreshold(0.5 + random.nextInt(50) / 10.0);
        };
    }

    private void saveNewArt(Path image, Random random) throws IOException {
        draw(image, random);
        editor.editAndTrace(
                Message.of("update"),
                project -> project.mapSprites(sprite ->
                        sprite.withArt(editor.library().current(sprite.art().source()))),
                editor.chosenSprites());
        drain();
    }

    private Path draw(Path image, Random random) throws IOException {
        TestArt.draw(
                image,
                128,
                128,
                ring(56, 56, 38 + random.nextInt(4), 10 + random.nextInt(4)),
                rectangle(50, 80, 8 + random.nextInt(20), 40),
                disc(110, 16 + random.nextInt(4), 10));
        return Files.setLastModifiedTime(image, FileTime.from(Instant.EPOCH.plusSeconds(++saves)));
    }

    private void slide(UnaryOperator<TraceSettings> change) {
        editor.retrace(Message.of("slide"), layer -> layer.withSettings(change.apply(layer.settings())));
        drain();
    }

    private void drain() {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }

    private Layer layer() {
        return editor.layer().orElseThrow();
    }
}
