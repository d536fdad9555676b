package snug.workflow.follow;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import snug.Packer;
import snug.Packer.Kind;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.art.Sheets;
import snug.derive.Tracer;
import snug.geometry.Circle;
import snug.geometry.Point;
import snug.image.Sheet;
import snug.io.batch.Progress;
import snug.io.batch.Report;
import snug.project.Form;
import snug.project.Project;
import snug.project.Shape;
import snug.project.Sprite;
import snug.project.edit.Characters;
import snug.workflow.ProjectFiles;
import snug.workflow.open.Animations;
import snug.workflow.open.Inputs;

/** Each sprite gets a drawn shape that bears its first name, by which it is known again. */
class RepackHardCasesTest {
    private final ArtLibrary library = ArtLibrary.forEditing();
    private final ArtChanges changes = new ArtChanges(library);
    private final Report report = new Report();

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aRepackedAtlasChangesNoShape(Kind kind) throws IOException {
        Map<String, BufferedImage> pictures = Packer.numbered("run_#", 1, 2, 3, 4);
        Project before = tuned(Packer.pack(kind, folder, "a", pictures));
        assertThat(find(before)).isEmpty();
        Packer.pack(kind, folder, "a", new TreeMap<>(pictures).descendingMap());
        assertThat(find(before)).extracting(ArtChange::kind).containsOnly(ArtChange.Kind.REPACKED);
        Project after = followed(before);
        assertThat(after.sprites())
                .extracting(Sprite::collider)
                .isEqualTo(before.sprites().stream().map(Sprite::collider).toList());
        assertThat(owners(after)).isEqualTo(owners(before));
        assertThat(find(after)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Kind.class)
    void aFrameIsInsertedAndTheRestRenumbered(Kind kind) throws IOException {
        Packer.pack(kind, folder.resolve("hero"), "a", Packer.numbered("run_#", 1, 2, 3));
        Project before = tuned(folder);
        Packer.pack(kind, folder.resolve("hero"), "a", Packer.numbered("run_#", 1, 9, 2, 3));
        assertInserted(before, "hero/run_");
    }

    @Test
    void looseFilesAreRenumbered() throws IOException {
        loose(1, 2, 3);
        Project before = tuned(folder);
        loose(1, 9, 2, 3);
        assertInserted(before, "run_");
    }

    @Test
    void aCopyOfANumberedStillDoesNotTakeItsSpriteAway() throws IOException {
        Path original = Packer.write(Packer.picture(1), folder.resolve("tile_1.png"));
        Project before = tuned(folder);
        Files.copy(original, folder.resolve("tile_7.png"));
        Packer.write(Packer.picture(2), original);
        assertThat(owners(followed(before))).isEqualTo(Map.of("tile_1", "tile_1"));
    }

    @Test
    void aSheetsCellsShift() throws IOException {
        Sprite whole = TestArt.traced(strip(0, 1, 2, 3)).sprites().get(0);
        Project before = tuned(Project.EMPTY.withSprites(Sheets.byGrid(whole, new Sheet(41, 36, 0, 0), library)));
        strip(0, 1, 9, 2, 3);
        assertInserted(before, "run_");
    }

    @Test
    void islandsThatMoveOrAreRedrawnKeepTheirNames() throws IOException {
        Project before = tuned(Project.EMPTY.withSprites(
                Sheets.byIslands(TestArt.traced(strip(1, 2, 3)).sprites().get(0), library)));
        strip(2, 1, 4);
        Project after = followed(before);
        assertThat(owners(after)).isEqualTo(owners(before));
        assertThat(after.sprites())
                .extracting(sprite -> sprite.art().source().frame().x() / 41)
                .containsExactly(1, 0, 2);
        assertThat(find(after)).isEmpty();
    }

    @Test
    void aVanishedFrameKeepsItsShapesAndGetsItsPictureBack() throws IOException {
        Project before = tuned(Packer.pack(Kind.JSON_HASH, folder, "a", Packer.numbered("run_#.png", 1, 2, 3)));
        Packer.pack(Kind.JSON_HASH, folder, "a", Packer.numbered("run_#.png", 1, 3));
        Project after = assertSecondVanished(before);
        Packer.pack(Kind.JSON_HASH, folder, "a", Packer.numbered("run_#.png", 1, 2, 3));
        assertThat(followed(after).sprites()).isEqualTo(before.sprites());
    }

    @Test
    void aDeletedLooseFrameKeepsItsShapesAndGetsItsPictureBack() throws IOException {
        loose(1, 2, 3);
        Project before = tuned(folder);
        loose(1, 3);
        Files.delete(folder.resolve("run_3.png"));
        Project after = assertSecondVanished(before);
        loose(1, 2, 3);
        assertThat(followed(after).sprites()).isEqualTo(before.sprites());
    }

    @Test
    void aRedrawnFrameGoesByNameAndEqualPicturesPreferTheirOwn() throws IOException {
        Project before = tuned(Packer.pack(Kind.GDX_NEW, folder, "a", Packer.numbered("run_#", 1, 1, 1, 2)));
        Packer.pack(Kind.GDX_NEW, folder, "a", Packer.numbered("run_#", 7, 1, 1, 2));
        assertThat(find(before))
                .extracting(change -> change.name() + " " + change.kind())
                .containsExactly("run_1 CHANGED");
        assertThat(owners(followed(before))).isEqualTo(owners(before));
    }

    @Test
    void anyShuffleLeavesEachPictureItsOwnShapes() throws IOException {
        Random random = new Random(1);
        List<Integer> seeds = new ArrayList<>(List.of(1, 2, 3, 4, 5, 6));
        Project project = tuned(Packer.pack(Kind.GDX_OLD, folder, "a", Packer.numbered("run_#", 1, 2, 3, 4, 5, 6)));
        for (int round = 0; round < 15; round++) {
            Collections.shuffle(seeds, random);
            List<Integer> kept = seeds.subList(0, random.nextInt(1, 7));
            Packer.pack(
                    Kind.GDX_OLD,
                    folder,
                    "a",
                    Packer.numbered(
                            "run_#", kept.stream().mapToInt(seed -> seed).toArray()));
            project = followed(project);
            Map<String, String> owners = owners(project);
            assertThat(owners).hasSize(6);
            assertThat(IntStream.rangeClosed(1, kept.size()).mapToObj(i -> owners.get("run_" + i)))
                    .containsExactlyElementsOf(
                            kept.stream().map(seed -> "run_" + seed).toList());
        }
    }

    @Test
    void aFrameMovesToAnotherPack() throws IOException {
        Project before = tuned(Packer.pack(Kind.JSON_ARRAY, folder, "ui-0", Packer.numbered("part#", 1, 2)));
        Packer.pack(Kind.JSON_ARRAY, folder, "ui-0", Packer.numbered("part#", 1));
        Path second = Packer.pack(Kind.JSON_ARRAY, folder, "ui-1", Map.of("part2", Packer.picture(2)));
        assertThat(followed(before).sprites().get(1).art().source().file()).isEqualTo(second);
        assertThat(report.failures()).isEmpty();
    }

    @Test
    void atlasesThatAreOnlyNumberedAlikeStayApart() throws IOException {
        Path first = Packer.pack(Kind.JSON_ARRAY, folder, "level1", Packer.numbered("ground", 1));
        Project before = tuned(first);
        Packer.pack(Kind.JSON_ARRAY, folder, "level2", Packer.numbered("ground", 1));
        Packer.pack(Kind.JSON_ARRAY, folder, "level1", Packer.numbered("ground", 2));
        assertThat(followed(before).sprites().get(0).art().source().file()).isEqualTo(first);
    }

    @Test
    void aHalfWrittenAtlasOrAMissingFileChangesNothing() throws IOException {
        Path atlas = Packer.pack(Kind.JSON_HASH, folder, "a", Packer.numbered("fly_#", 4, 5));
        loose(1, 2);
        Project before = tuned(folder);
        Files.writeString(atlas, "{\"frames\": {");
        Files.delete(folder.resolve("run_2.png"));
        assertThat(followed(before)).isEqualTo(before);
        assertThat(report.failures().toString()).contains("a.json: is damaged", "run_2.png: cannot be read");
    }

    private void assertInserted(Project before, String stem) {
        Project after = followed(before);
        assertThat(report.failures()).isEmpty();
        assertThat(owners(after)).isEqualTo(Map.of(stem + 1, stem + 1, stem + 3, stem + 2, stem + 4, stem + 3));
        assertThat(after.spriteNamed(stem + 4).orElseThrow().collider())
                .isEqualTo(before.spriteNamed(stem + 3).orElseThrow().collider());
        assertThat(find(after)).isEmpty();
        assertThat(changes.unusedFrames(after, after.artFiles()))
                .extracting(Sprite::name)
                .containsExactly(stem + 2);
        assertThat(changes.unusedFrames(before, before.artFiles()))
                .extracting(Sprite::name)
                .containsExactly(stem + "2-2");
    }

    private Project assertSecondVanished(Project before) {
        Project after = followed(before);
        assertThat(owners(after)).isEqualTo(Map.of("run_1", "run_1", "run_2", "run_3", "run_2-unlinked", "run_2"));
        assertThat(Projects.frameNames(after, after.animations().get(0))).containsExactly("run_1", "run_2");
        assertThat(report.failures()).hasSize(1);
        Path file = folder.resolve("game.snug");
        ProjectFiles.write(after, file);
        assertThat(find(ProjectFiles.open(file)))
                .extracting(change -> change.name() + " " + change.kind())
                .containsExactly("run_2-unlinked MISSING");
        assertThat(Run.snug("export", file, "--format", "json", "--mesh").json().items("sprites"))
                .extracting(sprite -> sprite.get("name").text())
                .containsExactly("run_1", "run_2");
        Project retraced =
                new Tracer(library).all(after, Projects.ids(after, "run_2-unlinked"), new Report(), Progress.NONE);
        assertThat(retraced.sprites().get(1).collider())
                .isEqualTo(before.sprites().get(1).collider());
        return after;
    }

    private void loose(int... seeds) throws IOException {
        for (Map.Entry<String, BufferedImage> picture :
                Packer.numbered("run_#.png", seeds).entrySet()) {
            Packer.write(picture.getValue(), folder.resolve(picture.getKey()));
        }
    }

    /** Seed 0 leaves its cell empty. */
    private Path strip(int... seeds) throws IOException {
        BufferedImage strip = new BufferedImage(41 * seeds.length, 36, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, seeds.length)
                .filter(i -> seeds[i] != 0)
                .forEach(i -> strip.getRaster()
                        .setRect(41 * i, 0, Packer.picture(seeds[i]).getRaster()));
        return Packer.write(strip, folder.resolve("run.png"));
    }

    private Project tuned(Path input) {
        Project found = Inputs.gather(Project.EMPTY, List.of(input), report);
        return tuned(Characters.added(found, Animations.ungrouped(found)));
    }

    private Project tuned(Project found) {
        Form dot = new Form.CircleForm(new Circle(new Point(5, 5), 2));
        return new Tracer(library)
                .all(found, found.spriteIds(), report, Progress.NONE)
                .mapSprites(sprite -> sprite.withLayer(
                        sprite.collider().withShape(Shape.drawn(99, dot).withName(sprite.name()))));
    }

    private List<ArtChange> find(Project project) {
        return changes.find(project, project.artFiles(), Progress.NONE);
    }

    private Project followed(Project project) {
        return changes.follow(project, find(project), true, report, Progress.NONE);
    }

    private static Map<String, String> owners(Project project) {
        return project.sprites().stream()
                .collect(Collectors.toMap(
                        Sprite::name,
                        sprite -> sprite.collider().shape(99).orElseThrow().name()));
    }
}
