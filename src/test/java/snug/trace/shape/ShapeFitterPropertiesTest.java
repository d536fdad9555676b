package snug.trace.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Convex;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.geometry.pieces.PieceRule;
import snug.io.Limits;
import snug.project.PieceSettings;
import snug.trace.Masks;
import snug.trace.ShapeKind;
import snug.trace.TraceSettings;
import snug.trace.TraceSettings.Snap;
import snug.trace.outline.ExactOutline;
import snug.trace.outline.Mask;

/** Seeded random masks. Pass {@code -Dsnug.masks=N} to try more of them. */
class ShapeFitterPropertiesTest {
    private static final PieceRule BOX2D = PieceSettings.DEFAULT.rule();
    private static final TraceSettings EVERY_PIXEL = TraceSettings.DEFAULT.withMinArea(0.0);

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "OUTLINE"})
    void shapesAreValidWithinTheBudgetAndTheSameEachTime(ShapeKind kind) {
        Masks.forRandom((mask, random) -> check(
                mask,
                kind,
                1 + random.nextInt(9),
                EVERY_PIXEL.withSnap(random.nextBoolean() ? Snap.PIXEL : Snap.FREE)));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "OUTLINE"})
    void extremeArtHasShapesToo(ShapeKind kind) {
        for (Mask mask : List.of(
                Masks.of("#"),
                Masks.of("."),
                Masks.of("#./.#"),
                Masks.of(900, 1, (x, y) -> true),
                Masks.of(1, 900, (x, y) -> true),
                Masks.of(700, 700, (x, y) -> x.equals(y)),
                Masks.of(700, 700, (x, y) -> x % 699 == 0 && y % 699 == 0),
                Masks.of(700, 700, (x, y) -> y % 699 == 0),
                Masks.of(700, 700, (x, y) -> x == 300 && y == 300),
                Masks.noise(300, 1),
                Masks.spiral(300, 3))) {
            for (int budget : List.of(1, 4, Limits.PIECES)) {
                check(mask, kind, budget, EVERY_PIXEL);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "OUTLINE"})
    void symmetricArtGetsSymmetricShapes(ShapeKind kind) {
        Masks.forRandom((half, random) -> {
            int width = 2 * half.width() - random.nextInt(2);
            Mask mask = Masks.of(width, half.height(), (x, y) -> half.solid(Math.min(x, width - 1 - x), y));
            List<Point> points = check(mask, kind, 1 + random.nextInt(6), EVERY_PIXEL).stream()
                    .flatMap(shape -> points(shape).stream())
                    .toList();
            assertThat(points)
                    .allSatisfy(point -> assertThat(points)
                            .anyMatch(other -> other.distanceTo(new Point(width - point.x(), point.y())) < 0.011));
        });
    }

    @Test
    void theHullHoldsEveryPixel() {
        Masks.forRandom((mask, random) -> {
            for (Convex hull : check(mask, ShapeKind.HULL, 1, EVERY_PIXEL)) {
                Ring ring = new Ring(points(hull));
                assertThat(Hull.around(ExactOutline.of(mask, EVERY_PIXEL).polygons())
                                .points())
                        .allMatch(point -> ring.contains(point) || ring.distanceTo(point) < 0.011);
            }
        });
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "OUTLINE", "TILE"})
    void paddingOnlyMovesTheShapes(ShapeKind kind) {
        Masks.forRandom((mask, random) -> {
            Mask padded = Masks.of(mask.width() + 20, mask.height() + 9, (x, y) -> mask.solid(x - 7, y));
            List<Convex> plain = check(mask, kind, 3, EVERY_PIXEL);
            List<Convex> moved = check(padded, kind, 3, EVERY_PIXEL);
            assertThat(moved).hasSameSizeAs(plain);
            for (int i = 0; i < plain.size(); i++) {
                assertThat(moved.get(i).area()).isCloseTo(plain.get(i).area(), withinPercentage(1));
            }
        });
    }

    private static List<Convex> check(Mask mask, ShapeKind kind, int budget, TraceSettings settings) {
        ExactOutline outline = ExactOutline.of(mask, settings);
        List<Convex> shapes = ShapeFitter.fit(outline, kind, budget, settings);
        assertThat(shapes).isEqualTo(ShapeFitter.fit(outline, kind, budget, settings));
        assertThat(shapes.size()).isBetween(mask.solidCount() == 0 ? 0 : 1, mask.solidCount() == 0 ? 0 : budget);
        for (Convex shape : shapes) {
            assertThat(shape.area()).as("%s", shape).isGreaterThan(0.2);
            if (shape instanceof Convex.Corners corners) {
                assertThat(BOX2D.accepts(corners.ring())).as("%s", shape).isTrue();
                assertThat(corners.ring().points()).allMatch(new Bounds(0, 0, mask.width(), mask.height())::contains);
            }
            assertThat(shape.toString()).doesNotContainPattern("\\.\\d{3}|NaN|Infinity");
        }
        return shapes;
    }

    private static List<Point> points(Convex shape) {
        if (shape instanceof Circle circle) {
            return List.of(circle.centre());
        }
        if (shape instanceof Capsule capsule) {
            return List.of(capsule.from(), capsule.to());
        }
        return (shape instanceof Box box ? box.ring() : ((Convex.Corners) shape).ring()).points();
    }
}
