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
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Specimens;
import snug.format.Specimens.Probe;
import snug.geometry.ConvexPieces;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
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
        String code = Files.readString(Path.of("src/docs/engines/love.md")).split("```(lua)?", -1)[3];
        Files.writeString(game.resolve("manual.lua"), code + "return {colliders = colliders, newBody = newBody}\n");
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
        assertHits(Project.EMPTY.withSprites(sprites), ExportOptions.DEFAULT, Specimens::probes);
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
        Project many = Project.EMPTY.withSprites(
                IntStream.range(0, 4000).mapToObj(i -> kit.withName("kit" + i)).toList());
        assertThat(run(many, ExportOptions.DEFAULT, "place('kit3999') probe({55, 15, 119, 79})"))
                .containsExactly("10");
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
