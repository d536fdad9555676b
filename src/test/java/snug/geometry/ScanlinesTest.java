package snug.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScanlinesTest {
    @Test
    void fillsJustThePixelsWhoseCentresThePolygonContains() {
        int side = 64;
        int filledInAll = 0;
        for (int seed = 0; seed < 40; seed++) {
            for (Polygon polygon : Shapes.any(seed)) {
                BitSet filled = new BitSet();
                Scanlines.fill(
                        polygon.rings(),
                        0,
                        side,
                        (y, left, right) -> filled.set(
                                y * side + Scanlines.firstCentreFrom(left, 0, side),
                                y * side + Scanlines.firstCentreFrom(right, 0, side)));
                BitSet inside = new BitSet();
                for (int i = 0; i < side * side; i++) {
                    inside.set(i, polygon.contains(new Point(i % side + 0.5, Math.floorDiv(i, side) + 0.5)));
                }
                assertThat(filled).as("seed %d", seed).isEqualTo(inside);
                filledInAll += filled.cardinality();
            }
        }
        assertThat(filledInAll).isPositive();
    }

    @Test
    void aRowThroughAVertexCrossesOnceOrNotAtAll() {
        Ring diamond = Ring.of(2, 0.5, 4, 1.5, 2, 2.5, 0, 1.5);
        assertThat(Scanlines.crossings(List.of(diamond), -1, 3)).isDeepEqualTo(new double[][] {{}, {2, 2}, {0, 4}, {}});
    }
}
