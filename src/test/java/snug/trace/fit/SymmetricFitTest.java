package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.trace.fit.FitterPropertiesTest.anySettings;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;
import static snug.trace.fit.Guarantees.vertexCount;

import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.geometry.Axis;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Grid;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

class SymmetricFitTest {
    @ParameterizedTest
    @CsvSource({"true, false", "false, true", "true, true"})
    void mirroredArtGetsMirroredPolygonsThatKeepEveryGuarantee(boolean upright, boolean level) {
        Masks.forRandom(random -> mirrored(random, upright, level), (mask, random) -> {
            TraceSettings settings = anySettings(random);
            List<Polygon> polygons = fit(mask, settings).polygons();
            assertThat(!upright || isSymmetric(polygons, mask, settings, true))
                    .as("upright %s", polygons)
                    .isTrue();
            assertThat(!level || isSymmetric(polygons, mask, settings, false))
                    .as("level %s", polygons)
                    .isTrue();
        });
    }

    @Test
    void artThatIsAlmostMirroredKeepsEveryGuarantee() {
        Masks.forRandom(
                random -> roughened(mirrored(random, true, random.nextBoolean()), random),
                (mask, random) -> fit(mask, anySettings(random)));
    }

    @Test
    void mirroredArtMeetsAnyBudget() {
        Masks.forRandom(random -> mirrored(random, random.nextBoolean(), true), (mask, random) -> {
            int budget = 3 + random.nextInt(60);
            assertThat(vertexCount(fit(mask, anySettings(random).withMaxVertices(budget))))
                    .isLessThanOrEqualTo(budget);
        });
    }

    @Test
    void aBudgetIsSpentOnBothSidesAlike() {
        Masks.forRandom(random -> Masks.of(160, 160, creature(random, 80)), (mask, random) -> {
            TraceSettings settings = anySettings(random).withMinArea(5.0).withMaxVertices(30 + random.nextInt(40));
            assertThat(isSymmetric(fit(mask, settings).polygons(), mask, settings, true))
                    .isTrue();
        });
    }

    @Test
    void aGridKeepsEveryGuaranteeOnMirroredArt() {
        Masks.forRandom(
                random -> mirrored(random, true, random.nextBoolean()),
                (mask, random) -> fit(mask, anySettings(random).withGrid(new Grid(8, 8))));
    }

    @Test
    void artThatWasDrawnSymmetricOffThePixelGridNearlyAlwaysCounts() {
        List<Boolean> symmetric = new ArrayList<>();
        Masks.forRandom(
                random -> Masks.of(160, 160, creature(random, 79 + random.nextDouble())),
                (mask, random) -> symmetric.add(
                        Axis.ofSymmetry(fit(mask, TraceSettings.DEFAULT).polygons())
                                .isPresent()));

        assertThat(Collections.frequency(symmetric, true)).isGreaterThan(symmetric.size() * 9 / 10);
    }

    @Test
    void eachIslandOfALopsidedSceneHasItsOwnAxis() {
        Area scene = creature(new Random(1), 80);
        scene.add(creature(new Random(2), 250.5));
        assertThat(fit(Masks.of(340, 160, scene), TraceSettings.DEFAULT).polygons())
                .map(polygon -> Axis.ofSymmetry(List.of(polygon)).orElseThrow())
                .containsExactlyInAnyOrder(new Axis(true, 80), new Axis(true, 250.5));
    }

    @Test
    void aHalfEndsInAVertexOnTheAxisOrInAnEdgeAcrossIt() {
        Ring house = Ring.of(50, 10, 90, 50, 90, 90, 10, 90, 10, 50);
        Mask mask = Masks.of(100, 100, (x, y) -> house.contains(new Point(x + 0.5, y + 0.5 + 1e-3)));
        assertThat(Guarantees.points(fit(mask, TraceSettings.DEFAULT).polygons()))
                .hasSize(5)
                .contains(new Point(10, 90), new Point(90, 90))
                .anyMatch(apex -> apex.x() == 50 && Math.abs(apex.y() - 10) < 1);
    }

    @Test
    void floorsAtTwoHeightsStayWhereTheyAre() {
        Mask steps = Masks.of(120, 60, (x, y) -> y >= (x < 45 ? 10 : x < 75 ? 30 : 11));
        assertThat(Axis.ofSymmetry(fit(steps, EVERY_PIXEL.withThreshold(4.0)).polygons()))
                .isEmpty();
    }

    private static Fitted fit(Mask mask, TraceSettings settings) {
        Fitted fitted = Guarantees.fit(mask, settings);
        if (settings.snap() == Snap.PIXEL) {
            FitterPropertiesTest.assertOnPixelCornersButForNecks(
                    Guarantees.points(fitted.polygons()),
                    Guarantees.points(ExactOutline.of(mask, settings).polygons()));
        }
        return fitted;
    }

    /** About the middle of the art. Each edge must have its twin, to the last decimal. */
    private static boolean isSymmetric(List<Polygon> polygons, Mask mask, TraceSettings settings, boolean upright) {
        Point centre = Bounds.around(
                        Guarantees.points(ExactOutline.of(mask, settings).polygons()))
                .centre();
        Transform mirror = Axis.through(centre, upright).reflection();
        Set<Segment> edges = new HashSet<>(Guarantees.edges(Guarantees.rings(polygons)));
        return edges.stream()
                .allMatch(edge -> edges.contains(new Segment(
                        mirror.apply(edge.to()).rounded(2),
                        mirror.apply(edge.from()).rounded(2))));
    }

    /** Random art and its mirror images, between pixels or through them, off-centre on its canvas. */
    private static Mask mirrored(Random random, boolean upright, boolean level) {
        Mask part = Masks.random(random);
        int width = upright ? 2 * part.width() - random.nextInt(2) : part.width();
        int height = level ? 2 * part.height() - random.nextInt(2) : part.height();
        int left = random.nextInt(3);
        int top = random.nextInt(3);
        return Masks.of(
                width + left + random.nextInt(3),
                height + top + random.nextInt(3),
                (x, y) -> part.solid(
                        upright ? Math.min(x - left, width - 1 - x + left) : x - left,
                        level ? Math.min(y - top, height - 1 - y + top) : y - top));
    }

    /** Some of the pixels on the outline change. */
    private static Mask roughened(Mask mask, Random random) {
        int rarity = 2 + random.nextInt(60);
        return Masks.of(
                mask.width(),
                mask.height(),
                (x, y) -> random.nextInt(rarity) == 0
                        ? mask.solid(x + random.nextInt(3) - 1, y + random.nextInt(3) - 1)
                        : mask.solid(x, y));
    }

    /** A body with ears, two eyes that mirror each other, and a mouth across the axis. */
    private static Area creature(Random random, double axis) {
        double half = random.nextDouble(40, 55);
        double round = random.nextDouble(50, 110);
        Area body = new Area(new RoundRectangle2D.Double(axis - half, 40.3, 2 * half, 100, round, round));
        double ear = random.nextDouble(18, 24);
        double eye = random.nextDouble(5, 9);
        for (int side = -1; side <= 1; side += 2) {
            body.add(new Area(new Ellipse2D.Double(axis + side * 28 - ear, 15, 2 * ear, 55)));
            body.subtract(new Area(new Ellipse2D.Double(axis + side * 20 - eye, 72, 2 * eye, 22)));
        }
        body.subtract(new Area(new Ellipse2D.Double(axis - 17, 108, 34, random.nextDouble(8, 16))));
        return body;
    }
}
