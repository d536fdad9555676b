package snug.trace.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Convex;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.trace.Masks;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

class ShapeFitterTest {
    private static final Point MIDDLE = new Point(60, 60);

    @ParameterizedTest
    @EnumSource(names = {"PIECES", "SIMPLE"})
    void aPlainFigureIsOneShapeWhateverTheBudget(ShapeKind kind) {
        for (Convex figure : List.of(
                new Circle(MIDDLE, 40),
                new Box(MIDDLE, 90, 30, 0),
                new Capsule(new Point(60, 35), new Point(60, 85), 25))) {
            assertThat(fit(kind, 4, figure)).containsExactly(figure);
        }
    }

    @Test
    void aCrossIsTwoBoxesThatOverlapAndASnowmanTwoCircles() {
        Convex[] cross = {new Box(MIDDLE, 100, 20, 0), new Box(MIDDLE, 20, 100, 0)};
        assertThat(fit(ShapeKind.PIECES, 2, cross)).containsExactlyInAnyOrder(cross);
        assertThat(fit(ShapeKind.SIMPLE, 8, cross)).containsExactlyInAnyOrder(cross);
        Convex[] snowman = {new Circle(new Point(60, 80), 35), new Circle(new Point(60, 28), 22)};
        assertThat(fit(ShapeKind.PIECES, 2, snowman)).containsExactlyInAnyOrder(snowman);
    }

    @Test
    void eachPieceGetsLessWrong() {
        Convex[] limbs = {
            new Circle(new Point(55, 60), 22),
            new Box(new Point(85, 40), 60, 12, -30),
            new Box(new Point(30, 90), 12, 50, 25),
            new Box(new Point(35, 25), 50, 10, 60)
        };
        List<Long> wrong = new ArrayList<>();
        for (int budget = 1; budget <= 4; budget++) {
            List<Convex> shapes = fit(ShapeKind.PIECES, budget, limbs);
            wrong.add(Masks.of(120, 120, (x, y) -> covers(shapes, x, y) != covers(List.of(limbs), x, y))
                    .solidCount());
        }
        assertThat(wrong).doesNotHaveDuplicates().isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(wrong.get(3)).isLessThan(wrong.get(0) / 8);
    }

    @Test
    void aLargeSpriteKeepsItsFloorToThePixel() {
        Mask island = Masks.of(1500, 1300, (x, y) -> y >= 237 ? Math.abs(x - 700) < 840 - 0.7 * y : x / 30 == 20);
        Convex shape = fit(ShapeKind.SIMPLE, 1, island, TraceSettings.DEFAULT).get(0);
        assertThat(((Convex.Corners) shape).ring().points())
                .filteredOn(point -> point.y() < 300)
                .hasSize(2)
                .allMatch(point -> point.y() == 237);
    }

    @Test
    void aCharacterStandsOnItsFeetWithoutSwordOrPlume() {
        assertThat(fit(
                        ShapeKind.CHARACTER,
                        1,
                        new Box(new Point(50, 55), 30, 50, 0),
                        new Box(new Point(40, 95), 6, 30, 0),
                        new Box(new Point(60, 95), 6, 30, 0),
                        new Box(new Point(90, 50), 56, 4, 0),
                        new Box(new Point(50, 20), 2, 20, 0)))
                .containsExactly(new Box(new Point(50, 70), 30, 80, 0));
        assertThat(fit(ShapeKind.CHARACTER, 1, new Capsule(new Point(60, 35), new Point(60, 85), 25)))
                .singleElement()
                .isInstanceOf(Capsule.class);
    }

    @Test
    void aFootprintIsTheTrunkTheGroundBetweenTheLegsOrTheDiamond() {
        assertThat(fit(
                        ShapeKind.FOOTPRINT,
                        1,
                        new Box(new Point(60, 55), 100, 10, 0),
                        new Box(new Point(14, 80), 8, 40, 0),
                        new Box(new Point(100, 80), 8, 40, 0)))
                .containsExactly(new Capsule(new Point(20, 90), new Point(94, 90), 10));
        assertThat(fit(
                        ShapeKind.FOOTPRINT,
                        1,
                        new Circle(new Point(60, 35), 35),
                        new Box(new Point(60, 90), 20, 60, 0)))
                .containsExactly(new Box(new Point(60, 113), 20, 14, 0));
        Convex cube = new Convex.Corners(Ring.of(60, 0, 100, 20, 100, 80, 60, 100, 20, 80, 20, 20));
        Ring diamond = ((Convex.Corners) fit(ShapeKind.FOOTPRINT, 1, cube).get(0)).ring();
        assertThat(diamond.size()).isEqualTo(4);
        assertThat(diamond.bounds().overlap(new Bounds(20, 60, 100, 100))).isGreaterThan(0.97);
    }

    @Test
    void tilesTakeTheNearestShapeOfTheVocabulary() {
        Box full = new Box(new Point(8, 8), 16, 16, 0);
        assertThat(tile((x, y) -> Math.min(x, 15 - x) + Math.min(y, 15 - y) > 1))
                .containsExactly(full);
        assertThat(tile((x, y) -> y > 1 || x % 3 == 0)).containsExactly(full);
        assertThat(tile((x, y) -> y < 10 + x % 5)).containsExactly(full);
        assertThat(tile((x, y) -> y < 6)).containsExactly(new Box(new Point(8, 3), 16, 6, 0));
        assertThat(tile((x, y) -> y < 12)).containsExactly(new Box(new Point(8, 6), 16, 12, 0));
        assertThat(tile((x, y) -> y >= x)).containsExactly(new Convex.Corners(Ring.of(0, 0, 16, 16, 0, 16)));
        assertThat(tile((x, y) -> y <= 8 + x / 2))
                .containsExactly(new Convex.Corners(Ring.of(0, 0, 16, 0, 16, 16, 0, 8)));
        assertThat(tile((x, y) -> y >= 8 || x < 8)).hasSize(2).allMatch(Box.class::isInstance);
    }

    @Test
    void aSheetGetsAShapeForEachTile() {
        Mask sheet = Masks.of(48, 16, (x, y) -> x < 16 || (x >= 32 && y >= 8));
        assertThat(fit(ShapeKind.TILE, 1, sheet, TraceSettings.DEFAULT.withGrid(new TraceSettings.Grid(16, 16))))
                .containsExactly(new Box(new Point(8, 8), 16, 16, 0), new Box(new Point(40, 12), 16, 8, 0));
    }

    @Test
    void anInterruptedSearchStops() {
        ExactOutline outline = ExactOutline.of(Masks.spiral(100, 6), TraceSettings.DEFAULT);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> ShapeFitter.fit(outline, ShapeKind.PIECES, 8, TraceSettings.DEFAULT))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static List<Convex> tile(BiPredicate<Integer, Integer> solid) {
        return fit(ShapeKind.TILE, 8, Masks.of(16, 16, solid), TraceSettings.DEFAULT);
    }

    private static List<Convex> fit(ShapeKind kind, int budget, Convex... drawn) {
        return fit(kind, budget, Masks.of(120, 120, (x, y) -> covers(List.of(drawn), x, y)), TraceSettings.DEFAULT);
    }

    private static List<Convex> fit(ShapeKind kind, int budget, Mask mask, TraceSettings settings) {
        return ShapeFitter.fit(ExactOutline.of(mask, settings), kind, budget, settings);
    }

    private static boolean covers(List<Convex> shapes, int x, int y) {
        return shapes.stream().anyMatch(shape -> shape.contains(new Point(x + 0.5, y + 0.5)));
    }
}
