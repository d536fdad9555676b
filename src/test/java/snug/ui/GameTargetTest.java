package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.TestArt;
import snug.project.ExportTarget;

/** Where exports go, without a visit to the Export section. */
class GameTargetTest extends WindowTest {
    private Path art(String inside) throws IOException {
        return TestArt.draw(
                Files.createDirectories(folder.resolve(inside)).resolve("rock.png"), 64, 64, TestArt.disc(32, 32, 20));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        project.godot                      | config_version=5                | art        | godot
        project.godot                      | config_version=4                | art        | godot3
        package.json                       | {"creator": {"version": "3.8"}} | assets/art | cocos
        project.json                       | {"engine": "cocos-creator-js"}  | assets/art | cocos2
        ProjectSettings/ProjectVersion.txt | m_EditorVersion: 6000.0.1f1     | Assets/Art | unity
        package.json                       | {"name": "a web game"}          | assets/art |
        """)
    void artInAGameStartsWithThatEnginesExport(String file, String text, String inside, String format)
            throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
        open(art(inside));
        assertThat(project().targets())
                .map(ExportTarget::format)
                .isEqualTo(Stream.ofNullable(format).toList());
    }

    @Test
    void theFirstSaveInAGodotProjectWritesASceneAndItsLayersHaveTheirNames() throws IOException {
        Files.writeString(
                folder.resolve("project.godot"),
                "\uFEFFconfig_version=5\r\n\r\n[layer_names]\r\n\r\n2d_physics/layer_1=\"World\"\r\n2d_physics/layer_20=\"the \\\"boss\\\"\"\r\n2d_render/layer_2=\"Sky\"\r\n");
        open(art("art"));
        click("#section-physics .title");
        waitUntil("the names show", () -> textOf("#physics-category").contains("1 World"));
        click("#physics-category");
        assertThat(textOf("#physics-category-20")).isEqualTo("20 the \"boss\"");
        assertThat(textOf("#physics-category-2")).isEqualTo("2");
        click("#physics-category-20");
        push(KeyCode.ESCAPE);
        assertThat(sprite().shapes().get(0).physics().category()).isEqualTo(1 | 1 << 19);
        saveFirst();
        assertThat(folder.resolve("art/godot/rock.tscn")).content().contains("res://art/rock.png");
    }

    @Test
    void anotherToolsFileTakesItsCollidersBackAfterAQuestion() throws IOException {
        art("");
        String theirs = """
            {"rigidBodies": [{"name": "rock", "imagePath": "rock.png", "origin": {"x": 0, "y": 0}, "polygons": [], "circles": [],
              "shapes": [{"type": "POLYGON", "vertices": [{"x": 0, "y": 0}, {"x": 1, "y": 0}, {"x": 0, "y": 1}]}]}], "dynamicObjects": []}
            """;
        Path file = Files.writeString(folder.resolve("bodies"), theirs);
        open(file);
        assertThat(project().targets()).containsExactly(ExportTarget.of("libgdx", file));
        saveFirst();
        waitUntil("it asks", () -> shows("#answer-replace"));
        assertThat(file).hasContent(theirs);
    }

    @Test
    void fileExportAsksForAPlaceAndLaterSavesWriteThereToo() throws IOException {
        open(art(""));
        saveFirst();
        for (int twice = 0; twice < 2; twice++) {
            click("#menu-file");
            click("#menu-export");
            click("#menu-export-love");
            enter("#exporting-path", "game/shapes.lua");
            waitUntil("saved", () -> !isDirty());
        }
        assertThat(project().targets()).map(ExportTarget::format).containsExactly("json", "love");
        Path written = folder.resolve("game/shapes.lua");
        String before = Files.readString(written);
        enter("#trace-threshold-field", "5");
        shortcut(KeyCode.S);
        waitUntil("saved", () -> !isDirty());
        assertThat(written).content().contains("rock").isNotEqualTo(before);
    }
}
