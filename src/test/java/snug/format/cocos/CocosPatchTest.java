package snug.format.cocos;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.format.cocos.CocosFiles.SCENE;
import static snug.format.cocos.CocosFiles.TRIM;
import static snug.format.cocos.CocosFiles.ofType;
import static snug.format.cocos.CocosFiles.polygons;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Corpus;
import snug.Damage;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.format.Output;
import snug.format.SpriteReader;
import snug.format.XyPoints;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.io.SnugException;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Sprite;

/** Prefabs and scenes that are the user's: patched, and opened. */
class CocosPatchTest {
    private static final String HERO = "Hero é";
    private static final String BOX = """
            ,
              {"__type__": "cc.BoxCollider2D", "node": {"__id__": %d}, "_size": {"width": 8, "height": 4}}
            ]""";

    @TempDir
    Path folder;

    private Path image;
    private Path scene;
    private Project badge;
    private Project triangle;

    @BeforeEach
    void draw() throws IOException {
        badge = Exports.only(Exports.project(folder.resolve("assets/art")), "badge");
        triangle = badge.mapSprites(sprite -> Exports.withShapes(sprite, Exports.polygon(1, 5.1, 7, 30, 7, 5, 30)));
        image = folder.resolve("assets/art/badge.png");
        CocosFiles.writeMeta3(image);
        scene = Files.createDirectories(folder.resolve("assets/levels/one/two")).resolve("level.scene");
        Files.writeString(scene, SCENE);
    }

    @Test
    void collidersFollowTheNodesTrimSizeAndAnchorAndNothingElseChanges() throws IOException {
        String before = "\uFEFF" + SCENE.replace("\n", "\r\n");
        Files.writeString(scene, before);
        Exports.write(badge, "cocos", scene).clean();
        String after = Files.readString(scene);
        assertThat(after)
                .startsWith(before.substring(0, before.indexOf("{\"__type__\": \"cc.Node\"")))
                .contains(before.substring(before.indexOf("{\"__type__\": \"cc.UITransform\""), before.length() - 3))
                .endsWith("}\r\n]");
        assertThat(after.replace("\r\n", "")).doesNotContain("\n");
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
        Exports.write(badge, "cocos", scene).clean();
        assertThat(Files.readString(scene)).isEqualTo(after);
    }

    @Test
    void fewerAndMoreCollidersMoveNoOtherObject() throws IOException {
        Exports.write(badge, "cocos", scene).clean();
        int count = JsonNode.read(scene).items().size();
        Files.writeString(scene, Files.readString(scene).replaceFirst("\n]$", ",{\"__type__\": \"Later\"}]"));
        Exports.write(triangle, "cocos", scene).clean();
        assertThat(ofType(scene, "cc.PolygonCollider2D")).hasSize(1);
        assertThat(JsonNode.read(scene).items().get(count).get("__type__").text())
                .isEqualTo("Later");
        Exports.write(badge, "cocos", scene).clean();
        assertThat(JsonNode.read(scene).items()).hasSize(count + 1);
        assertThat(ofType(scene, ".*2D"))
                .extracting(part -> part.get("_id").text())
                .doesNotHaveDuplicates();
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
    }

    @Test
    void savingAgainIsNoChangeButAnEditIs() throws IOException {
        for (Path file : List.of(scene, folder.resolve("assets/own.prefab"))) {
            Exports.write(triangle, "cocos", file).clean();
            CocosFiles.saveAgain(file);
            assertThat(file).content().contains("000000001");
            Exports.write(badge, "cocos", file).clean();
            String edited = Files.readString(file).replaceFirst("\"_friction\":0.2", "\"_friction\":0.9");
            Files.writeString(file, edited);
            assertThat(Exports.write(triangle, "cocos", file).conflicts())
                    .containsExactly("was changed since Snug exported it");
            assertThat(Files.readString(file)).isEqualTo(edited);
        }
    }

