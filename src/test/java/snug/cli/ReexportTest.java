package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.Run.snug;
import static snug.TestArt.disc;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import snug.Run;
import snug.TestArt;

/** Exports into a folder that already holds work, as a game's art grows and changes. */
class ReexportTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"godot,rock.tscn", "cocos,rock.prefab", "svg,rock.svg"})
    void otherArtOfTheSameNameIsAskedAboutAndMovedArtIsNot(String format, String name) throws IOException {
        Path forest = TestArt.draw(folder.resolve("forest/rock.png"), 32, 32, disc(16, 16, 12));
        Path cave = TestArt.draw(folder.resolve("cave/rock.png"), 32, 32, rectangle(2, 2, 20, 9));
        Path props = folder.resolve("props");
        assertThat(trace(forest, format, props).exit()).isZero();
        String before = Files.readString(props.resolve(name));

        assertThat(trace(cave, format, props).err()).contains(name, "other art, ../forest/rock.png", "--force");
        assertThat(props.resolve(name)).hasContent(before);

        Files.delete(forest);
        assertThat(trace(cave, format, props).exit()).isZero();
        assertThat(Files.readString(props.resolve(name))).isNotEqualTo(before);
    }

    @Test
    void aDrawingsOwnSvgIsNotReplacedWhenOnlyItsFolderIsNamed() throws IOException {
        TestArt.draw(folder.resolve("boot.png"), 32, 32, disc(16, 16, 12));
        Path drawing = Files.writeString(folder.resolve("boot.svg"), "<svg>layers</svg>");
        assertThat(trace(folder, "svg", folder).err()).contains("boot.svg", "did not export");
        assertThat(drawing).hasContent("<svg>layers</svg>");
    }

    @Test
    void aBodyEditorProjectIsReplacedOnlyWhileItIsAsSnugWroteIt() throws IOException {
        Path art = TestArt.draw(folder.resolve("ball.png"), 32, 32, disc(16, 16, 12));
        Path bodies = folder.resolve("bodies.json");
        trace(art, "libgdx", bodies);
        TestArt.draw(art, 32, 32, disc(16, 16, 8));
        assertThat(trace(art, "libgdx", bodies).exit()).isZero();

        String edited = Files.readString(bodies).replace("\"ball\"", "\"bomb\"");
        Files.writeString(bodies, edited);
        assertThat(trace(art, "libgdx", bodies).err()).contains("was changed since");
        Files.delete(folder.resolve(".snug-exports/bodies.json.jsonl"));
        assertThat(trace(art, "json", bodies).err()).contains("did not export");
        assertThat(bodies).hasContent(edited);
    }

    @Test
    void twoCharactersKeepTheirOwnAnimationsOfOneName() throws IOException {
        for (String character : new String[] {"hero", "bat"}) {
            TestArt.draw(folder.resolve("art/" + character + ".png"), 32, 16, disc(8, 8, 6), disc(24, 8, 5));
            Files.writeString(folder.resolve("art/" + character + ".json"), """
                    {"frames": [{"filename": "%1$s 0", "frame": {"x": 0, "y": 0, "w": 16, "h": 16}},
                                {"filename": "%1$s 1", "frame": {"x": 16, "y": 0, "w": 16, "h": 16}}],
                     "meta": {"frameTags": [{"name": "idle", "from": 0, "to": 1}]}}""".formatted(character));
            assertThat(trace(folder.resolve("art"), "godot", folder).exit()).isZero();
        }
        assertThat(folder.resolve("hero/idle.tscn")).content().contains("hero.png");
        assertThat(folder.resolve("bat/idle.tscn")).content().contains("bat.png");
    }

    @Test
    void numberedPicturesThatMayBeVariantsGetScenesOfTheirOwnToo() {
        for (int i = 1; i <= 2; i++) {
            TestArt.draw(folder.resolve("art/rock" + i + ".png"), 32, 32, disc(16, 16, 5 * i));
            TestArt.draw(folder.resolve("art/walk" + i + ".png"), 32, 32, disc(16, 16, 5 * i));
        }
        assertThat(Run.snug("trace", folder.resolve("art"), "--format", "godot", "-o", folder, "--group-numbered")
                        .exit())
                .isZero();
        assertThat(folder.toFile().list((parent, name) -> name.endsWith(".tscn")))
                .containsExactlyInAnyOrder(
                        "rock.tscn", "rock1.tscn", "rock2.tscn", "walk.tscn", "walk1.tscn", "walk2.tscn");
    }

    @ParameterizedTest
    @CsvSource({"tiled,tiles.tsx,<polygon", "godot-tileset,tiles.tres,/points"})
    void anErasedTileLosesItsCollider(String format, String name, String collider) throws IOException {
        Path sheet = TestArt.draw(folder.resolve("tiles.png"), 32, 16, disc(8, 8, 6), disc(24, 8, 6));
        Path tileset = folder.resolve(name);
        snug("trace", sheet, "--grid", "16x16", "--format", format, "-o", tileset);
        assertThat(Files.readAllLines(tileset))
                .filteredOn(line -> line.contains(collider))
                .hasSize(2);

        TestArt.draw(sheet, 32, 16, disc(24, 8, 6));
        snug("trace", sheet, "--grid", "16x16", "--format", format, "-o", tileset);
        assertThat(Files.readAllLines(tileset))
                .filteredOn(line -> line.contains(collider))
                .hasSize(1);
    }

    private static Run trace(Path input, String format, Path output) {
        return snug("trace", input, "--format", format, "-o", output);
    }
}
