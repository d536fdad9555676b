package snug.geometry.pieces;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.geometry.Shapes.polygon;
import static snug.geometry.Shapes.rectangle;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Shapes;
import snug.geometry.valid.Validity;

class PiecesHardCasesTest {
    private static final PieceRule RULE = PieceRule.box2d(32, 8, 2);

    @ParameterizedTest
    @CsvSource({"9, 2", "14, 2", "40, 7"})
    void aConvexPolygonPastTheCapGetsTheFewestPiecesOfEight(int vertices, int pieces) {
        assertThat(PieceCheck.sound(Shapes.radial(vertices, i -> 100), RULE)).hasSize(pieces);
    }

    @Test
    void aCombOfThirtyUnevenTeethIsCovered() {
        assertThat(PieceCheck.sound(Shapes.comb(30, new Random(1)), RULE)).hasSizeBetween(31, 50);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5})
    void twoVerticesATenthOfAPixelApartAreWelded(int corner) {
        List<Point> points = new ArrayList<>(
                Ring.of(0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32).points());
        points.add(corner + 1, points.get(corner).plus(new Point(0.08, 0.06)));
        for (Polygon polygon : Validity.repair(new Polygon(new Ring(points)))) {
            assertThat(PieceCheck.sound(polygon, RULE)).hasSizeLessThanOrEqualTo(2);
        }
    }

    @Test
    void twoVerticesPinchedToATenthOfAPixelLeaveTwoPieces() {
        assertThat(PieceCheck.sound(polygon(0, 0, 20, 9.95, 40, 0, 40, 20, 20, 10.05, 0, 20), RULE))
                .hasSize(2);
    }

    @Test
    void piecesGoAroundAHole() {
        Polygon hoop = new Polygon(
                Shapes.radial(16, i -> 30).outline(),
                List.of(Shapes.radial(8, i -> 18).outline()));
        assertThat(PieceCheck.sound(hoop, RULE)).hasSize(8).noneMatch(piece -> piece.contains(Point.ORIGIN));
    }

    @Test
    void aDoubledVertexOrTheOtherWindingChangesNothing() {
        Pieces clean = ConvexPieces.of(polygon(0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32), RULE);
        assertThat(ConvexPieces.of(polygon(0, 0, 16, 0, 16, 16, 16, 16, 64, 16, 64, 32, 0, 32), RULE))
                .isEqualTo(clean);
        assertThat(ConvexPieces.of(polygon(0, 0, 0, 32, 64, 32, 64, 16, 16, 16, 16, 0), RULE))
                .isEqualTo(clean);
    }

    @Test
    void pixelsThatMeetAtCornersGetOnePieceEach() {
        Polygon checkerboard = Shapes.staircases(8, 8, pixel -> (int) (pixel.x() + pixel.y()) % 2 == 1)
                .get(0);
        assertThat(PieceCheck.sound(checkerboard, RULE)).hasSizeLessThanOrEqualTo(32);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 23", "23, 1"})
    void aOnePixelLineIsItsOwnPiece(int width, int height) {
        Polygon line = rectangle(0, 0, width, height);
        assertThat(PieceCheck.sound(line, RULE)).containsExactly(line.outline());
    }

    @Test
    void aLineTooThinForItsScaleIsThickenedJustEnough() {
        Pieces pieces = ConvexPieces.of(rectangle(0, 0, 23, 1), PieceRule.box2d(100, 8, 2));
        assertThat(pieces.thickened()).isTrue();
        assertThat(pieces.rings()).singleElement().satisfies(piece -> {
            assertThat(piece.size()).isEqualTo(4);
            assertThat(piece.bounds().height()).isBetween(2.0, 2.05);
            assertThat(piece.bounds().width()).isBetween(23.0, 23.05);
            assertThat(piece.bounds().centre().distanceTo(new Point(11.5, 0.5))).isLessThan(0.02);
        });
    }

    @Test
    void aSmallTriangleFarFromThePivotKeepsItsShape() {
        Polygon triangle = polygon(2000, 2000, 2003, 2000, 2000, 2003);
        assertThat(PieceCheck.sound(triangle, RULE)).containsExactly(triangle.outline());
    }
}
