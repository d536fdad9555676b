package snug.format.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Damage;
import snug.Packer;
import snug.Packer.Kind;
import snug.Projects;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.image.Frame;
import snug.io.Limits;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.GameCharacter;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

class AtlasTest {
    private static final String ASEPRITE = """
            {"frames": {
              "cat 10.aseprite": {"frame": {"x": 30, "y": 0, "w": 10, "h": 10}, "duration": 40},
              "cat 7.aseprite": {"frame": {"x": 0, "y": 0, "w": 10, "h": 10}, "duration": 10,
                "trimmed": false, "spriteSourceSize": {"x": 0, "y": 0, "w": 8, "h": 8}, "sourceSize": {"w": 8, "h": 8}},
              "cat 8.aseprite": {"frame": {"x": 10, "y": 0, "w": 10, "h": 10}, "duration": 20},
              "cat 9.aseprite": {"frame": {"x": 20, "y": 0, "w": 10, "h": 10}, "duration": 30}},
             "meta": {"image": "C:\\\\art\\\\page.png",
              "frameTags": [{"name": "a", "from": 0, "to": 1, "direction": "forward"},
                {"name": "a", "from": 2, "to": 3, "direction": "reverse"},
                {"name": "b", "from": 0, "to": 3, "direction": "pingpong"},
                {"name": "c", "from": 0, "to": 2, "direction": "pingpong_reverse"},
                {"name": "d", "from": 3, "to": 4}],
              "slices": [{"keys": [{"frame": 1, "bounds": {"x": 1, "y": 2, "w": 4, "h": 4}, "pivot": {"x": 2, "y": 7}}]}]}}
            """;
    private static final String POLYGON = """
            {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 10, "h": 10}, "pivot": {"x": 0, "y": 0}, "anchor": {"x": 0.2, "y": 1},
               "vertices": [[0, 0], [10, 0], [0, 10]], "triangles": [[0, 1, 2]]}},
             "animations": {"pose": ["a", "a"]}, "meta": {"image": "page.png", "related_multi_packs": []}}
            """;

    private final Report report = new Report();

    @TempDir
    Path folder;

    @BeforeEach
    void drawPage() {
        TestArt.draw(folder.resolve("page.png"), 40, 20, TestArt.rectangle(0, 0, 40, 20));
    }

    @Test
    void asepriteTagsPlayInTheirDirectionWithTheirDurations() throws IOException {
        Project project = open("cat.json", ASEPRITE);
        assertThat(project.animations().stream()
                        .map(tag -> project.characters().get(0).nameOf(tag)
                                + tag.unrolled().frames().stream()
                                        .map(Animation.Step::millis)
                                        .toList()))
                .containsExactly(
                        "cat/a[10, 20]", "cat/a-2[40, 30]", "cat/b[10, 20, 30, 40, 30, 20]", "cat/c[30, 20, 10, 20]");
        assertThat(project.characters()).noneMatch(GameCharacter::steady);
        assertThat(report.notes().toString()).contains("the tag \"d\"");
    }

    @Test
    void asepriteSlicesGivePivotsAndItsPaddingIsLeftOut() throws IOException {
        List<Sprite> sprites = open("cat.json", ASEPRITE).sprites();
        assertThat(sprites).extracting(Sprite::name).containsExactly("cat 7", "cat 8", "cat 9", "cat 10");
        assertThat(sprites.get(0).art().source().frame()).isEqualTo(Frame.of(1, 1, 8, 8));
        assertThat(sprites).extracting(Sprite::pivot).startsWith(new Point(4, 4), new Point(3, 9), new Point(3, 9));
    }

    @ParameterizedTest
    @CsvSource({
        "forward, 0, 0, 0 1 2",
        "forward, 3, 3, 0 1 2",
        "reverse, 1, 1, 2 1 0",
        "pingpong, 0, 0, 0 1 2 1",
        "pingpong, 1, 1, 0 1 2",
        "pingpong, 2, 1, 0 1 2 1 0",
        "pingpong_reverse, 3, 1, 2 1 0 1 2 1 0"
    })
    void anAsepriteTagPlaysAsOftenAsItSays(String direction, int count, int repeat, String frames) throws IOException {
        String tag = "{'name': 'a', 'from': 0, 'to': 2, 'direction': '%s', 'repeat': '%d'}".formatted(direction, count);
        Project project = open("cat.json", aseprite("0,1,2", tag));
        Animation animation = project.animations().get(0);
        assertThat(animation.unrolled().repeat()).isEqualTo(repeat);
        assertThat(played(project, animation).replace("cat_", "")).isEqualTo(frames);
    }

