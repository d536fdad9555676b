package snug.image;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageFinderTest {
    @TempDir
    Path folder;

    private final List<String> notes = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"../art/caf\u00e9.png", "..\\ART\\Caf\u00e9.PNG", "../art/cafe\u0301.png"})
    void anotherSpellingIsTheSamePath(String written) throws IOException {
        Path image = put("art/caf\u00e9.png", "a");
        put("other/caf\u00e9.png", "b");
        assertThat(find("data/x.json", written).orElseThrow()).hasSameBinaryContentAs(image);
        assertThat(notes).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../../drafts/ledge.png", "C:\\Users\\ann\\Ledge.png", "/Users/ann/ledge.png", "ledge.png"})
    void aMovedImageIsFoundAndNamed(String written) throws IOException {
        Path image = put("art/ledge.png", "a");
        assertThat(find("data/x.json", written)).contains(image);
        assertThat(notes).singleElement().asString().contains(written, "\"../art/ledge.png\" is used");
    }

    @Test
    void theFoldersOfTheWrittenPathTellTwoApart() throws IOException {
        put("data/sd/ledge.png", "a");
        Path image = put("art/hd/ledge.png", "b");
        assertThat(find("data/x.json", "D:/game/hd/ledge.png")).contains(image);
    }

    @Test
    void twoThatDifferAreNamedAndNeitherIsUsed() throws IOException {
        put("data/sd/ledge.png", "a");
        put("hd/ledge.png", "b");
        assertThat(find("data/x.json", "gone/ledge.png")).isEmpty();
        assertThat(notes).singleElement().asString().contains("sd/ledge.png, ../hd/ledge.png");
    }

    @Test
    void ofCopiesTheNearestIsUsed() throws IOException {
        put("build/ledge.png", "a");
        Path near = put("data/images/ledge.png", "a");
        assertThat(find("data/x.json", "gone/ledge.png")).contains(near);
    }

    @Test
    void theSearchGoesFarOnlyInsideAProject() throws IOException {
        Path image = put("game/raw/ledge.png", "a");
        assertThat(find("game/android/assets/data/x.json", "ledge.png")).isEmpty();
        put("game/settings.gradle", "");
        assertThat(find("game/android/assets/data/x.json", "ledge.png")).contains(image);
    }

    @Test
    void theSearchNeitherLeavesAProjectNorEntersOne() throws IOException {
        put("game/project.godot", "");
        put("game/hero.png", "a");
        put("game/.import/ledge.png", "a");
        put("ledge.png", "a");
        assertThat(find("game/x.json", "ledge.png")).isEmpty();
        assertThat(find("loose/x.json", "hero.png")).isEmpty();
        assertThat(find("loose/x.json", "")).isEmpty();
        assertThat(notes).isEmpty();
    }

    private Optional<Path> find(String file, String written) throws IOException {
        return new ImageFinder(put(file, ""), note -> notes.add(note.toString())).find(written);
    }

    private Path put(String path, String content) throws IOException {
        Path file = folder.resolve(path);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, content);
    }
}