    @Test
    void theUsersColliderIsReplacedOnlyWhenForcedButOneAddedLaterStays() throws IOException {
        Files.writeString(scene, withBox(SCENE, 7));
        assertThat(Exports.write(badge, "cocos", scene).conflicts())
                .containsExactly("holds work that Snug did not export");
        Exports.write(triangle, ExportTarget.of("cocos", scene), true).clean();
        assertThat(ofType(scene, ".*2D")).hasSize(1);
        Files.writeString(scene, withBox(Files.readString(scene), 8));
        Exports.write(badge, "cocos", scene).clean();
        assertThat(ofType(scene, "cc.BoxCollider2D")).hasSize(1);
    }

    @Test
    void aColliderThatAScriptUsesIsNeverRemoved() throws IOException {
        String used = withBox(SCENE, 7).replace("\"friend\": {\"__id__\": 6}", "\"foot\": {\"__id__\": 7}");
        Files.writeString(scene, used);
        assertThat(Exports.write(badge, ExportTarget.of("cocos", scene), true).failures())
                .singleElement()
                .asString()
                .contains("a script refers to a cc.BoxCollider2D");
        assertThat(Files.readString(scene)).isEqualTo(used);
    }

    @Test
    void aParentThatHasTheBodyGetsTheCollidersOfItsFlippedChild() throws IOException {
        Files.writeString(
                scene,
                SCENE.replace("[{\"__id__\": 2}, {\"__id__\": 6}]", "[{\"__id__\": 6}]")
                        .replace(
                                "é\", \"_parent\": {\"__id__\": 1}",
                                "\", \"_lpos\": {\"x\": 7, \"y\": 3}, \"_parent\": {\"__id__\": 6}")
                        .replace(
                                "\"_components\": []}",
                                "\"_children\": [{\"__id__\": 2}], \"_components\": [{\"__id__\": 7}]},"
                                        + "{\"__type__\": \"cc.RigidBody2D\", \"node\": {\"__id__\": 6}, \"_type\": 2}"));
        Exports.write(badge, "cocos", scene).clean();
        assertThat(ofType(scene, "cc.RigidBody2D"))
                .extracting(body -> body.get("_type").integer())
                .containsExactly(2);
        List<JsonNode> colliders = ofType(scene, "cc.PolygonCollider2D");
        assertThat(colliders)
                .allMatch(collider -> collider.get("node").get("__id__").integer() == 6);
        List<Ring> rings = colliders.stream()
                .map(collider -> XyPoints.readRing(collider.get("_points")))
                .toList();
        assertThat(rings).allMatch(ring -> ring.signedArea() > 0);
        Exports.assertOnArt(
                image,
                rings.stream()
                        .map(ring -> ring.map(at -> new Point(4 + (7 - at.x() + 46) / 2, 6 + (3 - at.y()) * 2)))
                        .toList());
        Exports.assertOnArt(image, Exports.inside(read(scene).sprites().get(0)));
    }

    @Test
    void aSlicedNodeIsPassedOverWhenOthersShowTheArt() throws IOException {
        Files.writeString(
                scene,
                SCENE.replace(
                        "\"_components\": []}",
                        "\"_components\": [{\"__id__\": 7}]}, {\"__type__\": \"cc.Sprite\", \"_type\": 1, \"_spriteFrame\": {\"__uuid__\": \""
                                + CocosFiles.FRAME + "\"}}"));
        assertThat(Exports.write(badge, "cocos", scene).clean().notes())
                .anyMatch(note -> note.contains("\"Friend\" slices"));
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
    }

    @Test
    void anAtlasFrameOpensAsItWasExported() throws IOException {
        Path atlas = Files.writeString(image.resolveSibling("pack.plist"), """
     <plist version="1.0"><dict>
       <key>frames</key><dict><key>hero/badge.png</key><dict>
         <key>frame</key><string>{{4,6},{92,56}}</string><key>offset</key><string>{-0.5,1}</string>
         <key>rotated</key><false/><key>sourceSize</key><string>{101,70}</string></dict></dict>
       <key>metadata</key><dict><key>format</key><integer>2</integer>
         <key>textureFileName</key><string>badge.png</string></dict>
     </dict></plist>""");
        Path meta = Path.of(image + ".meta");
        Files.writeString(Path.of(atlas + ".meta"), Files.readString(meta).replace("spriteFrame", "hero-badge"));
        Files.delete(meta);
        Exports.write(TestArt.traced(atlas), "cocos", scene).clean();
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
        Sprite sprite = read(scene).sprites().get(0);
        assertThat(sprite.art().source().frameName()).isEqualTo("hero/badge.png");
        Exports.assertOnArt(image, Exports.inside(sprite));
    }

