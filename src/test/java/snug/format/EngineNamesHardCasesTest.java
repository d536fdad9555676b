package snug.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.NodeList;
import snug.Projects;
import snug.geometry.Point;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.JsonNode;
import snug.io.XmlFiles;
import snug.project.Project;

class EngineNamesHardCasesTest {
    private static final String NAME = "a\"b<c>&..\\x";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"json", "cocos", "cocos2", "phaser", "cocos2dx", "libgdx"})
    void aNameStaysTextAndInsideTheFolder(String format) throws IOException {
        Project project = Projects.renamed(
                Exports.project(folder.resolve("art")), name -> name.equals("badge") ? NAME : "../../" + name);
        Path out = Files.createDirectories(folder.resolve("deep/down/out"));
        Exports.write(project, format, out).clean();
        List<Path> files = exported(folder.resolve("deep"));
        assertThat(files).isNotEmpty().allMatch(file -> file.startsWith(out));
        assertThat(files.stream().flatMap(EngineNamesHardCasesTest::texts)).contains(NAME);
    }

    @ParameterizedTest
    @ValueSource(strings = {"json", "cocos", "cocos2", "phaser", "cocos2dx", "libgdx"})
    void theLocaleMakesNoDifference(String format) throws IOException {
        Project project = Exports.project(folder.resolve("美术 art"))
                .mapSprites(sprite -> sprite.withName("I" + sprite.name()).withPivot(new Point(1000.25, 3.5)));
        Locale before = Locale.getDefault();
        Set<String> results = new HashSet<>();
        try {
            for (String language : List.of("en-US", "de-DE", "tr-TR")) {
                Locale.setDefault(Locale.forLanguageTag(language));
                Path out = Files.createDirectories(folder.resolve(language));
                Exports.write(project, format, out).clean();
                results.add(exported(out).stream().map(InputFiles::text).collect(Collectors.joining()));
            }
        } finally {
            Locale.setDefault(before);
        }
        assertThat(results).singleElement().asString().contains("Ibadge");
    }

    private static List<Path> exported(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .filter(file -> !FileNames.nameOf(file).startsWith("."))
                    .sorted()
                    .toList();
        }
    }

    private static Stream<String> texts(Path file) {
        if (FileNames.hasEnding(file, ".plist")) {
            NodeList keys = XmlFiles.read(file).getElementsByTagName("key");
            return IntStream.range(0, keys.getLength())
                    .mapToObj(i -> keys.item(i).getTextContent());
        }
        return texts(JsonNode.read(file));
    }

    private static Stream<String> texts(JsonNode node) {
        if (node.element().isJsonPrimitive()) {
            return Stream.of(node.text());
        }
        Collection<JsonNode> inner = node.element().isJsonObject()
                ? node.members().values()
                : node.element().isJsonArray() ? node.items() : List.of();
        return inner.stream().flatMap(EngineNamesHardCasesTest::texts);
    }
}
