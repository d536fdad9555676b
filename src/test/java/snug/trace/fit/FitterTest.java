package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;
import static snug.trace.fit.Guarantees.vertexCount;

import java.awt.geom.RoundRectangle2D;
import java.io.IOException;
import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Corpus;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.image.AlphaMap;
import snug.image.Images;
import snug.trace.Defaults;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Grid;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

class FitterTest {
    private static final TraceSettings AT_2 = EVERY_PIXEL.withThreshold(2.0);

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 2, 4})
    void circlesComeOutEvenAndNearTheFewestVertices(double threshold) {
        for (int radius = 20; radius < 200; radius += 13) {
            Fitted fitted = Guarantees.fit(Masks.disc(radius, 5), EVERY_PIXEL.withThreshold(threshold));
            DoubleSummaryStatistics lengths = Guarantees.edges(Guarantees.rings(fitted.polygons())).stream()
                    .mapToDouble(Segment::length)
                    .summaryStatistics();
            assertThat(lengths.getMax() / lengths.getMin())
                    .as("radius %d", radius)
                    .isLessThan(1.01);
            // The ideal for a smooth circle, less the 0.7 px that stairs take. Its sides come in pairs.
            double regular = Math.PI / Math.acos((radius + 0.7 - threshold) / (radius + threshold));
            assertThat((double) lengths.getCount())
                    .as("radius %d", radius)
                    .isLessThanOrEqualTo(2 * Math.ceil((1.1 * regular + 1) / 2));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1.5, 2, 4, 8})
    void sharpCornersStayCorners(double threshold) {
        for (int degrees = 0; degrees < 90; degrees += 7) {
            Ring arrow = Ring.of(30, 70, 120, 70, 120, 30, 190, 110, 120, 190, 120, 150, 30, 150)
                    .map(Transform.rotation(degrees).about(new Point(110, 110))::apply);
            Mask mask = Masks.of(220, 220, (x, y) -> arrow.contains(new Point(x + 0.5, y + 0.5)));
            List<Point> vertices = Guarantees.points(
                    Guarantees.fit(mask, EVERY_PIXEL.withThreshold(threshold)).polygons());
            assertThat(vertices).as("at %d degrees", degrees).hasSize(arrow.size());
            assertThat(arrow.points())
                    .as("at %d degrees", degrees)
                    .allMatch(corner -> vertices.stream().anyMatch(vertex -> vertex.distanceTo(corner) < 2));
        }
    }

    @Test
    void floorsRunOnToMeetRoundARoundedCorner() {
        Mask button = Masks.of(100, 80, new RoundRectangle2D.Double(5, 10, 90, 60, 8, 8));
        assertThat(Guarantees.points(Guarantees.fit(button, AT_2).polygons()))
                .containsExactlyInAnyOrderElementsOf(
                        new Bounds(5, 10, 95, 70).ring().points());
    }

    @Test
    void oneEdgeSpansTwoFloorsInLine() {
        Mask notched = Masks.of(110, 50, (x, y) -> x >= 5 && x < 105 && y < 45 && y >= (x / 4 == 13 ? 6 : 5));
        assertThat(vertexCount(Guarantees.fit(notched, AT_2))).isEqualTo(4);
    }

    @ParameterizedTest
    @EnumSource
    void aGridKeepsEveryPointWhereTheOutlineMeetsACellBorder(Fit fit) {
        Mask hill = Masks.of(64, 48, (x, y) -> y > 22 + 9 * Math.sin(x / 9.0));
        List<Point> vertices =
                Guarantees.points(Guarantees.fit(hill, AT_2.withFit(fit).withGrid(new Grid(16, 16)))
                        .polygons());
        for (int x = 0; x < 64; x += 16) {
            int top = (int) Math.floor(22 + 9 * Math.sin(x / 9.0)) + 1;
            assertThat(vertices).contains(new Point(x, top), new Point(x, 48));
        }
        assertThat(vertices).contains(new Point(0, 32), new Point(64, 32));
    }

    @Test
    void aBudgetGivesTheSmallestErrorThatFits() {
        Fitted fitted = Guarantees.fit(Masks.disc(100, 10), AT_2.withMaxVertices(12));
        assertThat(vertexCount(fitted)).isEqualTo(12);
        // A regular 12-gon strays 1.73 px from a true circle of this size.
        assertThat(fitted.error()).isBetween(1.7, 2.3);
        assertThat(fitted.notes()).isEmpty();
    }

    @Test
    void aBudgetOnAnyDiscComesNearTheRegularPolygon() {
        for (int radius = 30; radius <= 120; radius += 5) {
            for (int budget = 5; budget <= 12; budget++) {
                double cosine = Math.cos(Math.PI / budget);
                double regular = radius * (1 - cosine) / (1 + cosine);
                assertThat(Guarantees.fit(Masks.disc(radius, 20), AT_2.withMaxVertices(budget))
                                .error())
                        .as("radius %d, %d vertices", radius, budget)
                        .isLessThan(1.1 * regular + 0.7);
            }
        }
    }

    @Test
    void aBudgetThatTheStaircaseMeetsCostsNoError() {
        assertThat(Guarantees.fit(Masks.of("#../##./###"), AT_2.withMaxVertices(10))
                        .error())
                .isZero();
    }

    @Test
    void aBudgetDropsTheSmallestIslandsAndSaysSo() {
        Mask dots = Masks.of(120, 40, (x, y) -> Math.hypot(x % 40 - 20, y - 20) < (x < 40 ? 12 : x < 80 ? 5 : 18));
        Fitted fitted = Guarantees.fit(dots, AT_2.withMaxVertices(8));
        assertThat(vertexCount(fitted)).isLessThanOrEqualTo(8);
        assertThat(fitted.polygons()).hasSize(2).noneMatch(polygon -> polygon.contains(new Point(60, 20)));
        assertThat(fitted.notes().toString()).contains("smallest islands and holes, 1 of 3");

        Fitted outside = Guarantees.fit(dots, AT_2.withMaxVertices(8).withFit(Fit.OUTSIDE));
        assertThat(vertexCount(outside)).isBetween(5, 8);
        assertThat(outside.notes().toString()).contains("One shape wraps all the art");
    }

    @Test
    void floorsGiveWayToABudgetAndSaySo() {
        Fitted fitted = Guarantees.fit(Masks.of(60, 60, (x, y) -> x < 20 || y >= 40), AT_2.withMaxVertices(4));
        assertThat(vertexCount(fitted)).isLessThanOrEqualTo(4);
        assertThat(fitted.notes().toString()).contains("Flat floors");
    }

    @Test
    void aHighThresholdAmongManyHolesStillGivesFewVertices() {
        ExactOutline outline = ExactOutline.of(Masks.noise(160, 1), AT_2.withMinArea(16.0));
        assertThat(vertexCount(Fitter.fit(outline, AT_2.withThreshold(20.0))))
                .isLessThan(vertexCount(Fitter.fit(outline, AT_2)));
    }

    @Test
    void anInterruptedThreadStopsFitting() {
        ExactOutline outline = ExactOutline.of(Masks.disc(50, 2), AT_2);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Fitter.fit(outline, AT_2)).isInstanceOf(CancellationException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    @Test
    void realSpritesNeedAQuarterFewerVerticesThanTheClassicFit() throws IOException {
        double logRatios = 0;
        for (Path file : Corpus.sprites()) {
            AlphaMap alpha = Images.alpha(file);
            Mask mask = Mask.of(alpha, Defaults.alpha(alpha), List.of());
            TraceSettings settings = AT_2.withMinArea(null);
            int classic = vertexCount(Fitter.fit(ExactOutline.of(mask, settings), settings.withFit(Fit.CLASSIC)));
            logRatios += Math.log((double) vertexCount(Guarantees.fit(mask, settings)) / classic);
        }
        assertThat(Math.exp(logRatios / Corpus.sprites().size())).isLessThan(0.72);
    }
}
