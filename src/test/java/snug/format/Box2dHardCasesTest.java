package snug.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.Engines;
import snug.Projects;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.ArtSource;
import snug.io.JsonNode;
import snug.project.Art;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;

/** Native Box2D takes every piece with all of its vertices and the same area. */
class Box2dHardCasesTest {
    private static final double PIXELS_PER_METRE = 32;

    @TempDir
    static Path folder;

    private static Sprite blank;

    @BeforeAll
    static void compile() throws Exception {
        Engines.require();
        Exports.copyScript(Box2dHardCasesTest.class, "box2d-pieces.cpp", folder);
        Engines.run(folder, "g++", "-o", "pieces", "box2d-pieces.cpp", "-lbox2d");
        blank = Sprite.of("blank", Art.of(ArtSource.of(TestArt.draw(folder.resolve("blank.png"), 400, 200))));
    }

    @Test
    void takesEveryPieceOfTheCorpus() throws Exception {
        Project corpus = TestArt.traced(Corpus.path("sprites"))
                .mapSprites(sprite -> sprite.withPivot(new Point(3, sprite.art().height())));
        assertThat(check(corpus, "json", false)).isGreaterThan(corpus.sprites().size());
        assertThat(check(corpus.mapSprites(sprite -> sprite.withPose(new Pose(-0.5, 1.25, 30))), "libgdx", true))
                .isGreaterThan(corpus.sprites().size());
    }

    @Test
    void takesHolesIslandsAndFlips() throws Exception {
        Project project = Exports.project(folder).mapSprites(sprite -> sprite.withPose(new Pose(-2, 0.5, 30)));
        for (String format : List.of("json", "libgdx")) {
            assertThat(check(project, format, false)).isGreaterThan(4);
            assertThat(check(project, format, true)).isGreaterThan(4);
        }
    }

    @Test
    void takesTwoVerticesATenthOfAPixelApart() throws Exception {
        assertThat(check(drawn(0, 0, 40, 0, 40.1, 0.02, 40, 30, 20, 10, 19.9, 10, 0, 30), "json", false))
                .isPositive();
        assertThat(check(drawn(0, 0, 0.1, 0, 0, 50), "json", false)).isPositive();
    }

    @Test
    void takesANineGonAndAFortyGon() throws Exception {
        for (int sides : new int[] {9, 40}) {
            double[] corners = IntStream.range(0, 2 * sides)
                    .mapToDouble(i -> 100 + 90 * Math.cos(2 * Math.PI * (i >> 1) / sides - (i % 2) * Math.PI / 2))
                    .toArray();
            assertThat(check(drawn(corners), "json", false)).isGreaterThan(1);
        }
    }

    @Test
    void takesACombOfThirtyTeeth() throws Exception {
        double[] comb = DoubleStream.concat(
                        IntStream.range(0, 30).boxed().flatMapToDouble(tooth -> {
                            double x = 10.0 * tooth;
                            double top = tooth * 37 % 90;
                            return Arrays.stream(new double[] {x, 100, x, top, x + 4, top, x + 4, 100});
                        }),
                        Arrays.stream(new double[] {300, 120, -5, 120}))
                .toArray();
        assertThat(check(drawn(comb), "json", false)).isGreaterThanOrEqualTo(30);
    }

    @Test
    void computesTheMassOfASmallFarTriangleOrNamesIt() throws Exception {
        List<Sprite> quiet = new ArrayList<>();
        for (int distance = 100; distance <= 4000; distance += 50) {
            Project project = drawn(distance, 7, distance + 3, 7, distance, 10);
            List<String> notes = Exports.write(project, "json", folder.resolve("far.json"))
                    .clean()
                    .notes();
            if (notes.isEmpty()) {
                quiet.add(project.sprites().get(0).withName("at" + distance));
            } else {
                assertThat(notes).singleElement().asString().contains("blank: the piece at ", "Box2D");
            }
        }
        assertThat(quiet).extracting(Sprite::name).contains("at100", "at800").doesNotContain("at2000");
        assertThat(check(Projects.holding(Project.EMPTY, quiet), "json", false)).isEqualTo(quiet.size());
    }

    private static Project drawn(double... coordinates) {
        return Projects.holding(
                Project.EMPTY,
                List.of(Exports.withShapes(blank.withPivot(Point.ORIGIN), Exports.polygon(1, coordinates))));
    }

    /** The number of pieces. */
    private static int check(Project project, String format, boolean bake) throws Exception {
        Path file = folder.resolve("export.json");
        Exports.write(project, ExportTarget.of(format, file).withOptions(ExportOptions.DEFAULT.withBake(bake)), true)
                .clean();
        List<List<Ring>> bodies = format.equals("json") ? jsonBodies(file) : libgdxBodies(file, project);
        StringBuilder input = new StringBuilder();
        for (List<Ring> body : bodies) {
            input.append("body\n");
            body.forEach(piece -> input.append(piece.points().stream()
                    .map(point -> point.x() + " " + point.y())
                    .collect(Collectors.joining(" ", "piece ", "\n"))));
        }
        Files.writeString(folder.resolve("pieces.txt"), input);
        Iterator<String> answers = Engines.run(folder, folder.resolve("pieces").toString(), "pieces.txt")
                .lines()
                .iterator();
        for (List<Ring> body : bodies) {
            for (Ring piece : body) {
                String[] answer = answers.next().split(" ", -1);
                assertThat(Integer.parseInt(answer[1])).as("%s", piece).isEqualTo(piece.size());
                assertArea(answer[2], piece.signedArea());
            }
            assertArea(
                    answers.next().split(" ", -1)[1],
                    body.stream().mapToDouble(Ring::signedArea).sum());
        }
        return bodies.stream().mapToInt(List::size).sum();
    }

    /** To a thousandth, or for the smallest pieces to what floats resolve: a hundredth of a square pixel. */
    private static void assertArea(String found, double expected) {
        assertThat(Double.parseDouble(found)).isCloseTo(expected, within(Math.max(1e-5, expected / 1000)));
    }

    private static List<List<Ring>> jsonBodies(Path file) {
        return JsonNode.read(file).items("sprites").stream()
                .map(sprite -> sprite.items("shapes").stream()
                        .flatMap(shape -> shape.items("convex").stream())
                        .map(piece -> new Ring(piece.items().stream()
                                .map(point -> pair(point).minus(pair(sprite.get("pivot"))))
                                .map(point -> point.times(1 / PIXELS_PER_METRE))
                                .toList()))
                        .toList())
                .filter(pieces -> !pieces.isEmpty())
                .toList();
    }

    private static List<List<Ring>> libgdxBodies(Path file, Project project) {
        return JsonNode.read(file).items("rigidBodies").stream()
                .map(body -> {
                    Sprite sprite = project.spriteNamed(body.get("name").text()).orElseThrow();
                    Point origin = XyPoints.read(body.get("origin"));
                    double scale = sprite.art().width() / PIXELS_PER_METRE;
                    return body.items("polygons").stream()
                            .map(piece -> XyPoints.readRing(piece)
                                    .map(point -> point.minus(origin).times(scale)))
                            .toList();
                })
                .filter(pieces -> !pieces.isEmpty())
                .toList();
    }

    private static Point pair(JsonNode point) {
        return new Point(point.items().get(0).number(), point.items().get(1).number());
    }
}
