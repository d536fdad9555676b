package snug.format.json;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.Projects;
import snug.format.Exports;
import snug.project.Animation;
import snug.project.Body;
import snug.project.ExportOptions;
import snug.project.ExportTarget;
import snug.project.Project;

class BodyFieldsTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void setTheSecondSprite() {
        Body body = Body.DYNAMIC
                .withLabel("rock")
                .withLinearDamping(2)
                .withAngularDamping(0.5)
                .withAirFriction(0.3)
                .withGravityScale(0)
                .withFixedRotation(true)
                .withBullet(true);
        project = Projects.playing(
                Exports.project(folder)
                        .mapSprites(sprite -> sprite.name().equals("brick") ? sprite.withBody(body) : sprite),
                animation("badge"),
                animation("brick").withRepeat(3));
    }

    @Test
    void theJsonHasWhatIsNotAtItsDefault() throws IOException {
        Path file = folder.resolve("out.json");
        assertThat(Exports.write(project, "json", file).clean().notes()).isEmpty();
        assertThat(Files.readString(file).replaceAll("[\\s\"]", ""))
                .contains(
                        "body:static,shapes:",
                        "body:dynamic,label:rock,linearDamping:2,angularDamping:0.5,airFriction:0.3,gravityScale:0,"
                                + "fixedRotation:true,bullet:true,shapes:",
                        "name:badge,collider:per-frame,frames:",
                        "name:brick,collider:per-frame,repeat:3,frames:");
    }

    @Test
    void aTemplateHasThemAll() throws IOException {
        Path template = Files.writeString(
                folder.resolve("a.txt.mustache"),
                "{{#sprites}}{{label}} {{linearDamping}} {{angularDamping}} {{airFriction}} {{gravityScale}}"
                        + " {{fixedRotation}} {{bullet}}|{{/sprites}}{{#animations}}{{repeat}};{{/animations}}");
        ExportTarget target = ExportTarget.of("template", folder.resolve("out.txt"))
                .withOptions(ExportOptions.DEFAULT.withTemplate(template));
        Exports.write(project, target, false).clean();
        assertThat(target.path()).hasContent(" 0 0 0.01 1 false false|rock 2 0.5 0.3 0 true true|0;3;");
    }

    @Test
    void whatCameFromPhysicsEditorIsWrittenToo() throws IOException {
        Project imported = project.mapSprites(sprite -> sprite.withBody(
                        Body.STATIC.withStaticFriction(2).withSpeedLimit(90).withSpinLimit(3))
                .withLayer(sprite.collider()
                        .mapShapes(shape ->
                                shape.withPhysics(shape.physics().withGroup(-2).withContactMask(6)))));
        Path file = folder.resolve("out.json");
        Exports.write(imported, "json", file).clean();
        assertThat(Files.readString(file).replaceAll("[\\s\"]", ""))
                .contains("staticFriction:2,speedLimit:90,spinLimit:3", "group:-2,contactMask:6");
    }

    private static Animation animation(String sprite) {
        return Projects.looping(sprite, List.of(Projects.step(sprite, 100)));
    }
}
