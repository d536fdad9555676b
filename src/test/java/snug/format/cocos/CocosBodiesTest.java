package snug.format.cocos;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.format.cocos.CocosFiles.ofType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Run;
import snug.format.Exports;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.io.JsonNode;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.workflow.ProjectFiles;

/** Which body a collider joins, and whose settings it has. */
class CocosBodiesTest {
    private static final String POLYGON = "cc.PolygonCollider2D";
    /** The body of a cart, with the brick and the badge as its children. */
    private static final String CART = """
            [
            {"__type__": "cc.SceneAsset", "scene": {"__id__": 1}},
            {"__type__": "cc.Scene", "_children": [{"__id__": 2}]},
            {"__type__": "cc.Node", "_name": "cart", "_id": "cart", "_parent": {"__id__": 1},
              "_children": [{"__id__": 4}, {"__id__": 7}], "_components": [{"__id__": 3}]},
            {"__type__": "cc.RigidBody2D", "node": {"__id__": 2}, "_type": 2, "_gravityScale": 3},
            {"__type__": "cc.Node", "_name": "brick", "_id": "a", "_parent": {"__id__": 2}, "_lpos": {"x": -100, "y": 0},
              "_components": [{"__id__": 5}, {"__id__": 6}]},
            {"__type__": "cc.UITransform", "_contentSize": {"width": 64, "height": 32}},
            {"__type__": "cc.Sprite"},
            {"__type__": "cc.Node", "_name": "badge", "_id": "b", "_parent": {"__id__": 2}, "_lpos": {"x": 100, "y": 0},
              "_components": [{"__id__": 8}, {"__id__": 9}]},
            {"__type__": "cc.UITransform", "_contentSize": {"width": 101, "height": 70}},
            {"__type__": "cc.Sprite", "_isTrimmedMode": false, "_spriteFrame": {"__uuid__": "%s"}}
            ]""".formatted(CocosFiles.FRAME);

    @TempDir
    Path folder;

    private Project both;
    private Project badge;
    private Path scene;

    @BeforeEach
    void draw() throws IOException {
        both = Exports.project(folder.resolve("assets"));
        badge = Exports.only(both, "badge");
        CocosFiles.writeMeta3(folder.resolve("assets/badge.png"));
        scene = Files.writeString(folder.resolve("assets/level.scene"), CART);
    }

    @Test
    void twoPicturesUnderABodyShareItAndEachKeepsItsOwnColliders() throws IOException {
        Exports.write(both, "cocos", scene).clean();
        String first = Files.readString(scene);
        assertThat(ofType(scene, "cc.RigidBody2D")).hasSize(1);
        assertThat(ofType(scene, POLYGON))
                .allMatch(each -> each.get("node").get("__id__").integer() == 2);
        assertThat(bounds()).contains(new Bounds(-128, 4, -112, 14));
        Exports.assertOnArt(
                folder.resolve("assets/badge.png"), Exports.inside(read(scene).get(0)));

        Exports.write(triangle(badge), "cocos", scene).clean();
        assertThat(bounds()).containsExactlyInAnyOrder(new Bounds(-128, 4, -112, 14), new Bounds(49.5, 5, 79.5, 35));
        Exports.write(both, "cocos", scene).clean();
        assertThat(ofType(scene, POLYGON)).hasSize(first.split(POLYGON, -1).length - 1);
    }

    @Test
    void aPictureFurtherDownJoinsABodyThatMoves() throws IOException {
        Files.writeString(
                scene,
                CART.replace(", {\"__id__\": 7}]", "]")
                        .replace(
                                "\"_id\": \"a\",",
                                "\"_id\": \"a\", \"_children\": [{\"__id__\": 7}], \"_lscale\": {\"x\": 2, \"y\": 2},")
                        .replace("\"b\", \"_parent\": {\"__id__\": 2}", "\"b\", \"_parent\": {\"__id__\": 4}"));
        Exports.write(triangle(badge), "cocos", scene).clean();
        assertThat(ofType(scene, "cc.RigidBody2D")).hasSize(1);
        assertThat(bounds()).containsExactly(new Bounds(-1, 10, 59, 70));
    }

    @Test
    void forceChangesOnlyThePointsNowAndLater() throws IOException {
        addToCart("\"_sensor\": true, \"_group\": 4, \"tag\": 7, \"_friction\": 0.9");
        assertThat(Exports.write(badge, "cocos", scene).conflicts()).hasSize(1);
        Exports.write(badge, ExportTarget.of("cocos", scene), true).clean();
        assertThat(ofType(scene, "cc.BoxCollider2D")).isEmpty();
        Physics users = Physics.DEFAULT.withSensor(true).withCategory(4).withFriction(0.9);
        assertThat(read(scene).get(0).shapes())
                .hasSizeGreaterThan(2)
                .allMatch(shape -> shape.physics().equals(users) && shape.tag().equals("7"));

        Exports.write(
                        shapes(triangle(badge), shape -> shape.withPhysics(Physics.DEFAULT.withDensity(5))),
                        "cocos",
                        scene)
                .clean();
        assertThat(read(scene).get(0).shapes().get(0).physics()).isEqualTo(users.withDensity(5));
        Exports.write(triangle(badge), "cocos", scene).clean();
        assertThat(read(scene).get(0).shapes().get(0).physics()).isEqualTo(users);
    }

