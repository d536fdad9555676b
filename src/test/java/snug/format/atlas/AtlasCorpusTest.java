package snug.format.atlas;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.Corpus;
import snug.Projects;
import snug.Run;
import snug.art.ArtLibrary;
import snug.geometry.Point;
import snug.image.AlphaMap;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.batch.Report;
import snug.project.Art;
import snug.project.GameCharacter;
import snug.project.Project;
import snug.project.Sprite;
import snug.workflow.open.Animations;
import snug.workflow.open.Inputs;

class AtlasCorpusTest {
    private final ArtLibrary library = ArtLibrary.forEditing();

    @Test
    void everyFolderOpensOrNamesItsMissingImage() {
        List<Path> folders = InputFiles.beside(Corpus.path("atlases/any"), Files::isDirectory);
        assertThat(folders).hasSizeGreaterThan(18).allSatisfy(folder -> {
            Run run = Run.snug("trace", folder);
            if (FileNames.nameOf(folder).endsWith("no-image")) {
                assertThat(run.exit()).isEqualTo(1);
                assertThat(run.err()).containsPattern("its image \".*\\.png\" is missing");
            } else {
                assertThat(run.exit()).as(run.err()).isZero();
                assertThat(run.json().items("sprites")).isNotEmpty();
            }
        });
    }

    @ParameterizedTest
    @CsvSource({
        "json-hash-twemoji, json-hash-twemoji/loose, 4, 0",
        // This page was reduced to a palette, which moved its alpha.
        "kenney-xml-spaceshooter, kenney-xml-spaceshooter/loose, 2, 32",
        "libgdx-new-robot, libgdx-new-robot/loose, 4, 0",
        "libgdx-old-robot-multipage, libgdx-new-robot, 12, 0",
        "json-hash-korge-digits, starling-korge-digits, 7, 0"
    })
    void framesMatchTheSamePicturesElsewhere(String atlas, String other, int count, int tolerance) {
        Map<String, Sprite> frames = Projects.byName(open(atlas));
        assertThat(open(other).sprites().stream().filter(sprite -> frames.containsKey(sprite.name())))
                .hasSize(count)
                .allSatisfy(sprite -> {
                    Art frame = frames.get(sprite.name()).art();
                    assertThat(frame.bounds()).isEqualTo(sprite.art().bounds());
                    byte[] packed = library.alpha(frame.source()).bytes();
                    byte[] plain = library.alpha(sprite.art().source()).bytes();
                    assertThat(IntStream.range(0, plain.length)
                                    .map(i -> Math.abs((packed[i] & 0xFF) - (plain[i] & 0xFF)))
                                    .max()
                                    .orElseThrow())
                            .as(sprite.name())
                            .isLessThanOrEqualTo(tolerance);
                });
    }

    @Test
    void crystalsMatchTheirDoubleSizedOriginals() {
        Map<String, Sprite> frames = Projects.byName(open("plist2-crystals"));
        assertThat(open("plist2-crystals/loose-2x").sprites()).hasSize(6).allSatisfy(loose -> {
            AlphaMap large = library.alpha(loose.art().source());
            AlphaMap small =
                    library.alpha(frames.get("crystals/" + loose.name()).art().source());
            assertThat(small.width()).isEqualTo(large.width() / 2);
            assertThat(centre(small).distanceTo(centre(large).times(0.5)))
                    .as(loose.name())
                    .isLessThan(0.6);
        });
    }

    @ParameterizedTest
    @CsvSource({
        "aseprite-array-player, player",
        "libgdx-new-robot, robot_walk",
        "kenney-xml-spaceshooter, ''",
        "plist3-runman, ''",
        "plist2-crystals, ''"
    })
    void onlyTagsAndMovingThingsAreAnimations(String atlas, String names) {
        Project project = open(atlas);
        assertThat(Animations.guessed(project, library).characters().stream()
                        .filter(character -> character.frames().size() > 1)
                        .map(GameCharacter::name)
                        .collect(Collectors.joining(" ")))
                .isEqualTo(names);
    }

    private static Point centre(AlphaMap alpha) {
        Point sum = Point.ORIGIN;
        double weight = 0;
        for (int y = 0; y < alpha.height(); y++) {
            for (int x = 0; x < alpha.width(); x++) {
                sum = sum.plus(new Point(x + 0.5, y + 0.5).times(alpha.at(x, y)));
                weight += alpha.at(x, y);
            }
        }
        return sum.times(1 / weight);
    }

    private static Project open(String folder) {
        return Inputs.gather(Project.EMPTY, List.of(Corpus.path("atlases/" + folder)), new Report());
    }
}
