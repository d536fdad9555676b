package snug.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.Projects;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.geometry.Bounds;
import snug.geometry.Box;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Transform;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.edit.Combining;
import snug.project.edit.Deletions;
import snug.project.edit.Recipes;
import snug.project.edit.Releasing;
import snug.project.edit.Selections;
import snug.project.edit.ShapeEdits;
import snug.project.edit.VertexEdits;
import snug.trace.ShapeKind;
import snug.workflow.ProjectFiles;
import snug.workflow.follow.Survey;
import snug.workflow.open.Inputs;

class RecipesTest {
    private final Tracer tracer = new Tracer(ArtLibrary.forEditing());

    @TempDir
    Path folder;

    private Project project = Project.EMPTY;

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "OUTLINE"})
    void aRecipeTakesTheOutlinesPlaceKeepsItsNameAndGivesItBack(ShapeKind kind) {
        Layer outline = snowman()
                .mapShapes(shape -> shape.withName("frosty")
                        .withTag("cold")
                        .withPhysics(shape.physics().withFriction(0.9)));
        Layer made = chosen(outline, kind);
        assertThat(made.shapes())
                .isNotEmpty()
                .hasSizeLessThanOrEqualTo(Math.min(4, kind.mostPieces()))
                .allMatch(Shape::isPlainFit)
                .extracting(Shape::description)
                .containsOnly(outline.shapes().get(0).description());
        assertThat(traced(made)).isEqualTo(made);
        assertThat(chosen(made, ShapeKind.OUTLINE)).isEqualTo(outline);
    }

    @Test
    void aBoxFollowsASettingAndACircleReplacesIt() {
        Layer box = chosen(snowman(), ShapeKind.BOX);
        Layer grown = traced(box.withSettings(box.settings().withGrow(3)));
        assertThat(grown.shapes().get(0).bounds())
                .isEqualTo(box.shapes().get(0).bounds().grown(3));
        assertThat(chosen(grown, ShapeKind.CIRCLE).shapes())
                .singleElement()
                .extracting(Shape::form)
                .isInstanceOf(Form.CircleForm.class);
    }

    @Test
    void piecesFollowNewArtWithTheirNamesAndWhatIsSetAsideMovesWithIt() {
        Layer edited = dragged(snowman(), new Point(1, -1));
        Layer named = pieces(edited, 2)
                .mapShapes(shape -> shape.withName(shape.bounds().centre().y() < 50 ? "head" : "body"));
        project = project.mapSprites(sprite -> sprite.withLayer(named));
        TestArt.draw(folder.resolve("art.png"), 150, 128, disc(84, 30, 18), disc(84, 78, 34));
        project = Survey.followAll(project, ArtLibrary.forEditing(), new Report());
        Layer followed = project.sprites().get(0).collider();
        assertThat(followed.shapes())
                .extracting(Shape::name)
                .containsExactlyElementsOf(
                        named.shapes().stream().map(Shape::name).toList());
        assertThat(followed.shapes())
                .allSatisfy(shape -> assertThat(shape.bounds().centre().x()).isCloseTo(84, within(1.0)));
        assertThat(pins(chosen(followed, ShapeKind.OUTLINE))).isEqualTo(pins(edited.shifted(new Point(20, 0))));
    }

    @Test
    void anEditedPieceStaysAndIsNotDoubledAtAnyBudget() {
        Layer made = pieces(steps(), 3);
        Shape first = made.shapes().get(0);
        Layer layer = ShapeEdits.transformed(
                made, Selections.ofShapes(List.of(first)), Transform.translation(new Point(1, 1)));
        Shape held = layer.shape(first.id()).orElseThrow();
        assertThat(traced(layer)).isEqualTo(layer);
        for (int budget : List.of(8, 1, 2, 5, 3)) {
            layer = pieces(layer, budget);
            assertThat(layer.shapes()).contains(held).hasSizeBetween(Math.min(2, budget), budget);
            assertThat(layer.shapes())
                    .filteredOn(Shape::isPlainFit)
                    .allMatch(other ->
                            !other.area().orElseThrow().contains(held.bounds().centre()));
        }
        assertThat(forms(traced(Releasing.reset(layer, Selection.NONE))))
                .containsExactlyInAnyOrderElementsOf(forms(made));
    }

    @Test
    void aDeletedOrJoinedPieceDoesNotComeBack() {
        Layer made = pieces(snowman(), 2);
        Layer deleted = Deletions.of(made, Selections.ofShapes(made.shapes().subList(0, 1)));
        assertThat(traced(deleted.withSettings(made.settings().withGrow(1))).shapes())
                .hasSize(1);
        assertThat(forms(chosen(chosen(deleted, ShapeKind.HULL), ShapeKind.PIECES)))
                .isEqualTo(forms(deleted));
        Layer joined = Combining.union(made, made.shapes());
        assertThat(joined.shapes()).hasSize(1);
        assertThat(traced(joined)).isEqualTo(joined);
        assertThat(forms(traced(Releasing.reset(joined, Selections.ofShapes(joined.shapes())))))
                .containsExactlyInAnyOrderElementsOf(forms(made));
    }

    @Test
    void aNamedPieceOutlastsABudgetThatHasNoRoomForIt() {
        Layer named = pieces(snowman(), 2).mapShapes(shape -> shape.withName("piece " + shape.id()));
        Layer one = pieces(named, 1);
        assertThat(one.shapes()).extracting(Shape::flagged).containsExactlyInAnyOrder(true, false);
        assertThat(pieces(one, 2)).isEqualTo(named);
    }

    @Test
    void handWorkOnEachRecipeComesBackWithItAfterSaving() {
        Layer outline = dragged(snowman(), new Point(2, -3));
        Layer circle = chosen(outline, ShapeKind.CIRCLE);
        Layer small = ShapeEdits.withRadius(circle, Selections.ofShapes(circle.shapes()), 5);
        Layer box = ShapeEdits.withPhysics(chosen(small, ShapeKind.BOX), physics -> physics.withFriction(0.7))
                .mapShapes(shape -> shape.withName("crate"));
        Path file = folder.resolve("game.snug");
        ProjectFiles.write(project.mapSprites(sprite -> sprite.withLayer(box)), file);
        Layer opened = ProjectFiles.open(file).sprites().get(0).collider();
        assertThat(opened.hasHandWork()).isTrue();
        assertThat(forms(chosen(opened, ShapeKind.CIRCLE))).isEqualTo(forms(small));
        Layer back = chosen(opened, ShapeKind.OUTLINE);
        assertThat(forms(back)).isEqualTo(forms(outline));
        assertThat(back.shapes().get(0).description())
                .isEqualTo(box.shapes().get(0).description());
    }

    @Test
    void namesThatOneShapeCannotHoldComeBack() {
        Layer named = map().mapShapes(shape -> shape.withName("land " + shape.id()));
        Layer box = chosen(named, ShapeKind.BOX);
        assertThat(box.shapes()).singleElement().matches(shape -> !shape.flagged());
        assertThat(chosen(box, ShapeKind.OUTLINE)).isEqualTo(named);
    }

    @Test
    void whatWasCutFromTheOutlineOrDeletedHasNoSay() {
        Layer layer = open(rectangle(10, 10, 40, 60), rectangle(50, 30, 60, 8), rectangle(10, 100, 40, 10));
        layer = Deletions.of(layer, Selections.ofShapes(layer.shapes().subList(1, 2)));
        assertThat(chosen(layer, ShapeKind.BOX).shapes().get(0).bounds()).isEqualTo(new Bounds(10, 10, 110, 70));
        layer = Combining.cutOut(layer, layer.shapes(), List.of(new Polygon(new Bounds(55, 0, 128, 128).ring())));
        assertThat(chosen(layer, ShapeKind.BOX).shapes())
                .singleElement()
                .extracting(Shape::bounds)
                .isEqualTo(new Bounds(10, 10, 55, 70));
    }

    @Test
    void importedShapesWaitForTheWayBackAndASensorOrALockedShapeStays() {
        Layer outline = snowman();
        Shape solid = Shape.drawn(1, Form.of(new Box(new Point(60, 60), 20, 20, 0)));
        Shape sensor = solid.withId(2).withPhysics(Role.SENSOR.physics());
        Layer imported = Layer.handMade(List.of(solid, sensor));
        Layer hull = chosen(imported, ShapeKind.HULL);
        assertThat(hull.shapes()).hasSize(2).contains(sensor).doesNotContain(solid);
        assertThat(chosen(hull, ShapeKind.NONE)).isEqualTo(imported);
        Layer locked = outline.mapShapes(shape -> shape.withLocked(true));
        assertThat(chosen(locked, ShapeKind.BOX)).isEqualTo(locked);
    }

    @Test
    void growingAMapKeepsEachNamedShapeToItsOwnLand() {
        Layer map = map();
        Layer named = map.withShape(map.shapes().get(1).withName("middle"));
        Layer layer = named;
        for (double grow : List.of(3.0, 8.0, 1.0)) {
            layer = traced(layer.withSettings(layer.settings().withGrow(grow)));
            assertThat(layer.shapes())
                    .noneMatch(Shape::flagged)
                    .filteredOn(shape -> shape.name().equals("middle"))
                    .singleElement()
                    .satisfies(shape -> {
                        assertThat(shape.bounds().minX()).isCloseTo(42 - grow, within(1.0));
                        assertThat(shape.bounds().maxX()).isCloseTo(72 + grow, within(1.0));
                    });
            assertThat(layer.shapes()).hasSize(3);
        }
        assertThat(traced(layer.withSettings(named.settings()))).isEqualTo(named);
        assertThat(traced(map.withSettings(map.settings().withGrow(3))).shapes())
                .hasSize(1);
    }

    @Test
    void theDefaultRecipeMakesNewSpritesAndASteadyCharacterInABatchToo() {
        TestArt.draw(folder.resolve("walk1.png"), 60, 60, rectangle(10, 10, 20, 30));
        TestArt.draw(folder.resolve("walk2.png"), 80, 80, rectangle(24, 20, 20, 30));
        Layer box = Layer.of(Role.SOLID).withRecipe(Recipe.DEFAULT.withKind(ShapeKind.BOX));
        SpriteDefaults defaults =
                SpriteDefaults.from(TestArt.traced(folder).sprites().get(0).withLayer(box));
        Project found = Projects.steady(Projects.playingAll(
                Inputs.gather(Project.EMPTY.withDefaults(defaults), List.of(folder), new Report()), "walk"));
        for (Project made : List.of(
                tracer.once(found, new Report(), Progress.NONE),
                tracer.all(found, found.spriteIds(), new Report(), Progress.NONE))) {
            assertThat(made.sprites())
                    .flatExtracting(Sprite::shapes)
                    .extracting(Shape::form)
                    .containsExactly(
                            Form.of(new Box(new Point(22, 25), 24, 30, 0)),
                            Form.of(new Box(new Point(32, 35), 24, 30, 0)));
        }
    }

    private Layer snowman() {
        return open(disc(64, 30, 18), disc(64, 78, 34));
    }

    private Layer steps() {
        return open(disc(24, 24, 18), rectangle(36, 30, 30, 40), disc(90, 84, 30), rectangle(20, 66, 20, 50));
    }

    private Layer map() {
        return open(rectangle(10, 10, 30, 90), rectangle(42, 10, 30, 90), rectangle(74, 10, 30, 90));
    }

    private Layer open(java.awt.Shape... parts) {
        project = TestArt.traced(TestArt.draw(folder.resolve("art.png"), 128, 128, parts));
        return project.sprites().get(0).collider();
    }

    private Layer traced(Layer layer) {
        return tracer.traced(project, project.sprites().get(0), layer).layer();
    }

    private Layer chosen(Layer layer, ShapeKind kind) {
        return traced(Recipes.chosen(layer, kind));
    }

    private Layer pieces(Layer layer, int budget) {
        return chosen(layer.withRecipe(layer.recipe().withMaxPieces(budget)), ShapeKind.PIECES);
    }

    private Layer dragged(Layer layer, Point by) {
        return traced(VertexEdits.moved(layer, Set.of(Selections.all(layer).get(0)), by::plus));
    }

    private static List<Form> forms(Layer layer) {
        return layer.shapes().stream().map(Shape::form).toList();
    }

    private static List<Vertex> pins(Layer layer) {
        return layer.shapes().get(0).contours().get(0).vertices().stream()
                .filter(Vertex::pinned)
                .toList();
    }
}
