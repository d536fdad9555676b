package snug.collider;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.Shape;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.geometry.Mass;
import snug.geometry.Polygon;
import snug.geometry.valid.Booleans;
import snug.project.Sprite;

class ShapeCutterTest {
    @Test
    void cuttingThroughBlocksGivesWhatOneCutDoes(@TempDir Path folder) {
        Random random = new Random(1);
        Shape[] rings = Stream.generate(() -> TestArt.ring(random.nextInt(700), random.nextInt(500), 30, 18))
                .limit(150)
                .toArray(Shape[]::new);
        Sprite sheet = TestArt.traced(TestArt.draw(folder.resolve("sheet.png"), 700, 500, rings))
                .sprites()
                .get(0);
        ShapeCutter cutter = new ShapeCutter(sheet);
        for (int round = 0; round < 200; round++) {
            int x = random.nextInt(-20, 700);
            int y = random.nextInt(-20, 500);
            Bounds kept = new Bounds(x, y, x + random.nextInt(4, 70), y + random.nextInt(4, 70));
            double direct =
                    Booleans.intersect(sheet.collider().validAreas(), List.of(new Polygon(kept.ring()))).stream()
                            .mapToDouble(Polygon::area)
                            .filter(area -> area >= 1)
                            .sum();
            assertThat(Mass.of(cutter.within(kept).collider().validAreas()).area())
                    .as("%s", kept)
                    .isCloseTo(direct, within(0.1));
        }
    }
}
