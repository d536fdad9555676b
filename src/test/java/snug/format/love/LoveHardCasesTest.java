package snug.format.love;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.Projects;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Specimens;
import snug.format.Specimens.Probe;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.pieces.ConvexPieces;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.PieceSettings;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;

/** Loads exported tables in LÖVE itself, with the code from the manual. */
class LoveHardCasesTest {
    @TempDir
    Path game;

    @BeforeEach
    void makeGame() throws IOException {
        Engines.require();
        Exports.copyScript(getClass(), "conf.lua", game);
        Exports.copyScript(getClass(), "main.lua", game);
        String[] blocks = Files.readString(Path.of("src/docs/engines/love.md")).split("```(lua)?", -1);
        Files.writeString(
                game.resolve("manual.lua"),
                blocks[3] + "return {colliders = colliders, newBody = newBody, draw = function(body)" + blocks[5]
                        + "end}");
    }

    @Test
    void everyCorpusSpriteKeepsItsVerticesAndLiesOnItsArt() throws Exception {
        assertHits(Specimens.corpus(game.resolve("art")), ExportOptions.DEFAULT, Specimens::probesOnArt);
    }

    @Test
    void turnedFramesEveryShapeAndAHardNameArrive() throws Exception {
        List<Sprite> sprites = new ArrayList<>(Specimens.atlas(game, 3).sprites());
        sprites.add(Specimens.kit(game)
                .sprites()
                .get(0)
                .withName(Specimens.HARD_NAME + "\t1é")
                .withBody(Body.DYNAMIC));
        assertHits(Projects.holding(Project.EMPTY, sprites), ExportOptions.DEFAULT, Specimens::probes);
    }

    @Test
    void aBakedPoseMovesArtAndColliderTogether() throws Exception {
        Project posed = Specimens.atlas(game, 3).mapSprites(sprite -> sprite.withPose(new Pose(-2, 0.75, 30)));
        assertHits(posed, ExportOptions.DEFAULT.withBake(true), Specimens::probes);
    }

    @Test
    void aBallRolledAlongAChainMeetsNoSeam() throws Exception {
        Shape[] slab = IntStream.range(0, 20)
                .mapToObj(i -> TestArt.rectangle(20 * i, 10, 20, i % 2 == 0 ? 8 : 40))
                .toArray(Shape[]::new);
        Project floor = TestArt.traced(TestArt.draw(game.resolve("floor.png"), 400, 50, slab));
        assertThat(ConvexPieces.of(
                                floor.sprites().get(0).collider().validAreas().get(0), PieceSettings.DEFAULT.rule())
                        .rings())
                .hasSizeGreaterThan(5);
        List<String> ends = run(
                floor, ExportOptions.DEFAULT.withStyle(ExportOptions.Style.CHAIN), "place('floor') slide(-170, -15)");
        assertThat(ends).hasSize(2).allSatisfy(end -> {
            assertThat(Double.parseDouble(end.split(" ", -1)[0])).as("distance").isCloseTo(300, within(0.1));
            assertThat(Double.parseDouble(end.split(" ", -1)[1])).as("jump").isLessThan(0.01);
        });
    }

    @Test
    void aTableWithMoreConstantsThanOneLuaFunctionHoldsLoads() throws Exception {
        Sprite kit = Specimens.kit(game).sprites().get(0);
        Project many = Projects.holding(
                Project.EMPTY,
                IntStream.range(0, 4000).mapToObj(i -> kit.withName("kit" + i)).toList());
        assertThat(run(many, ExportOptions.DEFAULT, "place('kit3999') probe({55, 15, 119, 79})"))
                .containsExactly("10");
    }

    @Test
    void aBodyFallsRestsOnItsArtAndHasItsMass() throws Exception {
        double[] end = numbers(play(hero(), "drop()").get(0));
        assertThat(end[0]).as("mass").isCloseTo((60 * 16 + 20 * 24) / 900.0, within(0.001));
        assertThat(end[1]).as("centre x").isCloseTo(10 + 70 / 3.0 - 5, within(0.01));
        assertThat(end[2]).as("centre y").isCloseTo(10 + 76 / 3.0 - 7, within(0.01));
        assertThat(end[3]).as("the art's foot above the floor").isBetween(0.0, 0.6);
        assertThat(end[4]).as("rebound").isLessThan(0.01);
        assertThat(end[5]).as("rays that missed").isZero();
    }

