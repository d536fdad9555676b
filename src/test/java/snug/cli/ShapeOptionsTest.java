package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.Run.snug;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Run;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Shape;
import snug.project.edit.Recipes;
import snug.trace.ShapeKind;
import snug.workflow.ProjectFiles;

class ShapeOptionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "--shape circle, circle",
        "--shape box, box",
        "--shape hull, polygon",
        "--max-pieces 2, box box",
        "--shape outline --max-pieces 2, box box",
        "--shape box --max-pieces 3, box",
        "--shape outline, polygon"
    })
    void traceAndExportMakeTheSameShapes(String options, String types) {
        Path art = TestArt.draw(
                folder.resolve("cross.png"), 128, 128, rectangle(50, 10, 28, 108), rectangle(10, 50, 108, 28));
        Run traced = run("trace", art, options);
        assertThat(shapes(traced).stream().map(shape -> shape.get("type").text()))
                .containsExactly(types.split(" ", -1));
        assertThat(run("export", saved(TestArt.traced(art)), options + " -o -")).isEqualTo(traced);
    }

    @Test
    void piecesThatOverlapWeighAsTheirUnion() {
        Path art = TestArt.draw(
                folder.resolve("cross.png"), 128, 128, rectangle(50, 10, 28, 108), rectangle(10, 50, 108, 28));
        double union = 2 * 28 * 108 - 28 * 28;
        assertThat(shapes(run("trace", art, "--max-pieces 2")).stream()
                        .mapToDouble(box -> box.get("width").number()
                                * box.get("height").number()
                                * box.get("density").number())
                        .sum())
                .isCloseTo(union, within(1.0));

        // Godot is given the mass itself, so its pieces must not be thinned as well.
        Function<String, String> mass = options -> run("trace", art, "--format godot --body dynamic" + options)
                .out()
                .lines()
                .filter(line -> line.startsWith("mass"))
                .findFirst()
                .orElseThrow();
        assertThat(mass.apply(" --max-pieces 2")).isEqualTo(mass.apply(""));
    }

    @Test
    void thinPartsAreLeftOutOfAnyRecipe() {
        Path art = knight();
        assertThat(shapes(run("trace", art, "--shape box")).get(0).get("width").text())
                .isEqualTo("52");
        assertThat(shapes(run("trace", art, "--shape box --ignore-thinner 6"))
                        .get(0)
                        .get("width")
                        .text())
                .isEqualTo("24");
        assertThat(TraceCommandTest.ring(shapes(run("export", saved(TestArt.traced(art)), "--ignore-thinner 6 -o -"))
                                .get(0)
                                .get("outline"))
                        .bounds())
                .isEqualTo(new Bounds(8, 8, 32, 56));
    }

    @Test
    void exportKeepsDrawnShapesAndAStoredRecipe() {
        Project project = TestArt.traced(knight());
        Layer drawn = Layer.handMade(List.of(Shape.drawn(1, Form.of(new Circle(new Point(9, 9), 4)))));
        Path file = saved(project.mapSprites(sprite -> sprite.withLayer(drawn)));
        assertThat(run("export", file, "--shape box -o -").out())
                .isEqualTo(run("export", file, "-o -").out());
        saved(project.mapSprites(sprite -> sprite.withLayer(Recipes.chosen(sprite.collider(), ShapeKind.BOX))));
        assertThat(shapes(run("export", file, "--grow 2 -o -"))
                        .get(0)
                        .get("width")
                        .text())
                .isEqualTo("56");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--shape none", "--shape blob", "--max-pieces 0", "--max-pieces 33", "--ignore-thinner -1"})
    void aWrongValueIsAWrongCall(String option) {
        Run run = run("trace", knight(), option);
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(option.split(" ", -1)[0] + " takes").doesNotContain("none|");
    }

    private Path knight() {
        return TestArt.draw(folder.resolve("knight.png"), 64, 64, rectangle(8, 8, 24, 48), rectangle(32, 28, 28, 4));
    }

    private Path saved(Project project) {
        Path file = folder.resolve("game.snug");
        ProjectFiles.write(project, file);
        return file;
    }

    private static Run run(String command, Path file, String options) {
        return snug(Stream.concat(Stream.of(command, file), Stream.of(options.split(" ", -1)))
                .toArray());
    }

    private static List<JsonNode> shapes(Run run) {
        return run.json().items("sprites").get(0).items("shapes");
    }
}
