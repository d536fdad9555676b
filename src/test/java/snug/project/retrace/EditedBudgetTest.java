package snug.project.retrace;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.project.Layer;
import snug.project.Sprite;
import snug.project.edit.Selections;
import snug.project.edit.VertexEdits;
import snug.trace.outline.ExactOutline;

class EditedBudgetTest {
    @Test
    void pinsCountAgainstTheBudgetAndLittleOfItIsWasted(@TempDir Path folder) {
        Sprite disc = TestArt.traced(TestArt.draw(folder.resolve("disc.png"), 200, 200, TestArt.disc(100, 100, 80)))
                .sprites()
                .get(0);
        ExactOutline exact = ArtLibrary.forEditing().outline(disc.art().source(), disc.collider());
        Point pin = new Point(100, 100)
                .towards(disc.shapes().get(0).contours().get(0).vertex(0).at(), 1.1)
                .rounded(0);
        Layer edited = VertexEdits.moved(
                disc.collider(), Set.of(Selections.all(disc.collider()).get(0)), point -> pin);
        for (int budget : List.of(8, 12, 24)) {
            Layer fitted = Retrace.of(edited.withSettings(edited.settings().withMaxVertices(budget)), exact)
                    .layer();
            assertThat(fitted.vertexCount()).isBetween(budget * 3 / 4, budget);
            assertThat(fitted.shapes().get(0).contours().get(0).points()).contains(pin);
            assertThat(fitted.shapes().get(0).flagged()).isFalse();
        }
    }
}
