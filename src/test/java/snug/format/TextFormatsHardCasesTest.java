package snug.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.Projects;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Project;
import snug.project.Sprite;

class TextFormatsHardCasesTest {
    private static final ExportOptions OPTIONS = ExportOptions.DEFAULT.withTemplate(
            Path.of("assets/templates/bodies.xml.mustache").toAbsolutePath());

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"godot", "godot3", "godot-tileset", "tiled", "love", "svg", "template"})
    void aNameStaysTextAndInsideTheFolder(String format) throws IOException {
        Project project = Projects.renamed(
                Exports.project(folder.resolve("art")),
                name -> name.equals("badge") ? Specimens.HARD_NAME : "../../" + name);
        Path out = Files.createDirectories(folder.resolve("deep/down/out"));
        String text = exported(project, format, out);
        try (Stream<Path> files = Files.walk(folder.resolve("deep"))) {
            assertThat(files.filter(Files::isRegularFile)).allMatch(file -> file.startsWith(out));
        }
        assertThat(text)
                .contains(text.startsWith("<") ? "\"a&quot;b&lt;c&gt;&amp;..\\x\"" : "\"a\\\"b<c>&..\\\\x\"")
                .doesNotContain(Specimens.HARD_NAME);
        assertThat(exported(project, format, out)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(strings = {"godot", "godot3", "godot-tileset", "tiled", "love", "svg", "template"})
    void theLocaleMakesNoDifference(String format) throws IOException {
        Project project = Specimens.kit(folder.resolve("美术 art"))
                .mapSprites(sprite ->
                        sprite.withName("KIT").withBody(Body.KINEMATIC).withPivot(new Point(1000.25, 3.5)));
        Locale before = Locale.getDefault();
        Set<String> results = new HashSet<>();
        try {
            for (String language : List.of("en-US", "de-DE", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                results.add(exported(project, format, Files.createDirectories(folder.resolve(language))));
            }
        } finally {
            Locale.setDefault(before);
        }
        assertThat(results).singleElement().asString().contains("KIT");
    }

    @ParameterizedTest
    @ValueSource(strings = {"godot", "godot-tileset", "tiled"})
    void spritesThatShareAPictureKeepTheirOwnShapes(String format) throws IOException {
        Sprite kit = Specimens.kit(folder).sprites().get(0);
        Project twins = Projects.holding(
                Project.EMPTY,
                List.of(Exports.withShapes(kit.withName("twin"), Exports.polygon(1, 0, 0, 9, 0, 0, 9)), kit));
        Path out = Files.createDirectory(folder.resolve("out"));
        Path file = out.resolve("both" + Formats.named(format).ending());
        Exports.write(twins, format, file).clean();
        String text = Files.readString(file);
        Exports.write(twins, format, file).clean();
        assertThat(file).hasContent(text);
    }

    private static String exported(Project project, String format, Path out) throws IOException {
        Exports.write(project, ExportTarget.of(format, out).withOptions(OPTIONS), false)
                .clean();
        try (Stream<Path> files = Files.walk(out)) {
            return files.filter(file ->
                            Files.isRegularFile(file) && !FileNames.nameOf(file).startsWith("."))
                    .sorted()
                    .map(InputFiles::text)
                    .collect(Collectors.joining());
        }
    }
}
