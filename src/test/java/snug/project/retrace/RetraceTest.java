package snug.project.retrace;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Mass;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.geometry.valid.Booleans;
import snug.io.Message;
import snug.project.Layer;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.VertexId;
import snug.project.edit.Selections;
import snug.project.edit.VertexEdits;
import snug.trace.outline.ExactOutline;

class RetraceTest {
    @Test
    void thePixelStaircaseKeepsClearOfAVertexDraggedAnyWay(@TempDir Path folder) {
        Random random = new Random(1);
        java.awt.Shape[] bush = Stream.concat(
                        Stream.of(TestArt.disc(100, 100, 60)),
                        Stream.generate(() -> Transform.rotation(random.nextDouble(360))
                                        .apply(new Point(random.nextDouble(58, 63), 0)))
                                .limit(60)
                                .map(leaf -> TestArt.disc(100 + leaf.x(), 100 + leaf.y(), 4)))
                .toArray(java.awt.Shape[]::new);
        Sprite sprite = TestArt.traced(TestArt.draw(folder.resolve("bush.png"), 200, 200, bush))
                .sprites()
                .get(0);
        Layer traced = sprite.collider();
        ExactOutline exact = ArtLibrary.forEditing().outline(sprite.art().source(), traced);
        List<Retrace.Result> results = new ArrayList<>();
        for (VertexId vertex : Selections.all(traced)) {
            for (int degrees = 0; degrees < 360; degrees += 45) {
                Point offset = Transform.rotation(degrees).apply(new Point(10, 0));
                Layer edited = VertexEdits.moved(traced, Set.of(vertex), offset::plus);
                if (!edited.validAreas().isEmpty()) {
                    results.add(Retrace.of(edited.withSettings(edited.settings().withThreshold(0.0)), exact));
                }
            }
        }
        assertThat(results.stream().flatMap(result -> result.notes().stream()).distinct())
                .containsExactly(Message.of("the outline leaves the art in places, to keep clear of hand-made edges"));
        List<Shape> shapes = results.stream()
                .flatMap(result -> result.layer().shapes().stream())
                .toList();
        assertThat(shapes.stream().flatMap(shape -> shape.form().faults().stream()))
                .isEmpty();
        assertThat(shapes.stream().map(Shape::vertexCount)).allMatch(count -> count > 200);
    }

    @Test
    void anOutlineThatLandsOnLargerArtNeverClosesRoundOneLimbUnflagged(@TempDir Path folder) {
        Layer small = pig(folder, 1).collider();
        Sprite large = pig(folder, 2);
        ExactOutline exact = ArtLibrary.forEditing().outline(large.art().source(), large.collider());
        Polygon art = exact.polygons().get(0);
        Random random = new Random(1);
        List<Double> shares = new ArrayList<>();
        for (VertexId vertex : Selections.all(small)) {
            for (int round = 0; round < 20; round++) {
                Layer edited = VertexEdits.moved(small, Set.of(vertex), new Point(1, -1)::plus)
                        .carried(Transform.translation(new Point(random.nextInt(120), random.nextInt(90))));
                Shape after = Retrace.of(edited, exact).layer().shapes().get(0);
                List<Polygon> covered = Booleans.intersect(edited.validAreas(), List.of(art));
                if (!after.flagged() && Mass.of(covered).area() > 1000) {
                    shares.add(Mass.of(Booleans.intersect(
                                            covered, after.area().stream().toList()))
                                    .area()
                            / Mass.of(covered).area());
                }
            }
        }
        // Flagging them all is no way to pass.
        assertThat(shares).hasSizeGreaterThan(100).allMatch(share -> share > 0.5);
    }

    private static Sprite pig(Path folder, int scale) {
        java.awt.Shape[] parts = Stream.concat(
                        Stream.of(new Ellipse2D.Double(10, 10, 100, 55)),
                        Stream.of(25, 42, 70, 87).map(x -> TestArt.rectangle(x, 50, 8, 32)))
                .map(AffineTransform.getScaleInstance(scale, scale)::createTransformedShape)
                .toArray(java.awt.Shape[]::new);
        return TestArt.traced(TestArt.draw(folder.resolve("pig" + scale + ".png"), 120 * scale, 90 * scale, parts))
                .sprites()
                .get(0);
    }
}
