package snug.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.stage.Sets.actor;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.geometry.Bounds;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Physics;
import snug.project.Pose;
import snug.project.Shape;
import snug.project.Sprite;

class OverlapTest {
    @TempDir
    Path folder;

    private Sprite square;

    @BeforeEach
    void drawASquareInAClearMargin() {
        square = TestArt.traced(TestArt.draw(folder.resolve("square.png"), 40, 40, TestArt.rectangle(10, 10, 20, 20)))
                .sprites()
                .get(0);
    }

    @Test
    void theSharedPixelsAreThoseSolidInBoth() {
        Overlap overlap =
                among(actor(1, square, 0, 0), actor(2, square, 15, 12)).get(0);

        assertThat(overlap.verdict()).isEqualTo(Overlap.Verdict.AGREE);
        assertThat(overlap.shared().solid().cardinality()).isEqualTo(5 * 8);
        assertThat(overlap.sharedColliders().get(0).outline().bounds()).isEqualTo(new Bounds(5, 2, 10, 10));
    }

    @Test
    void theSharedPixelsFollowScaleAndRotation() {
        Actor bar = Sets.posed(actor(2, square, 0, 0), new Pose(-4, 0.25, 90));

        assertThat(among(actor(1, square, 0, 0), bar).get(0).shared().solid().cardinality())
                .as("in quarter pixels")
                .isEqualTo(20 * 80);
    }

    @Test
    void imagesThatMeetOnlyInTheirMarginsAreApart() {
        assertThat(among(actor(1, square, 0, 0), actor(2, square, 25, 0))).isEmpty();
    }

    @Test
    void aColliderThatIsTooLargeGivesAFalseHitEvenBeyondItsImage() {
        assertThat(among(actor(1, withCollider(Sets.block(0, 0, 90, 40)), 0, 0), actor(2, square, 70, 0)))
                .map(Overlap::verdict)
                .containsExactly(Overlap.Verdict.FALSE_HIT);
    }

    @Test
    void aColliderThatIsTooSmallGivesAMiss() {
        assertThat(among(actor(1, withCollider(Sets.block(18, 18, 4, 4)), 0, 0), actor(2, square, 15, 0)))
                .map(Overlap::verdict)
                .containsExactly(Overlap.Verdict.MISS);
    }

    @Test
    void aSpriteWhoseArtIsMissingIsLeftOut() {
        Sprite lost = Sets.drawn("lost", Physics.DEFAULT, Sets.block(0, 0, 9, 9));

        assertThat(among(actor(1, lost, 0, 0), actor(2, square, 0, 0), actor(3, square, 5, 5)))
                .map(overlap -> overlap.one().id())
                .containsExactly(2);
    }

    private Sprite withCollider(Form form) {
        return square.withName("other").withLayer(Layer.handMade(List.of(Shape.drawn(1, form))));
    }

    private static List<Overlap> among(Actor... actors) {
        return new Overlaps(Sets.ART).among(List.of(actors));
    }
}
