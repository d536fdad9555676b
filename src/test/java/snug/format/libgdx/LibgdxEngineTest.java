package snug.format.libgdx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.Engines;
import snug.TestArt;
import snug.format.Exports;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.image.ArtSource;
import snug.project.Art;
import snug.project.Form;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Plays exports in libGDX's native Box2D, with the code from the manual. A failed assertion there ends the JVM, so it has its own. */
class LibgdxEngineTest {
    /** Box2D keeps polygons about 1.5 cm apart: this many sixteenths of a body that is 2 m wide. */
    private static final double SKIN = 0.12;

    /** In the image's pixels. {@code height} is that of the pixel that the ray aims at, above the floor. */
    private record End(double area, Point centre, double height, double rebound, int misses, int welded) {
        static End of(String line) {
            double[] n = Stream.of(line.split(" ", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            return new End(n[0], new Point(n[1], n[2]), n[3], n[4], (int) n[5], (int) n[6]);
        }
    }

    @TempDir
    Path game;

    private final List<String> jobs = new ArrayList<>();

    @BeforeEach
    void makeGame() throws IOException {
        Engines.require();
        Exports.copyScript(getClass(), "Game.java.txt", game);
    }

    @Test
    void smallAndLargeArtRestsWhereItIsDrawnWithItsMassAndBouncesAsSet() throws Exception {
        int[] units = {1, 8, 128};
        for (int u : units) {
            add(boot(u), 32, 0, new Point(4 * u, 10 * u));
        }
        Circle ball = new Circle(new Point(80, 40), 24);
        Capsule pill = new Capsule(new Point(40, 60), new Point(90, 60), 20);
        add(Exports.withShapes(boot(8), Shape.drawn(1, new Form.CircleForm(ball))), 32, 0.6, ball.centre());
        add(Exports.withShapes(boot(8), Shape.drawn(1, new Form.CapsuleForm(pill))), 32, 0, pill.from());

        List<End> ends = play(manual -> manual);

        assertThat(ends).allMatch(end -> end.misses() == 0 && end.welded() == 0);
        for (int i = 0; i < units.length; i++) {
            double u = units[i];
            assertThat(ends.get(i).area()).isCloseTo(72 * u * u, withinPercentage(0.1));
            assertThat(ends.get(i).centre().distanceTo(new Point(20 / 3.0, 25 / 3.0).times(u)))
                    .isLessThan(0.01 * u);
            assertThat(ends.get(i).height()).isCloseTo((2 + SKIN) * u, within(SKIN * u / 2));
        }
        End bounced = ends.get(3);
        assertThat(bounced.centre().distanceTo(ball.centre())).isLessThan(0.01);
        assertThat(bounced.height()).isCloseTo(24, within(8 * SKIN));
        assertThat(bounced.rebound()).isCloseTo(0.6, within(0.03));
        assertThat(ends.get(4).area()).isCloseTo(pill.area(), withinPercentage(1));
    }

    @Test
    void everyCorpusSpriteKeepsItsVertices() throws Exception {
        for (Sprite sprite : TestArt.traced(Corpus.path("sprites")).sprites()) {
            add(sprite, 32, 0, Point.ORIGIN);
        }
        assertThat(play(code -> briefly(code, 1))).allMatch(end -> end.welded() == 0);
    }

    @Test
    void fineDetailOnLargeArtHoldsAtTheManualsWidthAndAtOneMetre() throws Exception {
        for (int side : new int[] {1000, 4096}) {
            add(speckled(side), 32, 0, Point.ORIGIN);
        }
        assertThat(play(code -> code)).allMatch(end -> end.welded() == 0);
        assertThat(play(code -> briefly(code, 1))).allMatch(end -> end.welded() == 0);
    }

    @Test
    void aNarrowerBodyHoldsAtTheScaleThatIsGiven() throws Exception {
        add(speckled(100), 400, 0, Point.ORIGIN);
        assertThat(play(code -> briefly(code, 0.25))).allMatch(end -> end.welded() == 0);
    }

    /** A slab, with a speck and a needle beside it that are a pixel across. Its art is not needed. */
    private Sprite speckled(int side) {
        double far = side - 10;
        return Exports.withShapes(
                Sprite.of("boot", new Art(ArtSource.of(game.resolve("none.png")), side, side, null)),
                Exports.polygon(1, 0, side / 2.0, far, side / 2.0, far, side, 0, side),
                Exports.polygon(2, far, 5, far + 1, 5, far, 6),
                Exports.polygon(3, 5, 5, 6, 5, 5, 45));
    }

    private static String briefly(String code, double width) {
        assertThat(code).contains("float width = 2;");
        return code.replace("float width = 2;", "float width = " + width + "f;").replace("step < 480", "step < 5");
    }

    /** An L, in an image of 16 by 14 units, with its pivot off every centre. */
    private Sprite boot(int u) {
        Path image = TestArt.draw(
                game.resolve("boot" + u + ".png"),
                16 * u,
                14 * u,
                rectangle(2 * u, 8 * u, 12 * u, 4 * u),
                rectangle(2 * u, 2 * u, 4 * u, 6 * u));
        return TestArt.traced(image).sprites().get(0).withPivot(new Point(3 * u, 5 * u));
    }

    private void add(Sprite sprite, double pixelsPerMetre, double restitution, Point aim) {
        String folder = "job" + jobs.size();
        Project project = Project.EMPTY
                .withSprites(List.of(sprite.withName("boot")))
                .withPieces(new PieceSettings(8, pixelsPerMetre));
        Exports.write(project, "libgdx", game.resolve(folder).resolve("bodies.json"))
                .clean();
        jobs.add(folder + " " + sprite.art().width() + " " + sprite.art().height() + " " + restitution + " " + aim.x()
                + " " + aim.y());
    }

    private List<End> play(UnaryOperator<String> change) throws IOException, InterruptedException {
        String[] blocks =
                Files.readString(Path.of("src/docs/engines/libgdx.md")).split("```(java)?", -1);
        String code = Files.readString(game.resolve("Game.java.txt"));
        Files.writeString(
                game.resolve("Game.java"),
                change.apply(code.replace("// LOAD", blocks[3]).replace("// FRAME", blocks[5])));
        Files.writeString(game.resolve("jobs.txt"), String.join("\n", jobs));
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<End> ends = Engines.run(game, java, "-cp", System.getProperty("java.class.path"), "Game.java")
                .lines()
                // Newer Javas warn of native code.
                .filter(line -> !line.isBlank() && !line.startsWith("WARNING"))
                .map(End::of)
                .toList();
        assertThat(ends).hasSameSizeAs(jobs);
        return ends;
    }
}
