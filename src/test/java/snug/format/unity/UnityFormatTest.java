package snug.format.unity;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.rectangle;

import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.yaml.snakeyaml.Yaml;
import snug.Damage;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Output;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Images;
import snug.image.Place;
import snug.io.JsonNode;
import snug.project.Art;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Sprite;

class UnityFormatTest {
    private static final String META = """
            fileFormatVersion: 2
            guid: 0123456789abcdef0123456789abcdef
            TextureImporter:
              userData: 😀 é
              spriteMode: %d
              alignment: 9
              spritePivot: {x: 0.1, y: 0.9}
              spritePixelsToUnits: 16
              spriteSheet:
                serializedVersion: 2
                sprites:%s
                outline: []
                physicsShape: []
                bones: []
              assetBundleName:\s
            """;
    private static final String RECTANGLE = """

                - serializedVersion: 2
                  name: %s
                  rect:
                    serializedVersion: 2
                    x: %d
                    y: %d
                    width: %d
                    height: %d
                  physicsShape: []
                  internalID: -77\
            """;
    private static final Pattern SHAPES = Pattern.compile("physicsShape:( \\[])?(\r?\n +(- )+\\{x: .*})*");

    @TempDir
    Path folder;

    @Test
    void onlyTheShapeChangesAndItLiesOnTheArt() throws IOException {
        Path image = Exports.drawBadge(folder.resolve("BADGE.PNG"));
        String before = "\uFEFF" + META.formatted(1, " []").replace("\n", "\r\n");
        Path meta = Files.writeString(folder.resolve("BADGE.PNG.meta"), before);
        assertThat(trace(image, "--pivot", "0,1", "-o", folder.resolve("elsewhere"))
                        .exit())
                .isZero();
        String after = Files.readString(meta);
        assertThat(withoutShapes(after)).isEqualTo(withoutShapes(before));
        assertThat(after.replace("\r\n", "")).doesNotContain("\n");
        assertThat(paths(meta, -1)).hasSize(4);
        Exports.assertOnArt(image, evenOdd(paths(meta, -1), new Point(50.5, 35)));
        assertThat(trace(image, "-o", folder).exit()).isZero();
        assertThat(meta).hasContent(after);
        assertThat(trace(image).out()).isEqualTo(after);
    }

