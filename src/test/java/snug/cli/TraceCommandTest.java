package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.Run.snug;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Run;
import snug.TestArt;
import snug.format.Formats;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;

class TraceCommandTest {
    @TempDir
    Path folder;

    private Path boot() {
        return TestArt.draw(folder.resolve("boot.png"), 64, 32, rectangle(0, 0, 16, 32), rectangle(0, 16, 64, 16));
    }

    @Test
    void writesTheDocumentedJson() {
        Run run = snug("trace", boot());
        assertThat(run.exit()).isZero();
        assertThat(run.err()).isEmpty();
        JsonNode root = run.json();
        assertThat(Stream.of("format", "version", "origin", "yAxis", "pixelsPerUnit")
                        .map(key -> root.get(key).text()))
                .containsExactly("snug-colliders", "1", "top-left", "down", "1");
        JsonNode sprite = root.items("sprites").get(0);
        assertThat(sprite.get("pivot").element()).hasToString("[32,16]");
        JsonNode shape = sprite.items("shapes").get(0);
        assertThat(ring(shape.get("outline")).points())
                .containsExactlyInAnyOrderElementsOf(
                        Ring.of(0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32).points());
        assertThat(ring(shape.get("outline")).signedArea()).isEqualTo(1280);
        assertThat(shape.items("convex").stream()
                        .mapToDouble(piece -> ring(piece).signedArea()))
                .hasSize(2)
                .allMatch(area -> area > 0);
    }

    @Test
    void optionsChangeOriginAxisAndUnitsAndKeepTheWinding() {
        JsonNode shape = snug(
                        "trace",
                        boot(),
                        "--origin",
                        "pivot",
                        "--pivot",
                        "0,1",
                        "--y-axis",
                        "up",
                        "--pixels-per-unit",
                        "16")
                .json()
                .items("sprites")
                .get(0)
                .items("shapes")
                .get(0);
        assertThat(ring(shape.get("outline")).points())
                .containsExactlyInAnyOrderElementsOf(
                        Ring.of(0, 2, 1, 2, 1, 1, 4, 1, 4, 0, 0, 0).points());
        assertThat(ring(shape.get("outline")).signedArea()).isEqualTo(5);
    }

    @Test
    void namesSpritesByTheirPathInsideTheFolderAndNeverTwiceAlike() {
        TestArt.draw(folder.resolve("a/hero.png"), 8, 8, rectangle(0, 0, 8, 8));
        TestArt.draw(folder.resolve("b/hero.png"), 8, 8, rectangle(0, 0, 8, 8));
        assertThat(names(snug("trace", folder))).containsExactly("a/hero", "b/hero");
        Run clash = snug("trace", folder.resolve("a"), folder.resolve("b"));
        assertThat(names(clash)).containsExactly("hero", "hero-2");
        assertThat(clash.err()).contains("hero-2");
    }

    @Test
    void badInputsGetOneLineEachAndTheRestAreWritten() throws IOException {
        byte[] whole = Files.readAllBytes(boot());
        Run run = snug(
                "trace",
                folder.resolve("gone.png"),
                Files.write(folder.resolve("short.png"), Arrays.copyOf(whole, whole.length - 40)),
                Files.writeString(folder.resolve("words.png"), "words"),
                boot());
        assertThat(run.exit()).isEqualTo(1);
        assertThat(names(run)).containsExactly("boot");
        assertThat(run.err().lines()).hasSize(3).allMatch(line -> line.matches("snug: .*(gone|short|words)\\.png: .+"));
    }

    @Test
    void aClearImageIsNoFailure() {
        Run run = snug("trace", TestArt.draw(folder.resolve("clear.png"), 9, 9));
        assertThat(run.exit()).isZero();
        assertThat(run.json().items("sprites").get(0).items("shapes")).isEmpty();
        assertThat(run.err()).contains("clear", "no shapes");
    }