    /** The tags cover the document's frames 0 to 2, and 3 to 4. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m 0.ase,m 2.ase,m 3.ase,m 4.ase         | m 0 m 2  | m 3 m 4 | 0
            m 1.ase,m 2.ase,m 3.ase,m 4.ase         | m 1 m 2  | m 3 m 4 | 0
            m 0.ase,m 1.ase,m 3.ase                 | m 0 m 1  | m 3     | 1
            m1,m2,m3,m4,m5                          | m1 m2 m3 | m4 m5   | 0
            m1,m3,m5                                | m1 m3    | m5      | 0
            a:0,a:2,b:3,b:4                         | a:0 a:2  | b:3 b:4 | 0
            a0,a1,a2,b0,b1                          | a0 a1 a2 | b0 b1   | 0
            """)
    void asepriteTagsCountEmptyFramesThatWereLeftOut(String names, String first, String second, int notes)
            throws IOException {
        String tags = "{'name': 'a', 'from': 0, 'to': 2}, {'name': 'b', 'from': 3, 'to': 4}";
        Project project = open("cat.json", aseprite(names, tags));
        assertThat(project.animations()).extracting(tag -> played(project, tag)).containsExactly(first, second);
        assertThat(report.notes()).hasSize(notes);
    }

    @Test
    void asepriteFramesWithBareNumbersLeadWithTheirAtlas() throws IOException {
        Files.writeString(folder.resolve("moth.json"), aseprite("0,1", ""));
        Files.writeString(folder.resolve("newt.json"), aseprite("0,1", ""));
        List<Sprite> sprites = gather(folder).sprites();
        assertThat(sprites).extracting(Sprite::name).containsExactly("moth_0", "moth_1", "newt_0", "newt_1");
        assertThat(sprites.get(3).art().source().frameName()).isEqualTo("1");
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void genericXmlGivesItsTrimTurnPivotAndTriangles() throws IOException {
        List<Sprite> sprites = open("a.xml", """
                <TextureAtlas imagePath="page.png" width="40" height="20">
                <sprite n="a.png" x="0" y="0" w="10" h="10" pX="0.2" pY="1">
                  <vertices>0 0 10 0 0 10</vertices><triangles>0 1 2</triangles></sprite>
                <sprite n="b.png" x="20" y="1" w="12" h="6" oX="1" oY="3" oW="10" oH="16" r="y"/>
                </TextureAtlas>""").sprites();
        assertHalfSquareWithPivot(sprites.get(0));
        assertThat(sprites.get(1).art().source().frame())
                .isEqualTo(Frame.of(20, 1, 6, 12).trimmedFrom(1, 3, 10, 16).withQuarterTurns(1));
        assertThat(sprites.get(1).pivot()).isEqualTo(new Point(5, 8));
    }

    /** Each has a frame "a" of 4 by 6 px with an untrimmed size of 0, a frame "bad", and a page of another size. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            a.pack  | page.png~size: 9,9~a~xy: 0,0~size: 4,6~orig: 0, 0~offset: 0, 0~bad~xy: 1
            a.txt   | ~page.png~size:9,9~bad~bounds:x,0,1,1~a~bounds:0,0,4,6~offsets:0,0,0,0
            a.json  | {"frames": {"bad": {}, "a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 6}, "rotated": "false", "trimmed": "True", "sourceSize": {"w": 0, "h": 0}}}, "meta": {"image": "page.png", "size": {"w": 9, "h": 9}}}
            a.xml   | <TextureAtlas imagePath="page.png" width="9" height="9"><sprite n="bad"/><sprite n="a" w="4" h="6" oW="0" oH="0"/></TextureAtlas>
            """)
    void aSloppyDescriptorGivesAllThatMakesSense(String name, String text) throws IOException {
        assertThat(open(name, text.replace('~', '\n')).sprites())
                .extracting(sprite -> sprite.art().source().frame())
                .containsExactly(Frame.of(0, 0, 4, 6));
        assertThat(report.failures()).singleElement().asString().contains("bad");
        assertThat(report.notes()).singleElement().asString().contains("9 x 9 px");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void whatHangsOverThePageIsClear(int degrees) throws IOException {
        String frames = "\na\nbounds:35,13,8,8\nrotate:#\nb\nbounds:-1,-2,8,8\nrotate:#".replace("#", "" + degrees);
        TestArt.draw(folder.resolve("roomy.png"), 60, 40, TestArt.rectangle(2, 2, 40, 20));
        List<Sprite> whole = open(
                        "b.atlas",
                        "roomy.png" + frames.replace("35,13", "37,15").replace("-1,-2", "1,0"))
                .sprites();
        List<Sprite> overhanging = open("a.atlas", "page.png" + frames).sprites();
        ArtLibrary library = ArtLibrary.forBatch();
        for (int i = 0; i < 2; i++) {
            assertThat(library.alpha(overhanging.get(i).art().source()).bytes())
                    .contains(0, -1)
                    .isEqualTo(library.alpha(whole.get(i).art().source()).bytes());
        }
        assertThat(report.failures()).isEmpty();
        assertThat(report.notes()).hasSize(2).allMatch(note -> note.toString().contains("past the edge"));
    }

    @Test
    void aSloppyPlistGivesAllThatMakesSense() throws IOException {
        assertThat(open("page.plist", """
                <plist><dict><key>frames</key><dict><key>bad</key><dict/><key>a</key><dict>
                <key>frame</key><string>{{0,0},{4,6}}</string><key>sourceSize</key><string>{0,0}</string>
                <key>rotated</key><string>true</string></dict></dict></dict></plist>""").sprites())
                .extracting(sprite -> sprite.art().source().frame())
                .containsExactly(Frame.of(0, 0, 4, 6).withQuarterTurns(1));
        assertThat(report.failures()).singleElement().asString().contains("bad");
    }

    @Test
    void flashXmlThatIsNoLongerUtf16Opens() throws IOException {
        assertThat(open("a.xml", """
                <?xml version="1.0" encoding="UTF-16"?>
                <TextureAtlas imagePath="page.png"><SubTexture name="épée" width="8" height="8"/></TextureAtlas>""").sprites()).extracting(Sprite::name).containsExactly("épée");
    }

    @Test
    void aPageThatMovedIsFoundAndNamed() throws IOException {
        Files.createDirectory(folder.resolve("data"));
        assertThat(open("data/a.atlas", "page.png\na\nbounds:0,0,4,4\n").sprites())
                .hasSize(1);
        assertThat(report.notes()).singleElement().asString().contains("\"../page.png\" is used");
    }

    @Test
    void jsonGivesItsAnchorTrianglesAndAnimations() throws IOException {
        Project project = open("a.json", POLYGON);
        assertHalfSquareWithPivot(project.sprites().get(0));
        assertThat(Projects.frameNames(project, project.animations().get(0))).containsExactly("a", "a");
    }

    @Test
    void aPlistGivesItsAnchorTrianglesAndAliases() throws IOException {
        Project project = open("page.plist", """
                <plist><dict><key>frames</key><dict><key>a.png</key><dict>
                  <key>textureRect</key><string>{{0, 0}, {10, 10}}</string><key>anchor</key><string>{0.2,0}</string>
                  <key>aliases</key><array><string>b.png</string></array>
                  <key>vertices</key><string>0 0 10 0 0 10</string><key>triangles</key><string>0 1 2</string>
                </dict></dict></dict></plist>""");
        assertThat(project.sprites()).extracting(Sprite::name).containsExactly("a", "b");
        project.sprites().forEach(AtlasTest::assertHalfSquareWithPivot);
    }

    @Test
    void aStarlingPivotHoldsForItsAnimation() throws IOException {
        assertThat(open("a.xml", """
                <TextureAtlas imagePath="page.png"><SubTexture name="run0" x="0" y="0" width="8" height="8" pivotX="1" pivotY="7.5"/>
                <SubTexture name="run1" x="8" y="0" width="8" height="8"/><SubTexture name="sit" width="8" height="8"/></TextureAtlas>""").sprites())
                .extracting(Sprite::pivot)
                .containsExactly(new Point(1, 7.5), new Point(1, 7.5), new Point(4, 4));
    }

    @Test
    void aPageOfAnotherSizeAndABinaryPlistAreNamedForWhatTheyAre() throws IOException {
        open("small.json", """
                {"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4}}},
                 "meta": {"image": "page.png", "size": {"w": 7, "h": 5}}}""");
        assertThat(report.notes().toString()).contains("small.json", "7 x 5 px, but \"page.png\"");
        open("packed.plist", "bplist00");
        assertThat(report.failures().toString()).contains("packed.plist: is a binary plist");
    }

    @Test
    void namesLoseOnlyAnImageEndingAndAreNeverSharedSilently() throws IOException {
        Project project = open(
                "a.atlas",
                "page.png\n"
                        + Stream.of("a.png", "a.JPG", "v1.2", "run\nindex:2", "run\nindex:10")
                                .map(name -> name + "\nbounds:0,0,4,4\n")
                                .collect(Collectors.joining()));
        assertThat(project.sprites()).extracting(Sprite::name).containsExactly("a", "a-2", "run_2", "run_10", "v1.2");
        assertThat(project.sprites().get(2).art().source().frameName()).isEqualTo("run");
        assertThat(report.notes().toString()).contains("the name \"a\" is taken");
    }

    @Test
    void spineTurnsCounterClockwise() throws IOException {
        assertThat(open("a.atlas", "page.png\na\nbounds:0,0,4,6\nrotate:180\nb\nbounds:0,0,4,6\nrotate:270\n")
                        .sprites())
                .extracting(sprite -> sprite.art().source().frame().quarterTurns())
                .containsExactly(2, 1);
    }

    @Test
    void theDescriptorsNamesakeStandsInForAMissingImage() throws IOException {
        assertThat(open("page.atlas.txt", "old.png\na\nbounds:0,0,4,4\n").sprites())
                .hasSize(1);
        assertThat(report.failures()).isEmpty();
        assertThat(report.notes().toString()).contains("\"old.png\" is missing, so \"page.png\" is used");
    }

    @Test
    void aMissingPageOrABadFrameCostsOnlyItself() throws IOException {
        Project project = open("page.atlas", """
                page.png
                a
                bounds:0,0,4,4
                b
                bounds:38,0,4,4
                c
                bounds:0,0,4,4
                offsets:0,0,60000,4

                page2.png
                d
                bounds:0,0,4,4
                """);
        assertThat(project.sprites()).extracting(Sprite::name).containsExactly("a");
        assertThat(report.failures().toString())
                .contains("frame \"b\" reaches outside", "the limit is 16384", "its image \"page2.png\" is missing");
    }

    @Test
    void aPageIsDecodedOnceForAllItsFrames() throws IOException {
        List<Sprite> frames = open("a.atlas", "page.png\na\nbounds:0,0,4,4\nb\nbounds:4,0,4,4\n")
                .sprites();
        ArtLibrary library = ArtLibrary.forBatch();
        library.alpha(frames.get(0).art().source());
        // Blanked without a change of size or time, the file would fail if it were read again.
        Path page = folder.resolve("page.png");
        FileTime time = Files.getLastModifiedTime(page);
        Files.setLastModifiedTime(Files.write(page, new byte[(int) Files.size(page)]), time);
        assertThat(library.alpha(frames.get(1).art().source()).highest()).isEqualTo(255);
    }

    @Test
    void tooManyFramesAreRefused() throws IOException {
        assertThat(open("a.atlas", "page.png\n" + "a\nbounds:0,0,1,1\n".repeat(Limits.FRAMES + 1))
                        .sprites())
                .isEmpty();
        assertThat(report.failures().toString()).contains("the limit is 100000");
    }

    @Test
    void xmlLoadsNeitherADtdNorAnExternalEntity() throws IOException {
        Path outside = Files.writeString(folder.resolve("outside.txt"), "secret");
        Path dtd = Files.writeString(folder.resolve("broken.dtd"), "<<not a DTD");
        Project project = open(
                "page.plist",
                "<!DOCTYPE plist SYSTEM \"" + dtd.toUri() + "\" [<!ENTITY e SYSTEM \"" + outside.toUri() + "\">]>"
                        + "<plist><dict><key>frames</key><dict><key>a&e;</key><dict>"
                        + "<key>frame</key><string>{{0,0},{4,4}}</string></dict></dict></dict></plist>");
        assertThat(project.sprites()).extracting(Sprite::name).containsExactly("a");
    }

    @Test
    void aFolderGivesFramesAndNotPagesNorOtherFiles() throws IOException {
        Packer.pack(Kind.JSON_HASH, folder.resolve("ui"), "sheet", Packer.numbered("b#x.png", 1));
        Packer.pack(Kind.STARLING, folder.resolve("ui"), "sheet", Packer.numbered("b#x", 1));
        Files.writeString(folder.resolve("level.json"), "{\"frames\": [1, 2], \"textures\": 3}");
        Files.writeString(folder.resolve("game.atlas"), "images {\n  image: \"/page.png\"\n}\n");
        Files.writeString(folder.resolve("notes.txt"), "The hero\nbounds: 1, 2, 3, 4\n");
        Files.write(folder.resolve("music.pack"), new byte[] {-1, -1, -1});
        assertThat(gather(folder).sprites()).extracting(Sprite::name).containsExactly("page", "ui/b1x");
        assertThat(report.failures()).isEmpty();
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void aPageNamedWithItsAtlasIsNoSprite() throws IOException {
        Path atlas = Packer.pack(Kind.PLIST_2, folder, "sheet", Packer.numbered("a", 1));
        assertThat(gather(folder.resolve("sheet.png"), atlas, atlas).sprites())
                .extracting(Sprite::name)
                .containsExactly("a");
    }

    @Test
    void packsThatListEachOtherOpenOnceThroughAny() throws IOException {
        Path first = Packer.pack(Kind.JSON_HASH, folder, "ui-0", Packer.numbered("a", 1));
        Path second = Packer.pack(Kind.JSON_HASH, folder, "ui-1", Packer.numbered("b", 2));
        for (Path pack : List.of(first, second)) {
            Files.writeString(
                    pack,
                    Files.readString(pack)
                            .replace(
                                    "\"image\"", "\"related_multi_packs\": [\"ui-0.json\", \"ui-1.json\"], \"image\""));
        }
        assertThat(gather(second).sprites()).extracting(Sprite::name).containsExactly("a", "b");
        assertThat(gather(first, second)).isEqualTo(gather(second));
    }

    @Test
    void damageToTagsSlicesAndTrianglesEndsInSpritesOrASentence() throws IOException {
        Damage.assertSurvived(folder.resolve("a.json"), Damage.ofText(ASEPRITE));
        Damage.assertSurvived(folder.resolve("a.json"), Damage.ofText(POLYGON));
    }

    private static String aseprite(String names, String tags) {
        String frames = Stream.of(names.split(","))
                .map("{'filename': '%s', 'frame': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'duration': 50}"::formatted)
                .collect(Collectors.joining(","));
        return "{'frames': [%s], 'meta': {'image': 'page.png', 'frameTags': [%s]}}"
                .formatted(frames, tags)
                .replace('\'', '"');
    }

    private static String played(Project project, Animation animation) {
        return String.join(" ", Projects.frameNames(project, animation));
    }

    private static void assertHalfSquareWithPivot(Sprite sprite) {
        assertThat(sprite.pivot()).isEqualTo(new Point(2, 10));
        assertThat(ArtLibrary.forBatch()
                        .mask(sprite.art().source(), sprite.collider())
                        .solidCount())
                .isEqualTo(55);
    }

    private Project open(String name, String text) throws IOException {
        return gather(Files.writeString(folder.resolve(name), text));
    }

    private Project gather(Path... paths) {
        return Inputs.gather(Project.EMPTY, List.of(paths), report);
    }
}
