package snug.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Transform;
import snug.io.Message;
import snug.project.Faults;
import snug.project.Form;
import snug.project.Shape;

class ImportedShapesTest {
    private final ImportedShapes shapes = new ImportedShapes(Path.of("shapes"), Transform.IDENTITY);

    @Test
    void anEdgeThatDoublesBackIsTakenOut() {
        add(0, 0, 8, 0, 8, 11, 8, 10, 24, 10, 24, 16, 0, 16);

        assertThat(polygons())
                .singleElement()
                .satisfies(mended -> assertThat(mended.outline().points())
                        .containsExactlyInAnyOrderElementsOf(Ring.of(0, 0, 8, 0, 8, 10, 24, 10, 24, 16, 0, 16)
                                .points()));
        assertThat(notes()).containsExactly("ledge: edges touch at 8, 10, so the shape was mended");
    }

    @Test
    void tinyLoopsGoWhetherInsideOrOut() {
        add(0, 0, 8, 0, 8, 11, 7, 10, 24, 10, 24, 16, 0, 16);
        add(0, 0, 21, 0, 20, -1, 20, 10, 0, 10);

        assertThat(polygons()).allMatch(mended -> mended.holes().isEmpty());
        assertThat(polygons().get(0).area()).isCloseTo(224, within(0.01));
        assertThat(polygons().get(1).area()).isCloseTo(200, within(0.1));
        assertThat(notes()).hasSize(2);
    }

    @Test
    void bothLoopsOfABowTieStayWithTheirSettings() {
        add(0, 0, 20, 10, 20, 0, 0, 10);

        assertThat(polygons().stream().mapToDouble(Polygon::area).sum()).isCloseTo(100, within(1.0));
        assertThat(shapes.layer().shapes()).extracting(Shape::tag).containsOnly("rock");
    }

    @Test
    void anOutlineThatRunsInAndOutAlongOneLineKeepsItsHole() {
        add(0, 0, 30, 0, 30, 30, 0, 30, 0, 0, 10, 10, 10, 20, 20, 20, 20, 10, 10, 10);

        assertThat(polygons()).singleElement().extracting(Polygon::area).isEqualTo(800.0);
    }

    @Test
    void whatEnclosesNothingIsNamedAndCostsNoOtherShape() {
        add();
        add(3, 4);
        add(5, 6, 7, 8);
        add(0, 0, 2, 2, 4, 4);
        shapes.circle(new Circle(new Point(9, 9), 0), shape -> shape);
        add(0, 0, 24, 16, 0, 16);

        assertThat(polygons()).containsExactly(new Polygon(Ring.of(0, 0, 24, 16, 0, 16)));
        assertThat(notes())
                .hasSize(5)
                .contains(
                        "ledge: the shape at 3, 4 has too few vertices, so it was left out",
                        "ledge: the shape at 9, 9 has no area, so it was left out");
    }

    private void add(double... coordinates) {
        shapes.polygon(Ring.of(coordinates), shape -> shape.withTag("rock"));
    }

    private List<Polygon> polygons() {
        assertThat(Faults.first(shapes.layer().shapes())).isEmpty();
        return shapes.layer().shapes().stream()
                .map(shape -> ((Form.PolygonForm) shape.form()).polygon())
                .toList();
    }

    private List<String> notes() {
        return shapes.notes("ledge").stream().map(Message::toString).toList();
    }
}
