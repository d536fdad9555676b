package snug.format.template;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.Damage;
import snug.Projects;
import snug.Run;
import snug.art.ArtLibrary;
import snug.derive.SpriteArt;
import snug.format.Export;
import snug.format.Exports;
import snug.format.Specimens;
import snug.io.SnugException;
import snug.io.XmlFiles;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Project;

class TemplateFormatTest {
    private static final Path EXAMPLE =
            Path.of("assets/templates/bodies.xml.mustache").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void theExampleWritesPiecesThatLieOnTheArt() throws IOException {
        Path image = Exports.drawBadge(folder.resolve("badge.png"));
        Run run = Run.snug("trace", image, "--template", EXAMPLE);
        assertThat(run.err()).isEmpty();
        assertThat(XmlFiles.parse(EXAMPLE, run.out().getBytes(StandardCharsets.UTF_8))
                        .getElementsByTagName("fixture")
                        .getLength())
                .isEqualTo(3);
        Exports.assertOnArt(image, Specimens.rings(run.out(), "<polygon points=(.*)"));
    }

    @Test
    void theExampleHasEveryKindOfShape() throws IOException {
        assertThat(filled(Specimens.kit(folder), EXAMPLE))
                .contains(
                        "<fixture tag=\"hurt\" sensor=\"true\"",
                        "<circle x=\"55\" y=\"15\" radius=\"10\"/>",
                        "<chain closed=\"false\" points=\"70,70 90,60 110,70\"/>");
    }

    @Test
    void namesAreEscapedForTheKindOfFileAndNeverTakenFromTheSprite() throws IOException {
        Project project = Projects.renamed(Specimens.kit(folder), name -> Specimens.HARD_NAME);
        String text = "\uFEFF{{#sprites}}{{name}} {{{name}}}{{#shapes}}|{{name}}{{/shapes}}{{/sprites}}";
        Map<String, String> escaped = Map.of(
                "a.json", "a\\\"b<c>&..\\\\x", "a.XML", "a&quot;b&lt;c&gt;&amp;..\\x", "a.csv", "a\"\"b<c>&..\\x");
        for (Map.Entry<String, String> kind : escaped.entrySet()) {
            assertThat(filled(project, Files.writeString(folder.resolve(kind.getKey() + ".mustache"), text)))
                    .isEqualTo(kind.getValue() + " " + Specimens.HARD_NAME + "|ledge||||||");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "{{spirtes}}, spirtes",
        "{{#sprites}}, sprites",
        "{{> other}}, must be one file",
        "{{origin.class.name}}, origin.class.name"
    })
    void aFaultyTemplateIsNamedWithItsFault(String text, String fault) throws IOException {
        assertThat(failure(text)).contains("t.mustache", fault);
    }

    @Test
    void runawayTemplatesAreStopped() throws IOException {
        assertThat(failure("{{#sprites}}" + "{{#shapes}}".repeat(20) + "{{/shapes}}".repeat(20) + "{{/sprites}}"))
                .contains("repeats too much");
        assertThat(failure("{{#sprites}}".repeat(50_000) + "{{/sprites}}".repeat(50_000)))
                .contains("too many sections");
    }

    @Test
    void theTemplateIsNeverWrittenOver() throws IOException {
        Path template = Files.writeString(folder.resolve("t.txt"), "{{origin}}");
        assertThat(Run.snug(
                                "trace",
                                Exports.drawBadge(folder.resolve("badge.png")),
                                "--template",
                                template,
                                "-o",
                                template,
                                "--force")
                        .exit())
                .isEqualTo(1);
        assertThat(template).hasContent("{{origin}}");
    }

    @Test
    void aDamagedTemplateGivesAResultOrAMessage() throws IOException {
        Project project = Specimens.kit(folder);
        Path template = folder.resolve("t.mustache");
        int filled = 0;
        for (String text : Damage.texts(Files.readString(EXAMPLE), 6, 400).toList()) {
            Files.write(template, text.getBytes(StandardCharsets.UTF_8));
            Export export = new Export(
                    new TemplateFormat(),
                    project,
                    ExportOptions.DEFAULT.withTemplate(template),
                    folder.resolve("out"),
                    false,
                    new SpriteArt(ArtLibrary.forBatch()));
            try {
                filled += new TemplateFormat().write(export).size();
            } catch (SnugException refused) {
                assertThat(refused).hasMessageContaining("t.mustache");
            }
        }
        assertThat(filled).isBetween(20, 380);
    }

    private String failure(String text) throws IOException {
        return String.join(
                "\n",
                write(Specimens.kit(folder), Files.writeString(folder.resolve("t.mustache"), text))
                        .failures());
    }

    private String filled(Project project, Path template) throws IOException {
        write(project, template).clean();
        return Files.readString(folder.resolve("out.txt"));
    }

    private Exports.Result write(Project project, Path template) {
        return Exports.write(
                project,
                ExportTarget.of("template", folder.resolve("out.txt"))
                        .withOptions(ExportOptions.DEFAULT.withTemplate(template)),
                false);
    }
}
