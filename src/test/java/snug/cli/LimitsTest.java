package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static snug.Run.snug;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.io.Limits;
import snug.project.Project;
import snug.workflow.ProjectFiles;

/** The limits that the manual states. */
class LimitsTest {
    private static final int DEEP = 50_000;

    @TempDir
    Path folder;

    private Path art;

    @BeforeEach
    void draw() {
        art = TestArt.draw(folder.resolve("a.png"), 400, 400, TestArt.disc(9, 9, 8));
    }

    @Test
    void deepFilesAreRefused() throws IOException {
        String lists = "[".repeat(DEEP) + "]".repeat(DEEP);
        assertRefused(snug("trace", write("a.json", lists)), "a.json", "100 levels");
        assertRefused(snug("check", write("a.snug", lists)), "a.snug", "100 levels");
        assertRefused(snug("trace", write("a.plist", "<a>".repeat(DEEP) + "</a>".repeat(DEEP))), "a.plist", "100");
        Path meta = write("a.png.meta", "TextureImporter: " + lists);
        assertRefused(snug("trace", art, "--format", "unity", "-o", meta), "a.png.meta");
        Path scene = write("a.tscn", "[gd_scene format=3]\n[node name=\"A\"]\nlists = " + lists);
        assertRefused(snug("trace", art, "--format", "godot", "-o", scene), "a.tscn");
        Path template = write("a.mustache", "{{^no}}".repeat(DEEP) + "{{/no}}".repeat(DEEP));
        assertRefused(snug("trace", art, "--template", template), "a.mustache");
    }

    @Test
    void aFolderThatIsTooDeepIsNamedAndTheRestIsRead() throws IOException {
        Files.createDirectories(folder.resolve("d/".repeat(Limits.NESTING)));
        Run run = snug("trace", folder);
        assertRefused(run, "100 levels");
        assertThat(run.json().items("sprites")).hasSize(1);
    }

    @Test
    void aRingOfTooManyVerticesIsRefused() throws IOException {
        Path tileset = write(
                "a.tsx",
                "<tileset><tile id=\"0\"><image source=\"a.png\"/><objectgroup><object><polygon points=\""
                        + "1,1 ".repeat(Limits.VERTICES + 1) + "\"/></object></objectgroup></tile></tileset>");
        assertRefused(snug("trace", tileset), "a.tsx", "the limit is 1000000");
    }

    @Test
    void tooManySpritesAreNeitherSlicedNorSaved() {
        assertRefused(snug("trace", art, "--grid", "1x1"), "a.png", "the limit is 100000");
        Project one = TestArt.traced(art);
        Project many = Projects.holding(
                one, Collections.nCopies(Limits.FRAMES + 1, one.sprites().get(0)));
        assertThatThrownBy(() -> ProjectFiles.write(many, folder.resolve("a.snug")))
                .hasMessageContaining("the limit is 100000");
    }

    @Test
    void aHugeDescriptorIsRefusedUnread() throws IOException {
        Path atlas = folder.resolve("a.atlas");
        try (RandomAccessFile sparse = new RandomAccessFile(atlas.toFile(), "rw")) {
            sparse.setLength(((long) Limits.TEXT_MEGABYTES << 20) + 1);
        }
        assertRefused(snug("trace", atlas), "a.atlas", "256 MB");
    }

    private Path write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static void assertRefused(Run run, String... words) {
        assertThat(run.err().lines()).singleElement().asString().contains(words);
        assertThat(run.exit()).isEqualTo(1);
    }
}
