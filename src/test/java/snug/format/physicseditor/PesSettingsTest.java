package snug.format.physicseditor;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.io.JsonNode;
import snug.io.Message;
import snug.io.batch.Report;
import snug.project.Body;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Inputs;

/** Each exporter's own keys and defaults, and the way back to its engine. */
class PesSettingsTest {
    private static final Path CASES = Path.of("src/test/resources/snug/cases");

    private final Report report = new Report();

    @TempDir
    Path folder;

    @Test
    void cocos2dxHasItsOwnDefaults() {
        Sprite ledge = ledge("pes-cocos2dx-defaults");

        assertThat(ledge.pivot()).isEqualTo(new Point(12, 8));
        assertThat(ledge.body()).isEqualTo(Body.DYNAMIC);
        assertThat(physics(ledge)).isEqualTo(new Physics(false, false, 1, 0.7, 0.2, -1, -1, 0, 0));
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void coronasKeysCountAndThoseOfEarlierExportersDoNot() {
        assertThat(ledge("pes-fixture-id").shapes().get(0).tag()).isEqualTo("slope");
        assertThat(physics(ledge("pes-stale-restitution")).restitution()).isEqualTo(0.75);
        assertThat(physics(ledge("pes-float-setting")).friction()).isEqualTo(0.35);
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void slipsOfTheHandAreMended() {
        assertThat(open(CASES.resolve("pes-edges-cross/ledge.pes")).sprites())
                .hasSize(2)
                .allSatisfy(sprite -> assertThat(sprite.collider().validAreas())
                        .extracting(Polygon::area)
                        .containsExactly(224.0));
        assertThat(report.notes())
                .extracting(Message::toString)
                .containsExactly(
                        "touch: edges touch at 8, 10, so the shape was mended",
                        "cross: edges cross at 8, 10, so the shape was mended");
    }

    @Test
    void matterKeepsItsPhysicsOnTheBody() {
        Run run = Run.snug("trace", CASES.resolve("pes-matter-body-physics/ledge.pes"), "--format", "phaser");

        assertThat(run.err()).isEmpty();
        assertThat(values(run.json().get("ledge"), "label", "density", "friction", "restitution", "collisionFilter"))
                .containsExactly("rock", "0.05", "0.45", "0.25", "{group:0,category:8,mask:6}");
        assertThat(values(run.json().get("plain"), "label", "density", "friction", "restitution", "collisionFilter"))
                .containsExactly("plain", "0.1", "0.1", "0", "{group:0,category:1,mask:255}");
        JsonNode fixture = run.json().get("ledge").items("fixtures").get(0);
        assertThat(fixture.get("label").text()).isEqualTo("slope");
        assertThat(fixture.find("density")).isEmpty();
    }

    @Test
    void mattersOtherSettingsComeOutAgainAndStaleOnesDoNot() throws IOException {
        Project project = open(PesBytes.project(
                "phaser-matterjs",
                5,
                Map.of(
                        "frictionAir",
                        0.11,
                        "frictionStatic",
                        2.0,
                        "collisionFilterGroup",
                        -3,
                        "dynamic",
                        false,
                        "fixedRotation",
                        true),
                Map.of("density", 5.0, "friction", 0.9),
                "ledge"));
        Path file = folder.resolve("shapes.json");

        assertThat(Exports.write(project, "phaser", file).clean().notes()).isEmpty();
        assertThat(values(
                        JsonNode.read(file).get("ledge"),
                        "isStatic",
                        "friction",
                        "frictionAir",
                        "frictionStatic",
                        "collisionFilter"))
                .containsExactly("false", "0.1", "0.11", "2", "{group:-3,category:1,mask:255}");
        assertThat(Files.readString(file)).doesNotContain("inertia", "0.005");
        assertThat(Exports.write(project, "cocos2dx", folder.resolve("shapes.plist"))
                        .notes())
                .containsExactly(
                        "the cocos2dx format has no place for air friction",
                        "the cocos2dx format has no place for static friction");
    }

    @Test
    void everySettingOfCocos2dxComesOutAgain() throws IOException {
        Map<String, Object> body = Map.of(
                "is_dynamic",
                true,
                "affected_by_gravity",
                false,
                "allows_rotation",
                false,
                "linear_damping",
                0.25,
                "angular_damping",
                0.75,
                "velocity_limit",
                300.5,
                "angular_velocity_limit",
                2.5);
        Map<String, Object> fixture = Map.of(
                "density",
                1.5,
                "friction",
                0.1,
                "restitution",
                0.9,
                "tag",
                7,
                "group",
                -2,
                "category_mask",
                4,
                "collision_mask",
                6,
                "contact_test_mask",
                9);
        Path file = folder.resolve("shapes.plist");

        assertThat(Exports.write(open(PesBytes.project("cocos2d-x", 5, body, fixture, "ledge")), "cocos2dx", file)
                        .clean()
                        .notes())
                .isEmpty();

        String plist = Files.readString(file)
                .replaceAll("</?(key|real|integer)>|[<>/\\s]", " ")
                .replaceAll(" +", " ");
        List.of(body, fixture)
                .forEach(settings ->
                        settings.forEach((key, value) -> assertThat(plist).contains(" " + key + " " + value + " ")));
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void anUnknownExporterKeepsEveryKeyAndIsNamed() throws IOException {
        Sprite ledge = open(PesBytes.project(
                        "mine", 5, Map.of("is_bullet", true), Map.of("elasticity", 0.5, "glow", 1), "ledge"))
                .sprites()
                .get(0);

        assertThat(ledge.body()).isEqualTo(Body.DYNAMIC.withBullet(true));
        assertThat(physics(ledge)).isEqualTo(new Physics(false, false, 2, 0, 0.5, 1, 0xFFFF));
        assertThat(report.notes().toString()).contains("defaults of the exporter \"mine\"", "in the game: glow");
    }

    @Test
    void theFirstVersionsNameTheirImageByAnotherKey() throws IOException {
        Path image = TestArt.draw(folder.resolve("art/rock.png"), 24, 16);

        Project project =
                open(PesBytes.project("box2d-plist", 4, Map.of("imageFileName", "art/rock.png"), Map.of(), "ledge"));

        assertThat(project.sprites().get(0).art().source().image()).isEqualTo(image);
        assertThat(report.notes()).isEmpty();
    }

    @Test
    void aFileThatIsCutShortKeepsItsWholeBodies() throws IOException {
        byte[] whole = PesBytes.project("box2d-plist", 5, Map.of(), Map.of(), "ledge", "lost");

        assertThat(open(Arrays.copyOf(whole, whole.length - 9)).sprites())
                .extracting(Sprite::name)
                .containsExactly("ledge");
        assertThat(report.failures()).singleElement().asString().contains("a.pes", "only the first 1 of its 2 sprites");
    }

    private Sprite ledge(String name) {
        return open(CASES.resolve(name).resolve("ledge.pes"))
                .spriteNamed("ledge")
                .orElseThrow();
    }

    private Project open(byte[] bytes) throws IOException {
        TestArt.draw(folder.resolve("ledge.png"), 24, 16);
        return open(Files.write(folder.resolve("a.pes"), bytes));
    }

    private Project open(Path file) {
        return Inputs.gather(Project.EMPTY, List.of(file), report);
    }

    private static Physics physics(Sprite sprite) {
        return sprite.shapes().get(0).physics();
    }

    private static List<String> values(JsonNode body, String... keys) {
        return Arrays.stream(keys)
                .map(key -> body.get(key).element().toString().replace("\"", ""))
                .toList();
    }
}
