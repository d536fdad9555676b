package snug.workflow;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Run;
import snug.TestArt;
import snug.image.ArtSource;
import snug.io.JsonNode;
import snug.project.Animation;
import snug.project.AnimationGroups;
import snug.project.Art;
import snug.project.Layer;
import snug.project.Project;
import snug.project.Sprite;

class AnimationsTest {
    private final ArtLibrary library = ArtLibrary.forEditing();

    @TempDir
    Path folder;

    @Test
    void numberedNamesGroupInTheOrderOfTheirNumbers() {
        assertThat(grouped(
                        "run_10",
                        "run_9",
                        "coin (1)",
                        "coin (2)",
                        "hero/walk/0",
                        "hero/walk/1",
                        "0001",
                        "0002",
                        "tree"))
                .containsExactly(
                        "run[run_9, run_10]",
                        "coin[coin (1), coin (2)]",
                        "hero/walk[hero/walk/0, hero/walk/1]",
                        "frames[0001, 0002]");
    }

    @Test
    void whatIsPlainlyNoAnimationIsLeftOut() {
        assertThat(grouped(
                        "tile_0",
                        "tile_1",
                        "tiles/grass1",
                        "tiles/grass2",
                        "0",
                        "1",
                        "2",
                        "hudDigit0",
                        "hudDigit1",
                        "1f600",
                        "1f601",
                        "icon16",
                        "icon32",
                        "run_1"))
                .isEmpty();
        TestArt.draw(folder.resolve("rock1.png"), 20, 20, disc(10, 10, 8));
        TestArt.draw(folder.resolve("rock2.png"), 30, 20, disc(10, 10, 8));
        assertThat(TestArt.traced(folder).animations()).isEmpty();
    }

    @Test
    void traceListsAnimationsButTracesEachFrameByItself() {
        walk();
        JsonNode json = Run.snug("trace", folder).json();
        assertThat(json.items("animations"))
                .extracting(animation -> animation.get("name").text())
                .containsExactly("walk");
        assertThat(json.items("sprites"))
                .extracting(sprite -> sprite.get("shapes").element())
                .hasSize(3)
                .doesNotHaveDuplicates();
    }

    @Test
    void oneMovingThingStartsSteadyAndLookalikesDoNot() {
        walk();
        for (int i = 1; i <= 3; i++) {
            TestArt.draw(
                    folder.resolve("flag" + i + ".png"), 40, 40, rectangle(5, 5, 30, 28), rectangle(5 * i, 33, 4, 3));
            TestArt.draw(folder.resolve("rock" + i + ".png"), 40, 40, disc(20, 20, 10), disc(10 * i, 14, 8));
            TestArt.draw(folder.resolve("grass" + i + ".png"), 40, 40, rectangle(0, i, 40, 40));
            TestArt.draw(folder.resolve("explosion" + i + ".png"), 40, 40, disc(20, 20, 2 + 6 * i));
        }
        Project project = TestArt.traced(folder);
        assertThat(project.animations()).hasSize(5);
        assertThat(steady(project, project.animations())).containsExactly("flag", "walk");
    }

    @Test
    void tagsStartSteadyUnlessTheirFramesAreTakenOrHandMade() {
        walk();
        Project project = TestArt.traced(folder).withAnimations(List.of());
        Animation all = tag("all", "walk_1", "walk_2", "walk_3");
        Animation step = tag("step", "walk_1", "walk_2");
        assertThat(steady(project, List.of(all, step))).containsExactly("step");
        assertThat(steady(project.withAnimations(List.of(step.withMode(Animation.Mode.INTERSECTION))), List.of(all)))
                .isEmpty();
        Sprite first = project.sprites().get(0);
        assertThat(steady(project.withSprite(first.withCollider(Layer.handMade(first.shapes()))), List.of(step)))
                .isEmpty();
    }

    private void walk() {
        for (int i = 1; i <= 3; i++) {
            TestArt.draw(
                    folder.resolve("walk_" + i + ".png"), 40, 40, disc(20, 14, 10), rectangle(8 + 5 * i, 20, 5, 18));
        }
    }

    private static Animation tag(String name, String... sprites) {
        return new Animation(
                name,
                Stream.of(sprites)
                        .map(sprite -> new Animation.Step(sprite, 100))
                        .toList(),
                Animation.Mode.PER_FRAME);
    }

    private List<String> steady(Project project, List<Animation> animations) {
        return Animations.steadied(project, animations, library).stream()
                .filter(animation -> animation.mode() == Animation.Mode.UNION)
                .map(Animation::name)
                .toList();
    }

    private List<String> grouped(String... names) {
        Art art = new Art(ArtSource.of(folder), 16, 16, null);
        return AnimationGroups.byName(
                        Stream.of(names).map(name -> Sprite.of(name, art)).toList())
                .stream()
                .map(animation -> animation.name() + animation.spriteNames())
                .toList();
    }
}
