package snug.geometry.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static snug.geometry.Shapes.polygon;

import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Shapes;
import snug.geometry.Transform;

class ConvexPiecesTest {
    private static final PieceRule RULE = PieceRule.box2d(32, 8, 2);

    @Test
    void theRuleRefusesWhatBox2dWouldChange() {
        assertThat(RULE.accepts(Ring.of(0, 0, 9, 0, 9, 0.65, 0, 0.65))).isTrue();
        assertThat(RULE.accepts(Ring.of(0, 0, 9, 0, 9, 0.64, 0, 0.64)))
                .as("welded")
                .isFalse();
        assertThat(RULE.accepts(Ring.of(0, 0, 9, 0, 4, 0.31))).as("flat").isFalse();
        assertThat(RULE.accepts(Ring.of(0, 0, 0, 9, 9, 0))).as("wound negative").isFalse();
        assertThat(RULE.accepts(Shapes.radial(9, i -> 50).outline()))
                .as("past the cap")
                .isFalse();
        assertThat(RULE.accepts(Ring.of(10, 0, -8, 6, 3, -10, 3, 10, -8, -6)))
                .as("a star")
                .isFalse();
    }

    @Test
    void oneCutResolvesTwoNotchesThatFaceEachOther() {
        assertThat(PieceCheck.sound(polygon(0, 0, 20, 8, 40, 0, 40, 30, 22, 20, 0, 30), RULE))
                .hasSize(2);
    }

    @Test
    void threeArmsMeetAtAHub() {
        assertThat(PieceCheck.sound(Shapes.radial(9, i -> i % 3 == 0 ? 10 : 60), RULE))
                .hasSize(3);
    }

    @Test
    void aNotchThatFacesNoVertexIsCutToTheOppositeEdge() {
        assertThat(PieceCheck.sound(polygon(0, 0, 48, 0, 50, 20, 52, 0, 100, 0, 100, 30, 0, 30), RULE))
                .hasSize(2);
    }

    @Test
    void aDentWithinToleranceCostsNoPiece() {
        assertThat(PieceCheck.sound(polygon(0, 0, 20, 0.3, 40, 0, 40, 30, 0, 30), RULE))
                .hasSize(1);
        assertThat(PieceCheck.sound(polygon(0, 0, 20, 0.8, 40, 0, 40, 30, 0, 30), RULE))
                .hasSize(2);
    }

    @Test
    void cutsCrossAWideBodyToPairItsSteps() {
        Polygon disc = Shapes.staircases(200, 200, new Circle(new Point(100, 100), 100)::contains)
                .get(0);
        int reflexCorners = (disc.vertexCount() - 4) / 2;
        assertThat(PieceCheck.sound(disc, RULE)).hasSizeLessThan(reflexCorners * 3 / 4);
    }

    @Test
    void aThousandHolesAreAllLeftOpen() {
        Polygon sieve = Shapes.sieve(32, new Random(1));
        List<Ring> pieces = ConvexPieces.of(sieve, RULE).rings();
        assertThat(pieces).allMatch(RULE::accepts);
        assertThat(pieces.stream().mapToDouble(Ring::signedArea).sum())
                .isCloseTo(sieve.area(), within(sieve.area() / 500));
    }

    @Test
    void facesThatDifferOnlyByACornerAtTheOriginAreToldApart() {
        PieceRule triangles = PieceRule.box2d(100, 3, 0);
        Polygon sieve = Shapes.any(113).get(0);
        assertThat(PieceCheck.faults(sieve, triangles, ConvexPieces.of(sieve, triangles)))
                .isEmpty();
    }

    @Test
    void anInterruptedThreadStops() {
        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> ConvexPieces.of(Shapes.comb(3, new Random(1)), RULE))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    @Property(tries = 250, seed = "1")
    void piecesOfAnyPolygonAreSound(@ForAll long seed) {
        for (Polygon polygon : Shapes.any(seed)) {
            assertThat(PieceCheck.faults(polygon, RULE, ConvexPieces.of(polygon, RULE)))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, 32, 3, 2",
        "1, 32, 4, 3",
        "1, 100, 8, 2",
        "1, 400, 12, 2",
        "1, 32, 8, 1",
        "1, 32, 8, 0",
        "1, 100, 3, 0",
        "1, 0, 2147483647, 2",
        "0.01, 1, 8, 5",
        "-0.03125, 1, 8, 4"
    })
    void piecesAreSoundUnderAnyRule(double scale, double unitsPerMetre, int cap, int decimals) {
        PieceRule rule = PieceRule.box2d(unitsPerMetre, cap, decimals);
        for (int seed = 0; seed < 36; seed++) {
            for (Polygon pixels : Shapes.any(seed)) {
                Polygon polygon = pixels.map(Transform.scaling(scale, Math.abs(scale))::apply);
                assertThat(PieceCheck.faults(polygon, rule, ConvexPieces.of(polygon, rule)))
                        .as("seed %d", seed)
                        .isEmpty();
            }
        }
    }

    @Property(tries = 200, seed = "2")
    void evenAFaultyPolygonGivesOnlyLegalPieces(@ForAll long seed) {
        Polygon scribble =
                new Polygon(Shapes.scribble(Math.floorMod(seed, 13), 30, Math.floorMod(seed, 4), new Random(seed)));
        assertThat(ConvexPieces.of(scribble, RULE).rings()).allMatch(RULE::accepts);
    }
}
