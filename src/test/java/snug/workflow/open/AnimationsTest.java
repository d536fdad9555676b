package snug.workflow.open;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.derive.Tracer;
import snug.image.ArtSource;
import snug.io.JsonNode;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Animation;
import snug.project.Art;
import snug.project.GameCharacter;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;

class AnimationsTest {
    private final ArtLibrary library = ArtLibrary.forEditing();

    @TempDir
    Path folder;

    @Test
    void aSeriesPlaysInTheOrderOfItsNumbers() {
        Art art = new Art(ArtSource.of(folder), 16, 16, null);
        Project project = Project.EMPTY.withSprites(Stream.of(
                        "run_10",
                        "run_9",
                        "coin (1)",
                        "coin (2)",
                        "hero/walk/0",
                        "hero/walk/1",
                        "0001",
                        "0002",
                        "tree",
                        "lone_1")
                .map(name -> Sprite.of(name, art))
                .toList());

        assertThat(Animations.ungrouped(project))
                .extracting(series -> series.name() + Projects.frameNames(project, series))
                .containsExactly(
                        "run[run_9, run_10]",
                        "coin[coin (1), coin (2)]",
                        "hero/walk[hero/walk/0, hero/walk/1]",
                        "frames[0001, 0002]");
    }

    @Test
    void onlyPicturesOfOneThingAreGroupedAndTheGuessChangesNoCollider() {
        for (int i = 1; i <= 3; i++) {
            TestArt.draw(
                    folder.resolve("zwei" + i + ".png"), 40, 40, disc(20, 14, 10), rectangle(8 + 5 * i, 20, 5, 18));
            TestArt.draw(folder.resolve("grass_" + i + ".png"), 40, 40, rectangle(0, i, 40, 40));
            TestArt.draw(folder.resolve("platform_moving_" + i + ".png"), 40 * i, 40, rectangle(2, 2, 36 * i, 30));
            TestArt.draw(folder.resolve("walk" + i + ".png"), 40, 40, disc(20, 20, 2 + 6 * i));
        }
        Project alone = TestArt.traced(folder);

        Project found = Additions.find(Project.EMPTY, List.of(folder), library, new Report());
        Project traced = new Tracer(library).all(found, found.spriteIds(), new Report(), Progress.NONE);

        assertThat(traced.animations()).extracting(Animation::name).containsExactly("zwei");
        assertThat(traced.sprites()).isEqualTo(alone.sprites());
        assertThat(Animations.ungrouped(traced))
                .extracting(Animation::name)
                .containsExactly("grass", "platform_moving", "walk");
        assertThat(Run.snug("trace", folder).json().items("animations")).hasSize(1);
        JsonNode all = Run.snug("trace", folder, "--group-numbered").json();
        assertThat(all.items("animations")).hasSize(4);
        assertThat(all.items("sprites"))
                .extracting(sprite -> sprite.get("shapes").element())
                .hasSize(12)
                .doesNotHaveDuplicates();
    }

    @Test
    void tagsStartSteadyUnlessTheirFramesAreTakenOrHandMade() {
        Project project = walk();
        Animation all = Animation.of("all", project.spriteIds());
        Animation step = Animation.of("step", project.spriteIds().subList(0, 2));
        Sprite first = project.sprites().get(0);

        assertThat(Animations.taggedSteady(Projects.playing(project, all, step)).characters())
                .filteredOn(GameCharacter::steady)
                .extracting(GameCharacter::name)
                .containsExactly("step");
        assertThat(Animations.taggedSteady(Projects.playing(
                                project.withSprite(first.withLayer(Layer.handMade(first.shapes()))), step))
                        .characters())
                .singleElement()
                .matches(character -> !character.steady());
    }

    @Test
    void groupingKeepsHandWorkWhicheverFramesHaveIt() {
        Project project = walk();
        Sprite last = project.sprites().get(2);
        Project one = project.withSprite(last.withLayer(Layer.handMade(last.shapes())));
        Project each = project.mapSprites(frame -> frame.withLayer(Layer.handMade(frame.shapes())));

        assertThat(Animations.grouped(one, Animations.ungrouped(one)).sprites())
                .extracting(Sprite::shapes)
                .containsOnly(last.shapes());
        assertThat(Animations.grouped(each, Animations.ungrouped(each)).sprites())
                .isEqualTo(each.sprites());
    }

    private Project walk() {
        for (int i = 1; i <= 3; i++) {
            TestArt.draw(
                    folder.resolve("walk_" + i + ".png"), 40, 40, disc(20, 14, 10), rectangle(8 + 5 * i, 20, 5, 18));
        }
        return TestArt.traced(folder);
    }
}
