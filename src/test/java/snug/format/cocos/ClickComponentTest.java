package snug.format.cocos;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Engines;
import snug.Run;
import snug.TestArt;
import snug.format.Exports;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.io.JsonNode;
import snug.project.Form;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

/** The component in assets/cocos: checked against Cocos's published types, and run under Node. */
class ClickComponentTest {
    @TempDir
    Path folder;

    @Test
    void tapsLandOnlyOnTheArt() throws Exception {
        Engines.require();
        Path image = Exports.drawBadge(folder.resolve("badge.png"));
        Run.snug("trace", image, "--hit-mask", "-o", folder.resolve("masks.json"));
        Run.snug("trace", image, "--format", "cocos", "--style", "click-area", "--pivot", "0.2,0.9", "-o", folder);
        Sprite traced = TestArt.traced(image).sprites().get(0);
        Sprite drawn = traced.withLayer(traced.collider()
                .withShape(Shape.drawn(10, new Form.CircleForm(new Circle(new Point(90, 12), 7.2)))
                        .withName("gem"))
                .withShape(Shape.drawn(11, new Form.BoxForm(new Box(new Point(72, 60), 20, 6, 20)))
                        .withName("clasp"))
                .withShape(Shape.drawn(12, new Form.CapsuleForm(new Capsule(new Point(4, 4), new Point(15, 8), 3.1)))));
        Exports.write(Project.EMPTY.withSprites(List.of(drawn)), "json", folder.resolve("shapes.json"))
                .clean();
        compile(traced);
        Exports.copyScript(getClass(), "click.js", folder);
        JsonNode taps = JsonNode.parse(
                folder, Engines.run(folder, "node", "click.js", "masks.json", "shapes.json", "badge.prefab"));

        assertThat(Exports.overlap(image, map(taps, "mask"))).isEqualTo(1);
        assertThat(Exports.overlap(image, map(taps, "trimmedMask"))).isEqualTo(1);
        Exports.assertOnArt(image, map(taps, "colliders"));
        List<Polygon> exact = drawn.shapes().stream()
                .flatMap(shape -> shape.form().area(0.001).stream())
                .toList();
        Predicate<Point> byShapes = map(taps, "shapes");
        for (int pixel = 0; pixel < 101 * 70; pixel++) {
            Point centre = new Point(pixel % 101 + 0.5, Math.floorDiv(pixel, 101) + 0.5);
            // On an edge, either answer is right.
            assertThat(centre)
                    .matches(at -> new Bounds(-0.01, -0.013, 0.01, 0.013)
                            .ring().points().stream()
                                    .anyMatch(nudge -> exact.stream().anyMatch(area -> area.contains(at.plus(nudge)))
                                            == byShapes.test(at)));
        }
        assertThat(taps.items("names")).map(JsonNode::text).containsExactly("gem", "clasp", "");
        assertThat(taps.get("unknown").element().toString()).doesNotContain(".");
        assertThat(taps.get("disabled").element().toString()).doesNotContain(".");
    }

    /** Copied points must be valid TypeScript too. */
    private void compile(Sprite sprite) throws Exception {
        Path modules = Path.of(".ci/node_modules").toAbsolutePath();
        for (String name : List.of("SnugClickArea.ts", "SnugHitTest.ts")) {
            Files.copy(Path.of("assets/cocos", name), folder.resolve(name));
        }
        Files.writeString(folder.resolve("Copied.ts"), "import { Vec2 } from 'cc';\n" + CocosCode.points(sprite));
        Engines.run(
                folder,
                "node",
                modules.resolve("typescript/bin/tsc").toString(),
                "--strict",
                "--experimentalDecorators",
                "--isolatedModules",
                "--skipLibCheck",
                "--target",
                "es2015",
                "--module",
                "commonjs",
                modules.resolve("@cocos/creator-types/engine.d.ts").toString(),
                "SnugClickArea.ts",
                "Copied.ts");
    }

    private static Predicate<Point> map(JsonNode taps, String name) {
        List<String> rows = taps.items(name).stream().map(JsonNode::text).toList();
        return point -> new Bounds(0, 0, 101, 70).contains(point)
                && rows.get((int) point.y()).charAt((int) point.x()) == '#';
    }
}
