package snug.derive;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Shapes;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.project.Form;
import snug.project.Pose;
import snug.project.Shape;
import snug.trace.outline.Mask;

class HitTestTest {
    private static final int SIDE = 48;

    @Test
    void thePolygonTestAgreesWithJtsUnderTransforms() {
        int hits = 0;
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            List<Polygon> polygons = Shapes.any(seed);
            Transform placed = anyTransform(random);
            HitTest test = new HitTest(shapes(polygons), noise(random), placed);
            for (Polygon polygon : polygons) {
                Bounds around = polygon.outline().bounds().grown(3);
                var all = polygons.stream()
                        .map(each -> Jts.polygon(each.map(placed::apply)))
                        .toList();
                for (int i = 0; i < 200 / polygons.size() + 1; i++) {
                    Point click = placed.apply(new Point(
                            around.minX() + around.width() * random.nextDouble(),
                            around.minY() + around.height() * random.nextDouble()));
                    boolean expected = all.stream()
                            .anyMatch(each -> each.contains(Jts.FACTORY.createPoint(Jts.coordinate(click))));
                    hits += expected ? 1 : 0;
                    assertThat(test.byPolygon(click))
                            .as("seed %d at %s", seed, click)
                            .isEqualTo(expected);
                }
            }
        }
        assertThat(hits).isBetween(2000, 10_000);
    }

    @Test
    void thePixelTestAgreesWithTheExportedMaskUnderTransforms() {
        Random random = new Random(2);
        Mask mask = noise(random);
        byte[] exported = mask.packedRows();
        for (int round = 0; round < 10; round++) {
            Transform placed = anyTransform(random);
            HitTest test = new HitTest(List.of(), mask, placed);
            for (int y = -2; y < SIDE + 2; y++) {
                for (int x = -2; x < SIDE + 2; x++) {
                    Point click = new Point(x + random.nextDouble(0.01, 0.99), y + random.nextDouble(0.01, 0.99));
                    boolean inImage = x >= 0 && y >= 0 && x < SIDE && y < SIDE;
                    assertThat(test.byPixel(placed.apply(click)))
                            .isEqualTo(inImage && (exported[(y * SIDE + x) / 8] << x % 8 & 0x80) != 0);
                }
            }
        }
    }

    @Test
    void theDisagreementIsThatOfAClickOnEveryPixel() {
        for (int seed = 0; seed < 30; seed++) {
            List<Polygon> overlapping = Stream.concat(Shapes.any(seed).stream(), Shapes.any(seed + 31).stream())
                    .map(polygon -> polygon.map(point -> point.plus(new Point(20.0013, 20.0007))))
                    .toList();
            HitTest test = new HitTest(shapes(overlapping), noise(new Random(seed)), Transform.IDENTITY);
            BitSet falseHits = new BitSet();
            BitSet misses = new BitSet();
            double either = 0;
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    Point click = new Point(x + 0.5, y + 0.5);
                    falseHits.set(y * SIDE + x, test.byPolygon(click) && !test.byPixel(click));
                    misses.set(y * SIDE + x, !test.byPolygon(click) && test.byPixel(click));
                    either += test.byPolygon(click) || test.byPixel(click) ? 1 : 0;
                }
            }

            assertThat(test.disagreement())
                    .as("seed %d", seed)
                    .isEqualTo(new HitTest.Disagreement(
                            SIDE, SIDE, falseHits, misses, (falseHits.cardinality() + misses.cardinality()) / either));
        }
    }

    @Test
    void clearArtWithNoShapesHasNoDisagreement() {
        Mask clear = Mask.of(new AlphaMap(2, 2, new byte[4]), 0, List.of());

        assertThat(new HitTest(List.of(), clear, Transform.IDENTITY)
                        .disagreement()
                        .share())
                .isZero();
    }

    private static List<Shape> shapes(List<Polygon> polygons) {
        return polygons.stream()
                .map(polygon -> Shape.drawn(1, Form.PolygonForm.drawn(polygon)))
                .toList();
    }

    private static Mask noise(Random random) {
        byte[] alpha = new byte[SIDE * SIDE];
        random.nextBytes(alpha);
        return Mask.of(new AlphaMap(SIDE, SIDE, alpha), 127, List.of());
    }

    private static Transform anyTransform(Random random) {
        return new Pose(
                        random.nextDouble(0.2, 3) * (random.nextBoolean() ? 1 : -1),
                        random.nextDouble(0.2, 3),
                        random.nextDouble(360))
                .transform()
                .then(Transform.translation(new Point(random.nextInt(500), -random.nextInt(500))));
    }
}