    @Test
    void anImageWithoutAlphaGivesItsRectangleAndSaysWhy() throws IOException {
        ImageIO.write(
                new BufferedImage(30, 20, BufferedImage.TYPE_INT_RGB),
                "png",
                folder.resolve("photo.png").toFile());
        Run run = snug("trace", folder);
        assertThat(ring(run.json()
                                .items("sprites")
                                .get(0)
                                .items("shapes")
                                .get(0)
                                .get("outline"))
                        .signedArea())
                .isEqualTo(600);
        assertThat(run.err()).contains("no transparency");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--threshold -1",
                "--threshold NaN",
                "--threshold 1,5",
                "--alpha 255",
                "--alpha 1.5",
                "--fit snug",
                "--format doom",
                "--grid 0x4",
                "--max-vertices 2",
                "--unknown",
                "--margin 2",
                "-o level.tscn",
                "-o level.scene --format phaser",
                "--format json --template a.mustache",
                "--threshold"
            })
    void aWrongCallExitsWithTwoAndWritesNothing(String options) {
        Run run = snug(Stream.concat(Stream.of("trace", boot()), Arrays.stream(options.split(" ")))
                .toArray());
        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err().lines()).hasSize(1);
    }

    @Test
    void neverWritesOverAnInputAndNamesAFolderThatCannotBeWritten() throws IOException {
        Path art = boot();
        byte[] before = Files.readAllBytes(art);
        assertThat(snug("trace", art, "-o", art, "--force").exit()).isEqualTo(1);
        assertThat(art).hasBinaryContent(before);
        Run blocked = snug("trace", art, "-o", art.resolve("out.json"));
        assertThat(blocked.exit()).isEqualTo(1);
        assertThat(blocked.err()).contains("out.json", "cannot be written");
    }

    @Test
    void theLocaleMakesNoDifference() {
        Path art = TestArt.draw(folder.resolve("图 I/DISC.PNG"), 99, 99, disc(50, 50, 41));
        String plain = snug("trace", art, "--fit", "inside").out();
        Locale before = Locale.getDefault();
        try {
            for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
                Locale.setDefault(Locale.forLanguageTag(tag));
                assertThat(snug("trace", art, "--fit", "INSIDE").out())
                        .isEqualTo(plain)
                        .contains("\"DISC\"");
            }
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void helpVersionAndFormatsGoToStandardOutput() {
        assertThat(snug("--help").out()).contains("snug trace", "snug export", "snug check");
        assertThat(snug("trace", "--help").out()).contains("--threshold", "--hit-mask");
        assertThat(snug("--version").out()).startsWith("snug ");
        assertThat(snug("formats").out().lines()).hasSameSizeAs(Formats.all());
        assertThat(snug("tarce").exit()).isEqualTo(2);
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aNameThatTheLocaleCannotSpellIsRefusedAndNeverMangled() throws Exception {
        Files.copy(boot(), folder.resolve("épée.png"));
        Run run = Run.apart("C", "256m", "trace", folder);
        assertThat(names(run)).containsExactly("boot");
        assertThat(run.err()).contains("e.png", "UTF-8");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void theWrongCommandPointsToTheRightOne() {
        assertThat(Stream.of(snug("export", boot()), snug("check", folder), snug(boot(), "--format", "godot")))
                .allMatch(run -> run.exit() == 2 && run.err().contains("snug trace " + folder));
        Run project = snug("trace", "assets/samples/hand-tuned.snug");
        assertThat(project.exit()).isEqualTo(2);
        assertThat(project.err()).contains("snug export assets");
    }

    @Test
    void anAtlasIsReplacedOnlyByForceThoughItIsNoInput() throws IOException {
        String descriptor = "{\"frames\": {\"a\": {\"frame\": {\"x\": 0, \"y\": 0, \"w\": 9, \"h\": 9}}}}";
        Path atlas = Files.writeString(folder.resolve("boot.json"), descriptor);
        assertThat(snug("trace", boot(), "-o", atlas).err()).contains("did not export", "--force");
        assertThat(atlas).hasContent(descriptor);
        assertThat(snug("trace", boot(), "-o", atlas, "--force").exit()).isZero();
        assertThat(snug("trace", boot(), "-o", atlas, "--pivot", "0,0").exit()).isZero();
    }

    @Test
    void aPivotInTheCallComesBeforeTheAtlassAndAGridLeavesFramesWhole() throws IOException {
        boot();
        Path atlas = Files.writeString(folder.resolve("boot.xml"), """
                <TextureAtlas><SubTexture name="a" x="0" y="0" width="16" height="8" pivotX="1" pivotY="2"/></TextureAtlas>""");
        assertThat(snug("trace", atlas).out()).contains("\"pivot\": [1, 2]");
        Run run = snug("trace", atlas, "--pivot", "0.5,1", "--grid", "4x4");
        assertThat(run.out()).contains("\"pivot\": [8, 8]");
        assertThat(run.err()).contains("boot.png: is not sliced");
    }

    @Test
    void aTiledMapIsNeitherReadNorWrittenAndTheWayOnIsGiven() throws IOException {
        String embedded = "<map><tileset firstgid=\"1\"><image source=\"boot.png\"/></tileset></map>";
        Path map = Files.writeString(folder.resolve("level.tmx"), embedded);
        assertThat(Stream.of(snug("trace", map), snug("trace", boot(), "--format", "tiled", "-o", map, "--force")))
                .allMatch(run -> run.exit() == 1 && run.err().contains("Export Tileset"));
        assertThat(map).hasContent(embedded);
    }

    private static List<String> names(Run run) {
        return run.json().items("sprites").stream()
                .map(sprite -> sprite.get("name").text())
                .toList();
    }

    static Ring ring(JsonNode points) {
        return new Ring(points.items().stream()
                .map(pair -> new Point(
                        pair.items().get(0).number(), pair.items().get(1).number()))
                .toList());
    }
}
