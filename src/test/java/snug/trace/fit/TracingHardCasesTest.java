package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;

import java.awt.Rectangle;
import java.awt.geom.Area;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.geometry.Bounds;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.image.AlphaMap;
import snug.trace.Defaults;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Islands;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

class TracingHardCasesTest {
    private static final TraceSettings DEFAULT = TraceSettings.DEFAULT;

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 0.9, 2, 20})
    void pixelsThatMeetAtACornerAreOnePolygon(double threshold) {
        TraceSettings settings = EVERY_PIXEL.withThreshold(threshold);
        assertThat(Guarantees.fit(Masks.of("#./.#"), settings).polygons()).hasSize(1);
        assertThat(Guarantees.fit(Masks.of(8, 8, (x, y) -> (x + y) % 2 == 0), settings)
                        .polygons())
                .singleElement()
                .satisfies(board -> assertThat(board.holes()).hasSize(18));
    }

    @Test
    void anInsideFitSplitsAtACornerAndSaysSo() {
        Fitted fitted = Guarantees.fit(Masks.of("#./.#"), EVERY_PIXEL.withFit(Fit.INSIDE));
        assertThat(fitted.polygons()).hasSize(2);
        assertThat(fitted.notes().toString()).contains("meet only at a corner");
    }

    @ParameterizedTest
    @EnumSource
    void aPixelOrALineIsARectangleAtAnyThreshold(Fit fit) {
        for (double threshold : new double[] {0, 0.5, 2, 100}) {
            for (int[] size : new int[][] {{1, 1}, {1, 23}, {23, 1}, {64, 40}}) {
                Mask full = Masks.of(size[0], size[1], (x, y) -> true);
                assertThat(Guarantees.fit(full, DEFAULT.withThreshold(threshold).withFit(fit))
                                .polygons())
                        .containsExactly(new Polygon(new Bounds(0, 0, size[0], size[1]).ring()));
            }
        }
    }

    @Test
    void artThatTouchesAllFourBordersHasEdgesOnThem() {
        Mask cross = Masks.of(90, 90, (x, y) -> x / 30 == 1 || y / 30 == 1);
        Ring ring = Guarantees.fit(cross, DEFAULT.withThreshold(8.0))
                .polygons()
                .get(0)
                .outline();
        assertThat(ring.points())
                .containsAll(Ring.of(30, 0, 60, 0, 90, 30, 90, 60, 60, 90, 30, 90, 0, 60, 0, 30)
                        .points());
    }

    @ParameterizedTest
    @EnumSource
    void aClearImageHasNoShapes(Islands islands) {
        TraceSettings settings =
                DEFAULT.withIslands(islands).withGrow(2).withMaxVertices(8).withFit(Fit.INSIDE);
        assertThat(Guarantees.fit(Masks.of(9, 9, (x, y) -> false), settings))
                .extracting(Fitted::polygons, Fitted::error, Fitted::notes)
                .containsExactly(List.of(), 0.0, List.of());
    }

    @Test
    void aRingWithADotIsAPolygonWithAHoleAndASecondPolygon() {
        Mask target = Masks.of(
                100, 100, (x, y) -> (int) Math.hypot(x - 50, y - 50) / 15 % 2 == 0 && Math.hypot(x - 50, y - 50) < 50);
        assertThat(Guarantees.fit(target, DEFAULT).polygons())
                .map(polygon -> polygon.holes().size())
                .containsExactly(1, 0);
    }

    @Test
    void twoBlobsThreePixelsApartAreTwoPolygonsOrOneWithJoin() {
        Mask blobs = Masks.of(
                50, 30, (x, y) -> Math.min(Math.hypot(x - 12.5, y - 14.5), Math.hypot(x - 35.5, y - 14.5)) < 10);
        List<Polygon> apart = Guarantees.fit(blobs, DEFAULT).polygons();
        assertThat(apart).hasSize(2);
        assertThat(apart.get(0).contains(new Point(13, 15))).isTrue();
        assertThat(apart.get(1).contains(new Point(36, 15))).isTrue();
        assertThat(Guarantees.fit(blobs, DEFAULT.withIslands(Islands.JOIN)).polygons())
                .singleElement()
                .satisfies(joined -> assertThat(joined.holes()).isEmpty());
    }

    @ParameterizedTest
    @EnumSource
    void aThinSpiralDoesNotCrossItself(Fit fit) {
        Mask spiral = Masks.spiral(48, 2);
        Fitted fitted = Guarantees.fit(spiral, DEFAULT.withThreshold(6.0).withFit(fit));
        assertThat(Guarantees.vertexCount(fitted))
                .isLessThan(ExactOutline.of(spiral, DEFAULT).cornerCount());
    }

    @Test
    void aFaintGlowHasAShapeByDefault() {
        byte[] alpha = new byte[40 * 40];
        for (int i = 0; i < alpha.length; i++) {
            alpha[i] = (byte) Math.max(0, 70 - 4 * Math.hypot(i % 40 - 20, Math.floorDiv(i, 40) - 20));
        }
        AlphaMap glow = new AlphaMap(40, 40, alpha);
        assertThat(Guarantees.fit(Mask.of(glow, Defaults.alpha(glow), List.of()), DEFAULT)
                        .polygons())
                .singleElement()
                .matches(polygon -> polygon.area() > 200);
    }

    @ParameterizedTest
    @EnumSource(names = {"BEST", "CLASSIC"})
    void fullHalfAndSlopeTilesButtWithoutAStep(Fit fit) {
        for (TraceSettings settings : List.of(DEFAULT, EVERY_PIXEL.withThreshold(2.0), DEFAULT.withThreshold(4.0))) {
            TraceSettings fitted = settings.withFit(fit);
            assertThat(tile(x -> 16, fitted)).isEqualTo(Ring.of(0, 0, 16, 0, 16, 16, 0, 16));
            assertThat(tile(x -> 8, fitted)).isEqualTo(Ring.of(0, 8, 16, 8, 16, 16, 0, 16));
            assertThat(tile(x -> x + 1, fitted)).isEqualTo(Ring.of(16, 0, 16, 16, 0, 16));
            assertThat(tile(x -> 16 - x, fitted)).isEqualTo(Ring.of(0, 0, 16, 16, 0, 16));
            assertThat(tile(x -> x / 2 + 1, fitted)).isEqualTo(Ring.of(16, 8, 16, 16, 0, 16));
            assertThat(tile(x -> 8 + (x + 1) / 2, fitted)).isEqualTo(Ring.of(16, 0, 16, 16, 0, 16, 0, 8));
            assertThat(tile(x -> 8 + (x % 15 < 4 ? 0 : 3), fitted).points())
                    .contains(new Point(0, 8), new Point(16, 8));
        }
    }

    @Test
    void aSlopeInASheetEndsOnItsCellsCorners() {
        TraceSettings sheet = DEFAULT.withGrid(new TraceSettings.Grid(16, 16));
        assertThat(tile(x -> x + 1, sheet)).isEqualTo(Ring.of(16, 0, 16, 16, 0, 16));
        assertThat(tile(x -> 2 + x / 4, sheet.withThreshold(4.0)).points())
                .contains(new Point(0, 14), new Point(16, 11));
    }

    private static Ring tile(IntUnaryOperator height, TraceSettings settings) {
        return Guarantees.fit(Masks.of(16, 16, (x, y) -> 16 - y <= height.applyAsInt(x)), settings)
                .polygons()
                .get(0)
                .outline();
    }

    @Test
    void aDrawingTracesTheSameOnALargeCanvasAndInASheet() {
        List<Point> cropped = traced(Masks.of(24, 24, (x, y) -> Math.hypot(x - 11.5, y - 11.5) < 10));
        assertThat(cropped).hasSizeGreaterThanOrEqualTo(8);
        assertThat(traced(Masks.of(1920, 1080, (x, y) -> Math.hypot(x - 11.5, y - 11.5) < 10)))
                .isEqualTo(cropped);
        assertThat(traced(Masks.of(1200, 24, (x, y) -> Math.hypot(x % 24 - 11.5, y - 11.5) < 10)))
                .hasSize(50 * cropped.size());
    }

    @Test
    void ledgesAndCratesInALargeSceneKeepTheirFlatSides() {
        Area scene = new Area(new Rectangle(0, 700, 1280, 20));
        scene.add(new Area(new RoundRectangle2D.Double(200, 500, 200, 8, 6, 6)));
        scene.add(new Area(new Rectangle(600, 300, 9, 9)));
        assertThat(traced(Masks.of(1280, 720, scene)))
                .containsAll(new Bounds(600, 300, 609, 309).ring().points())
                .filteredOn(point -> Math.abs(point.y() - 504) < 50)
                .extracting(Point::y)
                .containsExactlyInAnyOrder(500.0, 500.0, 508.0, 508.0);
    }

    @Test
    void aCoinBesideALongFloorStaysRound() {
        assertThat(traced(Masks.of(1100, 80, (x, y) -> y >= 60 || Math.hypot(x - 49.5, y - 19.5) < 8)))
                .filteredOn(point -> point.y() < 50)
                .hasSizeGreaterThanOrEqualTo(5);
    }

    private static List<Point> traced(Mask mask) {
        return Guarantees.points(Guarantees.fit(mask, DEFAULT).polygons());
    }
}
