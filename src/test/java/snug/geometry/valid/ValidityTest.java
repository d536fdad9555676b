package snug.geometry.valid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.geometry.Shapes.polygon;
import static snug.geometry.Shapes.rectangle;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.geom.Geometry;
import snug.geometry.Jts;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Shapes;
import snug.geometry.valid.Fault.Kind;

class ValidityTest {
    private static final Ring SQUARE = rectangle(0, 0, 10, 10).outline();
    private static final Polygon BOW_TIE = polygon(0, 0, 10, 10, 10, 0, 0, 10);

    @Test
    void doubledVerticesAndEitherWindingAreValid() {
        assertThat(Validity.faults(polygon(0, 0, 0, 10, 0, 10, 10, 10, 10, 0, 0, 0)))
                .isEmpty();
        assertThat(Validity.faults(holed(rectangle(2, 2, 3, 3)))).isEmpty();
    }

    @Test
    void everyCrossingIsListedWhereItLies() {
        Polygon vertexDraggedAcross = polygon(0, 0, 10, 0, 10, 10, 5, -10, 0, 10);
        assertThat(Validity.faults(vertexDraggedAcross))
                .containsExactlyInAnyOrder(fault(Kind.CROSSING, 2.5, 0), fault(Kind.CROSSING, 7.5, 0));
    }

    @Test
    void aContactIsListedOnce() {
        assertThat(Validity.faults(polygon(0, 0, 10, 0, 10, 10, 5, 0, 0, 10)))
                .containsExactly(fault(Kind.TOUCHING, 5, 0));
        assertThat(Validity.faults(holed(polygon(0, 0, 5, 2, 2, 5)))).containsExactly(fault(Kind.TOUCHING, 0, 0));
    }

    @Test
    void aSpikeWithoutWidthTouches() {
        assertThat(Validity.faults(polygon(0, 0, 20, 0, 10, 0, 10, 10))).containsExactly(fault(Kind.TOUCHING, 10, 0));
    }

    @Test
    void degenerateRingsAreNamed() {
        assertThat(kinds(polygon())).containsExactly(Kind.TOO_FEW_VERTICES);
        assertThat(kinds(polygon(0, 0, 5, 5, 5, 5))).containsExactly(Kind.TOO_FEW_VERTICES);
        assertThat(kinds(polygon(0, 0, 5, 5, 9, 9))).containsExactly(Kind.NO_AREA);
    }

    @Test
    void misplacedHolesAreNamed() {
        assertThat(kinds(holed(rectangle(20, 0, 3, 3)))).containsExactly(Kind.HOLE_OUTSIDE);
        assertThat(kinds(holed(rectangle(-5, -5, 30, 30)))).containsExactly(Kind.HOLE_OUTSIDE);
        assertThat(Validity.faults(holed(rectangle(1, 1, 8, 8), rectangle(3, 3, 2, 2))))
                .containsExactly(fault(Kind.NESTED_HOLES, 3, 3));
    }

    @Test
    void aScribbleListsOnlySoManyFaults() {
        assertThat(Validity.faults(new Polygon(Shapes.scribble(2000, 500, 2, new Random(1)))))
                .hasSize(Validity.MOST_FAULTS);
    }

    @Property(tries = 2000, seed = "1")
    void agreesWithJts(@ForAll long seed) {
        Polygon polygon = scribbled(seed);
        boolean enough = polygon.normalised().rings().stream().allMatch(ring -> ring.size() >= 3);
        assertThat(Validity.faults(polygon).isEmpty())
                .isEqualTo(enough
                        && Jts.polygon(polygon).isValid()
                        && Jts.polygon(polygon.normalised()).getBoundary().isSimple());
    }

    @Test
    void chainsMayNotMeetThemselves() {
        assertThat(Validity.chainFaults(Ring.of(0, 0, 5, 0, 5, 0, 9, 0, 9, 9).points()))
                .isEmpty();
        assertThat(Validity.chainFaults(Ring.of(0, 0, 10, 0, 0, 10, 10, 10).points()))
                .isEmpty();
        assertThat(Validity.chainFaults(BOW_TIE.outline().points())).containsExactly(fault(Kind.CROSSING, 5, 5));
        assertThat(Validity.chainFaults(Ring.of(0, 0, 9, 0, 9, 9, 0, 0).points()))
                .containsExactly(fault(Kind.TOUCHING, 0, 0));
        assertThat(Validity.chainFaults(Ring.of(3, 4, 3, 4).points()))
                .containsExactly(fault(Kind.TOO_FEW_VERTICES, 3, 4));
    }