    @Test
    void aCapsuleHasItsOwnMassAndBouncesAsSet() throws Exception {
        Capsule capsule = new Capsule(new Point(30, 20), new Point(30, 40), 10);
        Sprite pill = Exports.withShapes(
                hero(),
                snug.project.Shape.drawn(1, new Form.CapsuleForm(capsule))
                        .withPhysics(Physics.DEFAULT.withRestitution(0.6)));
        double[] end = numbers(play(pill.withBody(Body.DYNAMIC.withFixedRotation(true)), "drop()")
                .get(0));
        assertThat(end[0]).as("mass").isCloseTo(capsule.area() / 900, within(0.001));
        assertThat(end[2]).as("centre y").isCloseTo(30 - 7, within(0.01));
        assertThat(end[4]).as("rebound").isCloseTo(0.6, within(0.03));
        assertThat(end[5]).as("rays that missed").isZero();
    }

    @Test
    void bodySettingsHoldInTheGame() throws Exception {
        Body body = Body.DYNAMIC
                .withLabel("a\"b")
                .withLinearDamping(2)
                .withAngularDamping(0.5)
                .withAirFriction(0.3)
                .withGravityScale(0.25)
                .withFixedRotation(true)
                .withBullet(true);
        List<String> lines = play(hero().withBody(body), "drift()");
        assertThat(lines.get(0)).isEqualTo("a\"b\t0.5\ttrue\ttrue");
        assertThat(numbers(lines.get(1))[0]).as("top speed").isCloseTo(300 * 0.25 / 2, within(1.5));
    }

    /** An L whose foot is at y = 50. */
    private Sprite hero() {
        Path image = TestArt.draw(
                game.resolve("hero.png"), 80, 64, TestArt.rectangle(10, 34, 60, 16), TestArt.rectangle(10, 10, 20, 24));
        return TestArt.traced(image).sprites().get(0).withPivot(new Point(5, 7)).withBody(Body.DYNAMIC);
    }

    private List<String> play(Sprite hero, String job) throws IOException, InterruptedException {
        return run(Projects.holding(Project.EMPTY, List.of(hero)), ExportOptions.DEFAULT, "place('hero') " + job);
    }

    private static double[] numbers(String line) {
        return Stream.of(line.split("\t", -1)).mapToDouble(Double::parseDouble).toArray();
    }

    private void assertHits(Project project, ExportOptions options, Function<Sprite, List<Probe>> probesOf)
            throws IOException, InterruptedException {
        StringBuilder jobs = new StringBuilder();
        List<String> expected = new ArrayList<>();
        for (Sprite sprite : project.sprites()) {
            List<Probe> probes = probesOf.apply(sprite);
            jobs.append("place([[")
                    .append(sprite.name())
                    .append("]]) probe(")
                    .append(probes.stream()
                            .map(probe -> Specimens.inImage(sprite, probe.at()))
                            .map(at -> at.x() + "," + at.y())
                            .collect(Collectors.joining(",", "{", "})\n")));
            expected.add(probes.stream().map(probe -> probe.solid() ? "1" : "0").collect(Collectors.joining()));
        }
        List<String> answers = run(project, options, jobs.toString());
        assertThat(answers).hasSameSizeAs(expected);
        assertThat(IntStream.range(0, expected.size())
                        .filter(i -> !answers.get(i).equals(expected.get(i)))
                        .mapToObj(i -> project.sprites().get(i).name()))
                .isEmpty();
    }

    private List<String> run(Project project, ExportOptions options, String jobs)
            throws IOException, InterruptedException {
        Exports.write(
                        project,
                        ExportTarget.of("love", game.resolve("colliders.lua")).withOptions(options),
                        false)
                .clean();
        Files.writeString(game.resolve("jobs.lua"), jobs);
        return Engines.run(game, "env", "XDG_RUNTIME_DIR=" + game, "love", ".")
                .lines()
                .toList();
    }
}
