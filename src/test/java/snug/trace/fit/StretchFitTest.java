package snug.trace.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.trace.fit.Guarantees.EVERY_PIXEL;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.geometry.Bounds;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Segment;
import snug.trace.Masks;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Fit;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;

class StretchFitTest {
    private static final TraceSettings AT_2 = EVERY_PIXEL.withThreshold(2.0);

    private final ExactOutline box = ExactOutline.of(Masks.of(240, 120, (x, y) -> x >= 20 && x < 220 && y >= 20), AT_2);

    @ParameterizedTest
    @EnumSource
    void aChainBetweenPinsOnTheOutlineIsSimpleAndWithinTheThreshold(Fit fit) {
        Masks.forRandom((mask, random) -> {
            TraceSettings settings = FitterPropertiesTest.anySettings(random).withFit(fit);
            ExactOutline outline = ExactOutline.of(mask, settings);
            for (Polygon polygon : outline.polygons()) {
                Ring ring = polygon.outline();
                int first = random.nextInt(ring.size());
                List<Point> stretch = IntStream.rangeClosed(first, first + 1 + random.nextInt(ring.size() - 1))
                        .mapToObj(ring::point)
                        .collect(Collectors.toList());
                int last = stretch.size() - 1;
                stretch.set(0, stretch.get(0).towards(stretch.get(1), 0.25));
                stretch.set(
                        last,
                        stretch.get(last).towards(stretch.get(last - 1), 0.25).rounded(2));
                List<Point> chain = chain(outline, stretch, stretch.get(0), stretch.get(last), settings);
                assertThat(Jts.line(chain).isSimple()).as("%s simple", chain).isTrue();
                double worst = Math.max(
                        Guarantees.furthest(edges(chain), edges(stretch)),
                        Guarantees.furthest(edges(stretch), edges(chain)));
                assertThat(worst).isLessThanOrEqualTo(Math.max(0.1, settings.threshold()) + 1e-6);
            }
        });
    }

    @Test
    void pinsAnywhereGiveRoundedVerticesInTheImage() {
        Masks.forRandom((mask, random) -> {
            TraceSettings settings = FitterPropertiesTest.anySettings(random)
                    .withFit(List.of(Fit.values()).get(random.nextInt(4)));
            ExactOutline outline = ExactOutline.of(mask, settings);
            Bounds image = new Bounds(0, 0, mask.width(), mask.height());
            for (Ring ring : Guarantees.rings(outline.polygons())) {
                List<Point> stretch = IntStream.rangeClosed(0, 1 + random.nextInt(ring.size()))
                        .mapToObj(ring::point)
                        .toList();
                Point start = stretch.get(0)
                        .plus(new Point(random.nextGaussian(), random.nextGaussian()).times(3))
                        .rounded(2);
                Point end = stretch.size() > ring.size()
                        ? start
                        : stretch.get(stretch.size() - 1).plus(new Point(random.nextInt(5) - 2, 0));
                assertThat(Fitter.fitStretch(outline, stretch, start, end, settings))
                        .doesNotHaveDuplicates()
                        .allMatch(point -> image.contains(point) && point.equals(point.rounded(2)));
            }
        });
    }

    @Test
    void aFloorBetweenPinsOnItStaysFlat() {
        List<Point> stretch = Ring.of(200, 20, 220, 20, 220, 30).points();
        assertThat(Fitter.fitStretch(box, stretch, stretch.get(0), stretch.get(2), AT_2.withThreshold(20.0)))
                .containsExactly(new Point(220, 20));
    }

    @Test
    void aPinJustOffAFloorGetsNoVertexAtItsFoot() {
        List<Point> stretch = Ring.of(50, 20, 220, 20, 220, 100).points();
        assertThat(Fitter.fitStretch(box, stretch, new Point(50, 18.5), stretch.get(2), AT_2))
                .singleElement()
                .matches(corner -> corner.distanceTo(new Point(220, 20)) <= 2);
    }

    @ParameterizedTest
    @EnumSource
    void aFarPinGlidesOntoTheOutline(Fit fit) {
        List<Point> stretch = Ring.of(50, 20, 220, 20, 220, 100).points();
        List<Point> between = Fitter.fitStretch(box, stretch, new Point(50, 10), stretch.get(2), AT_2.withFit(fit));
        assertThat(between).hasSize(2).endsWith(new Point(220, 20));
        assertThat(between.get(0).y()).isEqualTo(20);
        assertThat(between.get(0).x()).isBetween(70.0, 100.0);
    }

    @Test
    void aFarPinDoesNotCutACornerOfTheArt() {
        List<Point> stretch = Ring.of(205, 20, 220, 20, 220, 100).points();
        assertThat(Fitter.fitStretch(box, stretch, new Point(205, 10), stretch.get(2), AT_2))
                .containsExactly(new Point(220, 20));
    }

    @Test
    void aFarPinOverACurveMakesNoHook() {
        ExactOutline disc = ExactOutline.of(Masks.disc(100, 20), AT_2);
        List<Point> ring = disc.polygons().get(0).outline().points();
        List<Point> stretch = ring.subList(0, ring.size() / 2);
        Point start = stretch.get(0).plus(new Point(0, -8));
        Point end = stretch.get(stretch.size() - 1).plus(new Point(0, -8));
        List<Point> chain = chain(disc, stretch, start, end, AT_2.withSnap(Snap.PIXEL));
        assertThat(edges(chain)).hasSizeBetween(5, 8).allMatch(edge -> edge.length() > 16);
        assertThat(chain).allMatch(point -> point.equals(point.rounded(0)));
    }

    @Test
    void aRingWithOnePinKeepsAnArea() {
        ExactOutline disc = ExactOutline.of(Masks.disc(5, 2), AT_2);
        List<Point> lap = new ArrayList<>(disc.polygons().get(0).outline().points());
        lap.add(lap.get(0));
        List<Point> chain = chain(disc, lap, lap.get(0), lap.get(0), AT_2.withThreshold(30.0));
        assertThat(new Ring(chain).signedArea()).isGreaterThan(20);
    }

    private static List<Point> chain(
            ExactOutline outline, List<Point> stretch, Point start, Point end, TraceSettings settings) {
        List<Point> chain = new ArrayList<>(List.of(start, end));
        chain.addAll(1, Fitter.fitStretch(outline, stretch, start, end, settings));
        return chain;
    }

    private static List<Segment> edges(List<Point> chain) {
        return IntStream.range(1, chain.size())
                .mapToObj(i -> new Segment(chain.get(i - 1), chain.get(i)))
                .toList();
    }
}
