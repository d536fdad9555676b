package snug.format.libgdx;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Run;
import snug.TestArt;
import snug.format.XyPoints;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;

/** Projects as people really save them. */
class BodyEditorCasesTest {
    private static final Path CASES = Path.of("src/test/resources/snug/cases");
    private static final Ring TRIANGLE = Ring.of(0, 0, 24, 16, 0, 16);
    private static final String WHEELS = """
            {"rigidBodies": [%s], "dynamicObjects": []}""";
    private static final String WHEEL = """
            {"name": "%s", "imagePath": %s, "origin": {"x": 0.5, "y": 0.25}, "polygons": [],
             "circles": [{"cx": 0.75, "cy": 0.375, "r": 0.125}],
             "shapes": [{"type": "CIRCLE", "vertices": [{"x": 0.75, "y": 0.375}, {"x": 0.875, "y": 0.375}]}]}""";

    @TempDir
    Path folder;

    @Test
    void edgesThatTouchAreMended() {
        Run run = trace("pbe-edges-touch/ledge.json");
        assertLedge(run.json().items("sprites").get(0), Ring.of(0, 0, 8, 0, 8, 10, 24, 10, 24, 16, 0, 16));
        assertThat(run.err()).contains("ledge", "mended");
    }

    @Test
    void anImageThatMovedIsFoundAndNamed() {
        Run run = trace("pbe-image-moved/data/ledge.json");
        assertLedge(run.json().items("sprites").get(0), TRIANGLE);
        assertThat(run.err()).contains("\"../art/ledge.png\" is used");
    }

    @Test
    void strayPointsCostNoBody() {
        assertThat(trace("pbe-stray-point/ledge.json").json().items("sprites"))
                .hasSize(2)
                .allSatisfy(sprite -> assertLedge(sprite, TRIANGLE));
    }

    @Test
    void aBodyWithNoImagePathTakesItsNamesakeOrDoesWithout() {
        Run run = trace("pbe-no-imagepath/ledge.json");
        assertLedge(run.json().items("sprites").get(0), TRIANGLE);
        assertThat(run.err()).contains("fence: has no image, so its size is unknown");
        Run again = Run.snug("trace", CASES.resolve("pbe-no-imagepath/ledge.json"), "--format", "libgdx");
        assertThat(again.json().items("rigidBodies"))
                .hasSize(2)
                .allSatisfy(body -> assertThat(
                                XyPoints.readRing(body.items("polygons").get(0))
                                        .map(point -> point.rounded(3))
                                        .points())
                        .containsExactlyInAnyOrderElementsOf(
                                Ring.of(0, 0.667, 1, 0, 0, 0).points()));
    }

    @Test
    void circlesAreWrittenAsTheyWereWhateverBecameOfTheImage() throws IOException {
        TestArt.draw(folder.resolve("cart.png"), 64, 32, TestArt.disc(48, 8, 8));
        Files.writeString(folder.resolve("broken.png"), "not a picture");
        Path file = Files.writeString(
                folder.resolve("cart.json"),
                WHEELS.formatted(String.join(
                        ",",
                        WHEEL.formatted("found", "\"cart.png\""),
                        WHEEL.formatted("missing", "\"../gone/wheel.png\""),
                        WHEEL.formatted("broken", "\"broken.png\""),
                        WHEEL.formatted("no/ne", "null"))));
        Path again = folder.resolve("again.json");
        Run run = Run.snug("trace", file, "--format", "libgdx", "-o", again);
        assertThat(again).as(run.err()).exists();
        assertThat(JsonNode.read(again).element()).isEqualTo(JsonNode.read(file).element());
    }

    @Test
    void aProjectOfAnyNameIsKnownByItsStart() throws IOException {
        Path project = Files.writeString(folder.resolve("bodies"), WHEELS.formatted(WHEEL.formatted("wheel", "null")));
        Path other = Files.writeString(folder.resolve("notes"), "{ no JSON");
        assertThat(new BodyEditorReader().read(project).orElseThrow().sprites()).hasSize(1);
        assertThat(new BodyEditorReader().read(other)).isEmpty();
    }

    private static Run trace(String file) {
        Run run = Run.snug("trace", CASES.resolve(file));
        assertThat(run.exit()).as(run.err()).isZero();
        return run;
    }

    private static void assertLedge(JsonNode sprite, Ring outline) {
        assertThat(List.of(sprite.get("width").integer(), sprite.get("height").integer()))
                .containsExactly(24, 16);
        assertThat(point(sprite.get("pivot"))).isEqualTo(new Point(0, 16));
        assertThat(sprite.items("shapes")).hasSize(1);
        assertThat(sprite.items("shapes").get(0).items("outline"))
                .map(BodyEditorCasesTest::point)
                .containsExactlyInAnyOrderElementsOf(outline.points());
    }

    private static Point point(JsonNode pair) {
        return new Point(pair.items().get(0).number(), pair.items().get(1).number());
    }
}