    @Test
    void artKeptOutsideTheProjectFollowsTheTrimOfItsCopy() throws IOException {
        Exports.write(Exports.only(Exports.project(folder.resolve("source")), "badge"), "cocos", scene)
                .clean();
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
    }

    @Test
    void whatIsNotUnderstoodIsLeftAlone() throws IOException {
        Map<String, String> reasons = Map.of(
                SCENE.substring(0, 300),
                "is damaged",
                "{}",
                "is not a Cocos Creator prefab or scene",
                SCENE.replace("[\n", "[ /* { */\n"),
                "is not JSON, at line 1",
                SCENE.replace("{\"__id__\": 5}", "{\"__id__\": 50}"),
                "the number of an object",
                SCENE.replace(CocosFiles.FRAME, "another"),
                "has no node that shows \"badge\"",
                SCENE.replace("\"_sizeMode\": 0", "\"_type\": 1"),
                "slices or tiles",
                SCENE.replace("184", "0"),
                "has no size");
        for (Map.Entry<String, String> bad : reasons.entrySet()) {
            Files.writeString(scene, bad.getKey());
            assertThat(Exports.write(badge, ExportTarget.of("cocos", scene), true)
                            .failures())
                    .singleElement()
                    .asString()
                    .contains("level.scene", bad.getValue());
            assertThat(Files.readString(scene)).isEqualTo(bad.getKey());
        }
        Files.writeString(scene, SCENE);
        assertThat(Exports.write(badge, "cocos2", scene).failures())
                .singleElement()
                .asString()
                .contains("use the cocos format");
    }

    @Test
    void aSceneOpensWithItsImageFoundByUuid() throws IOException {
        Exports.write(badge, "cocos", scene).clean();
        Sprite sprite = read(scene).sprites().get(0);
        assertThat(sprite.name()).isEqualTo("badge");
        assertThat(sprite.pivot()).isEqualTo(new Point(27, 6));
        assertThat(sprite.collider().tracing()).isFalse();
        Exports.assertOnArt(image, Exports.inside(sprite));
        Files.delete(Path.of(image + ".meta"));
        SpriteReader.Contents blind = read(scene);
        assertThat(blind.notes()).singleElement().asString().contains(HERO, CocosFiles.FRAME);
        List<Ring> before = polygons(scene, HERO, TRIM);
        Exports.write(Project.EMPTY.withSprites(blind.sprites()), "cocos", scene)
                .clean();
        assertThat(polygons(scene, HERO, TRIM)).hasSameSizeAs(before);
        Exports.assertOnArt(image, polygons(scene, HERO, TRIM));
    }

    @Test
    void aRealSceneOpensOnItsArt() throws IOException {
        Path peer = Corpus.path("peers/cocos-creator-water");
        Run run = Run.snug("trace", peer.resolve("main.fire"));
        assertThat(run.exit()).as(run.err()).isZero();
        assertThat(run.json().items("sprites").get(0).items("shapes").get(0).items("outline"))
                .hasSize(8);
        Sprite glass = read(peer.resolve("main.fire")).sprites().get(0);
        assertThat(glass.shapes().get(0).contours().get(0).points()).contains(new Point(47, 248.5), new Point(5, 7.5));
        assertThat(Exports.shareOnArt(glass)).isGreaterThan(0.95);
        assertThat(read(peer.resolve("res/prefab/water.prefab")).notes())
                .singleElement()
                .asString()
                .contains("\"water\" is missing");
    }

