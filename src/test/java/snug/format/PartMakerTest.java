package snug.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.collider.Part;
import snug.derive.SpriteArt;
import snug.geometry.Capsule;
import snug.geometry.Point;
import snug.geometry.Ring;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.Form;
import snug.project.Physics;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;

class PartMakerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"love", "cocos", "cocos2", "cocos2dx", "phaser", "libgdx"})
    void whatStandsInForACapsuleHasItsMass(String format) {
        Project project = TestArt.traced(TestArt.draw(folder.resolve("pill.png"), 64, 128, TestArt.disc(32, 32, 30)));
        for (int length : new int[] {0, 8, 60}) {
            Capsule capsule = new Capsule(new Point(32, 32), new Point(32, 32 + length), 30);
            Shape shape = Shape.drawn(1, new Form.CapsuleForm(capsule)).withPhysics(Physics.DEFAULT.withDensity(3));
            Sprite sprite = Exports.withShapes(project.sprites().get(0), shape).withBody(Body.DYNAMIC);
            Export export = new Export(
                    Formats.named(format),
                    project.withSprites(List.of(sprite)),
                    ExportOptions.DEFAULT,
                    folder,
                    false,
                    new SpriteArt(ArtLibrary.forBatch()));
            double mass = export.collider(sprite).parts().stream()
                    .mapToDouble(part -> area(part) * part.shape().physics().density())
                    .sum();
            // With no place for density it is a polygon, which lies just inside the curve.
            assertThat(mass).isCloseTo(3 * capsule.area(), withinPercentage(format.equals("libgdx") ? 1.5 : 0.001));
        }
    }

    private static double area(Part part) {
        return part instanceof Part.Disc disc
                ? Math.PI * Math.pow(disc.circle().radius(), 2)
                : ((Part.Solid) part)
                        .pieces().stream().mapToDouble(Ring::signedArea).sum();
    }
}
