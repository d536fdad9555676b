package snug.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static snug.Run.snug;
import static snug.TestArt.disc;
import static snug.cli.TraceCommandTest.ring;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Damage;
import snug.Projects;
import snug.Run;
import snug.TestArt;
import snug.geometry.Point;
import snug.geometry.Polygon;
import snug.geometry.Ring;
import snug.io.JsonNode;
import snug.project.Body;
import snug.project.ExportTarget;
import snug.project.Form;
import snug.project.Layer;
import snug.project.Pose;
import snug.project.Project;
import snug.project.Shape;
import snug.workflow.ProjectFiles;

class ExportCommandTest {
    @TempDir
    Path folder;

    private Path art;
    private Path file;
    private Path export;
    private Project project;

    @BeforeEach
    void saveProject() {
        art = TestArt.draw(folder.resolve("ball.png"), 100, 100, disc(50, 50, 30));
        file = folder.resolve("ball.snug");
        export = folder.resolve("ball.colliders.json");
        project = TestArt.traced(art).withTargets(List.of(ProjectFiles.defaultTarget(file)));
        ProjectFiles.write(project, file);
    }

    @Test
    void checkFailsUntilTheExportIsWrittenAndWhenArtOrExportGoStale() throws IOException {
        assertThat(snug("check", file).err()).contains("ball.colliders.json", "not been exported");
        assertThat(snug("export", file).exit()).isZero();
        assertThat(snug("check", file)).isEqualTo(new Run(0, "", ""));

        TestArt.draw(art, 100, 100, disc(50, 50, 40));
        Run stale = snug("check", file);
        assertThat(stale.exit()).isEqualTo(1);
        assertThat(stale.err()).contains("art has changed");
        TestArt.draw(art, 100, 100, disc(50, 50, 30));
        Files.writeString(export, "{}");
        assertThat(snug("check", file).err()).contains("differs");
    }

    @Test
    void anUnchangedExportIsNotWrittenAgainAndTheProjectNeverIs() throws IOException {
        String stored = Files.readString(file);
        snug("export", file);
        Files.setLastModifiedTime(export, FileTime.fromMillis(1000));
        snug("export", file);
        assertThat(Files.getLastModifiedTime(export).toMillis()).isEqualTo(1000);
        snug("export", file, "--threshold", "0.5");
        assertThat(Files.getLastModifiedTime(export).toMillis()).isGreaterThan(1000);
        assertThat(file).hasContent(stored);
    }

    @Test
    void aDamagedRecordOfExportsNeverLetsAChangedFileBeReplaced() throws IOException {
        snug("export", file);
        Path record = folder.resolve(".snug-exports/ball.colliders.json.jsonl");
        for (String damaged : Damage.texts(Files.readString(record), 1, 100).toList()) {
            Files.writeString(record, damaged);
            Files.writeString(export, "by hand");
            assertThat(snug("export", file).err()).as(damaged).contains("--force");
            assertThat(export).hasContent("by hand");
        }
    }

    @Test
    void aFlaggedShapeIsExportedWithAWord() {
        ProjectFiles.write(
                project.mapSprites(
                        sprite -> sprite.withLayer(sprite.collider().mapShapes(shape -> shape.withFlagged(true)))),
                file);
        Run run = snug("export", file);
        assertThat(run.exit()).isZero();
        assertThat(run.err()).contains("ball: is exported with a shape that may no longer fit");
    }

    @Test
    void aHitMaskOfResizedArtIsRefused() {
        TestArt.draw(art, 140, 100, disc(50, 50, 30));
        assertThat(snug("export", file, "--hit-mask").err()).contains("ball: its art", "not exported");
        assertThat(export).doesNotExist();
    }

    @Test
    void aRenamedSpritesOldFileIsNamed() {
        Project scenes = project.withTargets(List.of(ExportTarget.of("godot", folder.resolve("scenes"))));
        ProjectFiles.write(scenes, file);
        snug("export", file);
        ProjectFiles.write(Projects.renamed(scenes, name -> "orb"), file);
        assertThat(snug("export", file).err()).contains("ball.tscn: is no longer exported");
    }

    @Test
    void aSecondExportToOneFileAndOneWithNoSpritesLeftAreRefused() {
        ExportTarget json = ExportTarget.of("json", export);
        ProjectFiles.write(
                project.withTargets(List.of(json, ExportTarget.of("phaser", export), json.withSprites(List.of()))),
                file);
        assertThat(snug("export", file).err()).contains("two of this project's exports", "none of its sprites");
        assertThat(export).content().contains("snug-colliders", "ball");
    }