    @Test
    void aRealSceneChangesOnlyInItsColliders() throws IOException {
        Path copy = Exports.copyOfPeer("cocos-creator-water", folder);
        Path main = copy.resolve("main.fire");
        Path glass = copy.resolve("res/texture/glass.png");
        String before = Files.readString(main);
        assertThat(Run.snug("trace", glass, "--format", "cocos2", "-o", main).exit())
                .isEqualTo(1);
        assertThat(Files.readString(main)).isEqualTo(before);
        assertThat(Run.snug("trace", glass, "--format", "cocos2", "-o", main, "--force")
                        .exit())
                .isZero();
        Exports.assertOnArt(glass, polygons(main, "glass", new Bounds(0, 0, 230, 259)));

        List<String> old = List.of(before.split("\n  },?\n", -1));
        List<String> now = List.of(Files.readString(main).split("\n  },?\n", -1));
        assertThat(IntStream.range(0, old.size() - 1).filter(id -> !old.get(id).equals(now.get(id))))
                .containsExactly(18, 21);
        assertThat(now.get(18).replaceAll(",\\s+\\{\\s+\"__id__\": (5[89]|[6-9]\\d)\\s+}", ""))
                .isEqualTo(old.get(18));
        assertThat(now.get(21)).contains("\"_id\": \"83q1zRDqVGXqLWxiRfucC4\"");
        assertThat(now.subList(old.size() - 1, now.size() - 1))
                .isNotEmpty()
                .allMatch(object -> object.contains("cc.PhysicsPolygonCollider"));
    }

    @Test
    void aRealPrefabKeepsItsBodyAndIds() throws IOException {
        Path copy = Exports.copyOfPeer("cocos-creator-water", folder);
        Path prefab = copy.resolve("res/prefab/water.prefab");
        // The prefab's own picture is not in the corpus, so one of its size stands in.
        Path water = TestArt.draw(copy.resolve("water.png"), 232, 234, TestArt.ring(100, 120, 80, 40));
        List<JsonNode> before = JsonNode.read(prefab).items();
        assertThat(Run.snug("trace", water, "--format", "cocos2", "-o", prefab.getParent(), "--force")
                        .exit())
                .isZero();
        Exports.assertOnArt(water, polygons(prefab, "water", new Bounds(0, 0, 232, 234)));
        for (int id : new int[] {0, 2, 3, 5}) {
            assertThat(JsonNode.read(prefab).items().get(id).element())
                    .isEqualTo(before.get(id).element());
        }
    }

    @Test
    void damagedScenesAndMetasEndInAResultOrARefusal() throws IOException {
        Files.writeString(scene, withBox(SCENE, 7));
        Path prefab = folder.resolve("assets/own.prefab");
        Exports.write(triangle, "cocos", prefab).clean();
        Set<Boolean> outcomes = new HashSet<>();
        for (Path file : List.of(scene, prefab, Path.of(image + ".meta"))) {
            String sound = Files.readString(file);
            Path target = file.equals(prefab) ? prefab : scene;
            for (String text : Damage.texts(sound, 3, 500).toList()) {
                Files.writeString(file, text);
                Optional<List<Output>> outputs = Exports.outputs(CocosFormat.version3(), triangle, target);
                outputs.ifPresent(written -> assertThat(
                                JsonNode.parse(target, written.get(0).text()).items())
                        .isNotEmpty());
                outcomes.add(outputs.isPresent());
                try {
                    read(target);
                } catch (SnugException refused) {
                    assertThat(refused).hasMessageContaining(target.toString());
                }
            }
            Files.writeString(file, sound);
        }
        assertThat(outcomes).hasSize(2);
    }

    /** With a box on the hero, as the object of this number. */
    private static String withBox(String scene, int id) {
        return scene.replaceFirst("\"_components\": \\[", "$0{\"__id__\": " + id + "}, ")
                .replaceFirst("\n]$", BOX.formatted(2));
    }

    private static SpriteReader.Contents read(Path file) {
        return new CocosReader().read(file).orElseThrow();
    }
}