    @Test
    void aSensorBesideASolidColliderStays() throws IOException {
        addToCart("\"_sensor\": true");
        addToCart("\"tag\": 2");
        Exports.write(triangle(badge), ExportTarget.of("cocos", scene), true).clean();
        assertThat(ofType(scene, ".*Collider2D"))
                .extracting(each -> each.flag("_sensor", false) + " " + each.integer("tag", 0))
                .containsExactly("true 0", "false 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cocos", "cocos2"})
    void bodySettingsGoThereAndBackAndSpareTheUsers(String format) throws IOException {
        if (format.equals("cocos2")) {
            CocosFiles.writeMeta2(folder.resolve("assets/badge.png"));
        }
        Path prefab = folder.resolve("assets/badge.prefab");
        Body body = Body.DYNAMIC
                .withLinearDamping(2)
                .withAngularDamping(0.5)
                .withFixedRotation(true)
                .withBullet(true);
        Exports.write(badge.mapSprites(sprite -> sprite.withBody(body)), format, prefab)
                .clean();
        assertThat(read(prefab).get(0).body()).isEqualTo(body);

        Files.writeString(
                prefab, Files.readString(prefab).replace("\"bullet\": true", "\"bullet\": true, \"_gravityScale\": 4"));
        Exports.write(badge, format, prefab).clean();
        assertThat(read(prefab).get(0).body()).isEqualTo(Body.STATIC.withGravityScale(4));
    }

    @Test
    void aBodyOfTheUsersKeepsItsSettingsAndTheExportSaysSo() {
        Project light = badge.mapSprites(sprite -> sprite.withBody(Body.DYNAMIC.withGravityScale(0.5)));
        assertThat(Exports.write(light, "cocos", scene).clean().notes())
                .anyMatch(note -> note.contains("its own body settings"));
        assertThat(read(scene).get(0).body()).isEqualTo(Body.DYNAMIC.withGravityScale(3));
    }

    @Test
    void checkReportsARenamedShapeUntilItIsExported() {
        Path file = folder.resolve("game.snug");
        Project project = badge.withTargets(List.of(ExportTarget.of("cocos", scene)));
        ProjectFiles.write(project, file);
        assertThat(Run.snug("export", file).exit()).isZero();
        assertThat(Run.snug("check", file).exit()).isZero();

        ProjectFiles.write(shapes(project, shape -> shape.withName("rim: (a) +b")), file);
        assertThat(Run.snug("check", file).exit()).isOne();
        assertThat(Run.snug("export", file).exit()).isZero();
        assertThat(Run.snug("check", file).exit()).isZero();
        assertThat(read(scene).get(0).shapes()).extracting(Shape::name).containsOnly("rim: (a) +b");
    }

    @Test
    void nodesWithNoPictureAreNamedWhateverTheirShape() {
        Path prefab = Path.of("src/test/resources/snug/cases/cocos-no-picture-silent/assets/ledge.prefab");
        Run run = Run.snug("trace", prefab);
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("\"wall\" has no picture", "\"bell\" has no picture");
        assertThat(read(prefab.toAbsolutePath())).singleElement().satisfies(ledge -> {
            assertThat(ledge.pivot()).isEqualTo(new Point(12, 8));
            assertThat(ledge.shapes().get(0).contours().get(0).points())
                    .containsExactlyInAnyOrder(Point.ORIGIN, new Point(24, 16), new Point(0, 16));
        });
    }

    @Test
    void anInstanceOpensAsItsPrefabIsAndAMissingOneIsNamed() throws IOException {
        Path prefab = folder.resolve("assets/parts/badge.prefab");
        Exports.write(badge, "cocos", prefab).clean();
        Files.writeString(Path.of(prefab + ".meta"), "{\"uuid\": \"here\"}");
        String instance =
                ",{\"__type__\": \"cc.PrefabInfo\", \"asset\": {\"__uuid__\": \"%s\"}, \"instance\": {\"__id__\": 0}}";
        Files.writeString(
                scene, CART.replace("\n]", instance.formatted("here").repeat(2) + instance.formatted("gone") + "]"));
        Files.writeString(prefab, Files.readString(prefab).replace("\n]", instance.formatted("here") + "]"));

        assertThat(read(scene)).hasSize(1).isEqualTo(read(prefab));
        assertThat(Run.snug("trace", scene).err()).contains("no .meta file has the uuid gone");
    }

    /** A box of the user's on the cart, where the badge is. */
    private void addToCart(String settings) throws IOException {
        int id = JsonNode.read(scene).items().size();
        Files.writeString(
                scene,
                Files.readString(scene)
                        .replace("[{\"__id__\": 3}", "[{\"__id__\": 3}, {\"__id__\": " + id + "}")
                        .replaceFirst(
                                "\n]$",
                                ",\n{\"__type__\": \"cc.BoxCollider2D\", \"node\": {\"__id__\": 2}, " + settings
                                        + ", \"_offset\": {\"x\": 100, \"y\": 0}, \"_size\": {\"width\": 80, \"height\": 60}}\n]"));
    }

    private List<Bounds> bounds() {
        return ofType(scene, POLYGON).stream()
                .map(each -> XyPoints.readRing(each.get("_points")).bounds())
                .toList();
    }

    private static Project triangle(Project project) {
        return project.mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 0, 0, 30, 0, 0, 30)));
    }

    private static Project shapes(Project project, UnaryOperator<Shape> change) {
        return project.mapSprites(sprite -> sprite.withLayer(sprite.collider().mapShapes(change)));
    }

    private static List<Sprite> read(Path file) {
        return new CocosReader().read(file).orElseThrow().sprites();
    }
}
