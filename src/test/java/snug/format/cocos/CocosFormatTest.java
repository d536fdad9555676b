package snug.format.cocos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snug.format.cocos.CocosFiles.ofType;
import static snug.format.cocos.CocosFiles.polygons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Projects;
import snug.TestArt;
import snug.format.Exports;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.image.ArtSource;
import snug.image.Frame;
import snug.image.Place;
import snug.io.JsonNode;
import snug.io.SnugException;
import snug.project.Art;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.PieceSettings;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** Prefabs that Snug makes. */
class CocosFormatTest {
    private static final Bounds BADGE = new Bounds(0, 0, 101, 70);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"cocos", "cocos2"})
    void aPrefabLiesOnTheArtAndIsTiedOnceTheMetaExists(String format) throws IOException {
        Project project = Exports.project(folder);
        Path prefab = folder.resolve("badge.prefab");
        assertThat(Exports.write(project, format, folder).clean().notes())
                .anyMatch(note -> note.contains("no picture"));
        Exports.assertOnArt(folder.resolve("badge.png"), polygons(prefab, "badge", BADGE));
        assertThat(ofType(prefab, "cc.RigidBody(2D)?")).hasSize(1);
        if (format.equals("cocos")) {
            CocosFiles.writeMeta3(folder.resolve("badge.png"));
        } else {
            CocosFiles.writeMeta2(folder.resolve("badge.png"));
        }
        Exports.write(project, format, folder).clean();
        JsonNode sprite = ofType(prefab, "cc.Sprite").get(0);
        assertThat(sprite.get("_spriteFrame").get("__uuid__").text())
                .isEqualTo(format.equals("cocos") ? CocosFiles.FRAME : "frame");
        assertThat(sprite.get("_isTrimmedMode").flag()).isFalse();
        String tied = Files.readString(prefab);
        Exports.write(project, format, folder).clean();
        assertThat(Files.readString(prefab)).isEqualTo(tied);
        assertThat(ofType(prefab, ".*PrefabInfo"))
                .extracting(info -> info.get("fileId").text())
                .doesNotHaveDuplicates()
                .allMatch(id -> id.length() == 22);
    }

    @ParameterizedTest
    @ValueSource(strings = {"cocos", "cocos2"})
    void aPrefabFollowsNewArtAndPivotsUntilTheUserSetsItsAnchor(String format) throws IOException {
        Path prefab = folder.resolve("brick.prefab");
        Exports.write(Exports.project(folder), format, folder).clean();
        CocosFiles.saveAgain(prefab);
        Path image = TestArt.draw(folder.resolve("brick.png"), 80, 40, TestArt.rectangle(14, 12, 16, 10));
        Project padded = TestArt.traced(image).mapSprites(sprite -> sprite.withPivot(new Point(20, 10)));
        Exports.write(padded, format, folder).clean();
        assertThat(prefab).content().contains("\"width\":80,\"height\":40", "\"x\":0.25,\"y\":0.75");
        Files.writeString(prefab, Files.readString(prefab).replace("\"y\":0.75", "\"y\":0.125"));
        assertThat(Exports.write(padded, format, folder).clean().notes())
                .anyMatch(note -> note.contains("keeps its own anchor"));
        assertThat(prefab).content().contains("\"y\":0.125");
        Exports.assertOnArt(image, polygons(prefab, "brick", new Bounds(0, 0, 80, 40)));
    }

    @Test
    void version3GetsOutlinesAndVersion2ConvexPieces() {
        Project project = Exports.only(Exports.project(folder), "brick")
                .mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 20, 0, 8, 8, 0, 20)));
        Exports.write(project, "cocos", folder.resolve("3.prefab")).clean();
        Exports.write(project, "cocos2", folder.resolve("2.prefab")).clean();
        assertThat(ofType(folder.resolve("3.prefab"), "cc.PolygonCollider2D"))
                .singleElement()
                .extracting(collider -> XyPoints.readRing(collider.get("_points")))
                .isEqualTo(Ring.of(-10, 25, -10, 5, -2, 17, 10, 25));
        assertThat(ofType(folder.resolve("2.prefab"), "cc.PhysicsPolygonCollider"))
                .hasSize(2)
                .allMatch(piece -> PieceSettings.DEFAULT.rule().accepts(XyPoints.readRing(piece.get("points"))));
    }

    @Test
    void cornersThatBox2dWouldWeldAreNotLeftToCocos() {
        Project project = Exports.only(Exports.project(folder), "brick")
                .mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 20, 0, 20.1, 0.05, 0, 20)));
        Exports.write(project, "cocos", folder).clean();
        assertThat(ofType(folder.resolve("brick.prefab"), "cc.PolygonCollider2D"))
                .isNotEmpty()
                .allMatch(piece -> PieceSettings.DEFAULT.rule().accepts(XyPoints.readRing(piece.get("_points"))));
    }

    @ParameterizedTest
    @ValueSource(strings = {"cocos", "cocos2"})
    void aClickAreaHasNoBodyAndTheStyleCanChange(String format) throws IOException {
        Project project = Exports.project(folder);
        Path prefab = folder.resolve("badge.prefab");
        ExportTarget clicks = ExportTarget.of(format, folder)
                .withOptions(ExportOptions.DEFAULT.withStyle(ExportOptions.Style.CLICK_AREA));
        Exports.write(project, format, folder).clean();
        Exports.write(project, clicks, false).clean();
        assertThat(ofType(prefab, "cc.(RigidBody|Physics).*")).isEmpty();
        assertThat(ofType(prefab, "cc.PolygonCollider2D")).allMatch(collider -> collider.flag("_sensor", false));
        Exports.assertOnArt(folder.resolve("badge.png"), polygons(prefab, "badge", BADGE));
        Exports.write(project, format, folder).clean();
        assertThat(ofType(prefab, "cc.RigidBody.*")).hasSize(1);
        assertThat(ofType(prefab, "cc.PolygonCollider")).isEmpty();
    }

    @Test
    void tagsPhysicsAndCirclesCarryOverAndComeBack() throws IOException {
        Shape eye = Shape.drawn(1, new Form.CircleForm(new Circle(new Point(30, 20), 5)))
                .withName("eye")
                .withTag("7")
                .withPhysics(Physics.DEFAULT
                        .withSensor(true)
                        .withDensity(2)
                        .withFriction(0.5)
                        .withCategory(4));
        Shape hurt = Exports.polygon(2, 0, 0, 9, 0, 0, 9).withTag("hurt");
        Project project = Exports.only(Exports.project(folder), "badge")
                .mapSprites(sprite -> Exports.withShapes(sprite, eye, hurt));
        CocosFiles.writeMeta3(folder.resolve("badge.png"));
        List<String> notes = Exports.write(project, "cocos", folder).clean().notes();
        Exports.write(project.mapSprites(sprite -> sprite.withBody(Body.DYNAMIC)), "cocos", folder)
                .clean();
        Sprite back = new CocosReader()
                .read(folder.resolve("badge.prefab"))
                .orElseThrow()
                .sprites()
                .get(0);
        assertThat(back.shapes().get(0)).isEqualTo(eye);
        assertThat(back.body()).isEqualTo(Body.DYNAMIC);
        assertThat(back.pivot()).isEqualTo(new Point(10, 25));
        assertThat(notes)
                .containsExactly("tags are numbers in this engine, so \"hurt\" is written as "
                        + back.shapes().get(1).tag());
    }

    @ParameterizedTest
    @ValueSource(strings = {"cocos", "cocos2"})
    void oneNamedFileHoldsEverySpriteAndGrowsWithTheProject(String format) throws IOException {
        Project project = Exports.project(folder);
        Path prefab = folder.resolve("all.prefab");
        Exports.write(project, format, prefab).clean();
        CocosFiles.saveAgain(prefab);
        List<Sprite> more = new ArrayList<>(project.sprites());
        more.add(more.get(0).withName("more/badge"));
        Exports.write(Projects.holding(project, more), format, prefab).clean();
        assertThat(ofType(prefab, "cc.Node")).hasSize(4);
        Exports.assertOnArt(folder.resolve("badge.png"), polygons(prefab, "more-badge", BADGE));
        Exports.assertOnArt(folder.resolve("brick.png"), polygons(prefab, "brick", new Bounds(0, 0, 64, 32)));
    }

    @Test
    void anAtlasFrameIsTiedByNameAndACellIsNot() throws IOException {
        Path page = TestArt.draw(folder.resolve("page.png"), 128, 128);
        Files.writeString(folder.resolve("page.plist.meta"), """
                {"importer": "sprite-atlas", "uuid": "atlas", "subMetas": {"7e29f": {"uuid": "atlas@7e29f",
                 "name": "run-1", "userData": {"width": 20, "height": 8, "rawWidth": 30, "rawHeight": 30}}}}""");
        CocosFiles.writeMeta3(page);
        ArtSource cell =
                ArtSource.of(page).withPlace(new Place.Cut(new Frame(10, 20, 20, 8, 5, 11, 30, 30, 1, List.of())));
        ArtSource frame = cell.withPlace(new Place.Packed(folder.resolve("page.plist"), "run/1.png", cell.frame()));
        Exports.write(
                        Projects.holding(
                                Project.EMPTY,
                                List.of(Sprite.of("run/1", Art.of(frame)), Sprite.of("cell", Art.of(cell)))),
                        "cocos",
                        folder)
                .clean();
        JsonNode sprite = ofType(folder.resolve("run/1.prefab"), "cc.Sprite").get(0);
        assertThat(sprite.get("_spriteFrame").get("__uuid__").text()).isEqualTo("atlas@7e29f");
        assertThat(sprite.get("_atlas").get("__uuid__").text()).isEqualTo("atlas");
        assertThat(ofType(folder.resolve("cell.prefab"), "cc.Sprite").get(0).find("_spriteFrame"))
                .isEmpty();
    }

    @Test
    void copiedPointsCountFromThePivotAndKeepTheNameInItsComment() {
        Sprite brick =
                Exports.project(folder).spriteNamed("brick").orElseThrow().withName("a\"b<c>&..\\x\nalert()");
        String code = CocosCode.points(Exports.withShapes(brick, Exports.polygon(1, 0, 0, 20.5, 0, 0, 20)));
        assertThat(code.lines().filter(line -> !line.startsWith("//")))
                .containsExactly(
                        "const polygons: Vec2[][] = [",
                        "    [new Vec2(-10, 25), new Vec2(-10, 5), new Vec2(10.5, 25)],",
                        "];");
        assertThatThrownBy(
                        () -> CocosCode.points(Exports.withShapes(brick, Exports.polygon(1, 0, 0, 9, 9, 9, 0, 0, 9))))
                .isInstanceOf(SnugException.class);
    }
}
