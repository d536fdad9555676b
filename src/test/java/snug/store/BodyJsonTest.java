package snug.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import snug.format.Exports;
import snug.project.Body;
import snug.project.Physics;
import snug.project.Project;

class BodyJsonTest {
    @Test
    void everySettingOfABodyAndItsFiltersIsKept(@TempDir Path folder) throws IOException {
        Body body = new Body(Body.Type.DYNAMIC, "rock", 0.1, 0.2, 0.3, -1, true, true, 0.9, 0.05, 300, 2);
        Physics physics = Physics.DEFAULT.withGroup(-3).withContactMask(0);
        Project project = Exports.project(folder)
                .mapSprites(sprite -> Exports.withShapes(
                                sprite, Exports.polygon(1, 0, 0, 9, 9, 0, 9).withPhysics(physics))
                        .withBody(body));
        Path file = folder.resolve("game.snug");

        Files.writeString(file, ProjectJson.text(project, file));

        assertThat(ProjectJson.read(file).sprites()).hasSize(2).allSatisfy(sprite -> {
            assertThat(sprite.body()).isEqualTo(body);
            assertThat(sprite.shapes().get(0).physics()).isEqualTo(physics);
        });
    }
}