    @Test
    void polygonsAreApartOnlyWhenTheyShareNoPoint() {
        Polygon square = new Polygon(SQUARE);
        assertThat(Validity.apart(List.of(square, rectangle(11, 0, 5, 5)))).isTrue();
        assertThat(Validity.apart(List.of(holed(rectangle(1, 1, 8, 8)), rectangle(3, 3, 2, 2))))
                .isTrue();
        assertThat(Validity.apart(List.of(square, rectangle(10, 10, 5, 5)))).isFalse();
        assertThat(Validity.apart(List.of(square, rectangle(5, 5, 9, 9)))).isFalse();
        assertThat(Validity.apart(List.of(square, rectangle(3, 3, 2, 2)))).isFalse();
    }

    @Test
    void repairKeepsBothLobesOfABowTie() {
        List<Polygon> lobes = Validity.repair(BOW_TIE);
        assertThat(lobes).hasSize(2).allSatisfy(lobe -> assertThat(lobe.area()).isCloseTo(25, within(0.3)));
        assertThat(lobes)
                .flatMap(lobe -> lobe.outline().points())
                .containsAll(BOW_TIE.outline().points());
    }

    @Test
    void repairLeavesNoSpeckBehind() {
        assertThat(Validity.repair(polygon(0, 0, 10, 0, 10, 10, 0, 10, 0.08, 10.06)))
                .hasSize(1);
    }

    @Test
    void repairLetsAHoleThatCrossesTheOutlineBiteIntoIt() {
        assertThat(Validity.repair(holed(rectangle(8, 2, 5, 5))))
                .singleElement()
                .satisfies(bitten -> assertThat(bitten.area()).isEqualTo(90));
        assertThat(Validity.repair(polygon(0, 0, 5, 5, 9, 9))).isEmpty();
    }

    @Property(tries = 600, seed = "2")
    void repairGivesValidPolygonsThatLieApart(@ForAll long seed) {
        List<Polygon> repaired = Validity.repair(scribbled(seed));
        assertThat(repaired)
                .allSatisfy(polygon -> assertThat(Validity.faults(polygon)).isEmpty());
        assertThat(Validity.apart(repaired)).isTrue();
    }

    @Test
    void aRoundedPolygonComesBackAsItIs() {
        Polygon polygon = polygon(0.25, 0, 10.07, 0.29, 5, 9.99);
        assertThat(Validity.rounded(polygon, 2)).singleElement().isSameAs(polygon);
    }

    @Test
    void roundingKeepsANeckClosedAndALimbOn() {
        Polygon neck =
                Shapes.staircases(8, 8, pixel -> pixel.x() < 4 == pixel.y() < 4).get(0);
        assertThat(Validity.rounded(neck, 0))
                .singleElement()
                .satisfies(whole -> assertThat(whole.area()).isBetween(32.0, 34.0));
        Polygon whisker = polygon(0, 0, 10, 0, 10, 5.1, 40, 5.1, 40, 5.3, 10, 5.3, 10, 10, 0, 10);
        assertThat(Validity.rounded(whisker, 0))
                .singleElement()
                .satisfies(whole -> assertThat(whole.outline().bounds().maxX()).isBetween(40.0, 41.0));
        assertThat(Validity.rounded(rectangle(0.1, 0.1, 0.2, 0.2), 0)).hasSize(1);
    }

    @Property(tries = 200, seed = "3")
    void roundedPolygonsAreValidAndNearby(@ForAll long seed) {
        int decimals = Math.floorMod(seed, 5) / 3;
        for (Polygon polygon : Shapes.any(seed)) {
            List<Polygon> rounded = Validity.rounded(polygon, decimals);
            assertThat(rounded).isNotEmpty().allSatisfy(part -> {
                assertThat(Validity.faults(part)).isEmpty();
                assertThat(part.map(point -> point.rounded(decimals))).isEqualTo(part);
            });
            assertThat(Validity.apart(rounded)).isTrue();
            Geometry after =
                    Jts.FACTORY.buildGeometry(rounded.stream().map(Jts::polygon).toList());
            double reach = 2.5 * Math.pow(10, -decimals);
            assertThat(after.buffer(reach).covers(Jts.polygon(polygon))).isTrue();
            assertThat(Jts.polygon(polygon).buffer(reach).covers(after)).isTrue();
        }
    }

    /** On a coarse grid, where vertices often fall on edges and on each other. */
    private static Polygon scribbled(long seed) {
        Random random = new Random(seed);
        double size = 3 + random.nextInt(20);
        return Polygon.of(IntStream.range(0, 1 + random.nextInt(5) / 2)
                .mapToObj(i -> Shapes.scribble(3 + random.nextInt(i == 0 ? 8 : 2), size, 0, random))
                .toList());
    }

    private static Polygon holed(Polygon... holes) {
        return new Polygon(SQUARE, Stream.of(holes).map(Polygon::outline).toList());
    }

    private static List<Kind> kinds(Polygon polygon) {
        return Validity.faults(polygon).stream().map(Fault::kind).toList();
    }

    private static Fault fault(Kind kind, double x, double y) {
        return new Fault(kind, new Point(x, y));
    }
}
