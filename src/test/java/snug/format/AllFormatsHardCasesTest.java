package snug.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import snug.TestArt;
import snug.art.ArtLibrary;
import snug.collider.Part;
import snug.collider.Traits.Feature;
import snug.derive.SpriteArt;
import snug.geometry.Ring;
import snug.io.batch.Report;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Layer;
import snug.project.Pose;
import snug.project.Project;
import snug.workflow.export.Exporter;

/** What must hold for every format, including one that is added later. */
class AllFormatsHardCasesTest {
    private static final ExportOptions OPTIONS = ExportOptions.DEFAULT.withTemplate(
            Path.of("assets/templates/bodies.xml.mustache").toAbsolutePath());
    private static final double[] L_SHAPE = {0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32};

    @TempDir
    Path folder;

    private Project project;

    static Stream<String> formats() {
        return Formats.all().stream().map(Format::name);
    }

    @BeforeEach
    void drawArt(TestInfo test) throws IOException {
        project = Exports.project(folder);
        if (!test.getDisplayName().contains("unity")) {
            return;
        }
        for (String name : List.of("badge", "brick")) {
            Files.writeString(
                    folder.resolve(name + ".png.meta"),
                    "TextureImporter:\n  spriteMode: 1\n  spriteSheet:\n    physicsShape: []\n");
        }
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aDoubledVertexOrTheOtherWindingGivesTheCleanRingsExport(String format) {
        List<String> clean = texts(withBrick(L_SHAPE), format, OPTIONS, new Report());
        assertThat(texts(withBrick(0, 0, 16, 0, 16, 16, 16, 16, 64, 16, 64, 32, 0, 32), format, OPTIONS, new Report()))
                .isEqualTo(clean);
        assertThat(texts(withBrick(0, 0, 0, 32, 64, 32, 64, 16, 16, 16, 16, 0), format, OPTIONS, new Report()))
                .isEqualTo(clean);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aCrossingIsNeverWrittenAndTheFileKeepsItsLastCollider(String format) throws IOException {
        Path file = folder.resolve(
                format.equals("unity")
                        ? "brick.png.meta"
                        : "both" + Formats.named(format).ending());
        ExportTarget target = ExportTarget.of(format, file).withOptions(OPTIONS);
        Exports.write(withBrick(L_SHAPE), target, false).clean();
        String before = Files.readString(file);
        assertThat(Exports.write(withBrick(0, 0, 30, 30, 30, 0, 0, 30), target, true)
                        .failures())
                .containsExactly("brick: not exported, as edges cross at 15, 15");
        assertThat(file).hasContent(before);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aPoseIsWrittenOnlyWhenBakedAndAFormatThatCannotSaysSo(String format) {
        Project plain = withBrick(L_SHAPE);
        Project posed = plain.mapSprites(sprite -> sprite.withPose(new Pose(-2, 0.5, 30)));
        List<String> unposed = texts(plain, format, OPTIONS, new Report());
        assertThat(texts(posed, format, OPTIONS, new Report())).isEqualTo(unposed);

        Report report = new Report();
        boolean bakes = Formats.named(format).traits().has(Feature.BAKING);
        assertThat(texts(posed, format, OPTIONS.withBake(true), report).equals(unposed))
                .isNotEqualTo(bakes);
        assertThat(report.notes().toString().contains("are not baked in")).isNotEqualTo(bakes);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aMirroringPoseKeepsTheWinding(String format) {
        Project posed = withBrick(L_SHAPE).mapSprites(sprite -> sprite.withPose(new Pose(-2, 0.5, 30)));
        Export export = new Export(
                Formats.named(format),
                posed,
                OPTIONS.withBake(true),
                folder,
                false,
                new SpriteArt(ArtLibrary.forBatch()));
        Part.Solid solid =
                (Part.Solid) export.collider(posed.spriteNamed("brick").orElseThrow())
                        .parts()
                        .get(0);
        assertThat(solid.polygon().outline().signedArea()).isBetween(1279.9, 1280.1);
        assertThat(solid.pieces().stream().map(Ring::signedArea)).isNotEmpty().allMatch(area -> area > 0);
    }

    @ParameterizedTest
    @MethodSource("formats")
    void aClearImageIsNoFailure(String format) {
        Project clear = TestArt.traced(TestArt.draw(folder.resolve("brick.png"), 9, 9));
        assertThat(clear.sprites().get(0).shapes()).isEmpty();
        assertThat(texts(clear, format, OPTIONS, new Report()))
                .singleElement()
                .asString()
                .doesNotContain("NaN");
    }

    private Project withBrick(double... ring) {
        return project.mapSprites(sprite -> sprite.name().equals("brick")
                ? sprite.withLayer(Layer.handMade(List.of(Exports.polygon(1, ring))))
                : sprite);
    }

    private List<String> texts(Project exported, String format, ExportOptions options, Report report) {
        List<Output> outputs = new Exporter(ArtLibrary.forBatch(), null, List.of())
                .print(exported, ExportTarget.of(format, folder).withOptions(options), report);
        assertThat(report.failures()).isEmpty();
        assertThat(outputs).isNotEmpty();
        return outputs.stream().map(Output::text).toList();
    }
}
