package snug.trace.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.geometry.Box;
import snug.geometry.Capsule;
import snug.geometry.Circle;
import snug.geometry.Hull;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Shapes;
import snug.geometry.Transform;
import snug.trace.ShapeKind;

class BestFitTest {
    private static final Point MIDDLE = new Point(60, 60);

    @Test
    void theHullSpansAllIslands() {
        assertThat(Hull.around(List.of(Shapes.rectangle(0, 0, 4, 4), Shapes.rectangle(10, 0, 4, 4))))
                .isEqualTo(Shapes.rectangle(0, 0, 14, 4).outline());
    }

    @Test
    void aDiscAHoopAndABallWithAStemGiveTheirCircle() {
        Circle disc = new Circle(MIDDLE, 30);
        Box stem = new Box(new Point(60, 20), 5, 36, 0);
        for (Predicate<Point> art : List.<Predicate<Point>>of(
                disc::contains,
                pixel -> disc.contains(pixel) && pixel.distanceTo(MIDDLE) > 26,
                pixel -> disc.contains(pixel) || stem.contains(pixel))) {
            Circle best = (Circle) ShapeFitter.figure(drawn(art), ShapeKind.CIRCLE);
            assertThat(best.centre().distanceTo(MIDDLE)).isLessThan(0.3);
            assertThat(best.radius()).isCloseTo(30, within(0.2));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 20, 45, 90, 123})
    void aPillGivesItsCapsule(double degrees) {
        Point half = Transform.rotation(degrees).apply(new Point(30, 0));
        Capsule pill = new Capsule(MIDDLE.minus(half), MIDDLE.plus(half), 14);
        Capsule best = BestFit.capsule(drawn(pill::contains));
        assertThat(best.radius()).isCloseTo(14, within(0.3));
        assertThat(List.of(best.from(), best.to()))
                .anyMatch(end -> end.distanceTo(pill.from()) < 0.6)
                .anyMatch(end -> end.distanceTo(pill.to()) < 0.6);
    }

    @ParameterizedTest
    @ValueSource(doubles = {-40, -8, 0, 17, 30})
    void aPlankGivesItsBox(double degrees) {
        Box best = BestFit.box(drawn(new Box(MIDDLE, 90, 16, degrees)::contains));
        assertThat(best.degrees()).isCloseTo(degrees, within(0.7));
        assertThat(best.width()).isCloseTo(90, within(0.7));
        assertThat(best.height()).isCloseTo(16, within(0.7));
        assertThat(best.centre().distanceTo(MIDDLE)).isLessThan(0.3);
    }

    @Test
    void artThatIsRoundOrNearlyUprightStaysUpright() {
        List<Polygon> leaning = drawn(new Box(MIDDLE, 40, 70, 2)::contains);
        assertThat(BestFit.box(leaning).degrees()).isZero();
        assertThat(BestFit.capsule(leaning).from().x())
                .isEqualTo(BestFit.capsule(leaning).to().x());
        assertThat(BestFit.box(drawn(new Circle(MIDDLE, 30)::contains))).isEqualTo(new Box(MIDDLE, 60, 60, 0));
    }

    @Test
    void aScarecrowStaysUprightAndATurnedCrateDoesNot() {
        Box post = new Box(MIDDLE, 10, 100, 0);
        Box arms = new Box(new Point(60, 50), 80, 10, 0);
        assertThat(BestFit.box(drawn(pixel -> post.contains(pixel) || arms.contains(pixel))))
                .isEqualTo(new Box(MIDDLE, 80, 100, 0));
        assertThat(BestFit.box(drawn(new Box(MIDDLE, 50, 50, 30)::contains)).degrees())
                .isCloseTo(30, within(1.0));
    }

    @Test
    void onePixelHasEveryFit() {
        List<Polygon> pixel = List.of(Shapes.rectangle(3, 3, 1, 1));
        assertThat(BestFit.box(pixel)).isEqualTo(new Box(new Point(3.5, 3.5), 1, 1, 0));
        assertThat(BestFit.circle(pixel).radius()).isBetween(0.5, 0.6);
        assertThat(BestFit.capsule(pixel).radius()).isBetween(0.45, 0.6);
    }

    private static List<Polygon> drawn(Predicate<Point> solid) {
        return Shapes.pixels(120, 120, solid);
    }
}
