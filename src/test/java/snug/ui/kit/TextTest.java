package snug.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import snug.io.FileNames;
import snug.io.InputFiles;
import snug.io.Message;
import snug.io.SnugException;

class TextTest {
    private static final String LITERAL = "\"(?:\\\\.|[^\"\\\\])*+\"";
    private static final Pattern MESSAGE = Pattern.compile(
            "(?:Message\\.of\\(\\s*|SnugException\\.in\\([^\"]*?)(" + LITERAL + "(?:\\s*\\+\\s*" + LITERAL + ")*)");
    private static final Pattern PLACEHOLDER = Pattern.compile("%(?:(\\d)\\$)?([.\\d]*[sdf])");

    @AfterEach
    void backToEnglish() {
        Text.use(Locale.ROOT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"window", "canvas", "stage"})
    void everyTextHasATranslationWithTheSameArguments(String name) throws IOException {
        Properties english = bundle(name);
        Properties chinese = bundle(name + "_zh_CN");
        assertThat(chinese.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(english.stringPropertyNames());
        english.stringPropertyNames()
                .forEach(key -> assertThat(arguments(chinese.getProperty(key)))
                        .as(key)
                        .isEqualTo(arguments(english.getProperty(key))));
    }

    @Test
    void everyMessageInTheSourceHasATranslationWithTheSameArguments() throws IOException {
        Set<String> patterns = new HashSet<>(Set.of("%s: %s"));
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            files.filter(file -> FileNames.hasEnding(file, ".java"))
                    .flatMap(file -> MESSAGE.matcher(InputFiles.text(file)).results())
                    .map(call -> Pattern.compile(LITERAL)
                            .matcher(call.group(1))
                            .results()
                            .map(literal ->
                                    JsonParser.parseString(literal.group()).getAsString())
                            .collect(Collectors.joining()))
                    .forEach(patterns::add);
        }
        Properties chinese = bundle("messages_zh_CN");
        assertThat(chinese.stringPropertyNames()).containsExactlyInAnyOrderElementsOf(patterns);
        patterns.forEach(pattern ->
                assertThat(arguments(chinese.getProperty(pattern))).as(pattern).isEqualTo(arguments(pattern)));
    }

    @Test
    void aMessageIsTranslatedWithItsInnerMessagesAndNotItsNames() {
        Message message = SnugException.reading(Path.of("delete"), new NoSuchFileException("delete"))
                .reason();
        assertThat(Text.sentence(message)).isEqualTo("delete: cannot be read: no such file or folder.");
        Text.use(Locale.SIMPLIFIED_CHINESE);
        assertThat(Text.sentence(message)).isEqualTo("delete：无法读取：文件或文件夹不存在。");
    }

    /** Each argument's conversion, by its number. */
    private static Map<Integer, String> arguments(String pattern) {
        Map<Integer, String> arguments = new HashMap<>();
        PLACEHOLDER
                .matcher(pattern)
                .results()
                .forEach(found -> arguments.put(
                        found.group(1) == null ? arguments.size() + 1 : Integer.parseInt(found.group(1)),
                        found.group(2)));
        return arguments;
    }

    private static Properties bundle(String name) throws IOException {
        Properties properties = new Properties();
        try (Reader text = Files.newBufferedReader(Path.of("src/main/resources/snug/ui/text", name + ".properties"))) {
            properties.load(text);
        }
        return properties;
    }
}
