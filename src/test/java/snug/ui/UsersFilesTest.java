package snug.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static snug.TestArt.rectangle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import snug.TestArt;
import snug.project.ExportTarget;
import snug.workflow.ProjectFiles;

class UsersFilesTest extends WindowTest {
    private static final String LEVEL = """
            [gd_scene load_steps=2 format=3]

            [ext_resource type="Texture2D" path="res://box.png" id="1"]

            [node name="Level" type="StaticBody2D"]

            [node name="Box" type="Sprite2D" parent="."]
            texture = ExtResource("1")
            """;

    private Path home;
    private Path art;
    private Path file;

    @BeforeEach
    void drawBox() throws IOException {
        home = Files.createDirectory(folder.toRealPath().resolve("art"));
        art = TestArt.draw(home.resolve("box.png"), 100, 100, rectangle(20, 20, 60, 60));
        file = home.resolve("props.snug");
    }

    @Test
    void aProjectInConflictBesideTheArtIsNamedAndTheArtIsNotTracedAnew() throws IOException {
        store();
        Files.writeString(
                file,
                Files.readString(file)
                        .replaceFirst("(?m)^.*\"sprites\".*\n", "<<<<<<< HEAD\n$0=======\n$0>>>>>>> theirs\n"));
        open(art);
        assertThat(textOf("#banner-open")).contains("props.snug", "merge conflict");
        assertThat(project().sprites()).isEmpty();
    }

    @Test
    void aProjectOpenedThroughALinkCountsItsPathsFromTheRealFile() throws IOException {
        store();
        Path link = Files.createSymbolicLink(userFolder.resolve("link.snug"), file);
        open(link);
        click("#section-export .title");
        click("#export-add");
        click("#export-add-love");
        enter("#export-path", "shapes.lua");
        save();
        assertThat(home.resolve("shapes.lua")).content().contains("box");
        assertThat(link).isSymbolicLink();
        assertThat(ProjectFiles.open(file)).isEqualTo(project());
    }

    @Test
    void anExportWhoseFolderHasGoneIsSkippedOrMadeAsTheArtistSays() {
        Path export = home.resolveSibling("game/shapes.lua");
        open(store(ExportTarget.of("love", export)));
        shortcut(KeyCode.S);
        click("#answer-skip");
        save();
        assertThat(shows("#answer-skip")).isFalse();
        assertThat(export.getParent()).doesNotExist();

        click("#gone-review");
        click("#answer-makeIt");
        waitUntil("the banner goes", () -> !shows("#banner-export"));
        assertThat(export).content().contains("box");
    }

    @Test
    void anExportWhoseFolderHasGoneIsGivenAnotherPlace() throws IOException {
        Path moved = Files.createDirectory(home.resolveSibling("moved")).resolve("shapes.lua");
        open(store(ExportTarget.of("love", home.resolveSibling("game/shapes.lua"))));
        shortcut(KeyCode.S);
        click("#answer-elsewhere");
        enter("#place-path", "../moved/shapes.lua");
        waitUntil("the banner goes", () -> !shows("#banner-export"));
        assertThat(moved).content().contains("box");
        assertThat(ProjectFiles.open(file).targets())
                .extracting(ExportTarget::path)
                .containsExactly(moved);
        assertThat(home.resolveSibling("game")).doesNotExist();
    }

    @Test
    void theExportOfARenamedSpriteIsOfferedForRemoval() throws IOException {
        Files.writeString(home.resolve("project.godot"), "config_version=5\n");
        open(store(ExportTarget.of("godot", home.resolve("scenes"))));
        save();
        push(KeyCode.F2);
        enter("#rename-name", "crate");
        waitUntil("it is renamed", () -> editor().project().spriteNamed("crate").isPresent());
        save();
        assertThat(textOf("#banner-leftovers")).contains("scenes/box.tscn");
        assertThat(shows("#banner-export-notes")).isFalse();
        click("#leftovers-remove");
        click("#answer-cancel");
        assertThat(home.resolve("scenes/box.tscn")).exists();

        click("#leftovers-remove");
        click("#answer-remove");
        waitUntil("the offer goes", () -> !shows("#banner-leftovers"));
        assertThat(home.resolve("scenes/box.tscn")).doesNotExist();
        assertThat(home.resolve("scenes/crate.tscn")).exists();
    }

    @Test
    void snugsNodesLeaveAUsersSceneAfterAQuestionAndStayOut() throws IOException {
        Path level = exportToLevel();
        click("#export-withdraw");
        click("#answer-cancel");
        assertThat(level).content().contains("CollisionPolygon2D");

        click("#export-withdraw");
        click("#answer-remove");
        waitUntil("the export goes", () -> editor().project().targets().isEmpty());
        save();
        assertThat(level).hasContent(LEVEL);
    }

    @Test
    void nodesThatWereChangedSinceGoOnlyAfterASecondQuestion() throws IOException {
        Path level = exportToLevel();
        String tuned = Files.readString(level).replaceFirst("PackedVector2Array\\(-30", "PackedVector2Array(-33");
        Files.writeString(level, tuned);
        click("#export-withdraw");
        click("#answer-remove");
        click("#answer-keepTheirs");
        assertThat(level).hasContent(tuned);
        assertThat(project().targets()).hasSize(1);

        click("#export-withdraw");
        click("#answer-remove");
        click("#answer-removeAnyway");
        waitUntil("the export goes", () -> editor().project().targets().isEmpty());
        assertThat(level).hasContent(LEVEL);
    }

    @Test
    void savingShipsNoColliderForArtThatWasNotFollowed() {
        Path export = home.resolve("box.colliders.json");
        store(ExportTarget.of("json", export));
        TestArt.draw(art, 100, 100, rectangle(20, 20, 60, 60), rectangle(40, 5, 20, 20));
        open(file);
        click("#section-physics .title");
        enter("#body-label", "crate");
        save();
        assertThat(ProjectFiles.open(file).sprites().get(0).body().label()).isEqualTo("crate");
        assertThat(export).doesNotExist();

        click("#export-update");
        waitUntil("the banner goes", () -> !shows("#banner-export"));
        assertThat(export).content().contains("[40, 5]");
        assertThat(isDirty()).isFalse();
    }

    @Test
    void filesInAFolderThatWereNotReadAreNamedButNotTheProjectThatOpened() throws IOException {
        Files.writeString(home.resolve("hero.psd"), "8BPS");
        open(home);
        assertThat(textOf("#banner-open-notes")).contains("hero.psd");
        saveFirst();
        restart(home);
        assertThat(textOf("#banner-open-notes")).contains("hero.psd").doesNotContain(".snug");
    }

    private Path exportToLevel() throws IOException {
        Files.writeString(home.resolve("project.godot"), "config_version=5\n");
        Path level = Files.writeString(home.resolve("level.tscn"), LEVEL);
        open(store(ExportTarget.of("godot", level)));
        save();
        click("#section-export .title");
        return level;
    }

    private Path store(ExportTarget... targets) {
        ProjectFiles.write(TestArt.traced(art).withTargets(List.of(targets)), file);
        return file;
    }

    private void save() {
        shortcut(KeyCode.S);
        waitUntil("saved", () -> !isDirty());
        settle();
    }
}
