package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Seeded random masks. Pass {@code -Dsnug.masks=N} to try more of them. */
class FitterPropertiesTest {

    private static final double[] THRESHOLDS = {0.05, 0.3, 0.5, 0.75, 0.9, 1, 1.5, 2, 3, 4, 8, 20};

    static TraceSettings anySettings(Random random) {
        return EVERY_PIXEL
                .withThreshold(THRESHOLDS[random.nextInt(THRESHOLDS.length)])
                .withSnap(random.nextBoolean() ? Snap.PIXEL : Snap.FREE)
                .withMinArea(random.nextBoolean() ? 0.0 : 5.0);
    }

    @ParameterizedTest
    @EnumSource
    void everyGuaranteeHolds(Fit fit) {
        Masks.forRandom(
                (mask, random) -> Guarantees.fit(mask, anySettings(random).withFit(fit)));
    }

    @ParameterizedTest
    @EnumSource
    void thresholdZeroIsTheStaircaseButForOpenedCorners(Fit fit) {
        Masks.forRandom((mask, random) -> {
            List<Point> corners =
                    Guarantees.points(ExactOutline.of(mask, EVERY_PIXEL).polygons());
            List<Point> vertices = Guarantees.points(
                    Guarantees.fit(mask, EVERY_PIXEL.withThreshold(0.0).withFit(fit))
                            .polygons());
            assertThat(sorted(vertices.stream().map(vertex -> vertex.rounded(0)).toList()))
                    .isEqualTo(sorted(corners));
            assertOnPixelCornersButForNecks(vertices, corners);
        });
    }

    @ParameterizedTest
    @EnumSource
    void pixelSnapKeepsVerticesOnPixelCorners(Fit fit) {
        Masks.forRandom((mask, random) -> {
            TraceSettings settings = anySettings(random).withSnap(Snap.PIXEL).withFit(fit);
            ExactOutline outline = ExactOutline.of(mask, settings);
            assertOnPixelCornersButForNecks(
                    Guarantees.points(Fitter.fit(outline, settings).polygons()), Guarantees.points(outline.polygons()));
        });
    }

    @ParameterizedTest
    @EnumSource
    void aBudgetIsMetOrTheNotesSayWhyNot(Fit fit) {
        Masks.forRandom((mask, random) -> {
            int budget = 3 + random.nextInt(40);
            Fitted fitted =
                    Guarantees.fit(mask, anySettings(random).withFit(fit).withMaxVertices(budget));
            if (Guarantees.vertexCount(fitted) > budget) {
                assertThat(fit)
                        .as("%d over %d", Guarantees.vertexCount(fitted), budget)
                        .isIn(Fit.INSIDE, budget < 4 ? Fit.OUTSIDE : Fit.INSIDE);
                assertThat(fitted.notes().toString()).contains("over the limit of " + budget);
            }
        });
    }

    @Test
    void theExactOutlineHoldsJustTheSolidPixels() {
        Masks.forRandom((mask, random) -> {
            List<Polygon> polygons = ExactOutline.of(mask, EVERY_PIXEL).polygons();
            Mask held = Masks.of(
                    mask.width(),
                    mask.height(),
                    (x, y) -> polygons.stream()
                                    .filter(polygon -> polygon.contains(new Point(x + 0.5, y + 0.5)))
                                    .count()
                            == 1);
            assertThat(Masks.picture(held)).isEqualTo(Masks.picture(mask));
            assertThat(polygons.stream().mapToDouble(Polygon::area).sum()).isEqualTo((double) mask.solidCount());
        });
    }

    private static List<Point> sorted(List<Point> points) {
        return points.stream()
                .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))
                .toList();
    }

    static void assertOnPixelCornersButForNecks(List<Point> vertices, List<Point> corners) {
        for (Point vertex : vertices) {
            if (!vertex.equals(vertex.rounded(0))) {
                assertThat(vertex.distanceTo(vertex.rounded(0))).isLessThan(0.1001);
                assertThat(Collections.frequency(corners, vertex.rounded(0))).isEqualTo(2);
            }
        }
    }
}