    @Test
    void aShapeChangedInUnityIsKeptButOneSavedAgainIsReplaced() throws IOException {
        Project project = Exports.only(Exports.project(folder), "brick");
        Path meta = Files.writeString(folder.resolve("brick.png.meta"), META.formatted(1, " []"));
        Project first =
                project.mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0.1, 0, 9, 0, 0, 9)));
        Exports.write(first, "unity", folder).clean();
        String exported = Files.readString(meta);
        String changed = exported.replace("-31.9,", "-30,");
        Files.writeString(meta, changed);
        assertThat(Exports.write(project, "unity", folder).conflicts())
                .containsExactly("was changed since Snug exported it");
        assertThat(meta).hasContent(changed);
        Files.writeString(
                meta, exported.replace("-31.9,", "-31.8999996,").replace("bones: []", "bones: []\n    edges: []"));
        Exports.write(project, "unity", folder).clean();
        Exports.assertOnArt(folder.resolve("brick.png"), evenOdd(paths(meta, -1), new Point(32, 16)));
    }

    @Test
    void aSheetGivesTheSameShapesWholeAndAsCells() throws IOException {
        Path sheet =
                TestArt.draw(folder.resolve("sheet.png"), 64, 64, rectangle(20, 4, 24, 10), rectangle(4, 40, 10, 20));
        String before = META.formatted(
                2,
                RECTANGLE.formatted("top-left", 0, 32, 32, 32)
                        + RECTANGLE.formatted("top-right", 32, 32, 32, 32)
                        + RECTANGLE.formatted("'tight: a\"b<c>&..\\x'", 4, 4, 10, 20));
        Path meta = folder.resolve("sheet.png.meta");
        for (List<String> slicing : List.of(List.<String>of(), List.of("--grid", "32x32"))) {
            Files.writeString(meta, before);
            Run run = trace(Stream.concat(Stream.<Object>of(sheet, "-o", meta), slicing.stream())
                    .toArray());
            assertThat(run.exit()).as(run.err()).isZero();
            assertThat(withoutShapes(Files.readString(meta))).isEqualTo(withoutShapes(before));
            assertThat(paths(meta, 0)).extracting(Ring::bounds).containsExactly(new Bounds(4, 2, 16, 12));
            assertThat(paths(meta, 1)).extracting(Ring::bounds).containsExactly(new Bounds(-16, 2, -4, 12));
            assertThat(paths(meta, 2)).extracting(Ring::bounds).containsExactly(new Bounds(-5, -10, 5, 10));
            assertThat(paths(meta, -1)).isEmpty();
        }
    }

    @Test
    void anErasedCellLosesItsShape() throws IOException {
        Path sheet = TestArt.draw(folder.resolve("sheet.png"), 32, 16, rectangle(2, 2, 9, 9), rectangle(18, 2, 9, 9));
        Path meta = Files.writeString(
                folder.resolve("sheet.png.meta"),
                META.formatted(
                        2, RECTANGLE.formatted("left", 0, 0, 16, 16) + RECTANGLE.formatted("right", 16, 0, 16, 16)));
        trace(sheet, "--grid", "16x16", "-o", meta);
        assertThat(paths(meta, 0)).hasSize(1);
        trace(TestArt.draw(sheet, 32, 16, rectangle(18, 2, 9, 9)), "--grid", "16x16", "-o", meta);
        assertThat(paths(meta, 0)).isEmpty();
        assertThat(paths(meta, 1)).hasSize(1);
    }

    @Test
    void aTurnedTrimmedFrameLiesAsItIsStored() throws IOException {
        Path page = TestArt.draw(folder.resolve("page.png"), 40, 50);
        Frame frame = new Frame(10, 20, 20, 8, 3, 5, 30, 30, 1, List.of());
        Sprite sprite = Exports.withShapes(
                Sprite.of("a\"b<c>&..\\x", Art.of(ArtSource.of(page).withPlace(new Place.Cut(frame)))),
                Exports.polygon(1, 3, 5, 23, 5, 3, 13));
        Path meta = Files.writeString(
                folder.resolve("page.png.meta"), META.formatted(2, RECTANGLE.formatted("f", 10, 10, 8, 20)));
        Exports.write(Project.EMPTY.withSprites(List.of(sprite)), "unity", folder)
                .clean();
        assertThat(paths(meta, 0).get(0).points())
                .containsExactlyInAnyOrder(new Point(4, 10), new Point(4, -10), new Point(-4, 10));
    }

    @Test
    void overlapsMergeAndSensorsStayOut() throws IOException {
        Project project = Exports.only(Exports.project(folder), "brick")
                .mapSprites(sprite -> Exports.withShapes(
                        sprite,
                        Exports.polygon(1, 0, 0, 20, 0, 20, 20, 0, 20),
                        Exports.polygon(2, 5, 5, 10, 5, 10, 10),
                        Exports.polygon(3, 40, 5, 50, 5, 50, 10).withPhysics(Physics.DEFAULT.withSensor(true))));
        Path meta = Files.writeString(
                folder.resolve("brick.png.meta"), META.formatted(1, " []").replace("    physicsShape: []\n", ""));
        assertThat(Exports.write(project, "unity", folder).clean().notes())
                .contains("brick: its sensors are left out, as they would be solid");
        assertThat(paths(meta, -1)).extracting(Ring::signedArea).containsExactly(400.0);
    }

    @Test
    void aFolderThatHoldsTheMetaGetsItInAnyLocale() throws IOException {
        Project project = Exports.only(Exports.project(folder.resolve("source art")), "badge");
        Locale before = Locale.getDefault();
        Set<String> results = new HashSet<>();
        try {
            for (String language : List.of("en-US", "de-DE", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                Path assets = Files.createDirectories(folder.resolve(language));
                Path meta = Files.writeString(
                        assets.resolve("badge.png.meta"),
                        META.replace("%d", "1").replace("%s", " []"));
                Exports.write(project, "unity", assets).clean();
                results.add(Files.readString(meta));
            }
        } finally {
            Locale.setDefault(before);
        }
        assertThat(results).singleElement().asString().contains("{x: 45.5, ");
    }

    @Test
    void whatIsNotUnderstoodIsLeftAlone() throws IOException {
        Path image = Exports.drawBadge(folder.resolve("badge.png"));
        assertThat(trace(image, "-o", folder).err()).contains("badge.png.meta: is missing");
        Map<String, String> reasons = Map.of(
                META.formatted(0, " []"),
                "is not a sprite",
                META.formatted(2, " []"),
                "slice the image",
                META.formatted(1, " []").replace("    outline", "<<<<<<< HEAD\n    outline"),
                "is not YAML",
                META.formatted(1, " []").replace("outline", "physicsShape"),
                "is not as Unity saves it",
                "{\"ver\": \"2.3.3\", \"subMetas\": {}}",
                "in a Unity project");
        for (Map.Entry<String, String> bad : reasons.entrySet()) {
            Path meta = Files.writeString(folder.resolve("badge.png.meta"), bad.getKey());
            Run run = trace(image, "-o", folder, "--force");
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.err()).contains("badge.png.meta", bad.getValue());
            assertThat(Files.readString(meta)).isEqualTo(bad.getKey());
        }
    }

    @Test
    void realFilesChangeOnlyInTheirShapesAndOnlyWhenForced() throws IOException {
        Path copy = Exports.copyOfPeer("unity-physics-shape", folder);
        Map<String, String> before = new HashMap<>();
        for (String name : List.of("tile-border-left.png", "tile-border-top.png", "Circle.png")) {
            before.put(name, Files.readString(copy.resolve(name + ".meta")));
        }
        assertThat(trace(copy, "-o", copy).err()).contains("holds work that Snug did not export");
        before.forEach((name, text) -> assertThat(copy.resolve(name + ".meta")).hasContent(text));
        assertThat(trace(copy, "-o", copy, "--force", "--threshold", 0, "--min-area", 0)
                        .exit())
                .isZero();
        for (String name : before.keySet()) {
            Path meta = copy.resolve(name + ".meta");
            assertThat(Files.readString(meta)).isNotEqualTo(before.get(name));
            assertThat(withoutShapes(Files.readString(meta))).isEqualTo(withoutShapes(before.get(name)));
            double half = Images.size(copy.resolve(name)).width() / 2.0;
            assertThat(Exports.overlap(copy.resolve(name), evenOdd(paths(meta, -1), new Point(half, half))))
                    .as(name)
                    .isEqualTo(1);
        }
    }

    @Test
    void damagedFilesArePatchedOrRefused() throws IOException {
        Project project = Exports.only(Exports.project(folder), "brick");
        Path meta = Files.writeString(
                folder.resolve("brick.png.meta"),
                META.formatted(2, RECTANGLE.formatted("a", 0, 0, 10, 32) + RECTANGLE.formatted("b", 10, 0, 54, 32)));
        Exports.write(project, "unity", folder).clean();
        Set<Boolean> outcomes = new HashSet<>();
        for (String text : Damage.texts(Files.readString(meta), 2, 800).toList()) {
            Files.writeString(meta, text);
            Optional<List<Output>> outputs = Exports.outputs(new UnityFormat(), project, folder);
            outcomes.add(outputs.isPresent());
            if (outputs.isPresent()) {
                Output first = outputs.get().get(0);
                Files.writeString(meta, first.text());
                assertThat(Exports.outputs(new UnityFormat(), project, folder))
                        .as(text)
                        .hasValueSatisfying(
                                again -> assertThat(again.get(0).text()).isEqualTo(first.text()));
            }
        }
        assertThat(outcomes).hasSize(2);
    }

    private static Run trace(Object... arguments) {
        return Run.snug(Stream.concat(Stream.of("trace", "--format", "unity"), Arrays.stream(arguments))
                .toArray());
    }

    private static String withoutShapes(String meta) {
        return SHAPES.matcher(meta).replaceAll("physicsShape");
    }

    /** Those of a rectangle, or with -1 those of the single sprite. */
    private static List<Ring> paths(Path meta, int rectangle) throws IOException {
        Object yaml = new Yaml().load(Files.readString(meta));
        JsonNode sheet = JsonNode.parse(meta, new Gson().toJson(yaml))
                .get("TextureImporter")
                .get("spriteSheet");
        return (rectangle < 0 ? sheet : sheet.items("sprites").get(rectangle))
                .items("physicsShape").stream().map(XyPoints::readRing).toList();
    }

    private static Predicate<Point> evenOdd(List<Ring> paths, Point centre) {
        return pixel -> paths.stream()
                                .filter(path ->
                                        path.contains(new Point(pixel.x() - centre.x(), centre.y() - pixel.y())))
                                .count()
                        % 2
                == 1;
    }
}
