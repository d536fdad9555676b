package snug.stage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.stage.Sets.actor;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.geometry.Shapes;
import snug.geometry.valid.Booleans;
import snug.io.JsonNode;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Physics;
import snug.project.PieceSettings;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.export.Exporter;

class FixturesTest {
    private static final Sprite HERO = Sets.sample("hero.png");
    private static final ExportTarget JSON = ExportTarget.of("json", Path.of("unused.json"));

    private final Fixtures fixtures = new Fixtures(Sets.ART);

    @Test
    void piecesAreThoseOfTheExport() {
        Actor actor = actor(1, HERO, 70, 30);
        Project project = Sets.project(List.of(actor)).withPieces(new PieceSettings(5, 50));
        String written = new Exporter(ArtLibrary.forBatch(), null, List.of())
                .print(project, JSON, new Report())
                .get(0)
                .text();
        List<List<Point>> exported =
                JsonNode.parse(JSON.path(), written).get("sprites").items().get(0).get("shapes").items().stream()
                        .flatMap(shape -> shape.get("convex").items().stream())
                        .map(piece -> piece.items().stream()
                                .map(at -> new Point(
                                        at.items().get(0).number(),
                                        at.items().get(1).number()))
                                .toList())
                        .toList();

        assertThat(fixtures.of(project).of(actor))
                .map(fixture -> fixture.points().stream()
                        .map(point -> point.plus(HERO.pivot()).rounded(3))
                        .toList())
                .hasSizeGreaterThan(5)
                .isEqualTo(exported);
    }

    @Test
    void piecesLieOnTheArtWhateverTheTargetsAxesAndThePropsPose() {
        ExportOptions options = ExportOptions.DEFAULT
                .withOrigin(ExportOptions.Origin.BOTTOM_LEFT)
                .withYAxis(ExportOptions.YAxis.UP)
                .withPixelsPerUnit(100.0);
        Actor actor = Sets.posed(actor(1, HERO, 70, 30), new Pose(-2, 0.5, 30));
        Project project = Sets.project(List.of(actor)).withTargets(List.of(JSON.withOptions(options)));
        List<Polygon> pieces = fixtures.of(project).of(actor).stream()
                .map(fixture -> new Polygon(new Ring(fixture.points()).map(actor.bodyPlaced()::apply)))
                .toList();
        List<Polygon> art = HERO.collider().validAreas().stream()
                .map(area -> area.map(actor.placed()::apply))
                .toList();

        assertThat(pieces).allMatch(piece -> piece.outline().signedArea() > 0);
        assertThat(area(Booleans.intersect(pieces, art))).isCloseTo(area(art), within(0.005 * area(art)));
        assertThat(area(pieces)).isCloseTo(area(art), within(0.005 * area(art)));
    }

    @Test
    void aTargetThatWritesChainsGivesLoops() {
        Actor actor = actor(1, HERO, 0, 0);
        ExportTarget chains = JSON.withOptions(ExportOptions.DEFAULT.withStyle(ExportOptions.Style.CHAIN));

        assertThat(fixtures.of(Sets.project(List.of(actor)).withTargets(List.of(chains)))
                        .of(actor))
                .isNotEmpty()
                .allMatch(fixture -> fixture.kind() == Fixture.Kind.LOOP);
    }

    @Test
    void movingOrTurningAPropCutsNothingAgain() {
        Actor actor = actor(1, HERO, 0, 0);
        List<Fixture> before = fixtures.of(Sets.project(List.of(actor))).of(actor);
        Actor moved = Sets.posed(actor(1, HERO, 9, 9), new Pose(1, 1, 40));

        assertThat(fixtures.of(Sets.project(List.of(moved))).of(moved)).isSameAs(before);
    }

    @Test
    void aFaultyShapeIsLeftOutAndNamed() {
        Form bowTie = Form.PolygonForm.drawn(Shapes.polygon(0, 0, 10, 10, 10, 0, 0, 10));
        Actor actor = actor(1, Sets.drawn("tie", Physics.DEFAULT, bowTie, Sets.block(20, 0, 9, 9)), 0, 0);

        Fixtures.Made made = fixtures.of(Sets.project(List.of(actor)));

        assertThat(made.of(actor)).hasSize(1);
        assertThat(made.notes()).singleElement().asString().contains("tie", "edges cross at 5, 5");
    }

    private static double area(List<Polygon> polygons) {
        return polygons.stream().mapToDouble(Polygon::area).sum();
    }
}