    @Test
    void anotherProjectsFileNeedsForce() {
        snug("export", file);
        Path other = folder.resolve("other.snug");
        ProjectFiles.write(project.mapSprites(sprite -> sprite.withPivot(Point.ORIGIN)), other);
        Run refused = snug("export", other);
        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("another project, ball.snug", "--force");
        assertThat(snug("trace", art, "--threshold", "9", "-o", export).exit()).isEqualTo(1);
        assertThat(snug("export", other, "--force").exit()).isZero();
    }

    @Test
    void anInvalidShapeIsRefusedByNameAndThePreviousFileStays() throws IOException {
        snug("export", file);
        String good = Files.readString(export);
        saveWith(Ring.of(0, 0, 50, 50, 50, 0, 0, 50));
        Run run = snug("export", file, "--force");
        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("ball: not exported, as edges cross at 25, 25");
        assertThat(export).hasContent(good);
    }

    @Test
    void aDoubledVertexOrTheOtherWindingExportsAsTheCleanRing() {
        Ring clean = Ring.of(0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32);
        List<Ring> outlines = Stream.of(
                        clean, clean.reversed(), Ring.of(0, 0, 16, 0, 16, 16, 16, 16, 64, 16, 64, 32, 0, 32))
                .map(drawn -> {
                    saveWith(drawn);
                    return ring(firstShape(snug("export", file, "-o", "-")).get("outline"));
                })
                .toList();
        assertThat(outlines).containsOnly(clean);
    }

    @Test
    void aPoseIsAppliedOnlyWhenBaked() {
        project = project.mapSprites(sprite -> sprite.withPose(new Pose(-2, 0.5, 30)));
        saveWith(Ring.of(0, 0, 16, 0, 16, 16, 64, 16, 64, 32, 0, 32));
        assertThat(ring(firstShape(snug("export", file, "-o", "-")).get("outline"))
                        .points())
                .contains(new Point(64, 32));
        Ring baked = ring(firstShape(snug("export", file, "-o", "-", "--bake", "--origin", "pivot"))
                .get("outline"));
        assertThat(baked.points()).contains(new Point(-19.749, -21.794));
        assertThat(baked.signedArea()).isCloseTo(1280, within(0.1));
    }

    @Test
    void whatAFormatCannotHoldIsSaid() {
        project = project.mapSprites(sprite -> sprite.withBody(Body.DYNAMIC));
        ProjectFiles.write(project, file);
        assertThat(snug("export", file, "--format", "svg", "-o", "-").err()).contains("no place for body types");
    }

    @Test
    void watchExportsAgainWhenTheArtChanges() throws Exception {
        Thread watcher = new Thread(() -> snug("export", file, "--watch"));
        watcher.start();
        try {
            awaitExportWider(50);
            TestArt.draw(art, 100, 100, disc(50, 50, 45));
            awaitExportWider(80);
        } finally {
            watcher.interrupt();
            watcher.join();
        }
    }

    @Test
    void theHandTunedSampleKeepsItsPinsAtAnyThreshold() {
        List<JsonNode> shapes = Stream.of(1, 4)
                .map(threshold -> firstShape(snug(
                        "export",
                        "assets/samples/hand-tuned.snug",
                        "--format",
                        "json",
                        "-o",
                        "-",
                        "--threshold",
                        threshold)))
                .toList();
        List<Point> pinned = ring(shapes.get(0).get("pinned")).points();
        assertThat(pinned)
                .isNotEmpty()
                .isEqualTo(ring(shapes.get(1).get("pinned")).points());
        assertThat(shapes)
                .allSatisfy(
                        shape -> assertThat(ring(shape.get("outline")).points()).containsAll(pinned));
        assertThat(shapes.get(0).items("outline"))
                .hasSizeGreaterThan(shapes.get(1).items("outline").size());
    }

    private void awaitExportWider(double width) throws InterruptedException {
        Instant limit = Instant.now().plusSeconds(60);
        while (!Files.exists(export)
                || ring(JsonNode.read(export)
                                        .items("sprites")
                                        .get(0)
                                        .items("shapes")
                                        .get(0)
                                        .get("outline"))
                                .bounds()
                                .width()
                        < width) {
            assertThat(Instant.now()).isBefore(limit);
            Thread.sleep(20);
        }
    }

    private void saveWith(Ring drawn) {
        ProjectFiles.write(
                project.mapSprites(sprite -> sprite.withLayer(
                        Layer.handMade(List.of(Shape.drawn(1, Form.PolygonForm.drawn(new Polygon(drawn))))))),
                file);
    }

    private static JsonNode firstShape(Run run) {
        return run.json().items("sprites").get(0).items("shapes").get(0);
    }
}
