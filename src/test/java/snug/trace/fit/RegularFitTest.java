package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;

import java.awt.geom.Area;
import java.awt.geom.Ellipse2D;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.geometry.Bounds;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.geometry.Transform;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Regular figures and level edges, from seeds. */
class RegularFitTest {
    private static final int FIGURES = Integer.getInteger("snug.masks", 100) / 4;
    /** Sides at 45 degrees can shift by half a pixel without changing one, and so their corner by this much. */
    private static final double PIXELS_TELL = 0.71;

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 8})
    void aTurnedRegularPolygonGetsItsTrueCorners(int sides) {
        Random random = new Random(sides);
        for (int i = 0; i < FIGURES; i++) {
            double radius = random.nextDouble(45, 150);
            // Each side slopes, as a floor would have to stay where its pixels are.
            double period = sides % 4 == 0 ? 360.0 / sides : sides % 2 == 0 ? 180.0 / sides : 90.0 / sides;
            double degrees = period * (random.nextInt(8) + random.nextDouble(0.25, 0.75))
                    + (sides == 8 ? 22.5 : sides == 4 ? 45 : 0);
            Ring figure = new Ring(IntStream.range(0, sides)
                    .mapToObj(
                            corner -> Transform.rotation(360.0 * corner / sides).apply(new Point(radius, 0)))
                    .toList());
            assertTrueCorners(
                    placed(figure, degrees, radius, random), TraceSettings.DEFAULT.withThreshold(2.0), PIXELS_TELL);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aTurnedRectangleGetsItsFourCorners(Snap snap) {
        Random random = new Random(7);
        for (int i = 0; i < FIGURES; i++) {
            double length = random.nextDouble(20, 120);
            double width = length * random.nextDouble(0.3, 1);
            Ring figure = placed(
                    new Bounds(-length, -width, length, width).ring(), random.nextDouble(15, 75), 1.5 * length, random);
            assertTrueCorners(
                    figure,
                    TraceSettings.DEFAULT.withThreshold(2.0).withSnap(snap),
                    PIXELS_TELL + (snap == Snap.FREE ? 0 : 0.71));
        }
    }

    @Test
    void theStairsOfAHexagonThatIsTurnedALittleAreNoFloorsButALevelSideIsOne() {
        Random random = new Random(5);
        for (int i = 0; i < FIGURES; i++) {
            double radius = random.nextDouble(70, 150);
            Ring figure = new Ring(RegularFigure.corners(Point.ORIGIN, radius, 6, 0));
            Ring turned = placed(figure, random.nextDouble(0.7, 2), radius, random);
            List<Point> vertices = Guarantees.points(
                    Fitter.fit(ExactOutline.of(filled(turned), TraceSettings.DEFAULT), TraceSettings.DEFAULT)
                            .polygons());
            assertThat(vertices)
                    .hasSize(6)
                    .allMatch(vertex -> turned.points().stream().anyMatch(corner -> corner.distanceTo(vertex) < 0.5));

            // A floor keeps its whole run, which may reach past the true corner.
            Ring level = placed(figure, 0, radius, random);
            List<Point> stairs = Guarantees.points(
                    ExactOutline.of(filled(level), TraceSettings.DEFAULT).polygons());
            List<Point> floorEnds = Guarantees.edges(List.of(new Ring(stairs))).stream()
                    .filter(run -> run.length() > radius / 2)
                    .flatMap(run -> Stream.of(run.from(), run.to()))
                    .toList();
            assertThat(floorEnds).hasSize(4);
            assertThat(Guarantees.points(
                            Guarantees.fit(filled(level), TraceSettings.DEFAULT).polygons()))
                    .hasSize(6)
                    .allMatch(vertex -> floorEnds.contains(vertex)
                            || level.points().stream().anyMatch(corner -> corner.distanceTo(vertex) < PIXELS_TELL));
        }
    }

    @Test
    void aDiscAnywhereGetsARegularPolygonWithTwoAxes() {
        Random random = new Random(11);
        for (int i = 0; i < FIGURES; i++) {
            double radius = random.nextDouble(40, 250);
            double margin = i % 2 == 0 ? random.nextDouble(4, 5) : 0;
            int side = (int) Math.ceil(2 * (radius + margin));
            Mask disc = Masks.of(side, side, new Ellipse2D.Double(margin, margin, 2 * radius, 2 * radius));
            assertRegular(Guarantees.fit(disc, TraceSettings.DEFAULT)
                    .polygons()
                    .get(0)
                    .outline());
        }
    }

    @Test
    void bothRimsOfAWheelAreRegular() {
        for (int rim = 3; rim < 40; rim += 4) {
            Area wheel = new Area(new Ellipse2D.Double(5, 5, 200, 200));
            wheel.subtract(new Area(new Ellipse2D.Double(5 + rim, 5 + rim, 200 - 2 * rim, 200 - 2 * rim)));
            Guarantees.rings(Guarantees.fit(Masks.of(210, 210, wheel), TraceSettings.DEFAULT)
                            .polygons())
                    .forEach(RegularFitTest::assertRegular);
        }
    }

    @Test
    void aLooseThresholdStillGivesFewerVerticesThanAFigureHasCorners() {
        Ring octagon = placed(new Circle(Point.ORIGIN, 60).ring(60), 10, 80, new Random(1));
        assertThat(Guarantees.vertexCount(Guarantees.fit(filled(octagon), EVERY_PIXEL.withThreshold(15.0))))
                .isLessThan(octagon.size());
    }

    @ParameterizedTest
    @EnumSource
    void theSidesOfARaggedBoxAreLevel(Snap snap) {
        Random random = new Random(3);
        for (int i = 0; i < FIGURES; i++) {
            int width = random.nextInt(60, 150);
            int height = random.nextInt(60, 150);
            // No run is long enough to be a floor, and the cut corner leaves no axis.
            int period = random.nextInt(3, 9);
            Mask box = Masks.of(
                    width + 10,
                    height + 10,
                    (x, y) -> x >= 5 - y / period % 2
                            && y >= 5 - x / period % 2
                            && x < width + 5 + y / 4 % 2
                            && y < height + 5 + x / 5 % 2
                            && 2 * x + y > 50);
            List<Segment> edges = Guarantees.edges(Guarantees.rings(
                    Guarantees.fit(box, TraceSettings.DEFAULT.withThreshold(2.0).withSnap(snap))
                            .polygons()));
            assertThat(edges)
                    .hasSize(5)
                    .filteredOn(edge -> edge.from().x() == edge.to().x()
                            || edge.from().y() == edge.to().y())
                    .hasSize(4);
        }
    }

    @Test
    void aGentleRampStaysARamp() {
        Mask ramp = Masks.of(420, 80, (x, y) -> y >= 60 || (x >= 100 && x < 160 && y >= 20 + (x - 100) / 15.0));
        assertThat(Guarantees.edges(Guarantees.rings(
                        Guarantees.fit(ramp, EVERY_PIXEL.withThreshold(4.0)).polygons())))
                .filteredOn(edge -> Math.max(edge.from().y(), edge.to().y()) < 40)
                .singleElement()
                .matches(top -> top.to().y() - top.from().y() > 2.5);
    }

    private static Ring placed(Ring figure, double degrees, double radius, Random random) {
        Point centre = new Point(radius + random.nextDouble(4, 5), radius + random.nextDouble(4, 5));
        return figure.map(Transform.rotation(degrees).then(Transform.translation(centre))::apply);
    }

    private static Mask filled(Ring figure) {
        Bounds bounds = figure.bounds();
        return Masks.of(
                (int) bounds.maxX() + 20,
                (int) bounds.maxY() + 20,
                (x, y) -> figure.contains(new Point(x + 0.5, y + 0.5)));
    }

    private static void assertTrueCorners(Ring figure, TraceSettings settings, double within) {
        List<Point> vertices =
                Guarantees.points(Guarantees.fit(filled(figure), settings).polygons());
        assertThat(vertices).as("%s", figure).hasSize(figure.size());
        assertThat(figure.points())
                .as("%s", vertices)
                .allMatch(corner -> vertices.stream().anyMatch(vertex -> vertex.distanceTo(corner) < within));
    }

    private static void assertRegular(Ring ring) {
        Point centre = ring.bounds().centre();
        assertThat(ring.size()).isEven();
        for (int i = 0; i < ring.size(); i++) {
            assertThat(ring.edge(i).length())
                    .as("%s", ring)
                    .isCloseTo(ring.edge(0).length(), within(0.03));
            assertThat(ring.point(i).distanceTo(centre)).isCloseTo(ring.point(0).distanceTo(centre), within(0.02));
        }
    }
}
