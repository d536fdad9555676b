package snug.format.phaser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.Engines;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.JsonText;
import snug.project.Body;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Phaser's own code loads the export. */
class PhaserHardCasesTest {
    @TempDir
    Path folder;

    @Test
    void anOffCentreRectangleHolesAndIslandsLieOnTheArt() throws Exception {
        Project project = Exports.project(folder);
        JsonNode loaded = load(project);
        for (Sprite sprite : project.sprites()) {
            Exports.assertOnArt(sprite.art().source().image(), parts(loaded.get(sprite.name())));
        }
        assertNear(parts(loaded.get("brick")).get(0).bounds(), new Bounds(4, 2, 20, 12));
    }

    @Test
    void circlesSensorsAndDensitiesKeepTheirPlaces() throws Exception {
        Sprite brick = Exports.project(folder).spriteNamed("brick").orElseThrow();
        Shape ball = Shape.drawn(1, new Form.CircleForm(new Circle(new Point(12, 20), 8)))
                .withPhysics(Physics.DEFAULT.withFriction(0.7).withMask(5));
        Shape eye = ball.withId(2)
                .withForm(new Form.CircleForm(new Circle(new Point(40, 20), 8)))
                .withTag("eye")
                .withPhysics(ball.physics().withSensor(true));
        JsonNode loaded = load(Projects.holding(
                Project.EMPTY,
                List.of(
                        Exports.withShapes(brick, ball).withName("ball").withBody(Body.DYNAMIC),
                        Exports.withShapes(brick, ball, eye).withName("even"),
                        Exports.withShapes(
                                        brick,
                                        ball,
                                        eye.withPhysics(eye.physics().withDensity(0)))
                                .withName("uneven"))));
        for (JsonNode body : loaded.members().values()) {
            assertThat(parts(body).get(0).bounds().centre().distanceTo(new Point(12, 20)))
                    .isLessThan(0.01);
            assertThat(body.get("mass").number()).isPositive();
            assertThat(body.get("mask").integer()).isEqualTo(5);
        }
        assertThat(loaded.get("ball").get("isStatic").flag()).isFalse();
        assertThat(loaded.get("ball").get("friction").number()).isEqualTo(0.7);
        JsonNode sensor = loaded.get("even").items("parts").get(1);
        assertThat(sensor.get("label").text()).isEqualTo("eye");
        assertThat(sensor.get("isSensor").flag()).isTrue();
    }

    @Test
    void everySpriteOfTheCorpusLiesWhereItWasTraced() throws Exception {
        Engines.require();
        Project corpus = TestArt.traced(Corpus.path("sprites"));
        JsonNode loaded = load(corpus);
        JsonNode written = JsonNode.read(folder.resolve("shapes.json"));
        assertThat(loaded.members()).hasSameSizeAs(corpus.sprites());
        for (Sprite sprite : corpus.sprites()) {
            List<Ring> parts = parts(loaded.get(sprite.name()));
            List<Ring> pieces = written.get(sprite.name()).items("fixtures").stream()
                    .flatMap(fixture -> fixture.items("vertices").stream())
                    .map(XyPoints::readRing)
                    .toList();
            assertThat(parts).hasSameSizeAs(pieces);
            for (int i = 0; i < parts.size(); i++) {
                assertNear(parts.get(i).bounds(), pieces.get(i).bounds());
                assertThat(parts.get(i).signedArea()).isCloseTo(pieces.get(i).signedArea(), within(0.01));
            }
            Mass traced = Mass.of(sprite.collider().validAreas());
            Mass inPhaser = Mass.of(parts.stream().map(Polygon::new).toList());
            assertThat(inPhaser.centre().distanceTo(traced.centre()))
                    .as(sprite.name())
                    .isLessThan(1);
        }
    }

    @Test
    void cellsCarryTheirFrameNumbersAndEmptySpritesHaveNoBody() {
        Path sheet = TestArt.draw(folder.resolve("sheet.png"), 32, 32, TestArt.rectangle(2, 18, 8, 8));
        assertThat(Run.snug("trace", sheet, "--grid", "16x16", "--format", "phaser")
                        .json()
                        .get("sheet_2")
                        .get("frame")
                        .integer())
                .isEqualTo(2);
        Path clear = TestArt.draw(folder.resolve("clear.png"), 8, 8);
        assertThat(Run.snug("trace", clear, "--format", "phaser").json().members())
                .isEmpty();
    }

    private JsonNode load(Project project) throws Exception {
        Engines.require();
        Exports.write(project, "phaser", folder.resolve("shapes.json")).clean();
        Map<String, Object> sizes = new HashMap<>();
        project.sprites()
                .forEach(sprite -> sizes.put(
                        sprite.name(),
                        List.of(sprite.art().width(), sprite.art().height())));
        Files.writeString(folder.resolve("sizes.json"), JsonText.of(sizes));
        Exports.copyScript(getClass(), "load.js", folder);
        return JsonNode.parse(folder, Engines.run(folder, "node", "load.js", "shapes.json", "sizes.json"));
    }

    private static List<Ring> parts(JsonNode body) {
        return body.items("parts").stream()
                .map(part -> XyPoints.readRing(part.get("vertices")))
                .toList();
    }

    private static void assertNear(Bounds found, Bounds expected) {
        for (int corner = 0; corner < 4; corner++) {
            assertThat(found.ring().point(corner).distanceTo(expected.ring().point(corner)))
                    .as("%s is %s", found, expected)
                    .isLessThan(0.01);
        }
    }
}
